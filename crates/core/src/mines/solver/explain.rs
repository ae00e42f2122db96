//! Turning "this cell is safe" into the shortest argument that a player can follow.

use std::collections::{BTreeMap, BTreeSet};

use super::notes::Step;
use super::{Notes, State, Survey};
use crate::Budget;
use crate::mines::{Deduction, Reason};

/// How many equally hard deductions to work out in full, in search of the shortest.
const CANDIDATES: usize = 24;

/// Goes over a position again, from the easiest steps up, and remembers what proved each cell.
pub(crate) struct Explainer {
    notes: Notes,
    /// The step that settled each cell, and its place among all steps.
    causes: BTreeMap<usize, (usize, Step)>,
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
            found.sort_by_cached_key(|(_, step)| {
                self.known_around(&deciding(step), usize::MAX).len()
            });
            let deductions = found.iter().take(CANDIDATES).map(|&(at, step)| self.word(at, step));
            if let Some(best) = deductions.min_by_key(|found| (found.reason, found.numbers.len())) {
                return Some(best);
            }
            for step in steps {
                let order = self.causes.len();
                for at in lattice.cells(step.number, step.safe | step.mines) {
                    if self.notes.state(at) == State::Unknown {
                        self.causes.insert(at, (order, step));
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
            let numbers = self.few_numbers_proving(at, budget);
            self.deduction(at, Reason::Deep, numbers)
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
        let numbers = deciding(&step);
        let is_covered_safe = |&at: &usize| self.notes.state(at) == State::Safe;
        let reason = match step.partner {
            None if !self.support(&numbers).contains(&step.number) => Reason::Satisfied,
            Some(other) if !self.known_around(&[other], usize::MAX).iter().any(is_covered_safe) => {
                Reason::Overlap
            }
            _ => Reason::Deep,
        };
        self.deduction(at, reason, numbers)
    }

    fn deduction(&self, at: usize, reason: Reason, mut numbers: Vec<usize>) -> Deduction {
        let mut mines = self.known_around(&numbers, usize::MAX);
        mines.retain(|&at| self.notes.state(at) == State::Mine);
        let mut support = self.support(&numbers);
        numbers.iter().for_each(|number| _ = support.remove(number));
        numbers.extend(support);
        let cell = |at| self.notes.lattice().cell(at);
        let (numbers, mines) = (numbers.into_iter().map(cell), mines.into_iter().map(cell));
        Deduction { cell: cell(at), reason, numbers: numbers.collect(), mines: mines.collect() }
    }

    /// The covered cells around `numbers` that were settled before the step at place `before`.
    fn known_around(&self, numbers: &[usize], before: usize) -> BTreeSet<usize> {
        let around = numbers.iter().flat_map(|&number| self.notes.lattice().around(number));
        around.filter(|at| self.causes.get(at).is_some_and(|&(order, _)| order < before)).collect()
    }

    /// All the numbers that it took to settle the cells around `numbers`.
    fn support(&self, numbers: &[usize]) -> BTreeSet<usize> {
        let mut reached = self.known_around(numbers, usize::MAX);
        let mut pending: Vec<usize> = reached.iter().copied().collect();
        let mut support = BTreeSet::new();
        while let Some(at) = pending.pop() {
            let (order, step) = self.causes[&at];
            let numbers = deciding(&step);
            let earlier = self.known_around(&numbers, order);
            pending.extend(earlier.into_iter().filter(|&at| reached.insert(at)));
            support.extend(numbers);
        }
        support
    }

    /// Gathers numbers outward from `at` until they prove it safe, then drops those not needed.
    /// Without budget, it ends with all the numbers of the cell's part, which do prove it.
    fn few_numbers_proving(&self, at: usize, budget: &mut Budget) -> Vec<usize> {
        let notes = &self.notes;
        let mut proves = |numbers: &[usize]| {
            budget.spend(0)
                && Survey::of_numbers(notes, numbers, budget)
                    .is_ok_and(|survey| survey.proved(State::Safe).contains(&at))
        };
        let (mut numbers, mut gathered, mut rim) = (Vec::new(), BTreeSet::new(), vec![at]);
        while !rim.is_empty() && !proves(&numbers) {
            let known = numbers.len();
            let around = rim.iter().flat_map(|&cell| notes.lattice().around(cell));
            numbers.extend(
                around.filter(|&near| notes.state(near) == State::Open && gathered.insert(near)),
            );
            rim =
                numbers[known..].iter().flat_map(|&number| notes.unknown_around(number)).collect();
        }
        for place in (0..numbers.len()).rev() {
            let number = numbers.remove(place);
            if !proves(&numbers) {
                numbers.insert(place, number);
            }
        }
        numbers
    }
}

fn deciding(step: &Step) -> Vec<usize> {
    std::iter::once(step.number).chain(step.partner).collect()
}
