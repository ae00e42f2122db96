//! The sizes at which a board can be drawn.

use lianlian_controller::view::{Board, Surface};
use lianlian_core::link::Point;

use super::{Area, Offset, slab};

/// The sizes of a cell, gap included. Faces of tiles are two columns wide, and numbers one.
const TILES: [(i32, i32); 6] = [(2, 1), (3, 1), (4, 1), (5, 2), (7, 3), (9, 4)];
const FIELD: [(i32, i32); 5] = [(2, 1), (3, 1), (4, 2), (6, 3), (8, 4)];

/// A board's measures at one size of cell.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    pub pitch: Offset,
    /// From the table's corner to the first cell's. Paths run around tiles there.
    pub margin: Offset,
    /// The whole table.
    pub size: Offset,
}

impl Scale {
    /// From the smallest to the largest.
    pub(super) fn all(board: &Board) -> Vec<Self> {
        let is_tiles = board.surface == Surface::Tiles;
        let scale = |&(x, y): &(i32, i32)| {
            let gap = i32::from(y > 1);
            let margin = if is_tiles { Offset::new(2 + gap, 1) } else { Offset::new(gap, 0) };
            let (columns, rows) = (board.size.width() as i32, board.size.height() as i32);
            let size = Offset::new(columns * x - gap + 2 * margin.x, rows * y + 2 * margin.y);
            Self { pitch: Offset::new(x, y), margin, size }
        };
        match board.surface {
            Surface::Tiles => {
                // A special tile needs a column on either side for its signs.
                let has_specials =
                    board.size.cells().any(|cell| board.square(cell).special.is_some());
                TILES.iter().filter(|(width, _)| !has_specials || *width >= 4).map(scale).collect()
            }
            Surface::Field => FIELD.iter().map(scale).collect(),
        }
    }

    pub(super) fn cell(self, table: Area, row: i32, col: i32) -> Area {
        let Self { pitch, margin, .. } = self;
        Area::new(
            table.x + margin.x + col * pitch.x,
            table.y + margin.y + row * pitch.y,
            pitch.x,
            pitch.y,
        )
    }

    /// A point outside the board lies in the margin, however large the cells are.
    pub(super) fn point(self, table: Area, point: Point) -> Offset {
        let at = slab::centre(self.cell(table, point.row.into(), point.col.into()));
        let inset = (self.margin.x - 2).max(0);
        let x = at.x.max(table.x + inset).min(table.right() - 1 - inset);
        Offset::new(x, at.y.max(table.y).min(table.bottom() - 1))
    }
}
