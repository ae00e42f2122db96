//! Turning "this cell is safe" into the shortest argument that a player can follow.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::fewest::few_numbers_proving;
use super::step::Step;
use super::{Notes, State};
use crate::Budget;
use crate::mines::{Deduction, Reason};

/// How many equally hard deductions to work out in full, in search of the shortest.
const CANDIDATES: usize = 24;

/// Goes over a position again, from the easiest steps up, and remembers what proved each cell.
pub(crate) struct Explainer {
    notes: Notes,
    /// The step that settled each cell.
    causes: BTreeMap<usize, Step>,
}

impl Explainer {
    /// `seen` must have nothing deduced yet, and no contradiction that `deduce` would find.
    pub(crate) fn new(seen: Notes) -> Self {
        Self { notes: seen, causes: BTreeMap::new() }
    }

    /// The simplest proof of a `wanted` cell from single numbers and pairs, if they prove one.
    pub(crate) fn plain(&mut self, wanted: impl Fn(usize) -> bool) -> Option<Deduction> {
        let lattice = self.notes.lattice();
        // Numbers that have changed since they were last looked at alone, and in pairs.
        let (mut to_check, mut to_pair) = (self.notes.frontier(), Vec::new());
        loop {
            let notes = &self.notes;
            let mut steps: Vec<Step> = to_check.iter().filter_map(|&at| notes.alone(at)).collect();
            to_pair.append(&mut to_check);
            if steps.is_empty() {
                to_pair.sort_unstable();
                to_pair.dedup();
                steps.extend(to_pair.drain(..).flat_map(|at| notes.in_pairs(at)));
            }
            if steps.is_empty() {
                return None;
            }
            let target = |step: &Step| lattice.cells(step.number, step.safe).find(|&at| wanted(at));
            let mut found: Vec<_> =
                steps.iter().filter_map(|step| Some((target(step)?, *step))).collect();
            found.sort_by_cached_key(|&(_, step)| self.notes.premises(step).count());
            let deductions = found.iter().take(CANDIDATES).map(|&(at, step)| self.word(at, step));
            if let Some(best) = deductions.min_by_key(|found| (found.reason, found.numbers.len())) {
                return Some(best);
            }
            // Letting one number prove as many mines as it can keeps the later proofs short.
            steps.sort_by_key(|step| Reverse(step.mines.count_ones()));
            for step in steps {
                for at in lattice.cells(step.number, step.safe | step.mines) {
                    if self.notes.state(at) == State::Unknown {
                        self.causes.insert(at, step);
                        to_check.extend(lattice.around(at));
                    }
                }
                self.notes.take(step);
            }
            to_check.retain(|&at| self.notes.state(at) == State::Open);
            to_check.sort_unstable();
            to_check.dedup();
        }
    }

    /// The proof with the fewest numbers for one of `cells`, which the frontier proves safe.
    pub(crate) fn deep(&mut self, cells: &[usize], budget: &mut Budget) -> Option<Deduction> {
        cells.first()?;
        self.plain(|_| false);
        let proofs = cells.iter().take(CANDIDATES / 4).map(|&at| {
            let numbers = few_numbers_proving(&self.notes, at, State::Safe, budget);
            let around = numbers.iter().flat_map(|&number| self.notes.lattice().around(number));
            let premises = around.filter(|at| self.causes.contains_key(at)).collect();
            self.deduction(at, Reason::Deep, numbers, &premises)
        });
        proofs.min_by_key(|proof| proof.numbers.len())
    }

    /// The proof for a cell that is safe only because of the mine total.
    pub(crate) fn total(&mut self, at: usize) -> Deduction {
        self.plain(|_| false);
        let cell = |at| self.notes.lattice().cell(at);
        Deduction {
            cell: cell(at),
            reason: Reason::Total,
            numbers: self.notes.frontier().into_iter().map(cell).collect(),
            mines: self.notes.cells(State::Mine).map(cell).collect(),
        }
    }

    /// Names the sort of argument that `step` is. It counts as deep if the short sentence would
    /// skip something: a cell that is safe but still covered, or a number that is used twice.
    fn word(&self, at: usize, step: Step) -> Deduction {
        let premises: BTreeSet<usize> = self.notes.premises(step).collect();
        let are_mines = premises.iter().all(|&at| self.notes.state(at) == State::Mine);
        let reason = match step.partner {
            None if !self.support(&premises).contains(&step.number) => Reason::Satisfied,
            Some(_) if are_mines => Reason::Overlap,
            _ => Reason::Deep,
        };
        self.deduction(at, reason, step.numbers().collect(), &premises)
    }

    fn deduction(
        &self,
        at: usize,
        reason: Reason,
        mut numbers: Vec<usize>,
        premises: &BTreeSet<usize>,
    ) -> Deduction {
        let mut support = self.support(premises);
        support.retain(|number| !numbers.contains(number));
        numbers.extend(support);
        let mines = premises.iter().copied().filter(|&at| self.notes.state(at) == State::Mine);
        let cell = |at| self.notes.lattice().cell(at);
        let numbers = numbers.into_iter().map(cell).collect();
        Deduction { cell: cell(at), reason, numbers, mines: mines.map(cell).collect() }
    }

    /// All the numbers that it took to settle `cells`.
    fn support(&self, cells: &BTreeSet<usize>) -> BTreeSet<usize> {
        let (mut reached, mut support) = (cells.clone(), BTreeSet::new());
        let mut pending: Vec<usize> = cells.iter().copied().collect();
        while let Some(at) = pending.pop() {
            let step = self.causes[&at];
            pending.extend(self.notes.premises(step).filter(|&at| reached.insert(at)));
            support.extend(step.numbers());
        }
        support
    }
}
