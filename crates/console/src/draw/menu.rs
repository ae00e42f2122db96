//! Menus: rows of commands, lists of settings, and the cards of levels.

use lianlian_controller::Target;
use lianlian_controller::view::{Item, ItemValue, Menu, MenuStyle};
use ratatui::style::Style;
use unicode_truncate::UnicodeTruncateStr;

use super::canvas::{Canvas, ink, shorten, width};
use super::{Area, Offset, Viewport, glyphs, viewport};

const VALUE: i32 = 24;

/// The rows that `menu` takes with a gap between its own.
pub(super) fn roomy_height(menu: &Menu) -> i32 {
    menu.rows().count() as i32 * (item_height(menu) + 1) - 1
}

fn item_height(menu: &Menu) -> i32 {
    if menu.style == MenuStyle::Cards { 2 } else { 1 }
}

pub(super) fn draw(canvas: &mut Canvas, area: Area, menu: &Menu, viewport: &mut Viewport) {
    let across = menu.rows().map(|(_, row)| row.len() as i32).max().unwrap_or(1);
    let label = menu.items.iter().map(|item| width(&item.label)).max().unwrap_or(0);
    let has_values = menu.items.iter().any(|item| item.value != ItemValue::None);
    let wanted = match menu.style {
        MenuStyle::Cards => 7,
        _ if has_values => label + VALUE + 8,
        _ => label.max(16) + 6,
    };
    let gap = Offset::new(
        if area.width >= across * (wanted + 2) { 2 } else { 1 },
        i32::from(roomy_height(menu) <= area.height),
    );
    let pitch =
        Offset::new((wanted + gap.x).min((area.width + gap.x) / across), item_height(menu) + gap.y);
    let size = Offset::new(across * pitch.x - gap.x, menu.rows().count() as i32 * pitch.y - gap.y);

    let focused_row = menu.rows().take_while(|&(first, _)| first <= menu.focus).count() as i32 - 1;
    let focus = Area::new(0, focused_row * pitch.y, size.x, item_height(menu));
    let window = viewport::window(area, size);
    let content = viewport.place(window, size, Some(focus));
    viewport::arrows(canvas, window, content, canvas.theme.accent);
    canvas.within(window, |canvas| {
        for (row, (first, items)) in (0..).zip(menu.rows()) {
            let is_alone = items.len() == 1 && menu.style != MenuStyle::Cards;
            let columns = if is_alone { size.x } else { pitch.x - gap.x };
            for (column, (index, item)) in (0..).zip((first..).zip(items)) {
                let place = Area::new(
                    content.x + column * pitch.x,
                    content.y + row * pitch.y,
                    columns,
                    item_height(menu),
                );
                draw_item(canvas, place, index, item, index == menu.focus, has_values);
            }
        }
    });
}

fn draw_item(
    canvas: &mut Canvas,
    place: Area,
    index: usize,
    item: &Item,
    focused: bool,
    in_form: bool,
) {
    let style = canvas.chip(place, focused, item.enabled);
    canvas.aim(place, Target::Item(index));
    if focused && place.width > width(&item.label) + 2 {
        canvas.text(place.x, place.y, "▸", style);
    }
    let accent = if focused { style } else { style.patch(ink(canvas.theme.accent)) };
    let value_width = VALUE.min(place.width / 2);
    let value = Area { x: place.right() - value_width, width: value_width, ..place };
    match &item.value {
        ItemValue::Stars(won) => {
            canvas.centred(place, &item.label, style);
            return canvas.centred(
                place.row(1),
                &if item.enabled { glyphs::stars(*won) } else { "·".into() },
                if *won > 0 { accent } else { style },
            );
        }
        ItemValue::Choice(text) => choice(canvas, value, index, text, accent),
        ItemValue::Text(text) => canvas.centred(value.inset(1, 0), text, accent),
        ItemValue::Typing(text) => {
            let end = text.unicode_truncate_start((value.width - 3).max(0) as usize).0;
            canvas.centred(value.inset(1, 0), &format!("{end}▏"), style.underlined());
        }
        _ => {
            return canvas.centred(place, &item.label, if in_form { accent.bold() } else { style });
        }
    }
    canvas.text(place.x + 2, place.y, &shorten(&item.label, value.x - place.x - 2), style);
}

fn choice(canvas: &mut Canvas, place: Area, index: usize, text: &str, style: Style) {
    canvas.centred(place.inset(2, 0), text, style);
    for (x, arrow, step) in [(place.x, " ‹", -1), (place.right() - 2, "› ", 1)] {
        canvas.text(x, place.y, arrow, style);
        canvas.aim(Area { x, width: 2, ..place }.inset(-1, 0), Target::Step(index, step));
    }
}
