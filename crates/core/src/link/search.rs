//! Depth-first search for a way to clear a position.
//!
//! The search often starts over, on a variation of its most promising line. It remembers every
//! dead end, so no work is lost by that, and in the end it proves a lost position lost.

use super::choices::{Choice, Choices};
use super::dead_ends::{DeadEnds, Fingerprint};
use super::deadlock::Deadlocks;
use super::plan::{PlannedMoves, Scout};
use super::position::{Move, Position, QUERY_WORK};
use super::{Board, Verdict};
use crate::seed::Random;
use crate::{Budget, Seed};

/// How many dead ends it takes to start over for the first time. Each later run is longer by the
/// dead ends so far, over the divisor. Tuned on hard 16x9 positions under `left`, `right` and `inward`.
const FIRST_RUN: u64 = 30;
const RUN_DIVISOR: u64 = 128;

/// What it costs to enter or leave a position, besides the work that [`Position`] counts.
const STEP_WORK: u64 = 12;

/// A position on the line being tried.
#[derive(Clone)]
struct SearchFrame {
    fingerprint: Fingerprint,
    /// Whether it is lost, whatever its untried moves do.
    is_refuted: bool,
    /// How many dead ends had been met on arrival, or at the last look for a deadlock here.
    failures: u64,
}

pub(super) struct Search<C> {
    position: Position,
    /// How many moves the position had behind it when the search began.
    start: usize,
    /// One for each depth that a line can reach, so that the search need not allocate.
    frames: Vec<SearchFrame>,
    depth: usize,
    choices: C,
    dead_ends: DeadEnds,
    failures: u64,
    deadlocks: Deadlocks,
    /// How many dead ends under a position it takes to look for a deadlock there. Looking is slow,
    /// so this grows when none is found.
    patience: u64,
    scout: Scout,
    random: Random,
}

impl<C: Choices> Search<C> {
    /// A search from `position`, which has come from `board`.
    pub(super) fn new(board: &Board, position: Position, choices: C) -> Self {
        let mut random = Seed::new("search").random();
        let frame = SearchFrame { fingerprint: Fingerprint::START, is_refuted: false, failures: 0 };
        Self {
            start: position.line().len(),
            frames: vec![frame; position.left() / 2 + 1],
            depth: 0,
            choices,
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
    pub(super) fn run(mut self, plan: PlannedMoves, budget: &mut Budget) -> Verdict {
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
            if self.failures >= restart_at && !self.frames[self.depth].is_refuted {
                // Ever longer runs leave ever more of the budget for a proof.
                restart_at += FIRST_RUN + self.failures / RUN_DIVISOR;
                self.restart(budget);
                descending = true;
            }
        }
        Verdict::Winnable(self.position.pairs_played().skip(self.start).collect())
    }

    /// Plays what it can of `plan`. Moves that are legal in their turn need no budget.
    fn follow(&mut self, PlannedMoves(mut moves): PlannedMoves, budget: &mut Budget) {
        while let Some(index) = moves.iter().position(|&tiles| self.position.allows(tiles)) {
            if !budget.spend(STEP_WORK + index as u64 * QUERY_WORK) && index > 0 {
                return;
            }
            self.advance(moves.remove(index));
        }
    }

    /// Starts over along the scout's line, with a few moves left out.
    fn restart(&mut self, budget: &mut Budget) {
        while self.retreat().is_some() {}
        self.choices.start_over();
        self.frames[0].is_refuted = false;
        let plan = self.scout.variation(&mut self.random);
        self.follow(plan, budget);
    }

    /// A move that is still worth trying here.
    fn next_move(&mut self, budget: &mut Budget) -> Option<Move> {
        let frame = &self.frames[self.depth];
        if frame.is_refuted {
            return None;
        }
        let tiles = match self.choices.next(&self.position, &self.scout, budget)? {
            Choice::Safe(tiles) => return Some(tiles),
            Choice::Best(tiles) => tiles,
        };
        let is_overdue = self.failures - frame.failures >= self.patience;
        (!(is_overdue && self.is_deadlocked(budget))).then_some(tiles)
    }

    fn is_deadlocked(&mut self, budget: &mut Budget) -> bool {
        let allowed = |tiles| !self.choices.is_banned(tiles);
        let found = self.deadlocks.found_in(&self.position, allowed, budget);
        self.frames[self.depth].failures = self.failures;
        self.patience = if found { self.patience.div_ceil(2) } else { self.patience + 8 };
        found
    }

    /// Extends the line by a legal move, unless that is known to lose.
    fn advance(&mut self, tiles: Move) -> bool {
        let [frame, next, ..] = &mut self.frames[self.depth..] else { return false };
        if !self.choices.attempt(&self.position, tiles) {
            return false;
        }
        if self.position.burns_out(tiles) {
            self.learn(tiles);
            return false;
        }
        let Some(fingerprint) =
            self.dead_ends.play_unless_dead(&mut self.position, frame.fingerprint, tiles)
        else {
            self.learn(tiles);
            return false;
        };
        self.choices.enter(&self.position);
        *next = SearchFrame { fingerprint, is_refuted: false, failures: self.failures };
        self.depth += 1;
        true
    }

    /// Takes back the last move of the line, and says which it was.
    fn retreat(&mut self) -> Option<Move> {
        let parent = self.depth.checked_sub(1)?;
        self.choices.leave();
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
        if !self.choices.learn(&self.position, tiles) {
            self.frames[self.depth].is_refuted = true;
        }
    }
}
