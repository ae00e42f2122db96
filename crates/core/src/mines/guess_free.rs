//! Telling whether a layout needs a guess.
//!
//! Opening a safe cell never takes a deduction away. So the order of play does not matter, and one
//! game that opens whatever is proved gives the verdict.

use super::Layout;
use super::solver::{Notes, State, Survey};
use crate::{Budget, Cell};

/// Whether deduction alone, the mine total included, finishes `layout` after a click on `first`.
/// `None` means that the budget ran out first.
///
/// ```
/// use lianlian_core::mines::{BoardFile, is_guess_free};
/// use lianlian_core::{Budget, Cell};
///
/// let verdict = |text| {
///     let layout = BoardFile::parse(text).unwrap().layout;
///     is_guess_free(&layout, Cell::new(0, 0), &mut Budget::millis(100))
/// };
/// assert_eq!(verdict("..*\n..*"), Some(true));
/// assert_eq!(verdict("..*\n..."), Some(false));
/// ```
pub fn is_guess_free(layout: &Layout, first: Cell, budget: &mut Budget) -> Option<bool> {
    if !layout.size().contains(first) || layout.is_mine(first) {
        return Some(false);
    }
    let mut notes = Notes::blank(layout.size(), layout.mines());
    let lattice = notes.lattice();
    notes.settle(lattice.index(first), State::Safe);
    loop {
        notes.play(|at| layout.number(lattice.cell(at)));
        if notes.mines_left() == notes.unknown() as isize {
            return Some(true);
        }
        let survey = Survey::new(&notes, budget).ok()?;
        let mut safe = survey.proved(State::Safe);
        if safe.is_empty() {
            safe = survey.census(&notes, budget).ok()??.safe(&notes).collect();
        }
        if safe.is_empty() {
            return Some(false);
        }
        safe.into_iter().for_each(|at| notes.settle(at, State::Safe));
    }
}
