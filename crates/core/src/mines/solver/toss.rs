//! Coin tosses: two ways to place a few mines that no number will ever tell apart.
//!
//! Waiting cannot make such a guess safer, while making it early may reveal numbers that spare
//! other guesses.

use super::count::ROUNDING;
use super::{Census, Notes, State};
use crate::Budget;

/// Rows and columns from the top left cell of a shape.
type Offsets = &'static [(isize, isize)];

/// Moving the mines from one side to the other changes no number but those on the `watchers`. If
/// all those are mines or off the board, only a guess can settle it.
struct Shape {
    sides: [Offsets; 2],
    watchers: Offsets,
}

const SHAPES: [Shape; 3] = [
    Shape {
        sides: [&[(0, 0)], &[(0, 1)]],
        watchers: &[(-1, -1), (0, -1), (1, -1), (-1, 2), (0, 2), (1, 2)],
    },
    Shape {
        sides: [&[(0, 0)], &[(1, 0)]],
        watchers: &[(-1, -1), (-1, 0), (-1, 1), (2, -1), (2, 0), (2, 1)],
    },
    Shape {
        sides: [&[(0, 0), (1, 1)], &[(0, 1), (1, 0)]],
        watchers: &[(-1, -1), (-1, 2), (2, -1), (2, 2)],
    },
];

/// A toss that needs more watchers than this to turn out mines is too unlikely to matter.
const UNKNOWN_WATCHERS: usize = 2;

/// A cell that is a mine only in layouts that end in a toss. Half of those are lost whatever the
/// player does, so opening it adds no risk.
pub(super) fn unavoidable_toss(
    notes: &Notes,
    census: &Census,
    budget: &mut Budget,
) -> Option<usize> {
    let mut places =
        notes.cells(State::Unknown).flat_map(|at| SHAPES.iter().map(move |shape| (at, shape)));
    places.find_map(|(corner, shape)| shape.free_guess(corner, notes, census, budget))
}

impl Shape {
    /// Such a cell of this shape, when its top left cell is `corner`.
    fn free_guess(
        &self,
        corner: usize,
        notes: &Notes,
        census: &Census,
        budget: &mut Budget,
    ) -> Option<usize> {
        let place = |offsets: Offsets| {
            offsets.iter().map(move |&(rows, cols)| notes.lattice().offset(corner, rows, cols))
        };
        let [mined, clear] = self.sides.map(place);
        let mut cells = mined.clone().chain(clear.clone());
        let is_unknown = |at: &usize| notes.state(*at) == State::Unknown;
        let watchers = place(self.watchers).filter(is_unknown);
        if !cells.clone().all(|at| is_unknown(&at))
            || watchers.clone().nth(UNKNOWN_WATCHERS).is_some()
            || place(self.watchers).any(|at| notes.state(at) == State::Open)
            || !cells.clone().any(|at| notes.touches_number(at))
            || !budget.spend(0)
        {
            return None;
        }
        let mut supposed = notes.clone();
        mined.chain(watchers).for_each(|at| supposed.settle(at, State::Mine));
        clear.for_each(|at| supposed.settle(at, State::Safe));
        // The toss falls the other way in just as many layouts, so this serves for both sides.
        let loss = Census::supposing(&mut supposed, budget)?.layouts.over(census.layouts);
        cells.find(|&at| census.risks[at] < loss + ROUNDING)
    }
}
