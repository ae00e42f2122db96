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
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Axis {
    Row,
    Column,
}

impl Axis {
    fn across(self) -> Self {
        match self {
            Self::Row => Self::Column,
            Self::Column => Self::Row,
        }
    }

    /// The line of this axis that holds `cell`, and the cell's bit in it.
    #[inline]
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
#[derive(Clone)]
pub(super) struct Lines {
    words: [[u64; 64]; 2],
    /// For each axis, the bits that stand for cells of the board.
    inside: [u64; 2],
}

impl Lines {
    pub(super) fn new(squares: &Grid<Square>, border: bool) -> Self {
        let lengths = [squares.size().width() as u32, squares.size().height() as u32];
        let span = |len: u32, ring: u32| between(MARGIN - 1 - ring, MARGIN + len + ring);
        let mut lines = Self {
            words: lengths.map(|len| [!span(len, border.into()); 64]),
            inside: lengths.map(|len| span(len, 0)),
        };
        for (cell, _) in squares.iter().filter(|(_, square)| **square != Square::Empty) {
            lines.toggle(cell);
        }
        lines
    }

    #[inline]
    pub(super) fn line(&self, axis: Axis, line: u32) -> u64 {
        self.words[axis as usize][line as usize % 64]
    }

    /// The cells of a line that hold a tile or a wall.
    pub(super) fn blocked(&self, axis: Axis, line: u32) -> impl Iterator<Item = Cell> {
        bits(self.line(axis, line) & self.inside[axis as usize])
            .map(move |bit| axis.cell(line, bit))
    }

    pub(super) fn is_blocked(&self, cell: Cell) -> bool {
        let (line, bit) = Axis::Row.locate(cell);
        self.line(Axis::Row, line) >> bit & 1 == 1
    }

    /// Whether `cell` has no open neighbour, so that it can link only to a tile that it touches.
    pub(super) fn encloses(&self, cell: Cell) -> bool {
        let (row, col) = Axis::Row.locate(cell);
        let around =
            self.line(Axis::Row, row) >> (col - 1) & self.line(Axis::Column, col) >> (row - 1);
        around & 0b101 == 0b101
    }

    /// Blocks an open cell, or opens a blocked one.
    pub(super) fn toggle(&mut self, cell: Cell) {
        for axis in [Axis::Row, Axis::Column] {
            let (line, bit) = axis.locate(cell);
            self.words[axis as usize][line as usize % 64] ^= 1 << bit;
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
        let shared = self.reach(axis, a) & self.reach(axis, b);
        let (a_line, b_line) = (axis.locate(a).0, axis.locate(b).0);
        let span = between(a_line.min(b_line), a_line.max(b_line));
        bits(shared).filter(move |&bridge| self.line(axis.across(), bridge) & span == 0)
    }

    /// Where a leg from `cell` along `axis` may end: its own bit, and the open run on each side.
    #[inline]
    pub(super) fn reach(&self, axis: Axis, cell: Cell) -> u64 {
        let (line, at) = axis.locate(cell);
        let blocked = self.line(axis, line);
        let (before, after) = (blocked & ((1 << at) - 1), blocked & (!1 << at));
        // Bit 0 is always blocked; saying so spares the processor a test for zero.
        let first = 2 << (before | 1).ilog2();
        (after & after.wrapping_neg()).wrapping_sub(first)
    }
}

/// The bits above `low` and below `high`.
fn between(low: u32, high: u32) -> u64 {
    (!1 << low) & ((1 << high) - 1)
}

/// The places of the set bits, from the lowest.
pub(super) fn bits(mut word: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros())?;
        word &= word - 1;
        Some(bit)
    })
}
