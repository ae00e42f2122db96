//! Depth-first search for a way to clear a position, with restarts and a memory of dead ends.

use std::collections::HashSet;
use std::hash::{BuildHasherDefault, Hasher};

use rand::RngExt;

use super::deadlock::Deadlocks;
use super::position::{Cursor, Move, Position, Tile};
use super::{Board, Shift, Verdict};
use crate::seed::Random;
use crate::{Budget, Seed};

/// Keeps the memory of dead ends under 40 MiB, whatever the budget.
const MAX_DEAD_ENDS: usize = 1_500_000;

/// A position on the line being tried.
struct Frame {
    /// The moves not yet tried here.
    cursor: Cursor,
    /// Whether the move in play loses nothing, so that no other need be tried.
    forced: bool,
    /// How many bans were in force on arrival.
    bans: usize,
    /// The count of dead ends at which to look for a deadlock here.
    inspect_at: u64,
}

pub(super) struct Search {
    position: Position,
    /// Without a shift, a removal only ever opens paths, so the order of moves does not matter.
    still: bool,
    frames: Vec<Frame>,
    dead_ends: HashSet<u128, BuildHasherDefault<FingerprintHasher>>,
    failures: u64,
    bans: Bans,
    deadlocks: Deadlocks,
    random: Random,
}

impl Search {
    pub(super) fn new(board: &Board, position: Position) -> Self {
        let mut search = Self {
            still: board.rules().shift == Shift::None,
            frames: Vec::new(),
            dead_ends: HashSet::default(),
            failures: 0,
            bans: Bans { order: Vec::new(), by_tile: vec![Vec::new(); position.dealt()] },
            deadlocks: Deadlocks::new(board),
            random: Seed::new("search").random(),
            position,
        };
        search.open_frame();
        search
    }

    pub(super) fn position(&self) -> &Position {
        &self.position
    }

    /// Extends the line being tried by a legal move.
    pub(super) fn advance(&mut self, tiles: Move) {
        self.position.play(tiles);
        self.open_frame();
    }

    /// Searches on from the line being tried. A solution begins where the search was made.
    pub(super) fn run(mut self, budget: &mut Budget) -> Verdict {
        let (mut restarts, mut restart_at) = (0u64, 0);
        while self.position.left() > 0 {
            if !budget.spend(self.position.take_work() + 4) {
                return Verdict::Unknown;
            }
            if self.failures > restart_at + knob(0) {
                restarts += 1;
                restart_at = self.failures;
                self.restart(restarts);
            }
            match self.next_move(budget) {
                Some(tiles) => self.try_move(tiles),
                None if self.frames.len() == 1 => return Verdict::Lost,
                None => self.give_up(),
            }
        }
        let earlier = self.position.dealt() / 2 + 1 - self.frames.len();
        Verdict::Winnable(self.position.pairs_played().skip(earlier).collect())
    }

    fn open_frame(&mut self) {
        self.frames.push(Frame {
            cursor: self.position.cursor(&mut self.random),
            forced: false,
            bans: self.bans.order.len(),
            inspect_at: self.failures + knob(1),
        });
    }

    fn next_move(&mut self, budget: &mut Budget) -> Option<Move> {
        let frame = self.frames.last_mut()?;
        if frame.forced {
            return None;
        }
        if self.failures >= frame.inspect_at {
            frame.inspect_at = if self.still { self.failures + 1 } else { u64::MAX };
            if self.deadlocks.found_in(&self.position, |tiles| self.bans.allow(tiles), budget) {
                return None;
            }
        }
        let tiles = std::iter::from_fn(|| self.position.next_move(&mut frame.cursor))
            .find(|&tiles| self.bans.allow(tiles))?;
        frame.forced = self.still && self.position.mates(tiles[0]).nth(1).is_none();
        Some(tiles)
    }

    fn try_move(&mut self, tiles: Move) {
        self.position.play(tiles);
        if self.dead_ends.contains(&self.position.fingerprint()) {
            self.refute();
        } else {
            self.open_frame();
        }
    }

    /// Leaves a position that is proved lost.
    fn give_up(&mut self) {
        self.failures += 1;
        if self.dead_ends.len() < MAX_DEAD_ENDS {
            self.dead_ends.insert(self.position.fingerprint());
        }
        self.close_frame();
        self.refute();
    }

    /// Takes back a move that is proved to lose.
    fn refute(&mut self) {
        if let Some(tiles) = self.position.undo()
            && self.still
        {
            self.bans.add(tiles);
        }
    }

    fn close_frame(&mut self) {
        if let Some(frame) = self.frames.pop() {
            self.bans.truncate(frame.bans);
        }
    }

    /// Abandons the end of the line, or all of it, without having proved anything about it.
    fn restart(&mut self, restarts: u64) {
        let depth = self.frames.len() as u32;
        let keep =
            if restarts.is_multiple_of(knob(2)) { 0 } else { self.random.random_range(0..depth) };
        while self.frames.len() > keep as usize + 1 {
            self.close_frame();
            self.position.undo();
        }
        let cursor = self.position.cursor(&mut self.random);
        if let Some(frame) = self.frames.last_mut() {
            (frame.cursor, frame.forced) = (cursor, false);
        }
    }
}

pub(super) fn knob(index: usize) -> u64 {
    [100, 4, 4][index]
}

/// Pairs that are part of no solution from here on.
///
/// Without a shift, a solution that takes a pair later could as well take it as soon as it links.
/// So a move that loses now is banned for the rest of the line.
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

/// Fingerprints are random already, so folding one is hash enough.
#[derive(Default)]
struct FingerprintHasher(u64);

impl Hasher for FingerprintHasher {
    fn write(&mut self, bytes: &[u8]) {
        let words = bytes.as_chunks().0.iter();
        self.0 = words.fold(self.0, |hash, &word| hash ^ u64::from_ne_bytes(word));
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
