//! Finding as few numbers as will prove a cell.

use std::collections::BTreeSet;

use super::{Fact, Notes, State, Survey};
use crate::Budget;
use crate::sort::Sort;

/// Every connected set of up to this many numbers is tried, while there are no more than `SETS`.
const WIDTH: usize = 5;
const SETS: usize = 2000;
/// How many cells such sets grow from.
const ROOTS: usize = 16;

/// A survey of `numbers` alone, if they can be met.
pub(super) fn survey_of(notes: &Notes, numbers: &[usize], budget: &mut Budget) -> Option<Survey> {
    let is_possible = budget.spend(0) && numbers.iter().all(|&number| notes.can_be_met(number));
    is_possible.then(|| Survey::of_numbers(notes, numbers, budget).ok())?
}

pub(super) fn proves(notes: &Notes, numbers: &[usize], fact: Fact, budget: &mut Budget) -> bool {
    survey_of(notes, numbers, budget).is_some_and(|survey| survey.proved(fact.1).contains(&fact.0))
}

pub(super) fn proves_with_total(
    notes: &Notes,
    numbers: &[usize],
    (at, state): Fact,
    budget: &mut Budget,
) -> bool {
    let survey = survey_of(notes, numbers, budget);
    let census = survey.and_then(|survey| survey.census(notes, budget).ok()?);
    census.is_some_and(|census| census.risks[at] == f64::from(state == State::Mine))
}

/// All the smallest sets of numbers that prove one of `cells`, each with that cell. There is none
/// if that takes many numbers.
pub(super) fn smallest_sets(
    notes: &Notes,
    cells: &[Fact],
    budget: &mut Budget,
) -> Vec<(Vec<usize>, Fact)> {
    let numbers_around = |at| {
        notes.lattice().around(at).into_iter().filter(|&near| notes.state(near) == State::Open)
    };
    let roots = cells.iter().take(ROOTS).flat_map(|&(at, _)| numbers_around(at));
    let mut sets: BTreeSet<Vec<usize>> = roots.map(|number| vec![number]).collect();
    let mut found = Vec::new();
    for width in 2..=WIDTH {
        let mut wider = BTreeSet::new();
        for set in &sets {
            let covered = set.iter().flat_map(|&number| notes.unknown_around(number));
            let linked: BTreeSet<usize> = covered.flat_map(numbers_around).collect();
            budget.spend(30 * linked.len() as u64);
            for number in linked {
                if let Err(place) = set.binary_search(&number) {
                    wider.insert([&set[..place], &[number], &set[place..]].concat());
                }
            }
        }
        sets = wider;
        if sets.len() > SETS || !budget.spend(0) {
            break;
        }
        // Pairs have given all that they can.
        for set in sets.iter().filter(|_| width > 2) {
            let Some(survey) = survey_of(notes, set, budget) else { continue };
            found.extend(survey.facts().map(|fact| (set.clone(), fact)));
        }
        if !found.is_empty() {
            break;
        }
    }
    found
}

/// Gathers numbers outward from the cell until they prove `fact`, then drops those not needed.
/// Without budget, it ends with all the numbers of the cell's part, which do prove it.
pub(super) fn few_numbers_proving(notes: &Notes, fact: Fact, budget: &mut Budget) -> Vec<usize> {
    let mut suffice = |numbers: &[usize]| proves(notes, numbers, fact, budget);
    let (mut numbers, mut gathered, mut rim) = (Vec::new(), BTreeSet::new(), vec![fact.0]);
    while !rim.is_empty() && !suffice(&numbers) {
        let known = numbers.len();
        let around = rim.iter().flat_map(|&cell| notes.lattice().around(cell));
        numbers.extend(
            around.filter(|&near| notes.state(near) == State::Open && gathered.insert(near)),
        );
        rim = numbers[known..].iter().flat_map(|&number| notes.unknown_around(number)).collect();
    }
    without_needless(numbers, suffice)
}

/// Few numbers that prove `fact` with the total, as the whole frontier does.
pub(super) fn few_numbers_counting(notes: &Notes, fact: Fact, budget: &mut Budget) -> Vec<usize> {
    let mut numbers = notes.frontier();
    // The last are dropped first, and those that need many mines say most about the total.
    numbers.order_by_key(|&number| (-notes.need(number), notes.patch(number).count_ones()));
    without_needless(numbers, |numbers| proves_with_total(notes, numbers, fact, budget))
}

fn without_needless(
    mut numbers: Vec<usize>,
    mut suffice: impl FnMut(&[usize]) -> bool,
) -> Vec<usize> {
    for place in (0..numbers.len()).rev() {
        let number = numbers.remove(place);
        if !suffice(&numbers) {
            numbers.insert(place, number);
        }
    }
    numbers
}
