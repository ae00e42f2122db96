//! A proof's steps without their explanations, and dropping those that it does not need.

use super::fewest::{proves, proves_with_total};
use super::groups::settled_by_sum;
use super::suppose::reason;
use super::{Fact, Notes, State};
use crate::Budget;

/// Pruning takes time by the square of a chain's length, and nobody reads one longer than this.
const LONGEST_PRUNED: usize = 300;

/// A step before `argue` gives it an explanation.
#[derive(Clone, Debug)]
pub(super) struct Outline {
    /// Of a pair, the one beside the safe cells comes first.
    pub(super) numbers: Vec<usize>,
    pub(super) claim: Claim,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Claim {
    /// Whatever the one or two numbers settle. That grows when earlier steps are dropped.
    Plain,
    /// The numbers and the total leave this state to every cell that touches none of them.
    Sum(State),
    /// It takes three numbers or more, or it `counts` on the total. `length` is that of its reason, if
    /// it has one that a player can follow.
    Hard { fact: Fact, counts: bool, length: Option<u32> },
}

impl Outline {
    /// The cells that it settles after `notes`. A hard step is not checked.
    pub(super) fn cells(&self, notes: &Notes) -> Vec<Fact> {
        match self.claim {
            Claim::Plain => notes.settled_by(&self.numbers),
            Claim::Sum(state) => settled_by_sum(notes, &self.numbers, state),
            Claim::Hard { fact, .. } => vec![fact],
        }
    }

    /// Whether it still holds after `notes`, and is no harder to follow.
    fn holds(&self, notes: &Notes, budget: &mut Budget) -> bool {
        match self.claim {
            Claim::Plain | Claim::Sum(_) => true,
            Claim::Hard { fact, counts, length: Some(length) } => {
                reason(notes, &self.numbers, fact, counts, budget)
                    .is_some_and(|it| it.length() <= length)
            }
            Claim::Hard { fact, counts: false, .. } => proves(notes, &self.numbers, fact, budget),
            Claim::Hard { fact, counts: true, .. } => {
                proves_with_total(notes, &self.numbers, fact, budget)
            }
        }
    }
}

/// Drops each step without which the others still settle `ends`, as far as the budget goes.
pub(super) fn prune(
    seen: &Notes,
    mut chain: Vec<Outline>,
    ends: &[usize],
    budget: &mut Budget,
) -> Vec<Outline> {
    if chain.len() > LONGEST_PRUNED {
        return chain;
    }
    // Going backward, a step is tried only after all those that might rest on it.
    for place in (0..chain.len().saturating_sub(1)).rev() {
        if !budget.spend((seen.lattice().len() / 8 + 15 * chain.len()) as u64) {
            break;
        }
        let dropped = chain.remove(place);
        if !settles(seen.clone(), &chain, ends, budget) {
            chain.insert(place, dropped);
        }
    }
    chain
}

fn settles(mut notes: Notes, chain: &[Outline], ends: &[usize], budget: &mut Budget) -> bool {
    for outline in chain {
        let cells = outline.cells(&notes);
        if cells.is_empty() || !outline.holds(&notes, budget) {
            return false;
        }
        notes.settle_all(&cells);
    }
    ends.iter().all(|&end| notes.state(end) != State::Unknown)
}
