//! The title screen: the logo, and the main menu with its items in three sizes.

use lianlian_controller::Target;
use lianlian_controller::view::{Face, Icon, Menu, Rank, Square};
use macroquad::math::Rect;

use super::canvas::{Canvas, Emphasis, GAP};
use super::menu::{self, Slot};
use super::spacing::{MENU_MARGIN, Spacing};
use super::square::{self, TILE_ASPECT};
use super::writing::Style;
use super::{calendar, logo};
use crate::art::Symbol;
use crate::geometry::Cut;

/// The height of a usual row and of a heading, where there is room.
const ROW: f32 = 56.0;
const HEADING: f32 = 30.0;

/// A narrower item has smaller letters.
const WIDE: f32 = 180.0;

pub(super) fn draw(
    canvas: &mut Canvas,
    name: &str,
    line: &str,
    menu: &Menu,
    [top, body]: [Rect; 2],
) {
    logo::lanterns(canvas, top);
    logo::draw(canvas, name, line, top.inset(GAP, 0.0));
    let (spacing, room) = (canvas.spacing, menu::room(canvas, body));
    let fits = |places: &Vec<Rect>| places.last().is_none_or(|last| last.bottom() <= room.y);
    let mut tries = (0..=10).map(|step| places(menu, spacing, room.x, 1.0 - 0.05 * step as f32));
    let places = tries.find(fits).unwrap_or_else(|| places(menu, spacing, room.x, 0.5));
    menu::scroll(canvas, menu, body, (places, false), item);
}

/// The height that the menu would like.
pub(super) fn menu_height(menu: &Menu, spacing: Spacing) -> f32 {
    places(menu, spacing, 0.0, 1.0).last().map_or(0.0, |last| last.bottom()) + 2.0 * MENU_MARGIN
}

/// Each item's place, with the rows squeezed to this `share` of their heights.
fn places(menu: &Menu, spacing: Spacing, width: f32, share: f32) -> Vec<Rect> {
    let (mut places, mut y) = (Vec::new(), 0.0);
    for (_, items) in menu.rows() {
        let (height, above) = match (items[0].rank, &items[0].heading) {
            (_, Some(_)) => (ROW, (HEADING * share).max(16.0)),
            (Rank::Main, _) => (ROW * 1.9, 0.0),
            (Rank::Usual, _) => (ROW, 0.0),
            (Rank::Minor, _) if menu.items[places.len().max(1) - 1].rank == Rank::Minor => {
                (ROW * 0.85, 0.0)
            }
            (Rank::Minor, _) => (ROW * 0.85, (HEADING * (share - 0.6)).max(0.0)),
        };
        let row = Rect::new(0.0, y + above, width, (height * share).max(spacing.target.max(40.0)));
        places.extend(row.columns(items.len(), spacing.gap));
        y = row.bottom() + spacing.gap;
    }
    places
}

fn item(canvas: &mut Canvas, Slot { item, index, is_focused, area }: Slot) {
    let theme = canvas.theme;
    if let Some(heading) = &item.heading {
        let w = canvas.width(heading, Style::LABEL);
        let above = Rect { x: area.x + 4.0, y: area.y - 20.0, w, h: 18.0 };
        canvas.write(heading, Style::LABEL.sized(13.0), theme.dim, above);
    }
    let emphasis = if is_focused { Emphasis::Strong } else { Emphasis::Plain };
    let ink = canvas.plate(area, Target::Item(index), emphasis);
    let (icon_ink, note_ink) = if is_focused { (ink, ink) } else { (theme.accent, theme.dim) };
    let (mut inside, mut style) = (area.inset(5.0, 2.0), Style::LABEL.sized(15.0).centred());
    let icon = match item.rank {
        Rank::Main if area.h >= 76.0 => {
            inside = inside.inset(0.0, 5.0);
            style = style.sized(19.0);
            inside.cut_top(inside.h - 28.0)
        }
        Rank::Minor => {
            (inside, style) = (inside.middle(inside.w, 37.0), Style::SMALL.centred());
            inside.cut_top(21.0)
        }
        _ => {
            if let Some(note) = &item.note {
                inside = inside.middle(inside.w, 37.0);
                canvas.write(note, Style::SMALL.centred(), note_ink, inside.cut_bottom(16.0));
            }
            style = style.sized(if area.w < WIDE { 14.0 } else { 17.0 });
            inside = inside.middle(inside.w.min(canvas.width(&item.label, style) + 26.0), 21.0);
            inside.cut_left(24.0)
        }
    };
    match item.icon {
        Some(Icon::Link) if icon.h > 30.0 => linked_pair(canvas, icon),
        Some(Icon::Mine) if icon.h > 30.0 => minefield(canvas, icon),
        Some(named) => canvas.symbol(Symbol::Of(named), icon, (icon.h * 0.85).min(40.0), icon_ink),
        None => {}
    }
    canvas.write(&item.label, style, ink, inside);
    calendar::tick(canvas, &item.value, area);
}

/// Three cells side by side in the middle of `area`.
fn three_cells(area: Rect, aspect: f32) -> impl Iterator<Item = Rect> {
    let side = (area.h * 0.85 / aspect).min(area.w / 3.4).floor();
    area.middle(3.0 * side + 4.0, side * aspect).columns(3, 2.0)
}

fn linked_pair(canvas: &mut Canvas, area: Rect) {
    for (cell, kind) in three_cells(area, TILE_ASPECT).zip([0, 1, 0]) {
        square::tile(canvas, kind, cell, canvas.theme.tile);
    }
}

fn minefield(canvas: &mut Canvas, area: Rect) {
    for (cell, face) in three_cells(area, 1.0).zip([Face::Number(2), Face::Flag, Face::Mine]) {
        canvas.fill(cell, 4.0, canvas.theme.open);
        square::draw(canvas, Square::of(face), cell, false);
    }
}
