//! The link rule, on one word of bits for each row and each column.
//!
//! Every path of at most two turns is two parallel legs, perhaps of no length, and a bridge
//! between them. So two tiles link when some line that both can reach is clear between them.

use super::{MAX_SIDE, Square};
use crate::{Cell, Grid};

/// The bit of a line's first cell. Before it come the outer ring and a bit that is always blocked.
pub(super) const MARGIN: u32 = 2;
const _: () = assert!(MAX_SIDE as u32 + 2 * MARGIN <= u64::BITS);

/// Whether a line is a row or a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Axis {
    Row,
    Column,
}

impl Axis {
    pub(super) fn across(self) -> Self {
        match self {
            Self::Row => Self::Column,
            Self::Column => Self::Row,
        }
    }

    /// The line of this axis that holds `cell`, and the cell's bit in it.
    pub(super) fn locate(self, cell: Cell) -> (u32, u32) {
        let [row, col] = [cell.row, cell.col].map(|at| u32::from(at) + MARGIN);
        match self {
            Self::Row => (row, col),
            Self::Column => (col, row),
        }
    }

    /// The inverse of [`locate`](Self::locate).
    pub(super) fn cell(self, line: u32, bit: u32) -> Cell {
        let [line, bit] = [line, bit].map(|at| (at - MARGIN) as u8);
        match self {
            Self::Row => Cell::new(line, bit),
            Self::Column => Cell::new(bit, line),
        }
    }
}

/// The cells that block a path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Lines([[u64; 64]; 2]);

impl Lines {
    pub(super) fn new(squares: &Grid<Square>, border: bool) -> Self {
        let ring = u32::from(border);
        let outside = |len: usize| !between(MARGIN - 1 - ring, MARGIN + len as u32 + ring);
        let size = squares.size();
        let mut lines = Self([[outside(size.width()); 64], [outside(size.height()); 64]]);
        for (cell, _) in squares.iter().filter(|(_, square)| **square != Square::Empty) {
            lines.toggle(cell);
        }
        lines
    }

    pub(super) fn line(&self, axis: Axis, line: u32) -> u64 {
        self.0[axis as usize][line as usize % 64]
    }

    pub(super) fn is_blocked(&self, cell: Cell) -> bool {
        let (line, bit) = Axis::Row.locate(cell);
        self.line(Axis::Row, line) >> bit & 1 == 1
    }

    /// Blocks an open cell, or opens a blocked one.
    pub(super) fn toggle(&mut self, cell: Cell) {
        for axis in [Axis::Row, Axis::Column] {
            let (line, bit) = axis.locate(cell);
            self.0[axis as usize][line as usize % 64] ^= 1 << bit;
        }
    }

    /// Whether a path of at most two turns joins two different cells.
    #[inline]
    pub(super) fn link(&self, a: Cell, b: Cell) -> bool {
        self.bridges(Axis::Row, a, b).next().is_some()
            || self.bridges(Axis::Column, a, b).next().is_some()
    }

    /// The lines across `axis` that join a leg from `a` to a leg from `b`, both along `axis`.
    #[inline]
    pub(super) fn bridges(&self, axis: Axis, a: Cell, b: Cell) -> impl Iterator<Item = u32> {
        let (a, b) = (axis.locate(a), axis.locate(b));
        let shared = reach(self.line(axis, a.0), a.1) & reach(self.line(axis, b.0), b.1);
        let span = between(a.0.min(b.0), a.0.max(b.0));
        bits(shared).filter(move |&bridge| self.line(axis.across(), bridge) & span == 0)
    }
}

/// The bit `at`, and the run of open bits on each side of it.
fn reach(blocked: u64, at: u32) -> u64 {
    let (before, after) = (blocked & ((1 << at) - 1), blocked & (!1 << at));
    // Bit 0 is always blocked; saying so spares the processor a test for zero.
    let first = 2 << (before | 1).ilog2();
    (after & after.wrapping_neg()).wrapping_sub(first)
}

/// The bits above `low` and below `high`.
fn between(low: u32, high: u32) -> u64 {
    (!1 << low) & ((1 << high) - 1)
}

/// The places of the set bits, from the lowest.
fn bits(mut word: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros())?;
        word &= word - 1;
        Some(bit)
    })
}
