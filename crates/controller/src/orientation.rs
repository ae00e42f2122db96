//! Which way up a board is shown. Games, files and codes know only the board as it was dealt.

use lianlian_core::link::Point;
use lianlian_core::mines::replay::Point as Spot;
use lianlian_core::{Cell, Size};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Orientation {
    #[default]
    AsDealt,
    /// A board of this size, turned a quarter clockwise: its top row is the right column.
    Upright(Size),
}

impl Orientation {
    /// A wide board stands upright on a tall screen.
    pub(crate) fn of(board: Size, is_screen_tall: bool) -> Self {
        if is_screen_tall && board.width() > board.height() {
            Self::Upright(board)
        } else {
            Self::AsDealt
        }
    }

    pub(crate) fn is_turned(self) -> bool {
        self != Self::AsDealt
    }

    /// Where the player sees `cell`. A cell off the board stays as it is.
    pub(crate) fn shown(self, cell: Cell) -> Cell {
        match self {
            Self::Upright(size) if size.contains(cell) => {
                Cell::new(cell.col, size.height() as u8 - 1 - cell.row)
            }
            _ => cell,
        }
    }

    pub(crate) fn shown_point(self, point: Point) -> Point {
        match self {
            Self::Upright(size) => {
                Point { row: point.col, col: size.height() as i16 - 1 - point.row }
            }
            Self::AsDealt => point,
        }
    }

    pub(crate) fn shown_spot(self, spot: Spot) -> Spot {
        let Self::Upright(size) = self else { return spot };
        Spot::new(last_spot(size).saturating_sub(spot.y), spot.x)
    }

    pub(crate) fn dealt_spot(self, shown: Spot) -> Spot {
        let Self::Upright(size) = self else { return shown };
        Spot::new(shown.y, last_spot(size).saturating_sub(shown.x))
    }

    /// The cell that the player sees at `shown`. One that is off the board stays off it.
    pub(crate) fn dealt(self, shown: Cell) -> Cell {
        match self {
            Self::Upright(size) => Cell::new(
                (size.height() as u8 - 1).checked_sub(shown.col).unwrap_or(u8::MAX),
                shown.row,
            ),
            Self::AsDealt => shown,
        }
    }

    /// The rows and columns of the board that a step of so many on the screen crosses.
    pub(crate) fn dealt_step(self, rows: i32, columns: i32) -> (i32, i32) {
        if self.is_turned() { (-columns, rows) } else { (rows, columns) }
    }
}

/// How far down a board's lowest spot is.
fn last_spot(size: Size) -> i32 {
    size.height() as i32 * Spot::PER_CELL - 1
}
