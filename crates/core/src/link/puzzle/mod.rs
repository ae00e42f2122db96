//! An endless ladder of small boards on which the order of pairs decides.
//!
//! The `ladder` says what a level asks for. The `climb` changes a `draft` until its `survey` and the
//! `habits` say that it is so. `loss` explains a dead end.

mod climb;
mod draft;
mod habits;
mod ladder;
mod loss;
mod survey;

pub use ladder::Feature;
pub use loss::{Loss, why_lost};

use super::{Board, Pair};
use crate::{Budget, Seed};
use climb::Climb;
use ladder::{Goal, Style};

/// The dealer's milliseconds for the style that a level draws.
const MILLIS: u32 = 100;

/// How many narrower styles it then tries, and its milliseconds for each.
const NARROWER_STYLES: usize = 10;
const NARROWER_MILLIS: u32 = 50;

/// A small board that can be cleared with no shuffle, and how hard that is.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Puzzle {
    /// At most 6 by 6, with its rules and specials.
    pub board: Board,
    /// Removing these pairs in turn clears it.
    pub solution: Vec<Pair>,
    /// What its level shows for the first time.
    pub introduces: Option<Feature>,
    /// The exact chance, from 0 to 1, that taking legal pairs uniformly at random clears it.
    pub random_wins: f64,
    /// After any pair that loses, from any position that could be won, every way on comes to a dead
    /// end within so many more pairs. At a dead end no pair is left, or at most eight tiles can
    /// be seen to hold each other for good, as in a [`Loss::Knot`].
    pub trap_depth: usize,
    /// How many of seven habits clear it. They take the nearest pair, the farthest, the first in
    /// reading order, the last, the last two of a kind, a bomb or key, or what leaves most pairs.
    pub habits_that_win: usize,
}

/// The puzzle of a `level`, from 1. It is the same on every machine.
///
/// ```
/// let puzzle = lianlian_core::link::puzzle(100);
/// assert!(puzzle.board.is_cleared_by(&puzzle.solution));
/// assert!(puzzle.random_wins <= 0.02);
/// ```
pub fn puzzle(level: u32) -> Puzzle {
    puzzle_from(level, Seed::new("puzzles"))
}

/// Another puzzle as hard as that of `level`.
///
/// The search is bounded. Should it end before the level's figures are met, this is the nearest
/// board that it found, with that board's true figures.
pub fn puzzle_from(level: u32, seed: Seed) -> Puzzle {
    let level = level.max(1);
    let random = &mut seed.nth(level.into()).random();
    let style = Style::draw(level, random);
    let mut climb = Climb::new(Goal::of(level));
    climb.run(&style, random, &mut Budget::millis(MILLIS));
    for _ in 0..NARROWER_STYLES {
        climb.run(&style.narrowed(level, random), random, &mut Budget::millis(NARROWER_MILLIS));
    }
    Puzzle { introduces: Feature::introduced_at(level), ..climb.best }
}
