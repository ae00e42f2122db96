//! The numbers of a board's rows and columns, by which messages name cells.

use lianlian_controller::Rgb;
use lianlian_core::{Cell, Size};
use macroquad::math::{Rect, Vec2, vec2};

use super::canvas::Canvas;
use super::writing::Style;
use crate::colour::{BLACK, Shade, WHITE};
use crate::geometry::{Cut, around, rect};
use crate::scene::{Lattice, extent, position};

/// The size of the numbers on the thinnest ruler, and on a wide rim.
const FIGURES: (f32, f32) = (10.0, 12.0);

/// The least thickness of the rulers of a board of this size.
pub(super) fn thickness(board: Size) -> f32 {
    if board.width().max(board.height()) < 100 { 16.0 } else { 23.0 }
}

/// Two rulers, on the top and left rims. Where a rim scrolls out of sight, its ruler stays.
pub(super) struct Rulers {
    cells: Lattice,
    /// Where they meet.
    corner: Rect,
    /// The part of the screen in which they leave cells to be seen.
    pub(super) clear: Rect,
    figures: f32,
}

impl Rulers {
    pub(super) fn new(cells: Lattice, rim: f32, sight: Rect) -> Self {
        let growth = (rim / thickness(cells.size)).clamp(1.0, FIGURES.1 / FIGURES.0);
        let side = Vec2::splat(thickness(cells.size) * growth);
        let on_rim = cells.origin - (side + rim) / 2.0;
        let covered = Vec2::select(on_rim.cmplt(sight.point() - 1.0), side, Vec2::ZERO);
        let mut clear = sight;
        clear.cut_left(covered.x);
        clear.cut_top(covered.y);
        let corner = rect(on_rim.max(sight.point()), side);
        Self { cells, corner, clear, figures: FIGURES.0 * growth }
    }

    /// Writes on a table of the colour `ground`. The numbers of the `current` cell stand out.
    pub(super) fn draw(&self, canvas: &mut Canvas, ground: Rgb, current: Option<Cell>) {
        let strong = if WHITE.contrast(ground) > BLACK.contrast(ground) { WHITE } else { BLACK };
        let shades = (0..10u8).map(|step| strong.toward(ground, f32::from(step) / 20.0));
        let quiet = shades.rev().find(|ink| ink.contrast(ground) >= 5.0).unwrap_or(strong);
        let style = Style::SMALL.fixed().sized(self.figures).centred();
        let needed = vec2(self.corner.w, self.figures * 1.3);
        for axis in 0..2 {
            let (origin, pitch) = (self.cells.origin[axis], self.cells.pitch[axis]);
            let start = self.clear.point()[axis] + needed[axis] / 2.0;
            let end = start + self.clear.size()[axis] - needed[axis];
            let has_room = |step: &usize| *step as f32 * pitch >= needed[axis];
            let step = [1, 2, 5].into_iter().find(has_room).unwrap_or(10);
            for number in (step..=extent(self.cells.size)[axis] as usize).step_by(step) {
                let (index, mut centre) = (number as f32 - 1.0, self.corner.center());
                centre[axis] = origin + (index + 0.5) * pitch;
                if (start..end).contains(&centre[axis]) {
                    let is_current = current.is_some_and(|cell| position(cell)[axis] == index);
                    let ink = if is_current { strong } else { quiet };
                    canvas.write(&number.to_string(), style, ink, around(centre, needed * 2.0));
                }
            }
        }
    }
}
