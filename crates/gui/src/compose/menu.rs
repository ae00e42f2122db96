//! Menus: lists of commands and settings, and rows of level cards.

use lianlian_controller::Target;
use lianlian_controller::view::{Item, ItemValue, Menu, MenuStyle};
use macroquad::math::{Rect, Vec2, vec2};

use super::canvas::{Canvas, Emphasis, GAP, RADIUS};
use super::writing::Style;
use crate::art::Symbol;
use crate::geometry::{Cut, rect};
use crate::scene::{Edge, Pose, Zone};

/// Room around the items for their shadows.
pub(super) const MARGIN: f32 = 6.0;

/// The widths between which a card is stretched, with its gap.
const CARD_WIDTH: (f32, f32) = (56.0, 112.0);

/// How a menu's items are placed.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    /// The size of a row.
    pub(super) row: Vec2,
    pub(super) gap: f32,
    /// The places in a row, after which it wraps. Without this, its items share its width.
    pub(super) columns: Option<usize>,
    /// Whether the rows begin at the top, and so stay put as their number changes.
    pub(super) hangs: bool,
}

pub(super) fn draw(canvas: &mut Canvas, menu: &Menu, area: Rect) {
    let spacing = canvas.spacing;
    // The rows line up with the heading, and the scrollbar hangs in the margin if there is one.
    let spare = area.x.min(MARGIN + spacing.gutter);
    let area = area.inset(-spare, 0.0);
    let room = area.size() - vec2(2.0 * spacing.gutter, 0.0) - 2.0 * MARGIN;
    let layout = if menu.style == MenuStyle::Cards {
        cards(menu, room)
    } else {
        let has_values = menu.items.iter().any(|item| item.value != ItemValue::None);
        let row = match has_values {
            true => vec2(room.x, spacing.row),
            false if spacing.is_phone() => vec2(room.x, spacing.row),
            false => vec2(room.x.min(360.0), spacing.row + 8.0),
        };
        // A pause menu takes the middle of its board's place.
        Layout { row, gap: 5.0, columns: None, hangs: canvas.stage.framed_board.is_none() }
    };
    grid(canvas, menu, area, layout);
}

fn cards(menu: &Menu, room: Vec2) -> Layout {
    let longest = menu.rows().map(|(_, row)| row.len()).max().unwrap_or(1);
    // A row breaks into equal parts, so that the up and down keys keep to a column.
    let fits = |columns: &usize| (room.x + GAP) / *columns as f32 >= CARD_WIDTH.0;
    let columns = (1..=longest).map(|parts| longest.div_ceil(parts)).find(fits).unwrap_or(1);
    let rows: usize = menu.rows().map(|(_, row)| row.len().div_ceil(columns)).sum();
    let width = ((room.x + GAP) / columns as f32).min(CARD_WIDTH.1);
    let height = ((room.y + GAP) / rows as f32).min(width).max(58.0);
    let row = vec2(width * columns as f32, height) - GAP;
    Layout { row, gap: GAP, columns: Some(columns), hangs: false }
}

pub(super) fn grid(canvas: &mut Canvas, menu: &Menu, area: Rect, layout: Layout) {
    let Layout { row, gap, columns, hangs } = layout;
    let row = row.max(Vec2::ZERO);
    let mut places = Vec::new();
    let mut corner = Vec2::splat(MARGIN);
    for items in menu.rows().flat_map(|(_, items)| items.chunks(columns.unwrap_or(items.len()))) {
        places.extend(
            rect(corner, row).columns(columns.unwrap_or(items.len()), gap).take(items.len()),
        );
        corner.y += row.y + gap;
    }
    let least = if hangs { area.h } else { 0.0 };
    let content = vec2(row.x + 2.0 * MARGIN, (corner.y - gap + MARGIN).max(least));
    let focus = places.get(menu.focus).map(|&place| (menu.focus, place));
    let area = area.middle(area.w.min(content.x + 2.0 * canvas.spacing.gutter), area.h);
    canvas.scrolled(area, content, focus, |canvas, corner| {
        for (index, (item, place)) in menu.items.iter().zip(places).enumerate() {
            let (place, focused) = (place.offset(corner), index == menu.focus);
            match item.value {
                _ if !place.overlaps(&canvas.sight()) => {}
                _ if menu.style == MenuStyle::Cards => card(canvas, item, index, focused, place),
                ItemValue::None => command(canvas, item, index, focused, place),
                _ => setting(canvas, item, index, focused, place),
            }
        }
    });
}

fn command(canvas: &mut Canvas, item: &Item, index: usize, focused: bool, area: Rect) {
    let emphasis = if focused && item.enabled { Emphasis::Strong } else { emphasis(item) };
    let ink = canvas.plate(area, Target::Item(index), emphasis);
    if focused && !item.enabled {
        focus_ring(canvas, area);
    }
    let mut inside = area.inset(if area.w < 160.0 { 7.0 } else { 12.0 }, 2.0);
    if let Some(icon) = item.icon {
        let colour = if emphasis == Emphasis::Plain { canvas.theme.accent } else { ink };
        canvas.symbol(Symbol::Of(icon), inside.cut_left(22.0), 20.0, colour);
        inside.cut_left(GAP);
    }
    canvas.write(
        &item.label,
        Style::LABEL.sized(if area.h > 44.0 { 16.0 } else { 15.0 }),
        ink,
        inside,
    );
}

fn setting(canvas: &mut Canvas, item: &Item, index: usize, focused: bool, area: Rect) {
    let theme = canvas.theme;
    let hovered = canvas.zone(area, Zone::Target(Target::Item(index)));
    canvas.card(area);
    if focused || hovered {
        canvas.fill(area.inset(1.0, 1.0), RADIUS - 1.0, theme.raised);
    }
    if focused {
        focus_ring(canvas, area);
    }
    let ink = if item.enabled { theme.text } else { theme.dim };
    let (mut inside, arrow) = (area, canvas.spacing.target.max(40.0));
    let mut value = inside.cut_right((area.w * 0.48).max(2.0 * arrow + 112.0).min(area.w * 0.62));
    inside.cut_left(4.0);
    inside.cut_left(GAP);
    if let Some(icon) = item.icon {
        canvas.symbol(Symbol::Of(icon), inside.cut_left(22.0), 20.0, theme.accent);
        inside.cut_left(GAP);
    }
    canvas.write(&item.label, Style::BODY, ink, inside);
    match &item.value {
        ItemValue::Choice(choice) => {
            canvas.arrow(value.cut_left(arrow), -1, Target::Step(index, -1));
            canvas.arrow(value.cut_right(arrow), 1, Target::Step(index, 1));
            canvas.write(choice, Style::LABEL.centred(), ink, value);
        }
        ItemValue::Text(text) => {
            canvas.symbol(Symbol::Edit, value.cut_right(arrow), 16.0, theme.accent);
            value.cut_left(arrow);
            canvas.write(text, Style::LABEL.centred(), ink, value);
        }
        ItemValue::Typing(text) => text_box(canvas, text, value.inset(6.0, 5.0)),
        ItemValue::Stars(won) => canvas.stars(value.inset(0.0, 8.0), *won, |_, _, _| Pose::REST),
        _ => {}
    }
}

/// The end of the text being typed, with a caret.
fn text_box(canvas: &mut Canvas, text: &str, area: Rect) {
    canvas.scene.text_box = Some(area);
    canvas.fill(area, 7.0, canvas.theme.background);
    let inside = area.inset(10.0, 0.0);
    let mut end = text;
    for (start, _) in text.char_indices().rev() {
        if canvas.width(&text[start..], Style::BODY) > inside.w {
            break;
        }
        end = &text[start..];
    }
    let written = canvas.write(end, Style::BODY, canvas.theme.text, inside);
    let caret = Rect { x: written.right() + 1.0, w: 2.0, ..inside.middle(0.0, 18.0) };
    canvas.fill(caret, 1.0, canvas.theme.accent);
}

fn card(canvas: &mut Canvas, item: &Item, index: usize, focused: bool, area: Rect) {
    let ink = canvas.plate(area, Target::Item(index), emphasis(item));
    if focused {
        focus_ring(canvas, area);
    }
    let mut inside = area.inset(4.0, area.h * 0.1);
    let below = inside.cut_bottom((area.h * 0.3).min(area.w * 0.27));
    let ink = if focused { canvas.theme.accent } else { ink };
    canvas.write(&item.label, Style::TITLE.sized(area.h * 0.34).centred(), ink, inside);
    match item.value {
        _ if !item.enabled => canvas.symbol(Symbol::Lock, below, below.h * 0.7, canvas.theme.dim),
        ItemValue::Stars(won) => canvas.stars(below, won, |_, _, _| Pose::REST),
        _ => {}
    }
}

fn emphasis(item: &Item) -> Emphasis {
    if item.enabled { Emphasis::Plain } else { Emphasis::Disabled }
}

fn focus_ring(canvas: &mut Canvas, area: Rect) {
    canvas.slab(area, RADIUS, Edge::Line(2.0), canvas.theme.accent);
}
