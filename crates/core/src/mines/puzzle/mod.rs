//! Puzzles: small boards that begin part open, and that single numbers do little to solve.
//!
//! The `ladder` says what a level asks for, `effort` measures a board, and `climb` changes a board
//! until the two agree.

mod climb;
mod effort;
mod ladder;

pub use self::effort::Effort;
use super::{Field, Layout};
use crate::{Cell, Seed, Size};

/// A board that deduction alone finishes, from the cells that begin open.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The mines.
    pub layout: Layout,
    /// Every cell that begins open, in reading order. Opening them opens no others.
    pub open: Vec<Cell>,
    /// What solving it takes.
    pub effort: Effort,
}

impl Puzzle {
    /// The game, ready to be played. Flags alone do not win it.
    pub fn field(&self) -> Field {
        Field::begun(&self.layout, &self.open)
    }
}

/// Puzzle `level` of the endless ladder, counted from 1. It is the same on every machine.
///
/// ```
/// use lianlian_core::mines::puzzle;
///
/// let effort = puzzle(100).effort;
/// assert!(effort.steps >= 8 && effort.hard_steps >= 3);
/// ```
pub fn puzzle(level: u32) -> Puzzle {
    puzzle_from(level, Seed::new("puzzle").nth(level.into()))
}

/// Another puzzle that is as hard as that of `level`.
pub fn puzzle_from(level: u32, seed: Seed) -> Puzzle {
    climb::search(&ladder::Rung::of(level), &mut seed.random())
}

/// The size and the number of mines of puzzle `level`, without dealing it.
pub fn puzzle_measures(level: u32) -> (Size, usize) {
    let rung = ladder::Rung::of(level);
    (rung.size, rung.mines)
}
