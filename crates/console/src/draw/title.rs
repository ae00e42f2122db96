//! The title screen: the game's name on tiles, with two of them linked, over the main menu.

use lianlian_controller::view::{Menu, Rank};

use super::canvas::{Canvas, SOLID, ink};
use super::menu::Slot;
use super::slab::{self, Slab};
use super::{Area, Offset, Viewport, glyphs, menu, route};
use crate::colours::colour;

const WIDEST: i32 = 59;

pub(super) fn draw(
    canvas: &mut Canvas,
    area: Area,
    name: &str,
    tagline: &str,
    menu: &Menu,
    viewport: &mut Viewport,
) {
    let letters: Vec<char> = name.to_uppercase().chars().collect();
    let across = letters.len() as i32;
    let spacings = [0, 1, 2].map(|air| places(menu, area.width.min(WIDEST), air));
    let rows = menu::extent(&spacings[0]).y;
    // A face is centred only where the tile's width and its own are both odd or both even.
    let extra = i32::from(!name.is_ascii());
    let pitches = [Offset::new(6 + extra, 3), Offset::new(4 + extra, 2)];
    let pitch = pitches
        .into_iter()
        .find(|pitch| area.holds(Offset::new(across * pitch.x, pitch.y + 3 + rows)));
    let above = pitch.map_or(2, |pitch| pitch.y + 3);
    let fitting = spacings.iter().rfind(|places| above + menu::extent(places).y <= area.height);
    let places = fitting.unwrap_or(&spacings[0]);
    let below = menu::extent(places).y;

    let mut area = area.middle(Offset::new(area.width, above + below));
    let (theme, heading) = (canvas.theme, area.take_top(above));
    match pitch {
        Some(pitch) => {
            logo(
                canvas,
                heading.row(1).middle(Offset::new(across * pitch.x - 1, 1)),
                pitch,
                &letters,
            );
            canvas.centred(heading.row(pitch.y + 1), tagline, ink(theme.dim).italic());
        }
        None => canvas.centred(heading, name, ink(theme.accent).bold()),
    }
    menu::scroll(canvas, area, menu, places, viewport, item);
}

/// Each item's place. `air` 1 puts gaps between the groups, and 2 also makes the games taller.
fn places(menu: &Menu, columns: i32, air: i32) -> Vec<Area> {
    let (mut places, mut y, mut above) = (Vec::new(), 0, None);
    for (_, items) in menu.rows() {
        let (rank, count) = (items[0].rank, items.len() as i32);
        let is_new_part = above.is_some() && (rank != Rank::Minor || above != Some(rank));
        y += i32::from(items[0].heading.is_some())
            + i32::from(is_new_part && air > 0 && (air > 1 || items[0].heading.is_none()));
        let height = match rank {
            Rank::Main if air > 1 => 3,
            _ if count > 1 && items.iter().any(|item| item.note.is_some()) => 2,
            _ => 1,
        };
        let edge = |column: i32| (columns + 1) * column / count;
        places.extend(
            (0..count).map(|column| {
                Area::new(edge(column), y, edge(column + 1) - edge(column) - 1, height)
            }),
        );
        (y, above) = (y + height, Some(rank));
    }
    places
}

fn item(canvas: &mut Canvas, slot: Slot) {
    let (Slot { item, area, .. }, theme) = (slot, canvas.theme);
    if let Some(heading) = &item.heading {
        canvas.text(area.x, area.y - 1, heading, ink(theme.dim));
    }
    let style = slot.chip(canvas, area);
    let label = format!("{} {}", item.label, glyphs::tick(&item.value));
    let (label, row) = (label.trim_end(), area.row((area.height - 1) / 2));
    match (&item.note, item.rank) {
        (Some(note), _) if area.height == 1 => {
            canvas.centred(row.inset(1, 0), &format!("{label} · {note}"), style)
        }
        (Some(note), _) => {
            canvas.centred(row, label, style);
            canvas.centred(row.row(1), note, slot.accent(canvas, style).not_bold());
        }
        (_, Rank::Main) => canvas.centred(row, label, slot.accent(canvas, style).bold()),
        _ => canvas.centred(row, label, style),
    }
}

fn logo(canvas: &mut Canvas, first_row: Area, pitch: Offset, letters: &[char]) {
    let theme = canvas.theme;
    let place = |index: usize| {
        Area::new(first_row.x + index as i32 * pitch.x, first_row.y, pitch.x, pitch.y)
    };
    let twin = (1..letters.len()).find(|&index| letters[index] == letters[0]);
    if let Some(twin) = twin {
        let [from, to] = [0, twin].map(|index| slab::centre(place(index)));
        let over = |end: Offset| Offset::new(end.x, first_row.y - 1);
        route::draw(canvas, &[from, over(from), over(to), to], SOLID, ink(theme.accent));
    }
    for (index, letter) in letters.iter().enumerate() {
        let top = if index == 0 || Some(index) == twin { theme.selected } else { theme.tile };
        Slab { top, side: Some(theme.tile_side), ground: theme.background }
            .draw(canvas, place(index));
        let kind = letters.iter().position(|other| other == letter).unwrap_or(0);
        let style = ink(theme.inks[(kind + 1) % theme.inks.len()]).bg(colour(top)).bold();
        canvas.centred(slab::face_row(place(index)), &letter.to_string(), style);
    }
}
