//! The buttons, which drop their keys and then their names where room is short.

use lianlian_controller::view::Button;
use lianlian_controller::{Rgb, Target};
use macroquad::math::Rect;

use super::canvas::{Canvas, Emphasis, GAP};
use super::frame::Frame;
use super::writing::Style;
use crate::art::Symbol;
use crate::colour::Shade;
use crate::geometry::{Cut, share, span};
use crate::scene::Edge;

const PADDING: f32 = 10.0;
const ICON: f32 = 18.0;

/// How much of a button is shown.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Detail {
    Icon,
    Name,
    Key,
}

pub(super) fn draw(canvas: &mut Canvas, buttons: &[Button], frame: &Frame) {
    if let Some(spacing) = frame.sidebar {
        let places = spacing.pairs(frame.buttons, buttons.len(), spacing.button);
        for (button, place) in buttons.iter().zip(places) {
            let has_room = width(canvas, button, Detail::Key) <= place.w;
            draw_button(canvas, button, if has_room { Detail::Key } else { Detail::Name }, place);
        }
        return;
    }
    let mut details = vec![Detail::Key; buttons.len()];
    let widths = loop {
        let widths: Vec<f32> = buttons
            .iter()
            .zip(&details)
            .map(|(button, &detail)| width(canvas, button, detail))
            .collect();
        // The most important buttons come first, and keep their names longest.
        let last_named = details.iter().rposition(|&detail| detail == Detail::Name);
        match last_named {
            _ if span(&widths, GAP) <= frame.buttons.w => break widths,
            None if details.contains(&Detail::Key) => details.fill(Detail::Name),
            None => break widths,
            Some(index) => details[index] = Detail::Icon,
        }
    };
    let row =
        frame.buttons.middle((span(&widths, GAP) * 1.08).min(frame.buttons.w), frame.buttons.h);
    for ((button, detail), place) in buttons.iter().zip(details).zip(share(row, &widths, GAP)) {
        draw_button(canvas, button, detail, place);
    }
}

fn width(canvas: &mut Canvas, button: &Button, detail: Detail) -> f32 {
    let mut width = ICON + 2.0 * PADDING;
    if detail >= Detail::Name {
        width += 7.0 + canvas.width(&button.label, Style::LABEL);
    }
    if let (Detail::Key, Some(key)) = (detail, &button.key) {
        width += 6.0 + key_width(canvas, key);
    }
    width
}

fn draw_button(canvas: &mut Canvas, button: &Button, detail: Detail, area: Rect) {
    let emphasis = match button {
        Button { enabled: false, .. } => Emphasis::Disabled,
        Button { suggested: true, .. } | Button { active: true, .. } => Emphasis::Strong,
        _ => Emphasis::Plain,
    };
    let ink = canvas.plate(area, Target::Button(button.action), emphasis);
    let icon_ink = if emphasis == Emphasis::Plain { canvas.theme.accent } else { ink };
    let mut inside = area.inset(PADDING, 2.0);
    let icon = if detail == Detail::Icon { area } else { inside.cut_left(ICON) };
    canvas.symbol(Symbol::Of(button.icon), icon, ICON, icon_ink);
    match (detail, &button.key) {
        (Detail::Key, Some(key)) => {
            let cap = inside.cut_right(key_width(canvas, key));
            let ink = if emphasis == Emphasis::Strong { ink } else { canvas.theme.dim };
            key_cap(canvas, key, cap, ink);
        }
        (_, key) if canvas.is_hovered(area) && (key.is_some() || detail == Detail::Icon) => {
            let key = key.as_ref().map(|key| format!("  ·  {key}")).unwrap_or_default();
            canvas.tooltip = Some((format!("{}{key}", button.label), area));
        }
        _ => {}
    }
    if detail >= Detail::Name {
        inside.cut_left(6.0);
        canvas.write(&button.label, Style::LABEL, ink, inside);
    }
}

pub(super) fn key_width(canvas: &mut Canvas, key: &str) -> f32 {
    (canvas.width(key, Style::SMALL) + 9.0).max(19.0)
}

/// The name of a key, drawn like one.
pub(super) fn key_cap(canvas: &mut Canvas, key: &str, area: Rect, ink: Rgb) {
    let cap = area.middle(area.w, 20.0);
    canvas.slab(cap, 5.0, Edge::Line(1.0), ink.faint(0.45));
    canvas.write(key, Style::SMALL.centred(), ink, cap);
}
