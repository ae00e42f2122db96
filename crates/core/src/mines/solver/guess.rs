//! Choosing a cell when none is safe.

use super::{Census, Notes, State, Survey};
use crate::Budget;

/// The unknown cell with the least risk, unless all are mines.
pub(crate) fn safest(notes: &Notes, risks: &[f64]) -> Option<usize> {
    let cells = notes.cells(State::Unknown).filter(|&at| risks[at] < 1.0);
    cells.min_by(|&left, &right| risks[left].total_cmp(&risks[right]))
}

/// The cell to open when none is safe, unless all are mines.
pub(crate) fn best_guess(
    notes: &Notes,
    _: &Survey,
    census: &Census,
    _: &mut Budget,
) -> Option<usize> {
    debug_assert!(!census.layouts.is_zero());
    safest(notes, &census.risks)
}
