//! Giving each step of a proof its counts, its groups of cells and its name.

use std::collections::BTreeSet;

use super::fewest::survey_of;
use super::groups::{Bound, outside};
use super::naming::name_pair;
use super::outline::{Claim, Outline};
use super::suppose::{Branch, End, Reason, reason};
use super::{Fact, Notes, State};
use crate::mines::{Argument, Case, Clue, Miscount, Pattern, Step};
use crate::{Budget, Cell};

/// The steps of `chain`, each as it looks after only those before it.
pub(super) fn argue(mut notes: Notes, chain: &[Outline], budget: &mut Budget) -> Vec<Step> {
    let mut steps = Vec::new();
    for outline in chain {
        let (numbers, cells) = (&outline.numbers, outline.cells(&notes));
        let (pattern, argument) = match outline.claim {
            Claim::Plain => plain(&notes, numbers),
            Claim::Sum(_) => (hard_pattern(&notes, true), total(&notes, numbers, budget)),
            Claim::Hard { fact, counts, .. } => {
                let argument = match reason(&notes, numbers, fact, counts, budget) {
                    Some(Reason::Contradiction(branch)) => {
                        Argument::Contradiction(case(&notes, branch))
                    }
                    Some(Reason::Cases(number, branches)) => Argument::Cases {
                        clue: clue(&notes, number),
                        cases: branches.into_iter().map(|branch| case(&notes, branch)).collect(),
                    },
                    None if counts => total(&notes, numbers, budget),
                    None => Argument::Together,
                };
                (hard_pattern(&notes, counts), argument)
            }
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
        total: matches!(outline.claim, Claim::Sum(_) | Claim::Hard { counts: true, .. }),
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

pub(super) fn hard_pattern(notes: &Notes, counts: bool) -> Pattern {
    match notes.mines_left() {
        _ if !counts => Pattern::Chain,
        0 => Pattern::AllFound,
        _ => Pattern::Counting,
    }
}

fn total(notes: &Notes, numbers: &[usize], budget: &mut Budget) -> Argument {
    let left = notes.mines_left().max(0) as usize;

    let Some(tallies) = survey_of(notes, numbers, budget).and_then(|it| it.tallies(budget)) else {
        return Argument::Together;
    };
    let least = tallies.iter().map(|tally| tally.least()).sum();
    let most = least + tallies.iter().map(|tally| tally.totals().len() - 1).sum::<usize>();
    let beside: BTreeSet<usize> = numbers.iter().flat_map(|&at| notes.unknown_around(at)).collect();
    let elsewhere = places(notes, outside(notes, numbers));
    let clues = numbers.iter().map(|&at| clue(notes, at)).collect();
    Argument::Total { left, beside: places(notes, beside), least, most, elsewhere, clues }
}

fn case(before: &Notes, Branch { supposed, forced, end }: Branch) -> Case {
    let mut notes = before.clone();
    notes.settle_all(&supposed);
    let take = |numbers| {
        let outline = Outline { numbers, claim: Claim::Plain };
        let (cells, (pattern, argument)) = (outline.cells(&notes), plain(&notes, &outline.numbers));
        let step = step(&notes, &outline, &cells, pattern, argument);
        notes.settle_all(&cells);
        step
    };
    let forced = forced.into_iter().map(take).collect();
    let (broken, miscount) = match end {
        End::Agrees => (None, None),
        End::Breaks(number) => (Some(clue(&notes, number)), None),
        End::Miscounts(bound, groups) => {
            let miscount = Miscount {
                left: before.mines_left().max(0) as usize,
                placed: before.mines_left().abs_diff(notes.mines_left()),
                groups: groups.numbers.iter().map(|&number| clue(&notes, number)).collect(),
                rest: (bound == Bound::Most)
                    .then(|| places(&notes, outside(&notes, &groups.numbers))),
            };
            (None, Some(miscount))
        }
    };
    let [mines, safe] = [State::Mine, State::Safe].map(|it| those_in(&notes, &supposed, it));
    Case { mines, safe, forced, broken, miscount }
}
