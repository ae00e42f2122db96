//! A month of dailies.

use lianlian_controller::view::Menu;

use super::canvas::{Canvas, ink};
use super::menu::{self, Slot};
use super::{Area, Offset, Viewport, glyphs};

/// The most weeks that a month touches. Each month has room for them, so that none jumps.
const WEEKS: i32 = 6;

pub(super) fn draw(
    canvas: &mut Canvas,
    area: Area,
    weekdays: &[String],
    menu: &Menu,
    viewport: &mut Viewport,
) {
    let days = weekdays.len() as i32;
    let pitch =
        Offset::new(((area.width + 1) / days).min(8), if area.height > 2 * WEEKS { 2 } else { 1 });
    let mut area = area.middle(Offset::new(days * pitch.x - 1, (WEEKS + 1) * pitch.y));
    let heading = area.take_top(pitch.y);
    for (day, name) in (0..).zip(weekdays) {
        let place = Area::new(heading.x + day * pitch.x, heading.bottom() - 1, pitch.x - 1, 1);
        canvas.centred(place, name, ink(canvas.theme.dim).bold());
    }
    let blank = menu.rows().next().map_or(0, |(_, week)| days - week.len() as i32);
    let place = |at: i32| Area::new(at % days * pitch.x, at / days * pitch.y, pitch.x - 1, 1);
    let places = Vec::from_iter((blank..).take(menu.items.len()).map(place));
    let area = area.take_top(menu::extent(&places).y);
    menu::scroll(canvas, area, menu, &places, viewport, day);
}

fn day(canvas: &mut Canvas, slot: Slot) {
    let (style, Slot { item, area, .. }) = (slot.chip(canvas, slot.area), slot);
    canvas.centred(area, &format!("{:>2}", item.label), style);
    canvas.text(
        area.right() - 1 - area.width / 7,
        area.y,
        glyphs::tick(&item.value),
        slot.accent(canvas, style),
    );
}
