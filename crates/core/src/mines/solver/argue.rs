//! Giving each step of a proof its counts, its groups of cells and its name.

use std::collections::BTreeSet;

use super::fewest::survey_of;
use super::naming::name_pair;
use super::outline::{Claim, Outline};
use super::{Fact, Notes, State};
use crate::mines::{Argument, Case, Clue, Pattern, Step};
use crate::{Budget, Cell};

/// A player follows no more cases than this, and no supposition through more numbers.
const MOST_CASES: usize = 6;
const MOST_NUMBERS: usize = 24;

/// The steps of `chain`, each as it looks after only those before it.
pub(super) fn argue(mut notes: Notes, chain: &[Outline], budget: &mut Budget) -> Vec<Step> {
    let mut steps = Vec::new();
    for outline in chain {
        let (numbers, mut cells) = (&outline.numbers, outline.cells(&notes));
        let (pattern, argument) = match outline.claim {
            Claim::Plain => plain(&notes, numbers),
            Claim::Deep(fact) => (Pattern::Chain, deep(&notes, numbers, fact, budget)),
            Claim::Total(..) => total(&notes, numbers, &mut cells, budget),
        };
        steps.push(step(&notes, outline, &cells, pattern, argument));
        notes.settle_all(&cells);
    }
    steps
}

fn step(
    notes: &Notes,
    outline: &Outline,
    cells: &[Fact],
    pattern: Pattern,
    argument: Argument,
) -> Step {
    Step {
        numbers: places(notes, outline.numbers.iter().copied()),
        total: matches!(outline.claim, Claim::Total(..)),
        mines: those_in(notes, cells, State::Mine),
        safe: those_in(notes, cells, State::Safe),
        pattern,
        argument,
    }
}

fn places(notes: &Notes, cells: impl IntoIterator<Item = usize>) -> Vec<Cell> {
    cells.into_iter().map(|at| notes.lattice().cell(at)).collect()
}

fn those_in(notes: &Notes, cells: &[Fact], state: State) -> Vec<Cell> {
    places(notes, cells.iter().filter(|cell| cell.1 == state).map(|cell| cell.0))
}

fn clue(notes: &Notes, number: usize) -> Clue {
    let known = places(notes, notes.mines_around(number));
    Clue {
        cell: notes.lattice().cell(number),
        value: known.len().saturating_add_signed(notes.need(number).into()),
        known,
        covered: places(notes, notes.unknown_around(number)),
    }
}

fn plain(notes: &Notes, numbers: &[usize]) -> (Pattern, Argument) {
    if let &[low, high] = numbers {
        let shared = places(notes, notes.shared(low, high));
        let argument = Argument::Two { low: clue(notes, low), high: clue(notes, high), shared };
        return (name_pair(notes, low, high), argument);
    }
    let pattern = if notes.need(numbers[0]) == 0 { Pattern::AllSafe } else { Pattern::AllMines };
    (pattern, Argument::One(clue(notes, numbers[0])))
}

/// Also widens `cells` to all that the same count settles alike.
fn total(
    notes: &Notes,
    numbers: &[usize],
    cells: &mut Vec<Fact>,
    budget: &mut Budget,
) -> (Pattern, Argument) {
    let left = notes.mines_left().max(0) as usize;
    let pattern = if left == 0 { Pattern::AllFound } else { Pattern::Counting };
    let survey = survey_of(notes, numbers, budget);
    let tallies = survey.as_ref().and_then(|survey| survey.tallies(budget));
    let (Some(survey), Some(tallies)) = (survey, tallies) else {
        return (pattern, Argument::Together);
    };
    if let Ok(Some(census)) = survey.census(notes, budget) {
        let mut proved = census.proved(notes);
        proved.retain(|&(_, state)| state == cells[0].1);
        *cells = proved;
    }
    let least = tallies.iter().map(|tally| tally.least()).sum();
    let most = least + tallies.iter().map(|tally| tally.totals().len() - 1).sum::<usize>();
    let beside: BTreeSet<usize> = numbers.iter().flat_map(|&at| notes.unknown_around(at)).collect();
    let elsewhere = places(notes, notes.cells(State::Unknown).filter(|at| !beside.contains(at)));
    let clues = numbers.iter().map(|&at| clue(notes, at)).collect();
    (
        pattern,
        Argument::Total { left, beside: places(notes, beside), least, most, elsewhere, clues },
    )
}

/// The plainest reason why `numbers` give `at` its state.
fn deep(notes: &Notes, numbers: &[usize], (at, state): Fact, budget: &mut Budget) -> Argument {
    if numbers.len() > MOST_NUMBERS {
        return Argument::Together;
    }
    let mut follow = |supposed: &[Fact], until| {
        budget.spend((notes.lattice().len() / 8 + 50 * numbers.len()) as u64).then_some(())?;
        follow(notes.clone(), numbers, supposed, until)
    };
    let opposite = if state == State::Mine { State::Safe } else { State::Mine };
    if let Some(case) = follow(&[(at, opposite)], None) {
        return Argument::Contradiction(case);
    }
    let splits = numbers.iter().filter_map(|&number| {
        let ways = ways_to_meet(notes, number);
        (ways.len() <= MOST_CASES).then_some(())?;
        let cases = ways.iter().map(|way| follow(way, Some((at, state))));
        Some((number, cases.collect::<Option<Vec<Case>>>()?))
    });
    let length = |cases: &[Case]| cases.iter().map(|case| 1 + case.forced.len()).sum::<usize>();
    match splits.min_by_key(|(_, cases)| length(cases)) {
        Some((number, cases)) => Argument::Cases { clue: clue(notes, number), cases },
        None => Argument::Together,
    }
}

/// Every way to settle the unknown neighbours of `number`.
fn ways_to_meet(notes: &Notes, number: usize) -> Vec<Vec<Fact>> {
    let cells: Vec<usize> = notes.unknown_around(number).collect();
    let sets = (0..1u32 << cells.len()).filter(|set| set.count_ones() as i8 == notes.need(number));
    let state = |set: u32, bit: usize| if set >> bit & 1 == 1 { State::Mine } else { State::Safe };
    sets.map(|set| cells.iter().enumerate().map(|(bit, &at)| (at, state(set, bit))).collect())
        .collect()
}

/// Follows a supposition through `numbers`, if that breaks one or leads to the cell `until`.
fn follow(
    mut notes: Notes,
    numbers: &[usize],
    supposed: &[Fact],
    until: Option<Fact>,
) -> Option<Case> {
    notes.settle_all(supposed);
    let mut forced = Vec::new();
    // Each round settles a cell beside the numbers, so there are few.
    loop {
        let broken = numbers.iter().find(|&&number| !notes.can_be_met(number));
        if broken.is_some() || until.is_some_and(|(at, state)| notes.state(at) == state) {
            return Some(Case {
                mines: those_in(&notes, supposed, State::Mine),
                safe: those_in(&notes, supposed, State::Safe),
                forced,
                broken: broken.map(|&number| clue(&notes, number)),
            });
        }
        let pairs = numbers.iter().flat_map(|&number| notes.in_pairs(number));
        let pairs = pairs.filter(|pair| pair.numbers().all(|number| numbers.contains(&number)));
        let next = numbers.iter().filter_map(|&number| notes.alone(number)).chain(pairs).next()?;
        let outline = Outline { numbers: next.numbers().collect(), claim: Claim::Plain };
        let (pattern, argument) = plain(&notes, &outline.numbers);
        forced.push(step(&notes, &outline, &outline.cells(&notes), pattern, argument));
        notes.take(next);
    }
}
