//! Plays a small board in every order, to learn how often random play wins and how deep its traps lie.

use crate::link::dead_ends::{DeadEnds, Fingerprint};
use crate::link::deadlock::Deadlocks;
use crate::link::position::{Move, Position, QUERY_WORK};
use crate::link::tile_set::Tile;
use crate::link::{Board, Pair};
use crate::{Budget, Seed};

/// A person can take in so many tiles that block each other.
pub(super) const PLAIN_KNOT: usize = 8;

/// What a position costs besides its moves, in units of a [`Budget`].
const VISIT_WORK: u64 = 8;

/// What is known of a position once all that follows it has been played.
#[derive(Clone, Copy)]
pub(super) struct Outlook {
    /// The chance that uniformly random play clears it. It is 0 only if nothing does.
    pub chance: f64,
    /// If it is lost, the most pairs that can be played before a dead end: no pair is left, or at
    /// most [`PLAIN_KNOT`] tiles are proved to block each other.
    pub depth: u16,
    /// Whether it has no move, or a knot of any size.
    is_knotted: bool,
}

pub(super) struct Survey<'a> {
    position: Position,
    fingerprints: DeadEnds,
    deadlocks: &'a Deadlocks,
    /// An open hash table of places in `known`, counted from 1. A map would add to the page's size.
    slots: Vec<u32>,
    known: Vec<(Fingerprint, Outlook)>,
    /// The legal moves of each position on the line that is being played.
    moves: Vec<Move>,
    /// By depth, how many moves lead from a winnable position to a lost one.
    pub traps: [u32; 32],
    /// The fewest tiles that any dead end leaves.
    pub fewest_left: usize,
}

impl<'a> Survey<'a> {
    pub(super) fn new(board: &Board, deadlocks: &'a Deadlocks) -> Self {
        let position = Position::new(board);
        Self {
            fingerprints: DeadEnds::new(board, &position, &mut Seed::new("survey").random()),
            fewest_left: position.left(),
            position,
            deadlocks,
            slots: vec![0; 1024],
            known: Vec::new(),
            moves: Vec::new(),
            traps: [0; _],
        }
    }

    /// The outlook of the board, unless the budget runs out.
    pub(super) fn run(&mut self, budget: &mut Budget) -> Option<Outlook> {
        self.visit(Fingerprint::START, budget)
    }

    /// The board as it was given, after a [`run`](Self::run) that ended.
    pub(super) fn position(&mut self) -> &mut Position {
        &mut self.position
    }

    /// How many positions it has met.
    pub(super) fn positions(&self) -> usize {
        self.known.len()
    }

    /// A way to clear the board, after a [`run`](Self::run) that found a chance.
    pub(super) fn solution(mut self) -> Vec<Pair> {
        let mut at = Fingerprint::START;
        legal_moves(&self.position, &mut self.moves);
        while let Some(tiles) = self.moves.pop() {
            let Some(next) = self.fingerprints.play_unless_dead(&mut self.position, at, tiles)
            else {
                continue;
            };
            if self.recall(next).is_some_and(|outlook| outlook.chance > 0.0) {
                at = next;
                self.moves.clear();
                legal_moves(&self.position, &mut self.moves);
            } else {
                self.position.undo();
            }
        }
        self.position.pairs_played().collect()
    }

    fn visit(&mut self, at: Fingerprint, budget: &mut Budget) -> Option<Outlook> {
        let first = self.moves.len();
        let work = legal_moves(&self.position, &mut self.moves);
        budget.spend(VISIT_WORK + work + self.position.take_work()).then_some(())?;
        let (count, left) = (self.moves.len() - first, self.position.left());
        let mut outlook =
            Outlook { chance: f64::from(left == 0), depth: 0, is_knotted: count == 0 };
        if count == 0 {
            self.fewest_left = self.fewest_left.min(left);
        }
        let mut traps = [0u8; 32];
        for index in first..first + count {
            let next =
                self.fingerprints.play_unless_dead(&mut self.position, at, self.moves[index])?;
            let after = self.recall(next).or_else(|| self.visit(next, budget))?;
            self.position.undo();
            // A knot never comes undone, so there is one here only if there is one after any move.
            if index == first && after.is_knotted {
                let knot = knot(self.deadlocks, &self.position, &[], budget).len();
                outlook.is_knotted = knot > 0;
                if (1..=PLAIN_KNOT).contains(&knot) {
                    break;
                }
            }
            outlook.chance += after.chance / count as f64;
            if after.chance == 0.0 {
                outlook.depth = outlook.depth.max(after.depth + 1);
                let alike = &mut traps[usize::from(after.depth).min(31)];
                *alike = alike.saturating_add(1);
            }
        }
        if outlook.chance > 0.0 && outlook.depth > 0 {
            self.traps.iter_mut().zip(traps).for_each(|(all, here)| *all += u32::from(here));
        }
        self.moves.truncate(first);
        self.remember(at, outlook);
        budget.spend(0).then_some(outlook)
    }

    /// The slot that holds a position, or else the free one where it belongs.
    fn slot(&self, position: Fingerprint) -> usize {
        let mut slot = position.slot(self.slots.len());
        while self.slots[slot] != 0 && self.known[self.slots[slot] as usize - 1].0 != position {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        slot
    }

    fn recall(&self, position: Fingerprint) -> Option<Outlook> {
        let place = self.slots[self.slot(position)].checked_sub(1)?;
        Some(self.known[place as usize].1)
    }

    fn remember(&mut self, position: Fingerprint, outlook: Outlook) {
        let mut first = self.known.len();
        self.known.push((position, outlook));
        if 2 * self.known.len() > self.slots.len() {
            (self.slots, first) = (vec![0; 4 * self.slots.len()], 0);
        }
        for place in first..self.known.len() {
            let slot = self.slot(self.known[place].0);
            self.slots[slot] = place as u32 + 1;
        }
    }
}

/// Adds every legal move to `moves`, and says how much work that was.
#[inline(never)]
pub(super) fn legal_moves(position: &Position, moves: &mut Vec<Move>) -> u64 {
    let mut work = 0;
    if position.shortest_fuse() != Some(0) {
        for a in position.tiles().filter(|&a| position.is_free(a)) {
            for b in position.present().within(a + 1..position.alike(a).end) {
                work += QUERY_WORK;
                if position.joins([a, b]) && position.is_free(b) {
                    moves.push([a, b]);
                }
            }
        }
    }
    work
}

/// The tiles that can never go, even if those `set_aside` hold nothing back.
pub(super) fn knot(
    deadlocks: &Deadlocks,
    position: &Position,
    set_aside: &[Tile],
    budget: &mut Budget,
) -> Vec<Tile> {
    deadlocks.knot(position, set_aside, &|_| true, budget)
}
