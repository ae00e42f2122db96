//! Menus: lists of commands and settings, and the scrolling that all sorts of menu share.

use lianlian_controller::Target;
use lianlian_controller::view::{Item, ItemValue, Menu};
use ratatui::style::Style;
use unicode_truncate::UnicodeTruncateStr;

use super::canvas::{Canvas, ink, shorten, width};
use super::{Area, Offset, Viewport, invitation, sketch, viewport};

const VALUE: i32 = 24;
const PREVIEW: i32 = 3;

/// One item of a menu, in its place on the screen.
#[derive(Clone, Copy)]
pub(super) struct Slot<'a> {
    pub item: &'a Item,
    pub index: usize,
    pub is_focused: bool,
    pub area: Area,
}

impl Slot<'_> {
    /// Paints `area`, which is the slot or a part of it, and gives the style for its text.
    pub(super) fn chip(self, canvas: &mut Canvas, area: Area) -> Style {
        let style = canvas.chip(area, self.is_focused, self.item.enabled);
        canvas.add_target(self.area, Target::Item(self.index));
        if self.is_focused && area.width > width(&self.item.label) + 2 {
            canvas.text(area.x, area.y + (area.height - 1) / 2, "▸", style);
        }
        style
    }

    /// The style for what stands out on a chip of this `style`.
    pub(super) fn accent(self, canvas: &Canvas, style: Style) -> Style {
        if self.is_focused { style } else { style.patch(ink(canvas.theme.accent)) }
    }
}

/// The size that holds all `places`.
pub(super) fn extent(places: &[Area]) -> Offset {
    let far = |far: Offset, place: &Area| {
        Offset::new(far.x.max(place.right()), far.y.max(place.bottom()))
    };
    places.iter().fold(Offset::default(), far)
}

/// Draws each item at its place, with all of them centred in `area` or else scrolled.
pub(super) fn scroll(
    canvas: &mut Canvas,
    area: Area,
    menu: &Menu,
    places: &[Area],
    viewport: &mut Viewport,
    draw: impl Fn(&mut Canvas, Slot),
) {
    let size = extent(places);
    let window = viewport::window(area, size);
    let content = viewport.place(window, size, places.get(menu.focus).copied());
    viewport::arrows(canvas, window, content);
    canvas.within(window, |canvas| {
        for (index, (item, place)) in menu.items.iter().zip(places).enumerate() {
            let area = Area { x: content.x + place.x, y: content.y + place.y, ..*place };
            if area.overlap(window).height > 0 {
                draw(canvas, Slot { item, index, is_focused: index == menu.focus, area });
            }
        }
    });
}

/// A list, with one item to a row.
pub(super) fn draw(canvas: &mut Canvas, mut area: Area, menu: &Menu, viewport: &mut Viewport) {
    let count = menu.items.len() as i32;
    menu.invitation.iter().for_each(|it| invitation::draw(canvas, &mut area, it));
    if let Some(preview) = menu.preview.as_ref().filter(|_| area.height >= count + PREVIEW) {
        sketch::draw(canvas, area.take_bottom(PREVIEW), preview);
    }
    let label = menu
        .items
        .iter()
        .map(|item| width(&item.label) + item.face.map_or(0, width))
        .max()
        .unwrap_or(0);
    let has_values = menu.items.iter().any(|item| item.value != ItemValue::None);
    let columns = (if has_values { label + VALUE + 8 } else { label.max(16) + 6 }).min(area.width);
    let pitch = if 2 * count - 1 <= area.height { 2 } else { 1 };
    let places = Vec::from_iter((0..count).map(|row| Area::new(0, row * pitch, columns, 1)));
    scroll(canvas, area, menu, &places, viewport, |canvas, slot| {
        draw_item(canvas, slot, has_values)
    });
}

fn draw_item(canvas: &mut Canvas, slot: Slot, in_form: bool) {
    let Slot { item, index, area: place, .. } = slot;
    let style = slot.chip(canvas, place);
    let accent = slot.accent(canvas, style);
    let value_width = VALUE.min(place.width / 2);
    let value = Area { x: place.right() - value_width, width: value_width, ..place };
    match &item.value {
        ItemValue::Choice(text) => choice(canvas, value, index, text, accent),
        ItemValue::Text(text) => canvas.centred(value.inset(1, 0), text, accent),
        ItemValue::Remark(text) => canvas.centred(value.inset(1, 0), text, style),
        ItemValue::Typing(text) => {
            let end = text.unicode_truncate_start((value.width - 3).max(0) as usize).0;
            canvas.centred(value.inset(1, 0), &format!("{end}▏"), style.underlined());
        }
        ItemValue::None | ItemValue::Stars(_) | ItemValue::Tick(_) => {
            return canvas.centred(place, &item.label, if in_form { accent.bold() } else { style });
        }
    }
    let face = item.face.filter(|_| !canvas.look.ascii).unwrap_or_default();
    canvas.text(
        place.x + 2,
        place.y,
        &shorten(&format!("{face}{}", item.label), value.x - place.x - 2),
        style,
    );
}

fn choice(canvas: &mut Canvas, place: Area, index: usize, text: &str, style: Style) {
    canvas.centred(place.inset(2, 0), text, style);
    for (x, arrow, step) in [(place.x, " ‹", -1), (place.right() - 2, "› ", 1)] {
        canvas.text(x, place.y, arrow, style);
        canvas.add_target(Area { x, width: 2, ..place }.inset(-1, 0), Target::Step(index, step));
    }
}
