//! The board's cells, for a grid that a screen reader can walk and play.

use lianlian_controller::Look;
use lianlian_controller::view::{Body, Square, View};
use lianlian_core::Cell;
use serde::Serialize;

use crate::scene::{Scene, Zone};

/// Of a larger board, only the cells in sight are listed.
const MOST_CELLS: usize = 1200;

#[derive(Default, Serialize)]
pub(super) struct Grid {
    /// The board's rows and columns.
    size: [usize; 2],
    /// Where the listed cells begin.
    first: [u8; 2],
    rows: Vec<Vec<String>>,
    /// Wording is slow, so it is done only when these change.
    #[serde(skip)]
    squares: Vec<(Cell, Square)>,
    #[serde(skip)]
    look: Option<Look>,
}

impl Grid {
    pub(super) fn is_shown(&self) -> bool {
        !self.squares.is_empty()
    }

    /// Gives whether it has changed.
    pub(super) fn follow(&mut self, view: &View, scene: &Scene, look: &Look) -> bool {
        let Body::Board(board) = &view.body else {
            return !std::mem::take(self).squares.is_empty();
        };
        let in_sight = scene.zones.iter().find_map(|&(seen, zone)| match zone {
            Zone::Cells(cells) if board.size.area() > MOST_CELLS => {
                Some(Vec::from_iter(cells.within(seen)))
            }
            _ => None,
        });
        let cells = in_sight.unwrap_or_else(|| board.size.cells().collect());
        let squares = Vec::from_iter(cells.iter().map(|&cell| (cell, board.square(cell))));
        if squares == self.squares && self.look.as_ref() == Some(look) {
            return false;
        }
        let rows = cells.chunk_by(|one, next| one.row == next.row);
        *self = Self {
            size: [board.size.height(), board.size.width()],
            first: cells.first().map_or([0, 0], |cell| [cell.row, cell.col]),
            rows: rows
                .map(|row| row.iter().map(|&cell| board.spoken(cell, look)).collect())
                .collect(),
            squares,
            look: Some(look.clone()),
        };
        true
    }
}
