//! Any game afterwards: reviewed, practised, imported and exported.

use lianlian_core::Watch;
use serde_json::Value;

use super::list::{GameKind, Initial, Move, Running, with_held, with_kind};
use super::seam::{Export, Imported, Review, Reviewed};
use crate::text::{Millis, Phrase};

impl GameKind {
    pub(crate) fn has_proofs(self) -> bool {
        with_kind!(self, G => G::HAS_PROOFS)
    }
}

impl Running {
    pub(crate) fn review(&self, times: &[Millis], watch: &Watch) -> Reviewed {
        with_held!(self, Running(game) => game.review(times, watch))
    }

    pub(crate) fn facts(&self, at: Millis) -> Value {
        with_held!(self, Running(game) => game.facts(at))
    }

    pub(crate) fn practice(&self) -> Option<Initial> {
        with_held!(self, Running(game) => game.practice().map(Initial::from))
    }

    pub(crate) fn export(&self, export: &Export) -> Option<Vec<u8>> {
        with_held!(self, Running(game) => game.export(export))
    }
}

impl Imported<Initial, Move> {
    /// Another program's replay of any game, or `None` if `bytes` are none.
    pub(crate) fn read(bytes: &[u8]) -> Option<Result<Self, Phrase>> {
        GameKind::ALL.iter().find_map(|&game| {
            with_kind!(game, G => Some(G::import(bytes)?.map(|Imported { start, title, moves, path }| {
                let moves = moves.into_iter().map(|(at, own)| (at, own.into())).collect();
                Self { start: start.into(), title, moves, path }
            })))
        })
    }
}
