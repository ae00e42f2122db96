//! A race's rivals: each a live miniature of its board, or only a bar where room is short.

use lianlian_controller::view::Rival;
use macroquad::math::Rect;

use super::canvas::Canvas;
use super::sketch;
use super::spacing::{Format, Spacing};
use super::writing::Style;
use crate::colour::Shade;
use crate::geometry::Cut;
use crate::text::Align;

/// The height of a name with its bar.
const CAPTION: f32 = 24.0;

/// Cuts a place for each of `count` rivals off `area`: above the rest when upright, else on its left.
pub(super) fn cut_places(area: &mut Rect, count: usize, spacing: Spacing) -> Vec<Rect> {
    if count == 0 {
        return Vec::new();
    }
    let places = match spacing.format {
        Format::Upright => {
            let row = area.cut_top(if area.h > 700.0 { 74.0 } else { CAPTION + 8.0 });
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
    for (rival, &place) in rivals.iter().zip(places) {
        canvas.card(place);
        let mut inside = place.inset(5.0, 4.0);
        let (track, mut name) =
            (inside.cut_bottom(6.0).inset(0.0, 1.0), inside.cut_bottom(CAPTION - 6.0));
        canvas.fill(track, 2.0, theme.outline.faint(0.7));
        canvas.fill(Rect { w: track.w * rival.done.clamp(0.0, 1.0), ..track }, 2.0, theme.good);
        let style = Style::LABEL.fixed().sized(if name.w > 100.0 { 13.0 } else { 10.0 });
        let standing = name.cut_right(canvas.width(&rival.standing, style));
        canvas.write(&rival.standing, style.aligned(Align::Right), theme.accent, standing);
        canvas.write(&rival.name, Style::SMALL.sized(style.size), theme.text, name);
        if inside.h >= 24.0 {
            sketch::mosaic(canvas, &rival.sketch.board(), inside);
        }
    }
}
