//! Cells as plain indices, so that a neighbour is one addition away.

use crate::{Cell, Size};

/// Spare cells around the board. Two numbers that share a cell are at most this far apart.
const MARGIN: usize = 2;

/// Numbers the cells of a board and of a margin around it, which spares all tests for edges.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lattice {
    size: Size,
    stride: usize,
}

impl Lattice {
    pub(crate) fn new(size: Size) -> Self {
        Self { size, stride: size.width() + 2 * MARGIN }
    }

    pub(crate) fn size(self) -> Size {
        self.size
    }

    /// The number of indices, the margin's included.
    pub(crate) fn len(self) -> usize {
        self.stride * (self.size.height() + 2 * MARGIN)
    }

    pub(crate) fn index(self, cell: Cell) -> usize {
        (usize::from(cell.row) + MARGIN) * self.stride + usize::from(cell.col) + MARGIN
    }

    pub(crate) fn cell(self, at: usize) -> Cell {
        Cell::new((at / self.stride - MARGIN) as u8, (at % self.stride - MARGIN) as u8)
    }

    /// The cell so many rows down and columns right, each at most two.
    pub(super) fn offset(self, at: usize, rows: isize, cols: isize) -> usize {
        at.wrapping_add_signed(rows * self.stride as isize + cols)
    }

    /// The eight neighbours, in reading order.
    pub(crate) fn around(self, at: usize) -> [usize; 8] {
        let (above, below) = (at - self.stride, at + self.stride);
        [above - 1, above, above + 1, at - 1, at + 1, below - 1, below, below + 1]
    }

    /// The cell and its neighbours, in reading order.
    pub(crate) fn block(self, at: usize) -> [usize; 9] {
        let (above, below) = (at - self.stride, at + self.stride);
        [above - 1, above, above + 1, at - 1, at, at + 1, below - 1, below, below + 1]
    }

    /// The 24 cells whose neighbours overlap those of `at`. With each comes how far to shift its
    /// [`Patch`] to the left to put it in the [`Window`] around `at`.
    pub(super) fn nearby(self, at: usize) -> impl Iterator<Item = (usize, usize)> {
        let corner = at - 2 * self.stride - 2;
        let places = (0..25).filter(|&place| place != 12).map(|place| (place / 5, place % 5));
        places.map(move |(row, col)| (corner + row * self.stride + col, row * 8 + col))
    }

    /// The cells of a window around `centre`, in reading order.
    pub(super) fn cells(
        self,
        centre: usize,
        window: Window,
    ) -> impl Iterator<Item = usize> + Clone {
        let mut rest = window;
        std::iter::from_fn(move || {
            let bit = (rest != 0).then(|| rest.trailing_zeros() as usize)?;
            rest &= rest - 1;
            Some(centre + bit / 8 * self.stride + bit % 8 - 3 * self.stride - 3)
        })
    }
}

/// A set of a cell's neighbours: three rows of three bits, a byte to a row.
pub(super) type Patch = u32;

/// A set of cells from the 7x7 square around a cell, a byte to a row. It has room for the patches
/// of any two overlapping numbers, so comparing those takes a few bit operations.
pub(super) type Window = u64;

/// The bit of each neighbour in a patch, in the order of [`Lattice::around`].
pub(super) const NEIGHBOUR_BITS: [Patch; 8] =
    [1, 1 << 1, 1 << 2, 1 << 8, 1 << 10, 1 << 16, 1 << 17, 1 << 18];

/// A cell's patch in its own window.
pub(super) fn centred(patch: Patch) -> Window {
    Window::from(patch) << CENTRE_SHIFT
}

/// The same cells in the window of the nearby cell that comes with `shift`.
pub(super) fn recentred(window: Window, shift: usize) -> Window {
    window.rotate_right(shift as u32).rotate_left(CENTRE_SHIFT)
}

const CENTRE_SHIFT: u32 = 2 * 8 + 2;
