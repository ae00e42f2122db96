//! Row and column numbers beside a board, since messages name cells by them.

use lianlian_controller::view::Board;

use super::canvas::{Canvas, ink, width};
use super::scale::Scale;
use super::slab::face_row;
use super::{Area, Offset};

/// The columns on the left and the rows on top that the rulers take.
pub(super) fn gutter(board: &Board) -> Offset {
    Offset::new(width(&board.size.height().to_string()), 1)
}

/// Numbers what `window` shows of `table`. The rulers lie in the gutter that starts at `corner`.
pub(super) fn draw(
    canvas: &mut Canvas,
    corner: Offset,
    window: Area,
    table: Area,
    scale: Scale,
    board: &Board,
) {
    let theme = canvas.theme;
    let style = |is_cursors| if is_cursors { ink(theme.accent).bold() } else { ink(theme.dim) };
    for row in 0..board.size.height() as i32 {
        let (label, y) = ((row + 1).to_string(), face_row(scale.cell(table, row, 0)).y);
        if (window.y..window.bottom()).contains(&y) {
            let is_cursors = board.cursor.is_some_and(|cursor| i32::from(cursor.row) == row);
            canvas.right_aligned(corner.x + gutter(board).x, y, &label, style(is_cursors));
        }
    }
    for col in 0..board.size.width() as i32 {
        let (label, cell) = ((col + 1).to_string(), scale.cell(table, 0, col));
        let x = cell.x + (face_row(cell).width - width(&label)).max(0) / 2;
        // Numbers that would touch are given for even columns only.
        let has_room = width(&label) < cell.width || col % 2 == 1;
        if has_room && x >= window.x && x + width(&label) <= window.right() {
            let is_cursors = board.cursor.is_some_and(|cursor| i32::from(cursor.col) == col);
            canvas.text(x, corner.y, &label, style(is_cursors));
        }
    }
}
