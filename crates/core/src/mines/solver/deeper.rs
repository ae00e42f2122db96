//! Going on where single numbers and pairs are stuck.

use super::{Fact, Notes, State, Survey};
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
        let has_safe = |facts: &[Fact]| facts.iter().any(|&(_, state)| state == State::Safe);
        let facts: Vec<Fact> = survey.facts().collect();
        if has_safe(&facts) || facts.len() as isize == self.mines_left() {
            self.settle_all(&facts);
            return Ok(Logic::Chains);
        } else if ceiling < Logic::Counting {
            return Err(Stuck::NeedsGuess);
        }
        let census = survey.census(self, budget).ok().flatten().ok_or(Stuck::OutOfBudget)?;
        let facts = census.proved(self);
        if !has_safe(&facts) {
            return Err(Stuck::NeedsGuess);
        }
        self.settle_all(&facts);
        Ok(Logic::Counting)
    }
}
