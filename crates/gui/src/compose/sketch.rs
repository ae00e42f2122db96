//! Boards in miniature: as they are where there is room, and else as a mosaic.

use lianlian_controller::view::{Board, Face, Sketch, Surface};
use lianlian_controller::{Rgb, Theme, TileSet};
use macroquad::math::{Rect, Vec2, vec2};

use super::board::{self, Table};
use super::canvas::Canvas;
use super::square::{self, TILE_ASPECT};
use crate::colour::Shade;
use crate::geometry::{Cut, around, rect};
use crate::scene::{Pose, extent, position};

/// In a narrower cell no face can be made out.
const LEGIBLE: f32 = 15.0;

pub(super) fn draw(canvas: &mut Canvas, sketch: &Sketch, area: Rect) {
    let board = sketch.board();
    let is_face_down =
        |cell| board.surface == Surface::Tiles && board.square(cell).face == Face::Covered;
    if let Some(tiles) = sketch.tiles.filter(|_| board.surface == Surface::Tiles) {
        canvas.posed(Pose::REST.faded(0.6), |canvas| mosaic(canvas, &board, area));
        fan(canvas, &board, tiles, area);
    } else if Table::of(&board).fitting_width(area) >= LEGIBLE
        && !board.size.cells().any(is_face_down)
    {
        board::picture(canvas, &board, area);
    } else {
        mosaic(canvas, &board, area);
    }
}

/// The board's first three tiles, large and spread like a hand of cards.
fn fan(canvas: &mut Canvas, board: &Board, tiles: TileSet, area: Rect) {
    let side = (area.w * 0.25).min(area.h * 0.46).floor();
    for (cell, lean) in board.size.cells().zip([-1.0, 1.0, 0.0f32]) {
        let Face::Tile(kind) = board.square(cell).face else { continue };
        let centre = area.center() + vec2(lean * 0.98, lean.abs() * 0.12) * side;
        let place = around(centre, vec2(side, side * TILE_ASPECT));
        canvas.posed(Pose::REST.turned(centre, lean * 0.16), |canvas| {
            canvas.shadow(place, side * 0.16, side * 0.2);
            square::tile_of(canvas, tiles, kind, place, canvas.theme.tile);
        });
    }
}

pub(super) fn mosaic(canvas: &mut Canvas, board: &Board, area: Rect) {
    mosaic_with(canvas, board, canvas.theme.open, area);
}

/// With this colour for the `blank` cells of a minefield.
pub(super) fn mosaic_with(canvas: &mut Canvas, board: &Board, blank: Rgb, area: Rect) {
    let (theme, cells) = (canvas.theme, extent(board.size));
    let pitch = (area.size() / (cells + 1.0)).min_element().min(28.0);
    // Cells of whole pixels keep the gaps between them even.
    let pitch = (pitch * canvas.screen.scale).floor().max(1.0) / canvas.screen.scale;
    let table = around(area.center(), (cells + 1.0) * pitch);
    canvas.fill(table, pitch.min(8.0), board::table_colour(theme, board));
    let corner = canvas.screen.snap(table.point() + pitch / 2.0);
    let gap = if pitch >= 4.0 { 1.0 } else { 0.0 };
    for cell in board.size.cells() {
        let place = rect(corner + position(cell) * pitch, Vec2::splat(pitch - gap));
        let square = board.square(cell);
        let special = square.special.map(|special| (theme.special(special), None));
        let Some((ground, spot)) = special.or(colours(theme, board, square.face, blank)) else {
            continue;
        };
        match spot {
            Some(spot) if pitch < 6.0 => canvas.fill(place, 0.0, ground.toward(spot, 0.45)),
            _ => {
                canvas.fill(place, pitch * 0.18, ground);
                let dot = place.middle(pitch * 0.45, pitch * 0.45);
                spot.into_iter().for_each(|spot| canvas.fill(dot, pitch, spot));
            }
        }
    }
}

/// The colour of a cell, and that of a spot for what it shows.
fn colours(theme: &Theme, board: &Board, face: Face, blank: Rgb) -> Option<(Rgb, Option<Rgb>)> {
    Some(match face {
        Face::Empty => return None,
        Face::Wall => (theme.wall, None),
        Face::Tile(kind) => (theme.tile, Some(theme.inks[1 + usize::from(kind) % 5])),
        Face::Number(0) => (blank, None),
        Face::Number(mines) => (theme.open, Some(theme.numbers[usize::from(mines) - 1])),
        Face::Flag => (theme.covered, Some(theme.bad)),
        Face::Covered | Face::Question | Face::Mine | Face::Exploded | Face::WrongFlag => {
            match board.surface {
                Surface::Tiles => (theme.tile_side, None),
                Surface::Field => (theme.covered, None),
            }
        }
    })
}
