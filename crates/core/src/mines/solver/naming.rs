//! Recognising the patterns of two numbers.

use super::{Notes, State};
use crate::mines::Pattern;

/// The pattern in which `high` forces all that `low` needs into the cells that they share.
pub(super) fn name_pair(notes: &Notes, low: usize, high: usize) -> Pattern {
    let lattice = notes.lattice();
    let shared: Vec<usize> = notes.shared(low, high).collect();
    let (from, to) = (lattice.cell(low), lattice.cell(high));
    let (rows, cols) = (from.row.abs_diff(to.row), from.col.abs_diff(to.col));
    // Indices are linear, so two cells that add up to twice a third lie on either side of it.
    let is_hole = |number: usize| matches!(shared[..], [one, other] if one + other == 2 * number);
    if notes.need(low) != 1 {
        return Pattern::Pair;
    } else if shared.len() == 3 {
        return Pattern::Triangle;
    } else if shared.len() != 2 {
        return Pattern::Pair;
    } else if is_hole(low) || is_hole(high) {
        return Pattern::Hole;
    } else if rows.max(cols) != 1 {
        return Pattern::Pair;
    }

    // The row of numbers from `low` on. It stays within the lattice, as it ends at the first miss.
    let nth = |place: usize| (low + place * high).wrapping_sub(place * low);
    let goes_on = |place: usize, need: i8| {
        notes.state(nth(place)) == State::Open
            && notes.need(nth(place)) == need
            && notes.shared(nth(place - 1), nth(place)).count() == 2
    };
    let is_straight = rows + cols == 1;
    let has_three_cells = |place| notes.unknown_around(nth(place)).count() == 3;
    let (length, plain, reduced) = match notes.need(high) {
        1 => (2, Pattern::OneOne, Pattern::ReducedOneOne),
        2 if is_straight && goes_on(2, 1) => (3, Pattern::OneTwoOne, Pattern::ReducedOneTwoOne),
        2 if is_straight && goes_on(2, 2) && has_three_cells(2) && goes_on(3, 1) => {
            (4, Pattern::OneTwoTwoOne, Pattern::ReducedOneTwoTwoOne)
        }
        2 => (2, Pattern::OneTwo, Pattern::ReducedOneTwo),
        _ => return Pattern::Pair,
    };
    let is_reduced = (0..length).any(|place| notes.mines_around(nth(place)).next().is_some());
    if is_reduced { reduced } else { plain }
}

/// Whether single numbers, and pairs in any pattern but `pattern`, prove a cell safe.
pub(crate) fn other_pairs_help(mut notes: Notes, pattern: Pattern) -> bool {
    loop {
        let frontier = notes.frontier();
        let pairs = frontier.iter().flat_map(|&number| notes.in_pairs(number)).filter(|step| {
            step.partner.is_some_and(|high| name_pair(&notes, step.number, high) != pattern)
        });
        let next = frontier.iter().filter_map(|&number| notes.alone(number)).chain(pairs).next();
        match next {
            Some(step) if step.safe == 0 => notes.take(step),
            next => return next.is_some(),
        }
    }
}
