//! Chooses cells that look chosen: well apart, and in mirror images where that is possible.

use rand::RngExt;

use super::spot::steps;
use crate::seed::Random;
use crate::{Cell, Grid, Size};

/// How many cells are drawn for each that is chosen. More would crowd the edges.
const DRAWS: usize = 6;

/// How many of the latest choices a new one keeps away from, which bounds the work.
const REMEMBERED: usize = 64;

/// The cells of a board that have been chosen so far.
pub(super) struct Spread {
    is_taken: Grid<bool>,
    taken: Vec<Cell>,
}

impl Spread {
    pub(super) fn new(size: Size) -> Self {
        Self { is_taken: Grid::from_fn(size, |_| false), taken: Vec::new() }
    }

    /// Chooses `cell`, and says whether it was still free.
    pub(super) fn take(&mut self, cell: Cell) -> bool {
        let was_free = !std::mem::replace(&mut self.is_taken[cell], true);
        self.taken.extend(was_free.then_some(cell));
        was_free
    }

    /// Chooses `count` free cells that `suit`, or as many as there are.
    pub(super) fn choose(
        &mut self,
        count: usize,
        suits: &dyn Fn(Cell) -> bool,
        random: &mut Random,
    ) -> Vec<Cell> {
        let (size, start) = (self.is_taken.size(), self.taken.len());
        let mut free: Vec<_> =
            size.cells().filter(|&cell| !self.is_taken[cell] && suits(cell)).collect();
        while let (missing @ 1.., false) = (count - (self.taken.len() - start), free.is_empty()) {
            let twin = |cell: Cell| {
                let twin = Cell::new(cell.row, size.width() as u8 - 1 - cell.col);
                (missing > 1 && twin != cell && !self.is_taken[twin] && suits(twin)).then_some(twin)
            };
            let merit = |&cell: &Cell| {
                let others = self.taken.iter().rev().take(REMEMBERED).copied().chain(twin(cell));
                (twin(cell).is_some(), others.map(|other| steps(cell, other)).min())
            };
            let drawn = (0..DRAWS).map(|_| free[random.random_range(0..free.len())]);
            let Some(best) = drawn.max_by_key(merit) else { break };
            for cell in [Some(best), twin(best)].into_iter().flatten() {
                self.take(cell);
            }
            free.retain(|&cell| !self.is_taken[cell]);
        }
        self.taken[start..].to_vec()
    }
}
