//! Keeps a search's moves as bits, one for each two tiles of a kind, on boards where those are few.
//!
//! A hard position has many moves that have nothing to do with each other, so most moves of most
//! positions on a line are known to lose already. Those sleep until a move that needs what they
//! disturb wakes them. They are not tried meanwhile, nor is it even asked whether they are legal.

use super::Board;
use super::bit_set::BitSet;
use super::choices::{Choice, Choices};
use super::footprint::{Footprint, Footprints};
use super::plan::Scout;
use super::position::{Move, Position, QUERY_WORK};
use crate::Budget;

/// Two tiles of one kind, as an index into `MoveSets::couples`.
type Couple = usize;

/// A position on the line. Its sets hold couples.
#[derive(Clone, Default)]
struct SetFrame {
    /// Those whose tiles are both left, and that may yet be part of a solution.
    viable: BitSet,
    /// Those that a path is known to join, and those that have changed since that was asked.
    legal: BitSet,
    unchecked: BitSet,
    /// Those that are known to lose here, and with each of them what it disturbs.
    asleep: BitSet,
    sleepers: Vec<(Couple, BitSet)>,
    /// Those yet to be tried, as (worth, couple), sorted with the most promising last.
    waiting: Vec<(u64, Couple)>,
    /// Whether `waiting` is yet to be filled.
    is_fresh: bool,
    /// The footprint of the move last attempted here.
    attempted: Footprint,
}

pub(super) struct MoveSets {
    couples: Vec<Move>,
    /// For each tile, the couples that it is in. One more, which is empty, stands for the walls.
    by_tile: Vec<BitSet>,
    footprints: Footprints,
    /// One for each depth that a line can reach, so that the search need not allocate.
    frames: Vec<SetFrame>,
    depth: usize,
}

impl MoveSets {
    /// For `position`, which has come from `board`, unless it has too many tiles or couples.
    pub(super) fn new(board: &Board, position: &Position) -> Option<Self> {
        let with_later = |a| position.mates(a).filter(move |&b| a < b).map(move |b| [a, b]);
        let couples: Vec<Move> =
            position.tiles().flat_map(with_later).take(BitSet::CAPACITY + 1).collect();
        if couples.len().max(position.dealt()) > BitSet::CAPACITY {
            return None;
        }
        let mut by_tile = vec![BitSet::default(); position.dealt() + 1];
        for (couple, tiles) in couples.iter().enumerate() {
            tiles.iter().for_each(|&tile| by_tile[tile].insert(couple));
        }
        let all = (0..couples.len()).collect();
        let first = SetFrame { viable: all, unchecked: all, is_fresh: true, ..SetFrame::default() };
        let frames = vec![first; position.left() / 2 + 1];
        Some(Self {
            couples,
            by_tile,
            footprints: Footprints::new(board, position),
            frames,
            depth: 0,
        })
    }

    /// The index of a move whose tiles were both left when the search began.
    fn couple(&self, [a, b]: Move) -> Couple {
        (self.by_tile[a] & self.by_tile[b]).first()
    }

    /// Finds out which of the couples that are awake are legal. Says how much work that was.
    fn check(&mut self, position: &Position) -> u64 {
        let frame = &mut self.frames[self.depth];
        let due = (frame.unchecked & frame.viable) - frame.asleep;
        let (lines, mut work) = (position.lines(), 0);
        let spots = |couple: Couple| {
            let [a, b] = self.couples[couple];
            [position.spot(a), position.spot(b)]
        };
        // Most tiles of a crowded board are enclosed, and link only to those that they touch.
        let free = match position.obstacles() {
            Some(_) => {
                due.filter(|couple| self.couples[couple].iter().all(|&t| position.is_free(t)))
            }
            None => due,
        };
        let likely = free.filter(|couple| {
            let [a, b] = spots(couple);
            work += 1;
            a.touches(b) | !(lines.encloses(a) | lines.encloses(b))
        });
        frame.legal |= likely.filter(|couple| {
            let [a, b] = spots(couple);
            work += QUERY_WORK;
            lines.link(a, b)
        });
        frame.unchecked = frame.unchecked - due;
        work
    }
}

impl Choices for MoveSets {
    fn next(&mut self, position: &Position, scout: &Scout, budget: &mut Budget) -> Option<Choice> {
        if std::mem::take(&mut self.frames[self.depth].is_fresh) {
            budget.spend(self.check(position));
            let SetFrame { legal, viable, asleep, waiting, .. } = &mut self.frames[self.depth];
            let mut safe = None;
            waiting.clear();
            ((*legal & *viable) - *asleep).for_each(|couple| {
                let tiles = self.couples[couple];
                safe = safe.or_else(|| position.is_safe(tiles).then_some(tiles));
                waiting.push((scout.worth(tiles), couple));
            });
            if let Some(tiles) = safe {
                // If this loses, its tiles have no other partner, and nothing else is tried.
                return Some(Choice::Safe(tiles));
            }
            waiting.sort_unstable();
        }
        let (_, couple) = self.frames[self.depth].waiting.pop()?;
        Some(Choice::Best(self.couples[couple]))
    }

    fn is_banned(&self, tiles: Move) -> bool {
        !self.frames[self.depth].viable.contains(self.couple(tiles))
    }

    fn attempt(&mut self, position: &Position, tiles: Move) -> bool {
        let couple = self.couple(tiles);
        let frame = &mut self.frames[self.depth];
        frame.attempted = self.footprints.of(position, tiles);
        frame.viable.contains(couple) && !frame.asleep.contains(couple)
    }

    fn enter(&mut self, position: &Position) {
        let (earlier, later) = self.frames.split_at_mut(self.depth + 1);
        let (before, frame) = (&earlier[self.depth], &mut later[0]);
        self.depth += 1;

        let [a, b] = position.line()[position.line().len() - 1];
        frame.viable = before.viable - self.by_tile[a] - self.by_tile[b];
        let mut unchecked = before.unchecked;
        position.each_affected(|tile| unchecked |= self.by_tile[tile]);
        if !self.footprints.only_opens(position) {
            unchecked |= before.legal;
        }
        (frame.legal, frame.unchecked) = (before.legal - unchecked, unchecked);

        let sleeps_on =
            |(_, disturbs): &&(_, BitSet)| (*disturbs & before.attempted.needs).is_empty();
        frame.is_fresh = true;
        frame.sleepers.clear();
        frame.sleepers.extend(before.sleepers.iter().filter(sleeps_on));
        frame.asleep = frame.sleepers.iter().map(|&(couple, _)| couple).collect();
    }

    fn leave(&mut self) {
        self.depth -= 1;
    }

    fn learn(&mut self, position: &Position, tiles: Move) -> bool {
        let couple = self.couple(tiles);
        if !position.is_quiet(tiles) {
            let SetFrame { asleep, sleepers, attempted, .. } = &mut self.frames[self.depth];
            asleep.insert(couple);
            sleepers.push((couple, attempted.disturbs));
            return true;
        }
        // Nothing can wake a quiet move.
        let twin = position.other_two(tiles).map_or(couple, |others| self.couple(others));
        let viable = &mut self.frames[self.depth].viable;
        viable.remove(couple);
        viable.remove(twin);
        tiles.into_iter().all(|tile| !(self.by_tile[tile] & *viable).is_empty())
    }

    fn start_over(&mut self) {
        self.frames[0].is_fresh = true;
    }
}
