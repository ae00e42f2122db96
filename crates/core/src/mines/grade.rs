//! Telling how hard a layout is, and whether it needs a guess.
//!
//! Opening a safe cell never takes a deduction away. So one game, which turns to harder reasoning
//! only where it is stuck, gives the grade.

use super::solver::{Notes, State, Stuck};
use super::{Layout, Logic};
use crate::{Budget, Cell};

/// The first grade whose reasoning finishes `layout` after a click on `first`. `None` means that it
/// needs a guess or that the budget ran out; [`is_guess_free`] tells which.
///
/// ```
/// use lianlian_core::mines::{BoardFile, Logic, grade};
/// use lianlian_core::{Budget, Cell};
///
/// let graded = |text| {
///     grade(&BoardFile::parse(text).unwrap().layout, Cell::new(0, 0), &mut Budget::millis(100))
/// };
/// assert_eq!(graded("..*.\n..*."), Some(Logic::Basic));
/// assert_eq!(graded("..*\n...\n..*"), Some(Logic::Pairs));
/// assert_eq!(graded("..*\n..."), None);
/// ```
pub fn grade(layout: &Layout, first: Cell, budget: &mut Budget) -> Option<Logic> {
    play(layout, first, budget).ok()
}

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
    let end = play(layout, first, budget);
    (end != Err(Stuck::OutOfBudget)).then_some(end.is_ok())
}

fn play(layout: &Layout, first: Cell, budget: &mut Budget) -> Result<Logic, Stuck> {
    if !layout.size().contains(first) || layout.is_mine(first) {
        return Err(Stuck::NeedsGuess);
    }
    let mut notes = Notes::blank(layout.size(), layout.mines());
    notes.settle(notes.lattice().index(first), State::Safe);
    play_on(&mut notes, layout, budget)
}

/// Plays `layout` on from `notes` as far as deduction goes. If that is to the end, gives the grade.
pub(super) fn play_on(
    notes: &mut Notes,
    layout: &Layout,
    budget: &mut Budget,
) -> Result<Logic, Stuck> {
    let lattice = notes.lattice();
    let number = |at| layout.number(lattice.cell(at));
    budget.spend(5 * layout.size().area() as u64);
    notes.play_alone(number);
    if notes.is_finished() {
        return Ok(Logic::Basic);
    }
    let mut logic = Logic::Pairs;
    loop {
        notes.play(number);
        if notes.is_finished() {
            return Ok(logic);
        }
        logic = logic.max(notes.deduce_deeper(Logic::Counting, budget)?);
    }
}
