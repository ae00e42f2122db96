//! The title screen's picture: a linked pair of tiles under the moon, and lanterns.

use lianlian_controller::Cue;
use macroquad::math::{Rect, Vec2, vec2};

use super::canvas::Canvas;
use super::effects;
use super::square::{TILE_ASPECT, tile_body, tile_top};
use super::writing::Style;
use crate::art::{Art, Drawing};
use crate::colour::{Shade, WHITE};
use crate::geometry::{Cut, around, rect};
use crate::motion::tremor;
use crate::scene::Pose;

/// Lanterns hang from the top of the window, and swing as the screen opens.
pub(super) fn lanterns(canvas: &mut Canvas, hero: Rect) {
    let size = (hero.size().min_element() * 0.15).min(78.0);
    let top = canvas.screen.safe_area().y;
    let swing = tremor(canvas.stage.motion.progress(|cue| *cue == Cue::Scene), 1.0) * 0.08;
    for (across, drop, share) in [(0.04, 0.75, 1.0), (0.2, 0.2, 0.72), (0.93, 0.45, 0.82)] {
        let (hook, width) = (vec2(hero.x + 16.0 + (hero.w - 20.0) * across, 0.0), size * share);
        let lantern = rect(hook + vec2(-width / 2.0, top + size * drop), vec2(width, width * 1.5));
        canvas.posed(Pose::REST.turned(hook, swing / share), |canvas| {
            let cord = Rect::new(hook.x - 0.75, -4.0, 1.5, lantern.y + 8.0);
            canvas.fill(cord, 0.0, canvas.theme.dim.faint(0.6));
            let light = lantern.center() - Vec2::Y * width * 0.22;
            canvas.particle(Drawing::Glow, light, width * 3.0, canvas.theme.selected.faint(0.22));
            canvas.drawing(Drawing::Lantern, WHITE, lantern);
        });
    }
}

pub(super) fn draw(canvas: &mut Canvas, name: &str, line: &str, area: Rect) {
    let theme = canvas.theme;
    let line_style =
        Style::BODY.sized(if area.w.min(area.h) > 400.0 { 17.0 } else { 13.0 }).centred();
    let least = canvas.height(line, line_style.fixed(), area.w);
    let line_height = canvas.height(line, line_style, area.w).min(area.h * 0.25).max(least);
    // Everything else is measured in tile widths.
    let unit = (area.w / 4.3).min((area.h - line_height) / 4.0).clamp(1.0, 112.0);
    let mut area = area.middle(area.w, unit * 3.8 + line_height);
    let centre = area.cut_top(unit * 2.95).center() + Vec2::Y * unit * 0.55;

    let moon = centre - Vec2::Y * unit * 0.6;
    canvas.particle(Drawing::Glow, moon, unit * 5.4, theme.moon.faint(0.3));
    canvas.drawing(Drawing::Moon, theme.moon, around(moon, Vec2::splat(unit * 2.9)));

    // The name's first two characters are a pair, so they are linked.
    let at = |x: f32, y: f32| centre + vec2(x, y) * unit;
    let path = [at(-1.16, -0.3), at(-1.16, -1.05), at(0.0, -1.05), at(0.0, -0.3)];
    effects::beam(canvas, &path, unit * 0.8, 0.0..1.0, theme.bad.toward(theme.inks[1], 0.75));
    let chinese = canvas.fonts.has_chinese();
    let tiles = [("连", "🏮", 1, -0.09), ("连", "🏮", 1, 0.02), ("看", "🐼", 3, 0.11)];
    for (place, (character, emoji, ink, angle)) in [-1.0, 0.0, 1.0f32].into_iter().zip(tiles) {
        let cell =
            around(at(place * 1.16, place.abs() * 0.07), vec2(unit, unit * TILE_ASPECT) * 1.08);
        canvas.posed(Pose::REST.turned(cell.center(), angle), |canvas| {
            canvas.shadow(cell.inset(unit * 0.04, 0.0), unit * 0.16, unit * 0.12);
            tile_body(canvas, cell, theme.tile);
            if chinese {
                canvas.sign(character, unit * 0.7, theme.inks[ink], tile_top(cell).center());
            } else {
                canvas.picture(
                    Art::Emoji(emoji),
                    tile_top(cell).middle(unit * 0.72, unit * 0.72),
                    WHITE,
                );
            }
        });
    }

    canvas.write(
        name,
        Style::TITLE.fixed().sized(unit * 0.56).centred(),
        theme.text,
        area.cut_top(unit * 0.85),
    );
    canvas.write(line, line_style, theme.text, Rect { h: line_height, ..area });
}
