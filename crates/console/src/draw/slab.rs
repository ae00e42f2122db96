//! The body of a tile or a cell, at any size.

use lianlian_controller::Rgb;

use super::canvas::{Canvas, ink};
use super::{Area, Offset};
use crate::colours::colour;

#[derive(Clone, Copy)]
pub(super) struct Slab {
    pub top: Rgb,
    /// The edge that makes it stand up. A flat slab has none.
    pub side: Option<Rgb>,
    pub ground: Rgb,
}

/// The row that a face is written on, in a cell of several rows without the gap after it.
pub(super) fn face_row(cell: Area) -> Area {
    Area { width: cell.width - i32::from(cell.height > 1), ..cell.row((cell.height - 1) / 2) }
}

/// Where a path crosses a cell.
pub(super) fn centre(cell: Area) -> Offset {
    let row = face_row(cell);
    Offset::new(row.x + (row.width - 1) / 2, row.y)
}

impl Slab {
    pub(super) fn draw(self, canvas: &mut Canvas, cell: Area) {
        let body = Area { width: face_row(cell).width, ..cell };
        if cell.height == 1 {
            canvas.fill(body, self.top);
        } else if canvas.has_blocks() && canvas.has_wide_symbols {
            // There is no narrow half block to draw a side with, so its row is all gap.
            canvas.fill(Area { height: body.height - 1, ..body }, self.top);
        } else if canvas.has_blocks() {
            self.draw_in_blocks(canvas, body);
        } else {
            self.draw_in_lines(canvas, body);
        }
    }

    /// In half rows: the top, then one of side. The gap goes where it leaves the face centred.
    fn draw_in_blocks(self, canvas: &mut Canvas, body: Area) {
        let (gap_above, top) = (body.height % 2, 2 * body.height - 2);
        let half = |index: i32| match index - gap_above {
            index if (0..top).contains(&index) => self.top,
            index if index == top => self.side.unwrap_or(self.top),
            _ => self.ground,
        };
        for row in 0..body.height {
            let (upper, lower) = (half(2 * row), half(2 * row + 1));
            let symbol = if upper == lower { " " } else { "▀" };
            canvas.repeat(body.row(row), symbol, ink(upper).bg(colour(lower)));
        }
    }

    fn draw_in_lines(self, canvas: &mut Canvas, mut body: Area) {
        let last = body.take_bottom(1);
        canvas.fill(body, self.top);
        let Some(side) = self.side else { return };
        let line = "─".repeat((last.width - 2).max(0) as usize);
        canvas.text(last.x, last.y, &format!("╰{line}╯"), ink(side));
        for x in [body.x, body.right() - 1] {
            canvas.repeat(Area { x, width: 1, ..body }, "│", ink(side));
        }
        if body.height > 1 {
            canvas.text(body.x, body.y, &format!("╭{line}╮"), ink(side));
        }
    }
}
