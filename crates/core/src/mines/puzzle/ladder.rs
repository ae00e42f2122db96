//! What each level asks for.

use super::Effort;
use crate::Size;

/// From which level on: the width, the height, the mines, the steps, and the hard ones among them.
/// From one rung to the next, the steps and the hard steps each rise by one at most.
const RUNGS: [(u32, [u8; 5]); 14] = [
    (1, [5, 5, 5, 2, 0]),
    (3, [5, 5, 6, 3, 0]),
    (6, [6, 6, 9, 4, 0]),
    (10, [6, 6, 9, 4, 1]),
    (18, [6, 6, 10, 5, 1]),
    (28, [7, 7, 13, 6, 1]),
    (40, [7, 7, 13, 6, 2]),
    (55, [7, 7, 14, 7, 2]),
    (70, [8, 8, 18, 8, 2]),
    (85, [8, 8, 18, 8, 3]),
    (100, [8, 8, 18, 9, 3]),
    (140, [9, 8, 21, 10, 3]),
    (190, [9, 9, 24, 10, 4]),
    (250, [9, 9, 24, 11, 4]),
];

pub(super) struct Rung {
    pub size: Size,
    pub mines: usize,
    steps: usize,
    hard_steps: usize,
}

impl Rung {
    pub(super) fn of(level: u32) -> Self {
        let (_, row) = RUNGS.iter().rfind(|(from, _)| *from <= level).unwrap_or(&RUNGS[0]);
        let [width, height, mines, steps, hard_steps] = row.map(usize::from);
        let size = Size::new(width, height).expect("the rungs have sizes");
        Self { size, mines, steps, hard_steps }
    }

    /// Through how many deductions a player must follow a supposition, at most.
    pub(super) fn lookahead(&self) -> usize {
        if self.hard_steps == 0 { 0 } else { 2 + self.hard_steps }
    }

    /// How far `effort` is from what this rung asks for. At 0 it is just that.
    pub(super) fn distance(&self, effort: Effort) -> usize {
        let filler = effort.easy_cells.saturating_sub(2 * self.steps);
        4 * effort.steps.abs_diff(self.steps)
            + 6 * effort.hard_steps.abs_diff(self.hard_steps)
            + filler
    }
}
