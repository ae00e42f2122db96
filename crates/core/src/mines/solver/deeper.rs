//! Going on where single numbers and pairs are stuck.

use super::{Notes, State, Survey};
use crate::Budget;
use crate::mines::Logic;

/// Why deduction goes no further.
#[derive(PartialEq, Eq)]
pub(crate) enum Stuck {
    NeedsGuess,
    OutOfBudget,
}

impl Notes {
    /// Settles what the easiest grade beyond pairs proves, up to `ceiling`, and says which that was.
    /// Mines alone open nothing, so they count only if they are the last.
    pub(crate) fn deduce_deeper(
        &mut self,
        ceiling: Logic,
        budget: &mut Budget,
    ) -> Result<Logic, Stuck> {
        let survey = Survey::new(self, budget).or(Err(Stuck::NeedsGuess))?;
        let (safe, mines) = (survey.proved(State::Safe), survey.proved(State::Mine));
        if !safe.is_empty() || mines.len() as isize == self.mines_left() {
            safe.into_iter().for_each(|at| self.settle(at, State::Safe));
            mines.into_iter().for_each(|at| self.settle(at, State::Mine));
            return Ok(Logic::Chains);
        }
        (ceiling == Logic::Counting).then_some(()).ok_or(Stuck::NeedsGuess)?;
        let cells =
            survey.census(self, budget).ok().flatten().ok_or(Stuck::OutOfBudget)?.proved(self);
        cells
            .iter()
            .any(|&(_, state)| state == State::Safe)
            .then_some(())
            .ok_or(Stuck::NeedsGuess)?;
        self.settle_all(&cells);
        Ok(Logic::Counting)
    }
}
