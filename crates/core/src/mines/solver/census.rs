//! Exact odds: counting the layouts that fit both the numbers and the mine total.
//!
//! The parts of the frontier and the interior, which no number touches, affect each other only
//! through the total. So their counts by number of mines multiply like polynomials.

use super::count::{Count, dot, risk};
use super::tally::Tally;
use super::{Fact, Notes, State, Survey};
use crate::Budget;
use crate::mines::Error;

/// The most counts of all tallies together, which bounds their memory whatever the budget.
const ROOM: usize = 2 << 20;

/// The layouts that fit a position, counted.
pub(crate) struct Census {
    /// How many layouts fit.
    pub(super) layouts: Count,
    /// The chance of a mine at each index of the lattice. It is 0 or 1 only where that is certain.
    pub(crate) risks: Vec<f64>,
}

impl Census {
    /// The unknown cells on which all layouts agree.
    pub(crate) fn proved(&self, notes: &Notes) -> Vec<Fact> {
        let certain = |at: usize| match self.risks[at] {
            0.0 => Some((at, State::Safe)),
            1.0 => Some((at, State::Mine)),
            _ => None,
        };
        notes.cells(State::Unknown).filter_map(certain).collect()
    }

    /// The census after a supposition has been noted, unless that is impossible or too much work.
    pub(super) fn supposing(notes: &mut Notes, budget: &mut Budget) -> Option<Self> {
        // This pays for copying the notes before, and for reading the risks after.
        budget.spend(notes.lattice().len() as u64 / 2).then_some(())?;
        notes.deduce().ok()?;
        Survey::new(notes, budget).ok()?.census(notes, budget).ok()?
    }
}

impl Survey {
    /// Counts the layouts, or gives `None` if that is too much work.
    pub(crate) fn census(
        &self,
        notes: &Notes,
        budget: &mut Budget,
    ) -> Result<Option<Census>, Error> {
        let misfit = |least: usize, most: usize| {
            let found = notes.cells(State::Mine).count();
            Error::WrongTotal { mines: notes.mines(), min: found + least, max: found + most }
        };
        let Some(tallies) = self.tallies(budget) else {
            let fits = (0..=notes.unknown() as isize).contains(&notes.mines_left());
            return if fits { Ok(None) } else { Err(misfit(0, notes.unknown())) };
        };
        let least: usize = tallies.iter().map(|tally| tally.least()).sum();
        let spread: usize = tallies.iter().map(|tally| tally.totals().len() - 1).sum();
        let groups = self.parts.iter().flat_map(|(part, _)| &part.groups);
        let interior = notes.unknown() - groups.map(|group| group.cells.len()).sum::<usize>();
        let misfit = || misfit(least, least + spread + interior);
        // The mines beyond those that the parts must hold.
        let spare = usize::try_from(notes.mines_left() - least as isize).map_err(|_| misfit())?;
        if spare > spread + interior {
            return Err(misfit());
        }
        if !budget.spend((spread * spread / 2 + notes.lattice().len() / 4 + spare) as u64) {
            return Ok(None);
        }

        let frontier = Product::of(&tallies.iter().map(|tally| tally.totals()).collect::<Vec<_>>());
        // For each number of spare mines on the frontier, the ways to lay the rest in the interior.
        let choices = Count::choices(interior).take(spare + 1).skip(spare.saturating_sub(spread));
        let mut inside: Vec<Count> = choices.collect();
        inside.reverse();
        inside.resize(spread + 1, Count::ZERO);
        let layouts = dot(&frontier.totals, &inside);
        if layouts.is_zero() {
            return Err(misfit());
        }

        let (mut mined, mut clear) = (Count::ZERO, Count::ZERO);
        for (mines, (&ways, &rest)) in (0..=spare).rev().zip(frontier.totals.iter().zip(&inside)) {
            mined += ways * rest * mines as f64;
            clear += ways * rest * interior.saturating_sub(mines) as f64;
        }
        let mut risks = notes.risks(risk(mined, clear));
        let mut parts = self.parts.iter().zip(&tallies);
        frontier.share_out(&inside, &mut |outside| {
            if let Some(((part, diagram), tally)) = parts.next() {
                tally.weigh(part, diagram, outside, &mut risks);
            }
        });
        Ok(Some(Census { layouts, risks }))
    }

    pub(super) fn tallies(&self, budget: &mut Budget) -> Option<Vec<Tally>> {
        let mut room = ROOM;
        let tallies = self.parts.iter().map(|(_, diagram)| {
            Tally::new(diagram, room, budget).inspect(|tally| room -= tally.len())
        });
        self.is_complete.then(|| tallies.collect())?
    }
}

/// The arrangements of several parts together, by their spare mines. It is kept as a balanced tree,
/// so that all the products of "every part but one" cost little more than the product of all.
struct Product {
    totals: Vec<Count>,
    halves: Option<Box<[Product; 2]>>,
}

impl Product {
    fn of(parts: &[&[Count]]) -> Self {
        match parts {
            [] => Self { totals: vec![Count::ONE], halves: None },
            [part] => Self { totals: part.to_vec(), halves: None },
            _ => {
                let (left, right) = parts.split_at(parts.len() / 2);
                let (left, right) = (Self::of(left), Self::of(right));
                let mut totals = vec![Count::ZERO; left.totals.len() + right.totals.len() - 1];
                for (mines, &ways) in left.totals.iter().enumerate() {
                    for (total, &other) in totals[mines..].iter_mut().zip(&right.totals) {
                        *total += ways * other;
                    }
                }
                Self { totals, halves: Some(Box::new([left, right])) }
            }
        }
    }

    /// Given the ways to complete each of these totals, tells `visit` the same for each part.
    fn share_out(&self, outside: &[Count], visit: &mut impl FnMut(&[Count])) {
        let Some([left, right]) = self.halves.as_deref() else {
            return visit(outside);
        };
        for (half, other) in [(left, right), (right, left)] {
            let ways = (0..half.totals.len()).map(|mines| dot(&other.totals, &outside[mines..]));
            half.share_out(&ways.collect::<Vec<_>>(), visit);
        }
    }
}
