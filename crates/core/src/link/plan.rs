//! Lines of play to try first: a solution being repaired, or a variation on a promising failure.

use rand::RngExt;

use super::position::Move;
use crate::seed::Random;

/// The most moves that a restart leaves out of its line.
const MOST_LEFT_OUT: usize = 5;

/// Moves to make as soon as they are legal, the earliest first. No tile is in two of them.
pub(super) struct PlannedMoves(pub(super) Vec<Move>);

impl PlannedMoves {
    /// Takes two tiles out of the plan. If it meant them for other partners, those now go together.
    pub(super) fn amend(&mut self, taken: Move) {
        let mut widowed = None;
        while let Some(index) = self.0.iter().position(|m| m.iter().any(|t| taken.contains(t))) {
            match (self.0.remove(index).into_iter().find(|tile| !taken.contains(tile)), widowed) {
                (None, _) => return,
                (Some(a), Some(b)) => return self.0.insert(index, [a, b]),
                (first, None) => widowed = first,
            }
        }
    }
}

/// Steers a search toward tiles that it has seldom managed to remove.
///
/// A hard position has a huge number of lines that remove much the same tiles in other orders, and
/// the way out is usually through a tile that few of them reach. So each tile has a worth, which
/// falls every time that a line which removes it is chosen for another try.
pub(super) struct Scout {
    /// For each tile, one more than the number of chosen lines that removed it.
    chosen: Vec<u32>,
    /// The reciprocals of `chosen`, in whole numbers so that every machine agrees.
    worth: Vec<u32>,
    best: Vec<Move>,
    best_worth: u64,
}

impl Scout {
    pub(super) fn new(tiles: usize) -> Self {
        Self { chosen: vec![1; tiles], worth: vec![u32::MAX; tiles], best: vec![], best_worth: 0 }
    }

    pub(super) fn worth(&self, [a, b]: Move) -> u64 {
        u64::from(self.worth[a]) + u64::from(self.worth[b])
    }

    fn worth_of_line(&self, line: &[Move]) -> u64 {
        line.iter().map(|&tiles| self.worth(tiles)).sum()
    }

    /// Takes note of a line that failed.
    pub(super) fn consider(&mut self, line: &[Move]) {
        let worth = self.worth_of_line(line);
        if worth > self.best_worth {
            self.best_worth = worth;
            line.clone_into(&mut self.best);
        }
    }

    /// The line of most worth, with a few moves left out.
    pub(super) fn variation(&mut self, random: &mut Random) -> PlannedMoves {
        let mut line = self.best.clone();
        for &tile in line.as_flattened() {
            self.chosen[tile] += 1;
            self.worth[tile] = u32::MAX / self.chosen[tile];
        }
        // The best line stays a candidate: one that reaches a rare tile is hard to find again.
        self.best_worth = self.worth_of_line(&self.best);
        for _ in 0..line.len().min(random.random_range(1..=MOST_LEFT_OUT)) {
            line.remove(random.random_range(0..line.len()));
        }
        PlannedMoves(line)
    }
}
