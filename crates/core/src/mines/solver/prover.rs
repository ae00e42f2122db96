//! The search for the easiest proof.
//!
//! It is Dijkstra's algorithm on steps: a step costs what its premises cost and a little more, and
//! the cheapest is always taken next. Harder sorts of step are looked for only when the easier
//! ones have run out.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use super::argue::{argue, hard_pattern};
use super::fewest::{few_numbers_counting, few_numbers_proving, smallest_sets};
use super::groups::sum_proving;
use super::inference::Inference;
use super::naming::name_pair;
use super::outline::{Claim, Outline, prune};
use super::suppose::{Reason, reason};
use super::{Fact, Notes, State, Survey};
use crate::Budget;
use crate::mines::{Error, Logic, Pattern, Position, Proof, Seen};
use crate::sort::Sort;

/// How many cells to work out a hard step for, in search of the smallest.
const CANDIDATES: usize = 4;
/// How many to look for a short reason for.
const SUPPOSED: usize = 16;
/// The length of a step that has no reason to follow, so that almost any other comes first.
const OPAQUE: u32 = 40;

/// What the proof must settle.
#[derive(Clone, Copy)]
pub(crate) enum Goal<'a> {
    AnySafe,
    /// A safe cell under a flag.
    WrongFlag,
    Cells(&'a BTreeSet<usize>),
}

/// How hard a step is with all that it rests on, compared field by field in this order. A premise
/// that is used twice counts twice, which keeps the cost a plain sum.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct ProofCost {
    logic: Logic,
    /// The hardest pattern of two numbers, where any safe cell will do.
    pair: Option<Pattern>,
    /// About how many sentences do more than confirm flags.
    length: u32,
    /// The most numbers in one step.
    width: usize,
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
    goal: Goal<'a>,
    notes: Notes,
    candidates: Vec<Candidate>,
    queue: BinaryHeap<Reverse<(ProofCost, usize)>>,
    /// The candidates that were taken, in order, and the one that settled each cell.
    taken: Vec<usize>,
    causes: Vec<Option<u32>>,
    /// Numbers that have changed since they were last looked at in pairs.
    to_pair: Vec<usize>,
    /// The settled cells that meet the goal.
    ends: Vec<usize>,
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
        ends: Vec::new(),
        exact: true,
    };
    let flags = position.proved_flags.clone();
    if !prover.search(budget)? {
        return Ok(Proof { steps: Vec::new(), flags, exact: prover.exact });
    }
    let outlines = prune(&seen, prover.chain(), &prover.ends, budget);
    Ok(Proof { steps: argue(seen, &outlines, budget), flags, exact: true })
}

impl Prover<'_> {
    fn is_flagged(&self, at: usize) -> bool {
        self.position.cells[self.notes.lattice().cell(at)] == Seen::Flag
    }

    fn meets_goal(&self, (at, state): Fact) -> bool {
        match self.goal {
            Goal::AnySafe => state == State::Safe,
            Goal::WrongFlag => state == State::Safe && self.is_flagged(at),
            Goal::Cells(goals) => goals.contains(&at),
        }
    }

    /// Takes steps until the goal is met, and says whether it was.
    fn search(&mut self, budget: &mut Budget) -> Result<bool, Error> {
        let wanted = if let Goal::Cells(goals) = self.goal { goals.len() } else { 1 };
        self.look_at(self.notes.frontier());
        while self.ends.len() < wanted {
            if self.queue.peek().is_none_or(|Reverse((cost, _))| cost.logic > Logic::Basic) {
                self.offer_pairs();
            }
            if self.queue.is_empty() {
                self.offer_hard_steps(budget)?;
            }
            let Some(Reverse((_, index))) = self.queue.pop() else { return Ok(false) };
            budget.spend(40);
            self.take(index);
        }
        self.ends.truncate(wanted);
        Ok(true)
    }

    fn take(&mut self, index: usize) {
        let mut changed = Vec::new();
        for &(at, state) in &self.candidates[index].cells {
            if self.notes.state(at) == State::Unknown {
                self.notes.settle(at, state);
                self.causes[at] = Some(index as u32);
                changed.extend(self.notes.lattice().around(at));
                self.ends.extend(self.meets_goal((at, state)).then_some(at));
            }
        }
        self.taken.extend((!changed.is_empty()).then_some(index));
        changed.retain(|&at| self.notes.patch(at) != 0);
        changed.sort_unstable();
        changed.dedup();
        self.look_at(changed);
    }

    fn look_at(&mut self, numbers: Vec<usize>) {
        for &number in &numbers {
            if let Some(step) = self.notes.alone(number) {
                self.offer_plain(step);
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
            self.offer_plain(step);
        }
    }

    fn offer_plain(&mut self, step: Inference) {
        let outline = Outline { numbers: step.numbers().collect(), claim: Claim::Plain };
        let pair = step.partner.map(|high| name_pair(&self.notes, step.number, high));
        let premises = self.notes.premises(step).collect();
        self.offer(outline, pair.unwrap_or(Pattern::AllSafe), premises);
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
                cells.order_by_key(|&cell| !self.meets_goal(cell));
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
        let proved = census.proved(&self.notes);
        if !proved.iter().any(|&cell| self.meets_goal(cell)) || elsewhere.is_empty() {
            self.offer_totals(proved, budget);
        } else {
            // Each cell that is settled first makes the step with the total smaller.
            self.offer_deep(&elsewhere, budget);
        }
        Ok(())
    }

    fn offer_deep(&mut self, cells: &[Fact], budget: &mut Budget) {
        let mut found = smallest_sets(&self.notes, cells, budget);
        if found.is_empty() {
            let prove = |&fact| (few_numbers_proving(&self.notes, fact, budget), fact);
            found.extend(cells.iter().take(CANDIDATES).map(prove));
        }
        for (numbers, fact) in found {
            let reason = reason(&self.notes, &numbers, fact, false, budget);
            self.offer_hard(reason.ok_or(numbers), fact, false);
        }
        // The fewest numbers need not give the shortest reason.
        self.offer_reasons(cells, false, budget);
    }

    /// `cells` are all that the total proves.
    fn offer_totals(&mut self, mut cells: Vec<Fact>, budget: &mut Budget) {
        // "The numbers use up all the mines" is the plainest count, and settles cells beyond them.
        let kind = |&(at, _): &Fact| self.notes.touches_number(at).then_some(at);
        cells.order_by_key(|fact| (!self.meets_goal(*fact), kind(fact)));
        cells.dedup_by_key(|fact| (self.meets_goal(*fact), kind(fact)));
        let goals = &cells[..cells.partition_point(|&fact| self.meets_goal(fact))];
        let mut has_reason = false;
        // A sum that misses the goal may settle cells from which it follows easily.
        for &fact in cells.iter().take(if goals.is_empty() { 0 } else { 2 * SUPPOSED }) {
            if let Some(numbers) = sum_proving(&self.notes, fact, budget) {
                has_reason = true;
                let pattern = hard_pattern(&self.notes, true);
                self.offer(Outline { numbers, claim: Claim::Sum(fact.1) }, pattern, self.settled());
            }
        }
        if !self.offer_reasons(goals, true, budget) && !has_reason {
            for &fact in goals.iter().take(CANDIDATES) {
                self.offer_hard(Err(few_numbers_counting(&self.notes, fact, budget)), fact, true);
            }
        }
    }

    /// Offers those of `cells` that have a reason to follow, and says whether any has.
    fn offer_reasons(&mut self, cells: &[Fact], counts: bool, budget: &mut Budget) -> bool {
        let (frontier, before) = (self.notes.frontier(), self.candidates.len());
        for &fact in cells.iter().take(SUPPOSED) {
            if let Some(reason) = reason(&self.notes, &frontier, fact, counts, budget) {
                self.offer_hard(Ok(reason), fact, counts);
            }
        }
        self.candidates.len() > before
    }

    /// Without a reason, `why` is numbers that prove `fact` all the same.
    fn offer_hard(&mut self, why: Result<Reason, Vec<usize>>, fact: Fact, counts: bool) {
        let length = why.as_ref().ok().map(Reason::length);
        let (numbers, notes) = (why.map_or_else(|numbers| numbers, |it| it.numbers()), &self.notes);
        let relied_on = match counts {
            true => self.settled(),
            false => numbers.iter().flat_map(|&at| notes.lattice().around(at)).collect(),
        };
        let outline = Outline { numbers, claim: Claim::Hard { fact, counts, length } };
        self.offer(outline, hard_pattern(notes, counts), relied_on);
    }

    fn settled(&self) -> Vec<usize> {
        self.notes.cells(State::Mine).chain(self.notes.cells(State::Safe)).collect()
    }

    /// Queues a step that relies on those of `relied_on` that are settled.
    fn offer(&mut self, outline: Outline, pattern: Pattern, relied_on: Vec<usize>) {
        let causes = relied_on.into_iter().filter_map(|at| self.causes[at]);
        let mut premises: Vec<usize> = causes.map(|index| index as usize).collect();
        premises.sort_unstable();
        premises.dedup();
        let cells = outline.cells(&self.notes);
        let is_new = cells.iter().any(|&(at, state)| state == State::Safe || !self.is_flagged(at));
        let length = match outline.claim {
            Claim::Plain => is_new.into(),
            Claim::Sum(_) => 2 + outline.numbers.len() as u32 / 3,
            Claim::Hard { length, .. } => length.unwrap_or(OPAQUE),
        };
        let (logic, numbers) = (pattern.logic(), outline.numbers.len());
        let pair = (logic == Logic::Pairs && matches!(self.goal, Goal::AnySafe)).then_some(pattern);
        let mut cost = ProofCost { logic, pair, length, width: numbers, steps: 1, numbers };
        for premise in premises.iter().map(|&index| self.candidates[index].cost) {
            cost.logic = cost.logic.max(premise.logic);
            cost.width = cost.width.max(premise.width);
            cost.pair = cost.pair.max(premise.pair).filter(|_| cost.logic == Logic::Pairs);
            cost.length = cost.length.saturating_add(premise.length);
            cost.steps = cost.steps.saturating_add(premise.steps);
        }
        self.queue.push(Reverse((cost, self.candidates.len())));
        self.candidates.push(Candidate { outline, cells, premises, cost });
    }

    /// The steps that meet the goal and all that they rest on, in order.
    fn chain(&self) -> Vec<Outline> {
        let causes = self.ends.iter().filter_map(|&end| self.causes[end]);
        let mut needed = BTreeSet::from_iter(causes.map(|index| index as usize));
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
