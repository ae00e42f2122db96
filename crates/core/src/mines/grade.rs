//! Telling how hard a layout is.
//!
//! Opening a safe cell never takes a deduction away. So one game, which turns to harder reasoning
//! only where it is stuck, gives the grade.

use super::solver::{Notes, State};
use super::{Layout, Logic};
use crate::{Budget, Cell};

/// The first grade whose reasoning finishes `layout` after a click on `first`. `None` means that it
/// needs a guess or that the budget ran out; [`is_guess_free`](super::is_guess_free) tells which.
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
    if !layout.size().contains(first) || layout.is_mine(first) {
        return None;
    }
    let mut notes = Notes::blank(layout.size(), layout.mines());
    notes.settle(notes.lattice().index(first), State::Safe);
    play_on(&mut notes, layout, budget)
}

/// Plays `layout` on from `notes` as far as deduction goes. If that is to the end, gives the grade.
pub(super) fn play_on(notes: &mut Notes, layout: &Layout, budget: &mut Budget) -> Option<Logic> {
    let lattice = notes.lattice();
    let number = |at| layout.number(lattice.cell(at));
    budget.spend(5 * layout.size().area() as u64);
    notes.play_alone(number);
    if notes.is_finished() {
        return Some(Logic::Basic);
    }
    let mut logic = Logic::Pairs;
    loop {
        notes.play(number);
        if notes.is_finished() {
            return Some(logic);
        }
        logic = logic.max(notes.deduce_deeper(Logic::Counting, budget)?);
    }
}
