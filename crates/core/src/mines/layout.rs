//! Where the mines lie, and the numbers that follow from that.

use std::collections::VecDeque;

use super::Error;
use super::bbbv::Units;
use crate::{Cell, Grid, Size};

pub(super) const MAX_SIDE: usize = 255;

/// The mines of a board. At least one cell is safe.
///
/// ```
/// use lianlian_core::mines::Layout;
/// use lianlian_core::{Grid, Size};
///
/// let layout = Layout::new(Grid::from_fn(Size::new(4, 1).unwrap(), |cell| cell.col == 2))?;
/// assert_eq!(layout.rows(), ["..*."]);
/// assert_eq!(layout.bbbv(), 2);
/// # Ok::<(), lianlian_core::mines::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    mined: Grid<bool>,
    numbers: Grid<u8>,
    mines: usize,
}

impl Layout {
    /// The layout with a mine wherever `mined` is true.
    pub fn new(mined: Grid<bool>) -> Result<Self, Error> {
        let size = mined.size();
        let mut numbers = mined.map(|_| 0);
        let mut mines = 0;
        mined.iter().filter(|&(_, &mine)| mine).for_each(|(cell, _)| {
            size.neighbours(cell).for_each(|near| numbers[near] += 1);
            mines += 1;
        });
        if mines == size.area() {
            return Err(Error::NoSafeCell);
        }
        Ok(Self { mined, numbers, mines })
    }

    /// The width and height.
    pub fn size(&self) -> Size {
        self.mined.size()
    }

    /// How many mines there are.
    pub fn mines(&self) -> usize {
        self.mines
    }

    /// Whether `cell` holds a mine. No cell off the board does.
    pub fn is_mine(&self, cell: Cell) -> bool {
        self.mined.get(cell) == Some(&true)
    }

    /// The 3BV, the fewest clicks that clear the board without chords: one for each opening, and
    /// one for each safe cell that touches no opening.
    pub fn bbbv(&self) -> usize {
        Units::of(self).count()
    }

    /// The rows as text, with `*` for a mine and `.` for a safe cell.
    pub fn rows(&self) -> Vec<String> {
        let symbol = |&mine: &bool| if mine { '*' } else { '.' };
        self.mined.rows().map(|row| row.iter().map(symbol).collect()).collect()
    }

    /// How many mines touch `cell`.
    pub fn number(&self, cell: Cell) -> u8 {
        self.numbers[cell]
    }

    /// Whether a click on this safe, covered cell clears a unit of 3BV.
    pub(super) fn is_worth_a_click(&self, cell: Cell) -> bool {
        self.number(cell) == 0
            || self.size().neighbours(cell).all(|near| self.number(near) > 0 || self.is_mine(near))
    }

    /// Offers `open` each cell that a click on the safe cell `start` reaches, nearest first.
    /// `open` says whether the cell was still covered.
    pub(super) fn flood(&self, start: Cell, mut open: impl FnMut(Cell) -> bool) {
        let mut zeros = VecDeque::new();
        let mut spreads = |cell: Cell| open(cell) && self.number(cell) == 0;
        zeros.extend(spreads(start).then_some(start));
        while let Some(zero) = zeros.pop_front() {
            zeros.extend(self.size().neighbours(zero).filter(|&near| spreads(near)));
        }
    }
}

pub(super) fn board_size(width: usize, height: usize) -> Result<Size, Error> {
    let fault = || Error::BadBoardSize { size: format!("{width}x{height}"), max: MAX_SIDE };
    Size::new(width, height).ok_or_else(fault)
}
