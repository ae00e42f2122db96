//! The buttons, each in the place that it is given, with as much as fits there.

use lianlian_controller::view::Button;
use lianlian_controller::{Rgb, Target};
use macroquad::math::Rect;

use super::canvas::{Canvas, Emphasis};
use super::spacing::FINGER;
use super::writing::Style;
use crate::art::Symbol;
use crate::colour::Shade;
use crate::geometry::{Cut, share, span};
use crate::scene::Edge;

const PADDING: f32 = 10.0;
const ROW_GAP: f32 = 4.0;
const ICON: f32 = 18.0;

/// A narrower button has its name under its icon.
const WIDE: f32 = 108.0;

pub(super) fn draw(canvas: &mut Canvas, buttons: &[Button], places: &[Rect]) {
    let is_stacked = places.iter().any(|place| place.w < canvas.grown(WIDE) && place.h >= 40.0);
    for (button, &place) in buttons.iter().zip(places) {
        let emphasis = match button {
            Button { active: true, .. } => Emphasis::Active,
            Button { enabled: false, .. } => Emphasis::Disabled,
            Button { suggested: true, .. } => Emphasis::Strong,
            _ => Emphasis::Plain,
        };
        let ink = canvas.plate(place, Target::Button(button.action), emphasis);
        let (icon, key) = match is_stacked {
            true => (name_below(canvas, button, ink, place), None),
            false => name_beside(canvas, button, ink, place),
        };
        let is_plain = emphasis == Emphasis::Plain;
        let (icon_ink, key_ink) =
            if is_plain { (canvas.theme.accent, canvas.theme.dim) } else { (ink, ink) };
        canvas.symbol(Symbol::Of(button.icon), icon, ICON, icon_ink);
        match (&button.key, key) {
            (Some(name), Some(cap)) => key_cap(canvas, name, cap, key_ink),
            (Some(name), None) if canvas.is_hovered(place) => {
                canvas.tooltip = Some((format!("{}  ·  {name}", button.label), place));
            }
            _ => {}
        }
        if button.active {
            canvas.tick(place);
        }
    }
}

/// Buttons side by side in the middle of `area`.
pub(super) fn row(canvas: &mut Canvas, buttons: &[Button], area: Rect) {
    let mut widths = least_widths(canvas, buttons);
    // Buttons of one width look best, where there is room.
    let equal = vec![widths.iter().copied().fold(0.0, f32::max); buttons.len()];
    if span(&equal, ROW_GAP) <= area.w {
        widths = equal;
    }
    let row = area.middle(area.w.min(buttons.len() as f32 * 180.0), area.h);
    draw(canvas, buttons, &share(row, &widths, ROW_GAP));
}

pub(super) fn least_row(canvas: &mut Canvas, buttons: &[Button]) -> f32 {
    span(&least_widths(canvas, buttons), ROW_GAP)
}

/// The widths that buttons need with their names under their icons.
fn least_widths(canvas: &mut Canvas, buttons: &[Button]) -> Vec<f32> {
    let width =
        |button: &Button| (canvas.width(&button.label, Style::SMALL.fixed()) + 8.0).max(FINGER);
    buttons.iter().map(width).collect()
}

/// Writes the name, and gives the place for the icon.
fn name_below(canvas: &mut Canvas, button: &Button, ink: Rgb, place: Rect) -> Rect {
    let mut inside =
        place.middle(place.w - 4.0, (21.0 + canvas.grown(16.0)).min(place.h - 4.0).max(37.0));
    canvas.write(&button.label, Style::SMALL.centred(), ink, inside.cut_bottom(inside.h - 21.0));
    inside
}

/// Writes the name, and gives the places for the icon and, if it fits, the key.
fn name_beside(
    canvas: &mut Canvas,
    button: &Button,
    ink: Rgb,
    place: Rect,
) -> (Rect, Option<Rect>) {
    let mut inside = place.inset(PADDING, 2.0);
    let needed = ICON + 7.0 + canvas.width(&button.label, Style::LABEL);
    let key = button.key.as_ref().map(|key| key_width(canvas, key));
    let key = key.filter(|key| needed + 4.0 + key <= inside.w).map(|key| inside.cut_right(key));
    if button.key.is_none() {
        inside = inside.middle(inside.w.min(needed), inside.h);
    }
    let icon = inside.cut_left(ICON);
    inside.cut_left(6.0);
    canvas.write(&button.label, Style::LABEL, ink, inside);
    (icon, key)
}

pub(super) fn key_width(canvas: &mut Canvas, key: &str) -> f32 {
    (canvas.width(key, Style::SMALL.fixed()) + 9.0).max(19.0)
}

/// The name of a key, drawn like one.
pub(super) fn key_cap(canvas: &mut Canvas, key: &str, area: Rect, ink: Rgb) {
    let cap = area.middle(area.w, 20.0);
    canvas.slab(cap, 5.0, Edge::Line(1.0), ink.faint(0.45));
    canvas.write(key, Style::SMALL.fixed().centred(), ink, cap);
}
