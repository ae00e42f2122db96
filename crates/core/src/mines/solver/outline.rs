//! A proof's steps without their explanations, and dropping those that it does not need.

use super::fewest::{proves, proves_with_total};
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
    Deep(Fact),
    Total(Fact),
}

impl Outline {
    /// The cells that it settles after `notes`. Only a plain step is checked.
    pub(super) fn cells(&self, notes: &Notes) -> Vec<Fact> {
        let own = |number, other, state| {
            let is_own = move |at: &usize| notes.unknown_around(other).all(|near| near != *at);
            notes.unknown_around(number).filter(is_own).map(move |at| (at, state))
        };
        match (self.claim, &self.numbers[..]) {
            (Claim::Deep(fact) | Claim::Total(fact), _) => vec![fact],
            (Claim::Plain, &[number]) if notes.alone(number).is_some() => {
                let state = if notes.need(number) == 0 { State::Safe } else { State::Mine };
                notes.unknown_around(number).map(|at| (at, state)).collect()
            }
            (Claim::Plain, &[low, high])
                if notes.need(high) - notes.need(low)
                    == own(high, low, State::Mine).count() as i8 =>
            {
                own(high, low, State::Mine).chain(own(low, high, State::Safe)).collect()
            }
            (Claim::Plain, _) => Vec::new(),
        }
    }

    fn holds(&self, notes: &Notes, budget: &mut Budget) -> bool {
        match self.claim {
            Claim::Plain => true,
            Claim::Deep(fact) => proves(notes, &self.numbers, fact, budget),
            Claim::Total(fact) => proves_with_total(notes, &self.numbers, fact, budget),
        }
    }
}

/// Drops each step without which the others still settle `end`, as far as the budget goes.
pub(super) fn prune(
    seen: &Notes,
    mut chain: Vec<Outline>,
    end: usize,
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
        if !settles(seen.clone(), &chain, end, budget) {
            chain.insert(place, dropped);
        }
    }
    chain
}

fn settles(mut notes: Notes, chain: &[Outline], end: usize, budget: &mut Budget) -> bool {
    for outline in chain {
        let cells = outline.cells(&notes);
        if cells.is_empty() || !outline.holds(&notes, budget) {
            return false;
        }
        notes.settle_all(&cells);
    }
    notes.state(end) != State::Unknown
}
