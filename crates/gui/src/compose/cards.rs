//! Menus of picture cards: the boards to choose from, and levels.

use lianlian_controller::view::{ItemValue, Menu};
use macroquad::math::{Rect, Vec2, vec2};

use super::canvas::{Canvas, GAP};
use super::menu::{self, Slot};
use super::sketch;
use super::writing::Style;
use crate::art::Symbol;
use crate::geometry::{Cut, rect};
use crate::scene::Pose;

/// The widths between which a card is stretched, with its gap.
const WIDTH: (f32, f32) = (104.0, 224.0);
const LEAST_HEIGHT: f32 = 112.0;

pub(super) fn draw(canvas: &mut Canvas, menu: &Menu, area: Rect) {
    let room = menu::room(canvas, area) + GAP;
    let growth = canvas.screen.text_scale.sqrt();
    let (widths, least_height) = ((WIDTH.0 * growth, WIDTH.1 * growth), LEAST_HEIGHT * growth);
    let longest = menu.rows().map(|(_, row)| row.len()).max().unwrap_or(1);
    let pitch = |columns: usize| {
        let rows: usize = menu.rows().map(|(_, row)| row.len().div_ceil(columns)).sum();
        let width = (room.x / columns as f32).min(widths.1);
        vec2(width, (room.y / rows as f32).min(width * 1.1).max(least_height))
    };
    // A row breaks into equal parts, so that the up and down keys keep to a column. Of the ways
    // to do so, the one with the largest cards wins.
    let size = |columns: usize| {
        if pitch(columns).x < widths.0 { 0.0 } else { pitch(columns).min_element() }
    };
    let larger = |best: usize, next: usize| if size(next) > size(best) * 1.1 { next } else { best };
    let columns = (1..=longest).map(|parts| longest.div_ceil(parts)).fold(longest, larger);
    let (rows, pitch) =
        (Vec::from_iter(menu.rows().flat_map(|(_, row)| row.chunks(columns))), pitch(columns));
    let places = rows.iter().enumerate().flat_map(|(row, items)| {
        (0..items.len()).map(move |column| {
            rect(vec2(column as f32, row as f32) * pitch, (pitch - GAP).max(Vec2::ZERO))
        })
    });
    menu::scroll(canvas, menu, area, (places.collect(), false), card);
}

fn card(canvas: &mut Canvas, slot: Slot) {
    let (Slot { item, area, .. }, theme) = (slot, canvas.theme);
    let (ink, line) = (menu::ringed_plate(canvas, slot), (area.h * 0.13).clamp(19.0, 24.0));
    let tall = canvas.screen.text_scale.min(area.h / 110.0).max(1.0);
    let mut picture = area.inset(6.0, 7.0);
    // On a narrow card a long name takes two lines.
    let lines = if canvas.width(&item.label, Style::LABEL.sized(13.0)) > picture.w {
        34.0
    } else {
        line + 3.0
    };
    let (below, name) = (picture.cut_bottom(line * tall), picture.cut_bottom(lines * tall));
    let picture = picture.inset(2.0, 2.0);
    match (&item.sketch, item.icon) {
        (Some(shown), _) => {
            let pose = Pose::REST.faded(if item.enabled { 1.0 } else { 0.45 });
            canvas.posed(pose, |canvas| sketch::draw(canvas, shown, picture));
        }
        (_, Some(icon)) => {
            canvas.symbol(Symbol::Of(icon), picture, picture.h.min(96.0) * 0.5, theme.accent)
        }
        (None, None) => {}
    }
    canvas.write(&item.label, Style::LABEL.sized(line * 0.72).centred(), ink, name);
    match (&item.value, &item.note) {
        _ if !item.enabled => canvas.symbol(Symbol::Lock, below, below.h * 0.7, theme.dim),
        (&ItemValue::Stars(won), _) => canvas.stars(below, won, |_, _, _| Pose::REST),
        (_, Some(note)) => drop(canvas.write(note, Style::SMALL.centred(), theme.dim, below)),
        (
            ItemValue::None
            | ItemValue::Choice(_)
            | ItemValue::Text(_)
            | ItemValue::Typing(_)
            | ItemValue::Remark(_)
            | ItemValue::Tick(_),
            None,
        ) => {}
    }
}
