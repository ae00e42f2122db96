//! The search for the easiest proof.
//!
//! It is Dijkstra's algorithm on steps: a step costs what its premises cost and a little more, and
//! the cheapest is always taken next. Harder sorts of step are looked for only when the easier
//! ones have run out.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use super::argue::argue;
use super::fewest::{few_numbers_counting, few_numbers_proving, smallest_sets};
use super::inference::Inference;
use super::outline::{Claim, Outline, prune};
use super::{Census, Fact, Notes, State, Survey};
use crate::Budget;
use crate::mines::{Error, Logic, Position, Proof, Seen};

/// How many cells to work out a hard step for, in search of the smallest.
const CANDIDATES: usize = 4;

/// What the last step must settle.
#[derive(Clone, Copy)]
pub(crate) enum Goal {
    AnySafe,
    /// A safe cell under a flag.
    WrongFlag,
    Cell(usize),
}

/// How hard a step is with all that it rests on, compared field by field in this order. A premise
/// that is used twice counts twice, which keeps the cost a plain sum.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct ProofCost {
    logic: Logic,
    /// The most numbers in one step.
    width: usize,
    /// The steps that do more than confirm flags.
    new_steps: u32,
    steps: u32,
    /// The numbers in the last step.
    numbers: usize,
}

struct Candidate {
    outline: Outline,
    cells: Vec<Fact>,
    /// The candidates that settled the cells it relies on.
    premises: Vec<usize>,
    cost: ProofCost,
}

struct Prover<'a> {
    position: &'a Position,
    goal: Goal,
    notes: Notes,
    candidates: Vec<Candidate>,
    queue: BinaryHeap<Reverse<(ProofCost, usize)>>,
    /// The candidates that were taken, in order, and the one that settled each cell.
    taken: Vec<usize>,
    causes: Vec<Option<u32>>,
    /// Numbers that have changed since they were last looked at in pairs.
    to_pair: Vec<usize>,
    exact: bool,
}

/// The easiest proof, or an error if no layout fits, since then no proof is sound.
pub(crate) fn find_proof(
    position: &Position,
    goal: Goal,
    budget: &mut Budget,
) -> Result<Proof, Error> {
    let mut deduced = Notes::of(position);
    deduced.deduce()?;
    let proof = search_proof(position, goal, budget)?;
    // This comes last, so that it cannot starve the search.
    if !proof.steps.is_empty() {
        Survey::new(&deduced, budget)?.census(&deduced, budget)?;
    }
    Ok(proof)
}

/// The same without that check. `position` must have no contradiction that `deduce` would find.
pub(crate) fn search_proof(
    position: &Position,
    goal: Goal,
    budget: &mut Budget,
) -> Result<Proof, Error> {
    let seen = Notes::of(position);
    budget.spend(2 * seen.lattice().len() as u64);
    let mut prover = Prover {
        position,
        goal,
        notes: seen.clone(),
        candidates: Vec::new(),
        queue: BinaryHeap::new(),
        taken: Vec::new(),
        causes: vec![None; seen.lattice().len()],
        to_pair: Vec::new(),
        exact: true,
    };
    let Some(end) = prover.search(budget)? else {
        return Ok(Proof { steps: Vec::new(), exact: prover.exact });
    };
    let outlines = prune(&seen, prover.chain(), end, budget);
    Ok(Proof { steps: argue(seen, &outlines, budget), exact: true })
}

impl Prover<'_> {
    fn is_flagged(&self, at: usize) -> bool {
        self.position.cells[self.notes.lattice().cell(at)] == Seen::Flag
    }

    fn meets_goal(&self, (at, state): Fact) -> bool {
        match self.goal {
            Goal::AnySafe => state == State::Safe,
            Goal::WrongFlag => state == State::Safe && self.is_flagged(at),
            Goal::Cell(goal) => at == goal,
        }
    }

    /// Takes steps until one meets the goal, and returns the cell with which it does.
    fn search(&mut self, budget: &mut Budget) -> Result<Option<usize>, Error> {
        self.look_at(self.notes.frontier());
        loop {
            if self.queue.peek().is_none_or(|Reverse((cost, _))| cost.logic > Logic::Basic) {
                self.offer_pairs();
            }
            if self.queue.is_empty() {
                self.offer_hard_steps(budget)?;
            }
            let Some(Reverse((_, index))) = self.queue.pop() else { return Ok(None) };
            budget.spend(40);
            if let Some(end) = self.take(index) {
                return Ok(Some(end));
            }
        }
    }

    fn take(&mut self, index: usize) -> Option<usize> {
        let (mut changed, mut end) = (Vec::new(), None);
        for &(at, state) in &self.candidates[index].cells {
            if self.notes.state(at) == State::Unknown {
                self.notes.settle(at, state);
                self.causes[at] = Some(index as u32);
                changed.extend(self.notes.lattice().around(at));
                end = end.or(self.meets_goal((at, state)).then_some(at));
            }
        }
        self.taken.extend((!changed.is_empty()).then_some(index));
        changed.retain(|&at| self.notes.patch(at) != 0);
        changed.sort_unstable();
        changed.dedup();
        self.look_at(changed);
        end
    }

    fn look_at(&mut self, numbers: Vec<usize>) {
        for &number in &numbers {
            if let Some(step) = self.notes.alone(number) {
                self.offer_plain(step, Logic::Basic);
            }
        }
        self.to_pair.extend(numbers);
    }

    fn offer_pairs(&mut self) {
        let mut numbers = std::mem::take(&mut self.to_pair);
        numbers.sort_unstable();
        numbers.dedup();
        // A number that settles its cells alone needs no partner.
        let needs_both = |step: &Inference| step.numbers().all(|at| self.notes.alone(at).is_none());
        let steps = numbers.iter().flat_map(|&at| self.notes.in_pairs(at)).filter(needs_both);
        for step in steps.collect::<Vec<_>>() {
            self.offer_plain(step, Logic::Pairs);
        }
    }

    fn offer_plain(&mut self, step: Inference, logic: Logic) {
        let outline = Outline { numbers: step.numbers().collect(), claim: Claim::Plain };
        let premises = self.notes.premises(step).collect();
        self.offer(outline, logic, premises);
    }

    /// Offers steps with three numbers or more, or with the total, if the goal can be met at all.
    fn offer_hard_steps(&mut self, budget: &mut Budget) -> Result<(), Error> {
        // Nothing is left to deduce, but this finds a number that the steps so far have broken.
        self.notes.deduce()?;
        let survey = Survey::new(&self.notes, budget)?;
        let mut elsewhere = Vec::new();
        for (part, diagram) in &survey.parts {
            let proved = |state| diagram.proved(part, state).map(move |at| (at, state));
            let mut cells: Vec<_> = proved(State::Safe).chain(proved(State::Mine)).collect();
            if cells.iter().any(|&cell| self.meets_goal(cell)) {
                cells.sort_by_key(|&cell| !self.meets_goal(cell));
                self.offer_deep(&cells, budget);
            } else {
                elsewhere.extend(cells);
            }
        }
        if !self.queue.is_empty() {
            return Ok(());
        }
        let Some(census) = survey.census(&self.notes, budget)? else {
            self.exact = false;
            return Ok(());
        };
        let cells = self.goals_by_total(&census);
        if cells.is_empty() || elsewhere.is_empty() {
            cells.into_iter().for_each(|cell| self.offer_total(cell, budget));
        } else {
            // Each cell that is settled first makes the step with the total smaller.
            self.offer_deep(&elsewhere, budget);
        }
        Ok(())
    }

    fn goals_by_total(&self, census: &Census) -> Vec<Fact> {
        let mut cells = census.proved(&self.notes);
        cells.retain(|&cell| self.meets_goal(cell));
        // "The numbers use up all the mines" is the plainest count, and settles cells beyond them.
        cells.sort_by_key(|&(at, _)| self.notes.touches_number(at));
        cells.dedup_by_key(|&mut (at, _)| self.notes.touches_number(at).then_some(at));
        cells.truncate(CANDIDATES);
        cells
    }

    fn offer_deep(&mut self, cells: &[Fact], budget: &mut Budget) {
        let mut found = smallest_sets(&self.notes, cells, budget);
        if found.is_empty() {
            let prove = |&fact| (few_numbers_proving(&self.notes, fact, budget), fact);
            found.extend(cells.iter().take(CANDIDATES).map(prove));
        }
        for (numbers, fact) in found {
            let premises = numbers.iter().flat_map(|&at| self.notes.lattice().around(at)).collect();
            self.offer(Outline { numbers, claim: Claim::Deep(fact) }, Logic::Chains, premises);
        }
    }

    fn offer_total(&mut self, fact: Fact, budget: &mut Budget) {
        let numbers = few_numbers_counting(&self.notes, fact, budget);
        let settled = self.notes.cells(State::Mine).chain(self.notes.cells(State::Safe)).collect();
        let logic = if self.notes.mines_left() == 0 { Logic::Basic } else { Logic::Counting };
        self.offer(Outline { numbers, claim: Claim::Total(fact) }, logic, settled);
    }

    /// Queues a step that relies on those of `relied_on` that are settled.
    fn offer(&mut self, outline: Outline, logic: Logic, relied_on: Vec<usize>) {
        let causes = relied_on.into_iter().filter_map(|at| self.causes[at]);
        let mut premises: Vec<usize> = causes.map(|index| index as usize).collect();
        premises.sort_unstable();
        premises.dedup();
        let cells = outline.cells(&self.notes);
        let is_new = cells.iter().any(|&(at, state)| state == State::Safe || !self.is_flagged(at));
        let numbers = outline.numbers.len();
        let mut cost =
            ProofCost { logic, width: numbers, new_steps: is_new.into(), steps: 1, numbers };
        for premise in premises.iter().map(|&index| self.candidates[index].cost) {
            cost.logic = cost.logic.max(premise.logic);
            cost.width = cost.width.max(premise.width);
            cost.new_steps = cost.new_steps.saturating_add(premise.new_steps);
            cost.steps = cost.steps.saturating_add(premise.steps);
        }
        self.queue.push(Reverse((cost, self.candidates.len())));
        self.candidates.push(Candidate { outline, cells, premises, cost });
    }

    /// The last step taken and all that it rests on, in order.
    fn chain(&self) -> Vec<Outline> {
        let mut needed: BTreeSet<usize> = self.taken.last().copied().into_iter().collect();
        let mut chain = Vec::new();
        for index in self.taken.iter().rev() {
            if needed.contains(index) {
                needed.extend(&self.candidates[*index].premises);
                chain.push(self.candidates[*index].outline.clone());
            }
        }
        chain.reverse();
        chain
    }
}
