//! Boards in miniature: as they are where there is room, and else in half blocks.

use lianlian_controller::view::{Board, Face, Sketch, Surface};
use lianlian_controller::{Rgb, Theme};
use lianlian_core::Cell;

use super::board;
use super::canvas::{Canvas, ink};
use super::scale::Scale;
use super::{Area, Offset};
use crate::colours::{colour, mix};

pub(super) fn draw(canvas: &mut Canvas, area: Area, sketch: &Sketch) {
    let board = sketch.board();
    let is_face_down =
        |cell| board.surface == Surface::Tiles && board.square(cell).face == Face::Covered;
    let scale = Scale::all(&board).into_iter().take(3).rfind(|scale| area.holds(scale.size));
    match scale.filter(|_| !board.size.cells().any(is_face_down)) {
        Some(scale) => board::picture(canvas, area.middle(scale.size), scale, &board, None),
        None if area.height > 0 => mosaic(canvas, area, &board, canvas.theme.open),
        None => {}
    }
}

/// A rival's board. A minefield shows only how much of it is open, so that is what stands out.
pub(super) fn progress(canvas: &mut Canvas, area: Area, sketch: &Sketch) {
    if area.height > 0 {
        mosaic(canvas, area, &sketch.board(), canvas.theme.good);
    }
}

/// A dot is a column wide and half a row high, and so about square.
fn mosaic(canvas: &mut Canvas, area: Area, board: &Board, blank: Rgb) {
    let (columns, rows) = (board.size.width() as f32, board.size.height() as f32);
    let fitting = (area.width as f32 / columns).min(2.0 * area.height as f32 / rows).min(2.0);
    let zoom = if fitting >= 1.0 { fitting.floor() } else { fitting };
    let area = area
        .middle(Offset::new((columns * zoom).round() as i32, (rows * zoom / 2.0).ceil() as i32));
    let cell = |x: i32, half: i32| Cell::new((half as f32 / zoom) as u8, (x as f32 / zoom) as u8);
    for (x, y) in (Area { x: 0, y: 0, ..area }).cells() {
        let [upper, lower] =
            [2 * y, 2 * y + 1].map(|half| dot(canvas.theme, board, cell(x, half), blank));
        let (symbol, style) = match canvas.has_blocks() && !canvas.has_wide_symbols {
            true => (
                "▀",
                ink(upper.unwrap_or(canvas.theme.panel))
                    .bg(colour(lower.unwrap_or(canvas.theme.panel))),
            ),
            false if upper == Some(blank) => (".", ink(canvas.theme.dim)),
            false => (if upper.or(lower).is_some() { "#" } else { " " }, ink(canvas.theme.dim)),
        };
        canvas.text(area.x + x, area.y + y, symbol, style);
    }
}

fn dot(theme: &Theme, board: &Board, cell: Cell, blank: Rgb) -> Option<Rgb> {
    let chequer =
        |ground| mix(ground, theme.panel, if (cell.row ^ cell.col) & 1 == 0 { 0 } else { 22 });
    Some(match board.square(cell).face {
        Face::Empty => return None,
        Face::Wall => theme.wall,
        Face::Tile(kind) => mix(theme.tile, theme.inks[1 + usize::from(kind) % 5], 40),
        Face::Number(0) => blank,
        Face::Number(mines) => mix(theme.open, theme.numbers[usize::from(mines) - 1], 45),
        Face::Flag => theme.bad,
        Face::Covered | Face::Question | Face::Mine | Face::Exploded | Face::WrongFlag => {
            match board.surface {
                Surface::Tiles => chequer(theme.tile_side),
                Surface::Field => chequer(theme.covered),
            }
        }
    })
}
