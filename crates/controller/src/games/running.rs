//! Any game in play, with its moves.

use super::list::*;
use super::seam::*;
use crate::api::Cue;
use crate::text::{Millis, Phrase};

impl Running {
    pub(super) fn begin(initial: &Initial, context: StartContext) -> Result<Self, Phrase> {
        with_game!(initial, Initial(initial), G => G::begin(initial, context).map(Self::from))
    }

    pub(super) fn apply(&mut self, act: Act<Move>, at: Millis) -> Option<Vec<Cue>> {
        with_game!(self, Running(game), G => game.apply(act.convert(Holds::held)?, at))
    }

    pub(crate) fn shown(&self) -> &dyn Show {
        with_game!(self, Running(game), G => game)
    }

    pub(crate) fn initial(&self) -> Option<Initial> {
        with_game!(self, Running(game), G => game.initial().map(Initial::from))
    }

    pub(crate) fn interpret(
        &mut self,
        intent: Intent,
        at: Millis,
        options: &Options,
    ) -> Reply<Move> {
        with_game!(self, Running(game), G => game.interpret(intent, at, G::options(options)).widen())
    }
}

impl Move {
    /// Reads a line of a journal of `game`.
    pub(crate) fn parse(game: GameKind, line: &[u8]) -> serde_json::Result<Self> {
        with_game!(game, GameKind(), G => serde_json::from_slice::<<G as Game>::Move>(line).map(Self::from))
    }
}

impl Act<Move> {
    pub(crate) fn effect(&self) -> Effect {
        match self {
            Self::Wait
            | Self::Assist
            | Self::Calm
            | Self::Seen
            | Self::Place { .. }
            | Self::Battle(_) => Effect::Counts,
            Self::TimeUp | Self::Undo { .. } | Self::Redo | Self::Resign => Effect::Changes(None),
            Self::Move(own) => with_game!(own, Move(own), G => G::effect(own)),
        }
    }
}
