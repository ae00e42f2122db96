//! How a search picks its moves. A "line" is the sequence of moves that it is trying.

use super::plan::Scout;
use super::position::{Move, Position};
use crate::Budget;

/// A move to try.
pub(super) enum Choice {
    /// If this one loses, so does the position.
    Safe(Move),
    /// The most promising of those that are left.
    Best(Move),
}

/// For each position on a line, which moves are legal and which of them are known to lose.
pub(super) trait Choices {
    /// A legal move that is still worth trying in the line's last position.
    fn next(&mut self, position: &Position, scout: &Scout, budget: &mut Budget) -> Option<Choice>;

    /// Whether a pair is part of no solution from here on.
    fn is_banned(&self, tiles: Move) -> bool;

    /// Gets ready for a legal move, and says whether it might win.
    fn attempt(&mut self, position: &Position, tiles: Move) -> bool;

    /// Extends the line, now that `position` has played the move last attempted.
    fn enter(&mut self, position: &Position);

    /// Takes the last position off the line.
    fn leave(&mut self);

    /// Learns that the move last attempted here loses. Says whether another might still win.
    fn learn(&mut self, position: &Position, tiles: Move) -> bool;

    /// Offers again the first position's moves whose search was broken off.
    fn start_over(&mut self);
}
