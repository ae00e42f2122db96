//! Coin tosses: two ways to place a few mines that no number will ever tell apart.
//!
//! Waiting cannot make such a guess safer, while making it early may reveal numbers that spare
//! other guesses.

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

/// A place where the game may come down to a coin toss.
pub(super) struct Toss {
    /// The cells of both sides.
    pub(super) cells: Vec<usize>,
    /// Unknown cells that would all have to be mines.
    pub(super) watchers: Vec<usize>,
    /// The chance that the toss comes about and is lost.
    pub(super) loss: f64,
}

/// The likely tosses on the frontier.
pub(super) fn tosses(notes: &Notes, census: &Census, budget: &mut Budget) -> Vec<Toss> {
    let mut tosses = Vec::new();
    for corner in notes.cells(State::Unknown) {
        for shape in &SHAPES {
            let place = |offsets: Offsets| {
                offsets.iter().map(move |&(rows, cols)| notes.lattice().offset(corner, rows, cols))
            };
            let [mined, clear] = shape.sides.map(place);
            let cells = mined.clone().chain(clear.clone());
            let is_unknown = |at: &usize| notes.state(*at) == State::Unknown;
            let watchers = place(shape.watchers).filter(is_unknown);
            if !cells.clone().all(|at| is_unknown(&at))
                || watchers.clone().nth(UNKNOWN_WATCHERS).is_some()
                || place(shape.watchers).any(|at| notes.state(at) == State::Open)
                || !cells.clone().any(|at| notes.touches_number(at))
            {
                continue;
            }
            if !budget.spend(0) {
                return tosses;
            }
            let mut supposed = notes.clone();
            mined.chain(watchers.clone()).for_each(|at| supposed.settle(at, State::Mine));
            clear.for_each(|at| supposed.settle(at, State::Safe));
            if let Some(tossed) = Census::supposing(&mut supposed, budget) {
                let loss = tossed.layouts.over(census.layouts);
                tosses.push(Toss { cells: cells.collect(), watchers: watchers.collect(), loss });
            }
        }
    }
    tosses
}
