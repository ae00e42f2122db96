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

/// The height of a usual row where there is room.
const ROW: f32 = 56.0;

/// A narrower item has smaller letters.
const WIDE: f32 = 180.0;

const LARGE: Style = Style::LABEL.sized(19.0);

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
    // The large items share one size of letters, which their longest name sets.
    let large = menu.items.iter().zip(&places).filter(|(item, _)| item.rank == Rank::Main);
    let fit = large.map(|(item, place)| (place.w - 12.0) / canvas.width(&item.label, LARGE));
    let large = LARGE.size * fit.fold(1.0, f32::min);
    menu::scroll(canvas, menu, body, (places, false), |canvas, slot| item(canvas, slot, large));
}

/// The height that the menu would like.
pub(super) fn menu_height(menu: &Menu, spacing: Spacing) -> f32 {
    places(menu, spacing, 0.0, 1.0).last().map_or(0.0, |last| last.bottom()) + 2.0 * MENU_MARGIN
}

/// Each item's place, with the rows squeezed to this `share` of their heights.
fn places(menu: &Menu, spacing: Spacing, width: f32, share: f32) -> Vec<Rect> {
    let (mut places, mut y) = (Vec::new(), 0.0);
    for (_, items) in menu.rows() {
        let height =
            ROW * spacing.text_scale.sqrt() * if items[0].rank == Rank::Main { 1.9 } else { 1.0 };
        let row = Rect::new(0.0, y, width, (height * share).max(spacing.target.max(40.0)));
        places.extend(row.columns(items.len(), spacing.gap));
        y = row.bottom() + spacing.gap;
    }
    places
}

fn item(canvas: &mut Canvas, Slot { item, index, is_focused, area }: Slot, large: f32) {
    let theme = canvas.theme;
    let emphasis = if is_focused { Emphasis::Strong } else { Emphasis::Plain };
    let ink = canvas.plate(area, Target::Item(index), emphasis);
    let (icon_ink, note_ink) = if is_focused { (ink, ink) } else { (theme.accent, theme.dim) };
    let (mut inside, mut style) = (area.inset(5.0, 2.0), Style::LABEL.sized(15.0).centred());
    let icon = match item.rank {
        Rank::Main if area.h >= 76.0 => {
            inside = inside.inset(0.0, 5.0);
            style = style.sized(large);
            inside.cut_top(inside.h - canvas.grown(28.0).min(inside.h * 0.5))
        }
        _ => {
            if let Some(note) = &item.note {
                inside = inside.middle(inside.w, canvas.grown(40.0).min(inside.h));
                canvas.write(
                    note,
                    Style::SMALL.sized(13.0).centred(),
                    note_ink,
                    inside.cut_bottom(inside.h * 0.44),
                );
            }
            style = style.sized(if area.w < WIDE { 15.0 } else { 17.0 });
            inside = inside.middle(
                inside.w.min(canvas.width(&item.label, style) + 26.0),
                canvas.grown(21.0).min(inside.h),
            );
            inside.cut_left(24.0)
        }
    };
    match item.icon {
        Some(Icon::Link) if icon.size().min_element() > 30.0 => linked_pair(canvas, icon),
        Some(Icon::Mine) if icon.size().min_element() > 30.0 => minefield(canvas, icon),
        Some(named) => canvas.symbol(
            Symbol::Of(named),
            icon,
            (icon.size().min_element() * 0.85).min(40.0),
            icon_ink,
        ),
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
