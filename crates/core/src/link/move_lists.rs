//! Keeps a search's moves in lists, which suits a board of any size.

use super::bans::Bans;
use super::choices::{Choice, Choices};
use super::moves::Moves;
use super::plan::Scout;
use super::position::{Move, Position};
use crate::Budget;

/// A position on the line.
struct ListFrame {
    moves: Moves,
    /// Whether its moves are yet to be looked for.
    is_fresh: bool,
    /// How many bans belong to earlier frames.
    bans: usize,
}

pub(super) struct MoveLists {
    /// One for each depth that a line can reach, so that the search need not allocate.
    frames: Vec<ListFrame>,
    depth: usize,
    bans: Bans,
}

impl MoveLists {
    pub(super) fn new(position: &Position) -> Self {
        let frame = |_| ListFrame { moves: Moves::new(position), is_fresh: true, bans: 0 };
        let frames = (0..=position.left() / 2).map(frame).collect();
        Self { frames, depth: 0, bans: Bans::new(position) }
    }
}

impl Choices for MoveLists {
    fn next(&mut self, position: &Position, scout: &Scout, budget: &mut Budget) -> Option<Choice> {
        let ListFrame { moves, is_fresh, .. } = &mut self.frames[self.depth];
        if std::mem::take(is_fresh) || moves.waiting().is_empty() {
            budget.spend(moves.find(position));
            if let Some(&safe) = moves.all().iter().find(|&&tiles| position.is_safe(tiles)) {
                // If this loses, its ban leaves its tiles no partner, and nothing else is tried.
                return self.bans.allow(safe).then_some(Choice::Safe(safe));
            }
        }
        let waiting = moves.waiting();
        let best = (0..waiting.len()).max_by_key(|&index| scout.worth(waiting[index]))?;
        Some(Choice::Best(moves.take(best)))
    }

    fn is_banned(&self, tiles: Move) -> bool {
        !self.bans.allow(tiles)
    }

    fn attempt(&mut self, _: &Position, tiles: Move) -> bool {
        self.bans.allow(tiles)
    }

    fn enter(&mut self, position: &Position) {
        let (earlier, later) = self.frames.split_at_mut(self.depth + 1);
        later[0].moves.carry_over(&earlier[self.depth].moves, position);
        (later[0].is_fresh, later[0].bans) = (true, self.bans.len());
        self.depth += 1;
    }

    fn leave(&mut self) {
        self.bans.truncate(self.frames[self.depth].bans);
        self.depth -= 1;
    }

    fn learn(&mut self, position: &Position, tiles: Move) -> bool {
        self.bans.learn(position, tiles)
    }

    fn start_over(&mut self) {
        self.frames[0].moves.put_back();
        self.frames[0].is_fresh = true;
    }
}
