//! Depth-first search for a way to clear a position.
//!
//! The search often starts over, on a variation of its most promising line. It remembers every
//! dead end, so no work is lost by that, and in the end it proves a lost position lost.

use super::dead_ends::{DeadEnds, Fingerprint};
use super::deadlock::Deadlocks;
use super::plan::{Plan, Scout};
use super::position::{Cursor, Move, Position, QUERY_WORK, Tile};
use super::{Board, Verdict};
use crate::seed::Random;
use crate::{Budget, Seed};

/// What it costs to enter or leave a position, besides the work that [`Position`] counts.
const STEP_WORK: u64 = 8;

/// How many dead ends it takes to start over for the first time.
const FIRST_RUN: u64 = 30;

/// A position on the line being tried.
struct Frame {
    fingerprint: Fingerprint,
    /// Where to look for more moves.
    cursor: Cursor,
    /// How many untried moves and bans belong to earlier frames.
    untried: usize,
    bans: usize,
    /// How many dead ends had been met on arrival, or at the last look for a deadlock here.
    failures: u64,
}

pub(super) struct Search {
    position: Position,
    /// How many moves the position had behind it when the search began.
    start: usize,
    frame: Frame,
    earlier: Vec<Frame>,
    untried: Vec<Move>,
    bans: Bans,
    dead_ends: DeadEnds,
    failures: u64,
    deadlocks: Deadlocks,
    /// How many dead ends under a position it takes to look for a deadlock there. Looking is slow,
    /// so this grows when none is found.
    patience: u64,
    scout: Scout,
    random: Random,
}

impl Search {
    /// A search from `position`, which has come from `board`.
    pub(super) fn new(board: &Board, position: Position) -> Self {
        let mut random = Seed::new("search").random();
        let cursor = position.cursor(&mut random);
        Self {
            start: position.line().len(),
            frame: Frame {
                fingerprint: Fingerprint::START,
                cursor,
                untried: 0,
                bans: 0,
                failures: 0,
            },
            earlier: Vec::new(),
            untried: Vec::new(),
            bans: Bans { order: Vec::new(), by_tile: vec![Vec::new(); board.tiles()] },
            dead_ends: DeadEnds::new(board, &mut random),
            failures: 0,
            deadlocks: Deadlocks::new(board),
            patience: 1,
            scout: Scout::new(board.tiles()),
            random,
            position,
        }
    }

    /// Searches, beginning with as much of `plan` as works.
    pub(super) fn run(mut self, plan: Plan, budget: &mut Budget) -> Verdict {
        self.follow(plan, budget);
        let (mut restart_at, mut descending) = (FIRST_RUN, true);
        while self.position.left() > 0 {
            if !budget.spend(self.position.take_work() + STEP_WORK) {
                return Verdict::Unknown;
            }
            if let Some(tiles) = self.next_move(budget) {
                descending |= self.advance(tiles);
                continue;
            }
            if std::mem::take(&mut descending) {
                self.scout.consider(&self.position.line()[self.start..]);
            }
            if !self.give_up() {
                return Verdict::Lost;
            }
            if self.failures >= restart_at {
                // Ever longer runs leave ever more of the budget for a proof.
                restart_at += FIRST_RUN + self.failures / 16;
                self.restart(budget);
                descending = true;
            }
        }
        Verdict::Winnable(self.position.pairs_played().skip(self.start).collect())
    }

    /// Plays what it can of `plan`. Moves that are legal in their turn need no budget.
    fn follow(&mut self, Plan(mut moves): Plan, budget: &mut Budget) {
        while let Some(index) = moves.iter().position(|&tiles| self.position.joins(tiles)) {
            if !budget.spend(STEP_WORK + index as u64 * QUERY_WORK) && index > 0 {
                return;
            }
            self.advance(moves.remove(index));
        }
    }

    /// Starts over along the scout's line, with a few moves left out.
    fn restart(&mut self, budget: &mut Budget) {
        while self.retreat().is_some() {}
        self.untried.clear();
        self.frame.cursor = self.position.cursor(&mut self.random);
        let plan = self.scout.variation(&mut self.random);
        self.follow(plan, budget);
    }

    /// A move that is still worth trying here.
    fn next_move(&mut self, budget: &mut Budget) -> Option<Move> {
        while self.untried.len() == self.frame.untried {
            self.position.find_moves(&mut self.frame.cursor, &mut self.untried)?;
            let found = &self.untried[self.frame.untried..];
            if let Some(&safe) = found.iter().find(|&&tiles| self.position.is_safe(tiles)) {
                self.untried.truncate(self.frame.untried);
                self.frame.cursor = Cursor::DONE;
                return Some(safe);
            }
        }
        if self.failures - self.frame.failures >= self.patience && self.is_deadlocked(budget) {
            return None;
        }
        let here = self.frame.untried..self.untried.len();
        let index = here.max_by_key(|&index| self.scout.worth(self.untried[index]))?;
        Some(self.untried.swap_remove(index))
    }

    fn is_deadlocked(&mut self, budget: &mut Budget) -> bool {
        let found = self.deadlocks.found_in(&self.position, |tiles| self.bans.allow(tiles), budget);
        self.frame.failures = self.failures;
        self.patience = if found { self.patience.div_ceil(2) } else { self.patience + 2 };
        found
    }

    /// Extends the line by a legal move, unless that is known to lose.
    fn advance(&mut self, tiles: Move) -> bool {
        if !self.bans.allow(tiles) {
            return false;
        }
        let before = self.frame.fingerprint;
        let Some(fingerprint) = self.dead_ends.play_unless_dead(&mut self.position, before, tiles)
        else {
            return false;
        };
        let cursor = self.position.cursor(&mut self.random);
        let (untried, bans) = (self.untried.len(), self.bans.order.len());
        let next = Frame { fingerprint, cursor, untried, bans, failures: self.failures };
        self.earlier.push(std::mem::replace(&mut self.frame, next));
        true
    }

    /// Takes back the last move of the line, and says which it was.
    fn retreat(&mut self) -> Option<Move> {
        let left = std::mem::replace(&mut self.frame, self.earlier.pop()?);
        self.untried.truncate(left.untried);
        self.bans.truncate(left.bans);
        self.position.undo()
    }

    /// Leaves a position that is proved lost, unless it is the first.
    fn give_up(&mut self) -> bool {
        self.failures += 1;
        self.dead_ends.insert(self.frame.fingerprint);
        let Some(tiles) = self.retreat() else { return false };
        if self.position.is_quiet(tiles) {
            self.bans.add(tiles);
        }
        true
    }
}

/// Pairs that are part of no solution from here on.
///
/// A solution that makes a quiet move later could as well make it as soon as it is legal. So a
/// quiet move that loses now is banned for the rest of the line.
struct Bans {
    order: Vec<Move>,
    by_tile: Vec<Vec<Tile>>,
}

impl Bans {
    fn allow(&self, [a, b]: Move) -> bool {
        !self.by_tile[a].contains(&b)
    }

    fn add(&mut self, [a, b]: Move) {
        self.order.push([a, b]);
        self.by_tile[a].push(b);
        self.by_tile[b].push(a);
    }

    fn truncate(&mut self, len: usize) {
        for tile in self.order.drain(len..).flatten() {
            self.by_tile[tile].pop();
        }
    }
}
