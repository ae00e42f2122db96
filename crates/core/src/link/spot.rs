//! Places on and around a board, numbered so that the inner loops need little arithmetic.
//!
//! Every board lies in one 64x64 frame, so a row or a column of it fits a word, and each of its
//! cells has four neighbours.

use std::ops::{Index, IndexMut};

use super::MAX_SIDE;
use crate::Cell;

/// The side of the frame.
pub(super) const SIDE: u32 = u64::BITS;

/// Where the board begins. Before it come the outer ring and a line that is always blocked.
pub(super) const MARGIN: u32 = 2;
const _: () = assert!(MAX_SIDE as u32 + 2 * MARGIN <= SIDE);

const AREA: usize = (SIDE * SIDE) as usize;

/// Whether a line is a row or a column.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Axis {
    Row,
    Column,
}

impl Axis {
    pub(super) const BOTH: [Self; 2] = [Self::Row, Self::Column];

    pub(super) fn across(self) -> Self {
        match self {
            Self::Row => Self::Column,
            Self::Column => Self::Row,
        }
    }

    /// The line of this axis that holds `spot`, and the spot's bit in it.
    #[inline]
    pub(super) fn locate(self, spot: Spot) -> (u32, u32) {
        let (row, col) = (u32::from(spot.0) / SIDE % SIDE, u32::from(spot.0) % SIDE);
        match self {
            Self::Row => (row, col),
            Self::Column => (col, row),
        }
    }

    /// The inverse of [`locate`](Self::locate).
    #[inline]
    pub(super) fn spot(self, line: u32, bit: u32) -> Spot {
        match self {
            Self::Row => Spot((line * SIDE + bit) as u16),
            Self::Column => Spot((bit * SIDE + line) as u16),
        }
    }
}

/// A place in the frame. Spots compare in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Spot(u16);

impl Spot {
    /// The spot of a cell of the board.
    #[inline]
    pub(super) fn of(cell: Cell) -> Self {
        Axis::Row.spot(u32::from(cell.row) + MARGIN, u32::from(cell.col) + MARGIN)
    }

    /// The cell of a spot on the board.
    pub(super) fn cell(self) -> Cell {
        let (row, col) = Axis::Row.locate(self);
        Cell::new((row - MARGIN) as u8, (col - MARGIN) as u8)
    }

    /// Whether two spots on the board share a side.
    pub(super) fn touches(self, other: Self) -> bool {
        let apart = u32::from(self.0.abs_diff(other.0));
        (apart == 1) | (apart == SIDE)
    }

    /// The four spots that share a side with one on the board.
    pub(super) fn neighbours(self) -> [Self; 4] {
        [self.0 - SIDE as u16, self.0 - 1, self.0 + 1, self.0 + SIDE as u16].map(Self)
    }
}

/// How many steps along rows and columns lead from one cell to another.
pub(super) fn steps(a: Cell, b: Cell) -> u32 {
    u32::from(a.row.abs_diff(b.row)) + u32::from(a.col.abs_diff(b.col))
}

/// One value for each spot of the frame.
pub(super) struct Table<T>(Box<[T; AREA]>);

impl<T: Copy> Table<T> {
    pub(super) fn new(value: T) -> Self {
        Self(Box::new([value; AREA]))
    }
}

impl<T> Index<Spot> for Table<T> {
    type Output = T;

    fn index(&self, spot: Spot) -> &T {
        &self.0[usize::from(spot.0) % AREA]
    }
}

impl<T> IndexMut<Spot> for Table<T> {
    fn index_mut(&mut self, spot: Spot) -> &mut T {
        &mut self.0[usize::from(spot.0) % AREA]
    }
}
