//! A race's rivals: each a live miniature of its board, or only a bar where room is short.

use lianlian_controller::Target;
use lianlian_controller::view::{Icon, Rival, Surface};
use macroquad::math::Rect;

use super::canvas::{Canvas, RADIUS};
use super::spacing::{FINGER, Format, Spacing};
use super::writing::Style;
use super::{item, sketch};
use crate::art::{Art, Symbol};
use crate::colour::{Shade, WHITE};
use crate::geometry::Cut;
use crate::scene::{Edge, Zone};
use crate::text::Align;

/// The height of a name with its bar.
const CAPTION: f32 = 24.0;
/// The side of an item that a rival holds.
const TOKEN: f32 = 14.0;

/// Cuts a place for each of `count` rivals off `area`: above the rest when upright, else on its left.
/// In a battle, a finger must be able to hit each.
pub(super) fn cut_places(
    area: &mut Rect,
    count: usize,
    is_battle: bool,
    spacing: Spacing,
) -> Vec<Rect> {
    if count == 0 {
        return Vec::new();
    }
    let places = match spacing.format {
        Format::Upright => {
            let least = if is_battle { FINGER + 4.0 } else { CAPTION + 8.0 };
            let row = area.cut_top(if area.h > 700.0 { 74.0 } else { least });
            area.cut_top(spacing.gap);
            return row
                .middle(row.w.min(count as f32 * 130.0), row.h)
                .columns(count, spacing.gap)
                .collect();
        }
        Format::Sideways => area.cut_left(72.0),
        Format::Large => area.cut_left((area.w * 0.14).clamp(84.0, 180.0)),
    };
    area.cut_left(spacing.margin);
    let height =
        ((places.h + spacing.gap) / count as f32 - spacing.gap).clamp(0.0, places.w + CAPTION);
    spacing.grid(places.middle(places.w, spacing.grid_height(count, 1, height)), count, 1, height)
}

pub(super) fn draw(canvas: &mut Canvas, rivals: &[Rival], places: &[Rect]) {
    let theme = canvas.theme;
    for (index, (rival, &place)) in rivals.iter().zip(places).enumerate() {
        canvas.card(place);
        let mut inside = place.inset(5.0, 4.0);
        let (track, name) =
            (inside.cut_bottom(6.0).inset(0.0, 1.0), inside.cut_bottom(CAPTION - 6.0));
        canvas.fill(track, 2.0, theme.outline.faint(0.7));
        canvas.fill(Rect { w: track.w * rival.done.clamp(0.0, 1.0), ..track }, 2.0, theme.good);
        let is_face_shown = caption(canvas, rival, name);
        if let Some(face) = rival.face.filter(|_| !is_face_shown && inside.h >= 16.0) {
            canvas.picture(Art::Emoji(face), inside.cut_right(16.0).cut_bottom(16.0), WHITE);
        }
        if inside.h >= 24.0 {
            miniature(canvas, rival, inside);
            let mut column = inside.cut_left(TOKEN);
            for &item in &rival.items {
                item::token(canvas, item, column.cut_top(TOKEN).middle(TOKEN, TOKEN));
            }
        } else {
            for &item in &rival.items {
                item::token(canvas, item, inside.cut_left(TOKEN + 1.0).middle(TOKEN, TOKEN));
            }
        }
        if let Some(effect) = &rival.effect {
            let cover = Rect { h: name.y - place.y, ..place }.inset(2.0, 2.0);
            canvas.fill(cover, RADIUS - 2.0, item::colour(effect.item).faint(0.9));
            let mut sign = cover.middle(38.0, cover.h);
            canvas.symbol(
                Symbol::Of(effect.item.icon()),
                sign.cut_left(22.0),
                cover.h.min(20.0),
                WHITE,
            );
            canvas.sign(&effect.seconds.to_string(), 16.0, WHITE, sign.center());
        }
        if rival.is_aimed_at.is_some() {
            canvas.zone(place, Zone::Target(Target::Rival(index)));
        }
        if rival.is_aimed_at == Some(true) {
            canvas.slab(place, RADIUS, Edge::Line(2.0), theme.accent);
            canvas.badge(
                place,
                Symbol::Of(Icon::Aim),
                [theme.panel, theme.accent, theme.on_accent],
            );
        }
    }
}

/// Gives whether it had room for the face.
fn caption(canvas: &mut Canvas, rival: &Rival, mut area: Rect) -> bool {
    let style = Style::LABEL.fixed().sized(if area.w > 100.0 { 13.0 } else { 10.0 });
    let standing = area.cut_right(canvas.width(&rival.standing, style));
    canvas.write(&rival.standing, style.aligned(Align::Right), canvas.theme.accent, standing);
    let needed = 19.0 + canvas.width(&rival.name, Style::SMALL.fixed().sized(style.size));
    let face = rival.face.filter(|_| needed <= area.w);
    if let Some(face) = face {
        canvas.picture(Art::Emoji(face), area.cut_left(19.0).middle(17.0, 17.0), WHITE);
    }
    canvas.write(&rival.name, Style::SMALL.sized(style.size), canvas.theme.text, area);
    face.is_some()
}

/// A minefield shows only how much of it is open, so that is what stands out.
fn miniature(canvas: &mut Canvas, rival: &Rival, area: Rect) {
    let (board, theme) = (rival.sketch.board(), canvas.theme);
    if board.surface == Surface::Tiles {
        return sketch::mosaic(canvas, &board, area);
    }
    let mut picture = area;
    let words = if area.w > area.h * 1.4 {
        picture.cut_right(area.w * 0.45)
    } else {
        picture.cut_bottom(18.0)
    };
    sketch::mosaic_with(canvas, &board, theme.good, picture);
    canvas.write(&rival.percent, Style::HEADING.fixed().centred(), theme.good, words);
}
