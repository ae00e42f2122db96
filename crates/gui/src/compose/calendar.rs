//! A month of dailies, and the tick of a day that has been played.

use lianlian_controller::view::{ItemValue, Menu, Tick};
use macroquad::math::{Rect, Vec2, vec2};

use super::canvas::Canvas;
use super::menu::{self, Slot};
use super::writing::Style;
use crate::art::Symbol;
use crate::geometry::{Cut, rect};

/// The most weeks that a month touches. Each month has room for them, so that none jumps.
const WEEKS: f32 = 6.0;

pub(super) fn draw(canvas: &mut Canvas, weekdays: &[String], menu: &Menu, mut area: Rect) {
    let (heading, days) = (area.cut_top(canvas.grown(20.0)), weekdays.len());
    let gap = canvas.spacing.gap / 2.0 + 1.0;
    let room = menu::room(canvas, area) + gap;
    let width = (room.x / days as f32).min(96.0);
    let pitch = vec2(width, (room.y / WEEKS).min(width * 1.1).max(canvas.spacing.target + gap));
    for (name, place) in
        weekdays.iter().zip(heading.middle(width * days as f32, heading.h).columns(days, 0.0))
    {
        canvas.write(name, Style::LABEL.centred(), canvas.theme.text, place);
    }
    let blank = menu.rows().next().map_or(0, |(_, week)| days.saturating_sub(week.len()));
    let place = |at: usize| {
        rect(vec2((at % days) as f32, (at / days) as f32) * pitch, (pitch - gap).max(Vec2::ZERO))
    };
    let places = (blank..).take(menu.items.len()).map(place).collect();
    menu::scroll(canvas, menu, area, (places, true), day);
}

fn day(canvas: &mut Canvas, slot: Slot) {
    let ink = menu::ringed_plate(canvas, slot);
    canvas.write(&slot.item.label, Style::HEADING.centred(), ink, slot.area);
    tick(canvas, &slot.item.value, slot.area.inset(3.0, 3.0));
}

/// A badge on the corner of `area`, if `value` is that of a puzzle that has been played.
pub(super) fn tick(canvas: &mut Canvas, value: &ItemValue, area: Rect) {
    let (&ItemValue::Tick(tick), theme) = (value, canvas.theme) else { return };
    match tick {
        Tick::Won => canvas.tick(area),
        Tick::Late => canvas.badge(area, Symbol::Check, [theme.dim, theme.panel, theme.text]),
        Tick::Lost => canvas.badge(area, Symbol::Cross, [theme.dim, theme.panel, theme.dim]),
    }
}
