//! Which way up a board is shown. Games, files and codes know only the board as it was dealt.

use lianlian_core::link::Point;
use lianlian_core::mines::replay::Point as Spot;
use lianlian_core::{Cell, Size};

/// The default is as dealt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Orientation {
    /// A board of this size, turned a quarter clockwise: its top row is the right column.
    upright: Option<Size>,
    /// What is then shown, of this size, flipped from left to right.
    mirrored: Option<Size>,
}

impl Orientation {
    /// A wide board stands upright on a tall screen.
    pub(crate) fn of(board: Size, is_screen_tall: bool, is_mirrored: bool) -> Self {
        let upright = (is_screen_tall && board.width() > board.height()).then_some(board);
        let turned = Self { upright, mirrored: None };
        Self { mirrored: is_mirrored.then(|| turned.shown_size(board)), ..turned }
    }

    pub(crate) fn is_turned(self) -> bool {
        self.upright.is_some()
    }

    pub(crate) fn is_mirrored(self) -> bool {
        self.mirrored.is_some()
    }

    pub(crate) fn shown_size(self, dealt: Size) -> Size {
        Size::new(dealt.height(), dealt.width()).filter(|_| self.is_turned()).unwrap_or(dealt)
    }

    /// Where the player sees `cell`. A cell off the board stays as it is.
    pub(crate) fn shown(self, cell: Cell) -> Cell {
        match self.upright {
            Some(size) if !size.contains(cell) => cell,
            Some(size) => self.flipped(Cell::new(cell.col, size.height() as u8 - 1 - cell.row)),
            None => self.flipped(cell),
        }
    }

    fn flipped(self, cell: Cell) -> Cell {
        let size = self.mirrored.filter(|size| size.contains(cell));
        size.map_or(cell, |size| Cell::new(cell.row, size.width() as u8 - 1 - cell.col))
    }

    pub(crate) fn shown_point(self, point: Point) -> Point {
        let turned =
            |size: Size| Point { row: point.col, col: size.height() as i16 - 1 - point.row };
        let Point { row, col } = self.upright.map_or(point, turned);
        Point { row, col: self.mirrored.map_or(col, |size| size.width() as i16 - 1 - col) }
    }

    /// Only a minefield has spots, and none is ever mirrored.
    pub(crate) fn shown_spot(self, spot: Spot) -> Spot {
        let Some(size) = self.upright else { return spot };
        Spot::new(last_spot(size).saturating_sub(spot.y), spot.x)
    }

    pub(crate) fn dealt_spot(self, shown: Spot) -> Spot {
        let Some(size) = self.upright else { return shown };
        Spot::new(shown.y, last_spot(size).saturating_sub(shown.x))
    }

    /// The cell that the player sees at `shown`. One that is off the board stays off it.
    pub(crate) fn dealt(self, shown: Cell) -> Cell {
        let shown = self.flipped(shown);
        let Some(size) = self.upright else { return shown };
        Cell::new((size.height() as u8 - 1).checked_sub(shown.col).unwrap_or(u8::MAX), shown.row)
    }

    /// The rows and columns of the board that a step of so many on the screen crosses.
    pub(crate) fn dealt_step(self, rows: i32, columns: i32) -> (i32, i32) {
        let columns = if self.is_mirrored() { -columns } else { columns };
        if self.is_turned() { (-columns, rows) } else { (rows, columns) }
    }
}

/// How far down a board's lowest spot is.
fn last_spot(size: Size) -> i32 {
    size.height() as i32 * Spot::PER_CELL - 1
}
