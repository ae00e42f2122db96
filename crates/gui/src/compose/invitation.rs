//! A room's link and its QR code, on a card beside or above the lobby's list.

use lianlian_controller::view::{Invitation, QrCode};
use lianlian_controller::{Action, Target};
use macroquad::math::{Rect, Vec2, vec2};

use super::canvas::{Canvas, GAP};
use super::spacing::MENU_MARGIN;
use super::writing::Style;
use crate::colour::{BLACK, WHITE};
use crate::geometry::{Cut, around, rect};
use crate::scene::Zone;

/// The list needs this width beside the card.
const LIST: f32 = 340.0;
const PADDING: f32 = 10.0;

/// Takes its place from `area`.
pub(super) fn draw(canvas: &mut Canvas, invitation: &Invitation, area: &mut Rect) {
    let is_beside = area.w >= LIST + 200.0;
    let card = match is_beside {
        true => area.cut_left((area.w - LIST).min(300.0)).inset(0.0, MENU_MARGIN),
        false => area.cut_top((area.h * 0.4).min(area.w * 0.44).clamp(112.0, 190.0)),
    };
    _ = if is_beside { area.cut_left(2.0 * GAP) } else { area.cut_top(GAP / 2.0) };
    let card = Rect { h: card.h.min(card.w + 120.0), ..card };
    canvas.card(card);
    canvas.zone(card, Zone::Target(Target::Button(Action::Share)));
    let mut inside = card.inset(PADDING, PADDING);
    if let Some(code) = &invitation.qr_code {
        let place = match is_beside {
            true => inside.cut_top(inside.w.min(inside.h - 120.0).max(inside.h * 0.5)),
            false => inside.cut_left(inside.h),
        };
        qr_code(canvas, code, place);
        _ = if is_beside { inside.cut_top(GAP / 2.0) } else { inside.cut_left(PADDING) };
    }
    let style = if is_beside { Style::SMALL.centred() } else { Style::SMALL };
    // A link has no space to break at.
    let (site, room) = invitation.link.split_at(invitation.link.find('#').unwrap_or_default());
    for part in [site, room] {
        canvas.write(part, style.sized(14.0), canvas.theme.accent, inside.cut_top(18.0));
    }
    canvas.write(&invitation.note, style, canvas.theme.text, inside);
}

/// Its modules are whole pixels, or a camera would see seams.
fn qr_code(canvas: &mut Canvas, code: &QrCode, area: Rect) {
    let (side, scale) = (code.side(), canvas.screen.scale);
    let module = (area.size().min_element() * scale / side as f32).floor() / scale;
    if module <= 0.0 {
        return;
    }
    let size = Vec2::splat(module * side as f32);
    let corner = canvas.screen.snap(around(area.center(), size).point());
    canvas.fill(rect(corner, size), module, WHITE);
    for y in 0..side {
        let (row, mut x) = (Vec::from_iter((0..side).map(|x| code.is_dark(x, y))), 0);
        for run in row.chunk_by(PartialEq::eq) {
            let (at, size) = (vec2(x as f32, y as f32), vec2(run.len() as f32, 1.0));
            if run[0] {
                canvas.fill(rect(corner + at * module, size * module), 0.0, BLACK);
            }
            x += run.len();
        }
    }
}
