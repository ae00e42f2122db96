//! The title screen: the game's name on tiles, with two of them linked, over the main menu.

use lianlian_controller::view::Menu;

use super::canvas::{Canvas, ink};
use super::slab::{self, Slab};
use super::{Area, Offset, Viewport, menu, route};
use crate::colours::colour;

pub(super) fn draw(
    canvas: &mut Canvas,
    area: Area,
    name: &str,
    tagline: &str,
    menu: &Menu,
    viewport: &mut Viewport,
) {
    let letters: Vec<char> = name.to_uppercase().chars().collect();
    let (across, rows) = (letters.len() as i32, menu.rows().count() as i32);
    // A face is centred only where the tile's width and its own are both odd or both even.
    let extra = i32::from(!name.is_ascii());
    let pitches = [Offset::new(6 + extra, 3), Offset::new(4 + extra, 2)];
    let pitch = pitches
        .into_iter()
        .find(|pitch| area.holds(Offset::new(across * pitch.x, pitch.y + 3 + rows)));
    let above = pitch.map_or(2, |pitch| pitch.y + 3);
    let below =
        Some(menu::roomy_height(menu)).filter(|roomy| above + roomy <= area.height).unwrap_or(rows);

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
    menu::draw(canvas, area, menu, viewport);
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
        route::draw(canvas, &[from, over(from), over(to), to], route::SOLID, ink(theme.accent));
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
