//! The frontier (the numbers beside unknown cells) in independent parts, ignoring the mine total.

use super::diagram::{Diagram, Failure};
use super::parts::{Part, parts};
use super::{Fact, Notes, State};
use crate::Budget;
use crate::mines::Error;
use crate::sort::Sort;

/// The most edges of all diagrams together, which bounds their memory whatever the budget.
const ROOM: usize = 2 << 20;

pub(crate) struct Survey {
    pub(super) parts: Vec<(Part, Diagram)>,
    /// False if some part was too large to draw, and is left out.
    pub(super) is_complete: bool,
}

impl Survey {
    /// Surveys the frontier of `notes`, in which no single number may be impossible.
    pub(crate) fn new(notes: &Notes, budget: &mut Budget) -> Result<Self, Error> {
        budget.spend(notes.lattice().len() as u64 / 4);
        Self::of_numbers(notes, &notes.frontier(), budget)
    }

    /// Surveys `numbers` as if there were no others.
    pub(super) fn of_numbers(
        notes: &Notes,
        numbers: &[usize],
        budget: &mut Budget,
    ) -> Result<Self, Error> {
        budget.spend(15 * numbers.len() as u64);
        let mut parts = parts(notes, numbers);
        // Small parts go first, so that a huge one cannot starve them.
        parts.order_by_key(|part| part.groups.len());
        let mut survey = Self { parts: Vec::with_capacity(parts.len()), is_complete: true };
        let mut room = ROOM;
        for part in parts {
            match Diagram::new(notes, &part, room, budget) {
                Ok(diagram) => {
                    room -= diagram.edges.len();
                    survey.parts.push((part, diagram));
                }
                Err(Failure::TooLarge) => survey.is_complete = false,
                Err(Failure::Impossible(number)) => return Err(notes.contradiction(number)),
            }
        }
        Ok(survey)
    }

    /// All that the numbers prove whatever the mine total, the safe cells first.
    pub(crate) fn facts(&self) -> impl Iterator<Item = Fact> {
        let proved = |state| self.proved(state).into_iter().map(move |at| (at, state));
        proved(State::Safe).chain(proved(State::Mine))
    }

    /// The cells that the numbers prove to be safe, or mines, whatever the mine total.
    pub(crate) fn proved(&self, state: State) -> Vec<usize> {
        self.parts.iter().flat_map(|(part, diagram)| diagram.proved(part, state)).collect()
    }
}
