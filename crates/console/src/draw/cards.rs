//! Menus of picture cards: the boards to choose from, and levels.

use lianlian_controller::view::{Icon, ItemValue, Menu};

use super::canvas::{Canvas, ink};
use super::menu::{self, Slot};
use super::{Area, Offset, Viewport, glyphs, sketch};

/// The rows of a card's name, and of its stars or note.
const CAPTION: i32 = 2;
/// With the gaps between cards.
const LARGEST: Offset = Offset::new(34, 13);
const NARROWEST: i32 = 14;

pub(super) fn draw(canvas: &mut Canvas, area: Area, menu: &Menu, viewport: &mut Viewport) {
    let longest = menu.rows().map(|(_, row)| row.len()).max().unwrap_or(1);
    let columns = longest.min(((area.width + 1) / NARROWEST).max(1) as usize);
    let columns = longest.div_ceil(longest.div_ceil(columns));
    let rows = Vec::from_iter(menu.rows().flat_map(|(_, row)| row.chunks(columns)));
    let height = (area.height / rows.len().max(1) as i32).min(LARGEST.y);
    // With too few rows for a picture, the caption stands alone.
    let height = if height < CAPTION + 4 { CAPTION + 1 } else { height };
    let pitch = Offset::new(((area.width + 1) / columns as i32).min(LARGEST.x), height);
    let places = (0..).zip(&rows).flat_map(|(row, items)| {
        let place =
            move |column| Area::new(column * pitch.x, row * pitch.y, pitch.x - 1, pitch.y - 1);
        (0..items.len() as i32).map(place)
    });
    menu::scroll(canvas, area, menu, &Vec::from_iter(places), viewport, card);
}

fn card(canvas: &mut Canvas, slot: Slot) {
    let (item, mut picture) = (slot.item, slot.area);
    let caption = picture.take_bottom(CAPTION);
    canvas.fill(picture, if item.enabled { canvas.theme.panel } else { canvas.theme.background });
    let style = slot.chip(canvas, caption);
    match &item.sketch {
        Some(shown) => sketch::draw(canvas, picture, shown),
        None if picture.height > 0 && item.icon == Some(Icon::Settings) => {
            canvas.centred(picture.row(picture.height / 2), "? × ?", ink(canvas.theme.dim))
        }
        None => {}
    }
    canvas.centred(caption, &item.label, style);
    let (below, style) = match (&item.value, &item.note) {
        _ if !item.enabled => ("·".into(), style),
        (&ItemValue::Stars(won @ 1..), _) => (glyphs::stars(won), slot.accent(canvas, style)),
        (&ItemValue::Stars(won), _) => (glyphs::stars(won), style),
        (_, note) => (note.clone().unwrap_or_default(), style.not_bold()),
    };
    canvas.centred(caption.row(1), &below, style);
}
