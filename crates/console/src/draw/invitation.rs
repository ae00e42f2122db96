//! A room's link and its QR code, around the lobby's list.

use lianlian_controller::Rgb;
use lianlian_controller::view::{Invitation, QrCode};

use super::canvas::{Canvas, ink, wrap};
use super::{Area, Offset};
use crate::colours::colour;

/// The columns and rows that the list needs beside or below the code.
const LIST: Offset = Offset::new(40, 9);
const WIDEST: i32 = 100;

/// Takes its place from `area`.
pub(super) fn draw(canvas: &mut Canvas, area: &mut Area, invitation: &Invitation) {
    *area = area.middle(Offset::new(area.width.min(WIDEST), area.height));
    words(canvas, area, &invitation.link, canvas.theme.accent);
    let has_halves = !canvas.look.ascii && !canvas.has_wide_symbols;
    if let Some(code) = invitation.qr_code.as_ref().filter(|_| has_halves || canvas.has_colours()) {
        let side = code.side() as i32;
        let size = if has_halves {
            Offset::new(side, (side + 1) / 2)
        } else {
            Offset::new(2 * side, side)
        };
        let place = if area.holds(Offset::new(size.x + 2 + LIST.x, size.y)) {
            Some(area.take_left(size.x + 2))
        } else {
            area.holds(Offset::new(size.x, size.y + LIST.y)).then(|| area.take_top(size.y))
        };
        if let Some(place) = place {
            qr_code(canvas, Area { y: place.y, ..place.middle(size) }, code, has_halves);
        }
    }
    words(canvas, area, &invitation.note, canvas.theme.dim);
}

fn words(canvas: &mut Canvas, area: &mut Area, text: &str, rgb: Rgb) {
    let rows = (wrap(text, area.width).len() as i32).min(area.height / 2);
    canvas.paragraph(area.take_top(rows), text, ink(rgb));
}

/// A cell is twice as tall as wide, so it holds two modules, or else two cells hold one. What is
/// light is the ink, so that a dark terminal shows it without colours too.
fn qr_code(canvas: &mut Canvas, area: Area, code: &QrCode, has_halves: bool) {
    let (black, white) = (Rgb(0, 0, 0), Rgb(255, 255, 255));
    let is_light = |x: i32, y: i32| usize::from(!code.is_dark(x as usize, y as usize));
    for (x, y) in Area::new(0, 0, area.width, area.height).cells() {
        let (symbol, ground) = match has_halves {
            true => ([[" ", "▄"], ["▀", "█"]][is_light(x, 2 * y)][is_light(x, 2 * y + 1)], black),
            false => (" ", [black, white][is_light(x / 2, y)]),
        };
        canvas.text(area.x + x, area.y + y, symbol, ink(white).bg(colour(ground)));
    }
}
