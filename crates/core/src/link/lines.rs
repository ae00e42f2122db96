//! The link rule, on one word of bits for each row and each column.
//!
//! Every path of at most two turns is two parallel legs, perhaps of no length, and a bridge
//! between them. So two tiles link when some line that both can reach is clear between them.

use super::Square;
use super::spot::{Axis, MARGIN, SIDE, Spot};
use crate::Grid;

/// The spots that block a path: tiles, walls and all that lies outside.
#[derive(Clone)]
pub(super) struct Lines {
    words: [[u64; SIDE as usize]; 2],
    /// For each axis, the bits that stand for cells of the board.
    inside: [u64; 2],
}

impl Lines {
    /// Nothing is blocked, not even the outside. It serves as a set of spots, and not for links.
    pub(super) const OPEN: Self = Self { words: [[0; _]; 2], inside: [u64::MAX; 2] };

    pub(super) fn new(squares: &Grid<Square>, border: bool) -> Self {
        let lengths = [squares.size().width() as u32, squares.size().height() as u32];
        let span = |len: u32, ring: u32| between(MARGIN - 1 - ring, MARGIN + len + ring);
        let mut lines = Self {
            words: lengths.map(|len| [!span(len, border.into()); _]),
            inside: lengths.map(|len| span(len, 0)),
        };
        for (cell, _) in squares.iter().filter(|(_, square)| **square != Square::Empty) {
            lines.toggle(Spot::of(cell));
        }
        lines
    }

    #[inline]
    pub(super) fn line(&self, axis: Axis, line: u32) -> u64 {
        self.words[axis as usize][(line % SIDE) as usize]
    }

    /// The spots of a line that hold a tile or a wall.
    pub(super) fn blocked(&self, axis: Axis, line: u32) -> impl Iterator<Item = Spot> {
        let inside = self.line(axis, line) & self.inside[axis as usize];
        bits(inside).map(move |bit| axis.spot(line, bit))
    }

    pub(super) fn is_blocked(&self, spot: Spot) -> bool {
        let (line, bit) = Axis::Row.locate(spot);
        self.line(Axis::Row, line) >> bit & 1 == 1
    }

    /// Whether a spot is a cell of the board.
    pub(super) fn is_inside(&self, spot: Spot) -> bool {
        Axis::BOTH
            .into_iter()
            .all(|axis| self.inside[axis as usize] >> axis.locate(spot).1 & 1 == 1)
    }

    /// Whether a tile has no open neighbour, so that it can link only to a tile that it touches.
    #[inline]
    pub(super) fn encloses(&self, spot: Spot) -> bool {
        let (row, col) = Axis::Row.locate(spot);
        let sides = self.line(Axis::Row, row) >> (col - 1);
        let ends = self.line(Axis::Column, col) >> (row - 1);
        sides & ends & 0b101 == 0b101
    }

    /// Blocks an open spot, or opens a blocked one.
    pub(super) fn toggle(&mut self, spot: Spot) {
        let (row, col) = Axis::Row.locate(spot);
        self.words[Axis::Row as usize][row as usize] ^= 1 << col;
        self.words[Axis::Column as usize][col as usize] ^= 1 << row;
    }

    /// Whether a path of at most two turns joins two different spots.
    #[inline]
    pub(super) fn link(&self, a: Spot, b: Spot) -> bool {
        self.bridges(Axis::Row, a, b).next().is_some()
            || self.bridges(Axis::Column, a, b).next().is_some()
    }

    /// The lines across `axis` that join a leg from `a` to a leg from `b`, both along `axis`.
    #[inline(always)]
    pub(super) fn bridges(&self, axis: Axis, a: Spot, b: Spot) -> impl Iterator<Item = u32> {
        let shared = self.reach(axis, a) & self.reach(axis, b);
        let (a_line, b_line) = (axis.locate(a).0, axis.locate(b).0);
        let span = between(a_line.min(b_line), a_line.max(b_line));
        bits(shared).filter(move |&bridge| self.line(axis.across(), bridge) & span == 0)
    }

    /// Where a leg from `spot` along `axis` may end: its own bit, and the open run on each side.
    #[inline]
    pub(super) fn reach(&self, axis: Axis, spot: Spot) -> u64 {
        let (before, after) = self.blocked_around(axis, spot);
        (after & after.wrapping_neg()).wrapping_sub(2 << before.ilog2())
    }

    /// Names at least one end of every path through an open `spot`, among other blocked spots.
    ///
    /// Either an end is in sight of the spot, or the spot is on the bridge with a leg on each side
    /// of it. It is then enough to look along the legs that leave the shorter side.
    #[inline]
    pub(super) fn each_end_through(&self, spot: Spot, mut name: impl FnMut(Spot)) {
        for axis in Axis::BOTH {
            let (line, at) = axis.locate(spot);
            let (first, last) = self.look(axis, spot, &mut name);
            for turn in if at - first < last - at { first + 1..at } else { at + 1..last } {
                self.look(axis.across(), axis.spot(line, turn), &mut name);
            }
        }
    }

    /// Names the nearest blocked spot each way along `axis`, and gives their bits.
    #[inline(always)]
    fn look(&self, axis: Axis, spot: Spot, mut name: impl FnMut(Spot)) -> (u32, u32) {
        let (before, after) = self.blocked_around(axis, spot);
        let (line, first, last) = (axis.locate(spot).0, before.ilog2(), after.trailing_zeros());
        name(axis.spot(line, first));
        name(axis.spot(line, last));
        (first, last)
    }

    /// The blocked bits before `spot` in its line, and those after it.
    #[inline]
    fn blocked_around(&self, axis: Axis, spot: Spot) -> (u64, u64) {
        let (line, at) = axis.locate(spot);
        let blocked = self.line(axis, line);
        // Bit 0 is always blocked; saying so spares the processor a test for zero.
        (blocked & ((1 << at) - 1) | 1, blocked & (!1 << at))
    }
}

/// The bits above `low` and below `high`.
#[inline]
fn between(low: u32, high: u32) -> u64 {
    (!1 << low) & ((1 << high) - 1)
}

/// The places of the set bits, from the lowest.
#[inline]
pub(super) fn bits(mut word: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros())?;
        word &= word - 1;
        Some(bit)
    })
}
