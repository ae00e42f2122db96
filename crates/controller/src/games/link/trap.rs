//! Why a pair loses a puzzle.

use lianlian_core::link::{self, Board, Loss, Pair};
use lianlian_core::{Budget, Cell};
use serde::{Deserialize, Serialize};

use crate::say;
use crate::text::Phrase;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Trap {
    /// The steps that came before the pair.
    pub depth: usize,
    /// The tiles that it dooms, where they lie before it.
    pub tiles: Vec<Cell>,
    /// Its `tiles` are still to be worded. There is none if the budget ran out.
    pub reason: Option<Phrase>,
}

impl Trap {
    /// Of `pair`, which loses on `board`.
    pub(super) fn of(mut board: Board, pair: Pair, depth: usize, budget: &mut Budget) -> Self {
        let slides = board.remove(pair).map(|removal| removal.slides).unwrap_or_default();
        let loss = link::why_lost(&board, budget);
        let before =
            |&cell| slides.iter().find(|slide| slide.to == cell).map_or(cell, |it| it.from);
        let tiles = loss.iter().flat_map(Loss::cells).map(before).collect();
        let reason = loss.map(|loss| match loss {
            Loss::Knot { .. } => say!("trap.knot"),
            Loss::Ice { .. } => say!("trap.ice"),
            Loss::Bomb { .. } => say!("trap.bomb"),
            Loss::Stuck { pairs: 0 } => say!("trap.stuck"),
            Loss::Stuck { pairs } => say!("trap.stuck-soon", pairs),
        });
        Self { depth, tiles, reason }
    }

    /// The reason as it is told at a dead end, when the tiles may have moved or gone.
    pub(super) fn in_hindsight(&self) -> Option<Phrase> {
        Some(self.reason.clone()?.with("tiles", say!("trap.some", count = self.tiles.len())))
    }
}
