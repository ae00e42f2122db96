//! Measuring a puzzle, by playing it with the easiest reasoning that opens a cell.
//!
//! At each step the player takes all that this reasoning proves, so one who finds a cell at a time
//! is stuck at least as often.

use crate::Budget;
use crate::mines::solver::{Notes, State, Survey};

/// A player is asked to count the mines that are left only among so few cells.
const COUNTABLE: usize = 8;

/// What solving a puzzle takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effort {
    /// How often no single number decides anything.
    pub steps: usize,
    /// Those steps at which only three numbers or more prove a cell safe. One that needs the mine
    /// total is not among them.
    pub hard_steps: usize,
    /// The cells that are opened between steps: by single numbers, or once every mine is found.
    pub easy_cells: usize,
}

/// Plays on from `notes`, asking `number` what each safe cell shows. It gives up at a guess, and at
/// a step that a player cannot follow: one whose supposition breaks no number within `lookahead`
/// deductions. With no lookahead, two numbers must do.
pub(super) fn measure(
    notes: &mut Notes,
    lookahead: usize,
    number: impl Fn(usize) -> u8 + Copy,
) -> Option<Effort> {
    let mut effort = Effort::default();
    let safe_left = |notes: &Notes| notes.unknown() - notes.mines_left() as usize;
    // Each step settles a cell, so this ends.
    loop {
        effort.easy_cells += safe_left(notes);
        notes.play_alone(number);
        if notes.is_finished() {
            return Some(effort);
        }
        let before = safe_left(notes);
        effort.easy_cells -= before;
        effort.steps += 1;
        notes.deduce().ok()?;
        if safe_left(notes) == before && !notes.is_finished() {
            effort.hard_steps += usize::from(step_beyond_pairs(notes, lookahead)?);
        }
    }
}

/// Settles all that can be proved, and gives whether the numbers did without the total.
fn step_beyond_pairs(notes: &mut Notes, lookahead: usize) -> Option<bool> {
    (lookahead > 0).then_some(())?;
    let budget = &mut Budget::millis(5);
    let survey = Survey::new(notes, budget).ok()?;
    let is_hard = !survey.proved(State::Safe).is_empty();
    (is_hard || notes.unknown() <= COUNTABLE).then_some(())?;
    let mut followed = notes.clone();
    followed.settle_refuted(&Vec::from_iter(survey.facts()), lookahead);
    let is_followed = |&(at, state): &_| state == State::Mine || followed.state(at) == State::Safe;
    survey.facts().all(|fact| is_followed(&fact)).then_some(())?;

    let facts = survey.census(notes, budget).ok()??.proved(notes);
    (notes.unknown() <= COUNTABLE || facts.iter().all(is_followed)).then_some(())?;
    notes.settle_all(&facts);
    facts.iter().any(|&(_, state)| state == State::Safe).then_some(is_hard)
}
