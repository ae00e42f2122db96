//! Depth-first search for a way to clear a position.
//!
//! The search often starts over, on a variation of its most promising line. It remembers every
//! dead end, so no work is lost by that, and in the end it proves a lost position lost.

use super::bans::Bans;
use super::dead_ends::{DeadEnds, Fingerprint};
use super::deadlock::Deadlocks;
use super::moves::Moves;
use super::plan::{Plan, Scout};
use super::position::{Move, Position, QUERY_WORK};
use super::{Board, Verdict};
use crate::seed::Random;
use crate::{Budget, Seed};

/// What it costs to enter or leave a position, besides the work that [`Position`] counts.
const STEP_WORK: u64 = 12;

/// How many dead ends it takes to start over for the first time.
const FIRST_RUN: u64 = 30;

/// How far the search has come with a position.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// Its moves are yet to be looked for.
    Fresh,
    /// Its moves are being tried.
    Open,
    /// It is lost, whatever its untried moves do.
    Refuted,
}

/// A position on the line being tried.
struct Frame {
    fingerprint: Fingerprint,
    moves: Moves,
    stage: Stage,
    /// How many bans belong to earlier frames.
    bans: usize,
    /// How many dead ends had been met on arrival, or at the last look for a deadlock here.
    failures: u64,
}

pub(super) struct Search {
    position: Position,
    /// How many moves the position had behind it when the search began.
    start: usize,
    /// One for each depth that a line can reach, so that the search need not allocate.
    frames: Vec<Frame>,
    depth: usize,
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
        let frame = |_| Frame {
            fingerprint: Fingerprint::START,
            moves: Moves::new(&position),
            stage: Stage::Fresh,
            bans: 0,
            failures: 0,
        };
        Self {
            start: position.line().len(),
            frames: (0..=position.left() / 2).map(frame).collect(),
            depth: 0,
            bans: Bans::new(&position),
            dead_ends: DeadEnds::new(board, &position, &mut random),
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
            if self.failures >= restart_at && self.frames[self.depth].stage != Stage::Refuted {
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
        self.frames[0].moves.put_back();
        self.frames[0].stage = Stage::Fresh;
        let plan = self.scout.variation(&mut self.random);
        self.follow(plan, budget);
    }

    /// A move that is still worth trying here.
    fn next_move(&mut self, budget: &mut Budget) -> Option<Move> {
        let frame = &mut self.frames[self.depth];
        if frame.stage == Stage::Refuted {
            return None;
        }
        if frame.stage == Stage::Fresh || frame.moves.waiting().is_empty() {
            frame.stage = Stage::Open;
            budget.spend(frame.moves.find(&self.position));
            if let Some(&safe) = frame.moves.all().iter().find(|&&m| self.position.is_safe(m)) {
                // If this loses, its ban leaves its tiles no partner, and nothing else is tried.
                return self.bans.allow(safe).then_some(safe);
            }
        }
        let waiting = frame.moves.waiting();
        let best = (0..waiting.len()).max_by_key(|&index| self.scout.worth(waiting[index]))?;
        let tiles = frame.moves.take(best);
        let is_overdue = self.failures - frame.failures >= self.patience;
        (!(is_overdue && self.is_deadlocked(budget))).then_some(tiles)
    }

    fn is_deadlocked(&mut self, budget: &mut Budget) -> bool {
        let found = self.deadlocks.found_in(&self.position, |tiles| self.bans.allow(tiles), budget);
        self.frames[self.depth].failures = self.failures;
        self.patience = if found { self.patience.div_ceil(2) } else { self.patience + 8 };
        found
    }

    /// Extends the line by a legal move, unless that is known to lose.
    fn advance(&mut self, tiles: Move) -> bool {
        let [frame, next, ..] = &mut self.frames[self.depth..] else { return false };
        if !self.bans.allow(tiles) {
            return false;
        }
        let Some(fingerprint) =
            self.dead_ends.play_unless_dead(&mut self.position, frame.fingerprint, tiles)
        else {
            self.learn(tiles);
            return false;
        };
        next.moves.carry_over(&frame.moves, &self.position);
        next.fingerprint = fingerprint;
        (next.stage, next.bans, next.failures) = (Stage::Fresh, self.bans.len(), self.failures);
        self.depth += 1;
        true
    }

    /// Takes back the last move of the line, and says which it was.
    fn retreat(&mut self) -> Option<Move> {
        let parent = self.depth.checked_sub(1)?;
        self.bans.truncate(self.frames[self.depth].bans);
        self.depth = parent;
        self.position.undo()
    }

    /// Leaves a position that is proved lost, unless it is the first.
    fn give_up(&mut self) -> bool {
        self.failures += 1;
        self.dead_ends.insert(self.frames[self.depth].fingerprint);
        let Some(tiles) = self.retreat() else { return false };
        self.learn(tiles);
        true
    }

    /// Takes note of a move that loses from here.
    fn learn(&mut self, tiles: Move) {
        if !self.bans.learn(&self.position, tiles) {
            self.frames[self.depth].stage = Stage::Refuted;
        }
    }
}
