//! One cell of a board: its slab, its face, and the signs of a mark or the cursor.

use lianlian_controller::view::{Face, Mark, Square};
use lianlian_controller::{Rgb, Theme};
use ratatui::style::Style;

use super::canvas::{Canvas, ink, width};
use super::slab::{Slab, face_row};
use super::{Area, glyphs};
use crate::colours::{colour, mix};

/// `is_odd` cells are a shade darker where there is no room for gaps, as on a chessboard.
pub(super) fn draw(
    canvas: &mut Canvas,
    cell: Area,
    square: Square,
    has_cursor: bool,
    is_odd: bool,
) {
    let (theme, row) = (canvas.theme, face_row(cell));
    let (mut slab, mut pen) = paints(theme, square);
    if has_cursor && square.mark.is_none() && square.face != Face::Exploded {
        (slab.top, pen) = match square.face {
            Face::Tile(_) => (mix(theme.tile, theme.selected, 45), pen),
            _ => (theme.accent, theme.on_accent),
        };
    } else if let Some(side) =
        slab.side.filter(|_| is_odd && cell.height == 1 && square.mark.is_none())
    {
        slab.top = mix(slab.top, side, 28);
    }
    let signs = if has_cursor { Some(glyphs::CURSOR) } else { glyphs::signs(square.mark) };
    if square.face == Face::Empty && !has_cursor {
        return;
    }
    slab.draw(canvas, cell);

    let face = match square.odds.filter(|_| square.face != Face::Flag) {
        Some(odds) => odds_face(odds, row.width - if signs.is_some() { 2 } else { 0 }),
        None if square.face == Face::Wall => "▒".repeat((row.width - 2).max(2) as usize),
        None => glyphs::face(square.face, canvas.look).into(),
    };
    let x = row.x + (row.width - width(&face)) / 2;
    let mut style = ink(pen).bg(colour(slab.top));
    if square.face != Face::Covered {
        style = style.bold();
    }
    // Where signs have no room, or the cursor has taken it, the style alone must tell.
    let has_room = row.width > width(&face);
    if square.mark.is_some() && (has_cursor || !has_room) {
        style = style.underlined();
    }
    if has_cursor && !has_room {
        style =
            Style { fg: Some(colour(theme.accent)), bg: Some(colour(theme.on_accent)), ..style }
                .reversed();
    }
    let end = canvas.text(x, row.y, &face, style);

    let is_inset = cell.height == 1 && matches!(square.face, Face::Tile(_)) && canvas.has_blocks();
    let (sides, style) = match signs {
        Some(signs) => (signs, style.not_underlined().bold()),
        None if is_inset => (["▐", "▌"], ink(slab.top).bg(colour(slab.ground))),
        None => return,
    };
    let places = if signs.is_some() { [x - 1, end] } else { [row.x, row.right() - 1] };
    for (column, side) in places.into_iter().zip(sides) {
        if (row.x..row.right()).contains(&column) && !(x..end).contains(&column) {
            canvas.text(column, row.y, side, style);
        }
    }
}

/// Always two digits or a percent sign, so that odds cannot be taken for an open number.
fn odds_face(percent: u8, columns: i32) -> String {
    match (percent, columns) {
        (100, _) => "*".repeat(columns.clamp(2, 3) as usize),
        (_, ..=2) => format!("{percent:02}"),
        _ => format!("{percent}%"),
    }
}

/// The slab, and the ink of its face.
fn paints(theme: &Theme, square: Square) -> (Slab, Rgb) {
    let shadow = |top| Some(mix(top, Rgb(0, 0, 0), 40));
    let covered = |pen| (theme.covered, shadow(theme.covered), pen);
    let (top, side, pen) = match square.face {
        Face::Tile(index) => {
            (theme.tile, Some(theme.tile_side), theme.inks[usize::from(index) % theme.inks.len()])
        }
        Face::Wall => (theme.wall, shadow(theme.wall), mix(theme.wall, theme.table, 60)),
        Face::Covered | Face::Question => match square.odds {
            Some(0) => (theme.hint, shadow(theme.hint), theme.inks[0]),
            Some(100) => (theme.danger, shadow(theme.danger), theme.inks[0]),
            _ => covered(theme.text),
        },
        Face::Flag | Face::WrongFlag => covered(theme.flag),
        Face::Number(number) => {
            (theme.open, None, theme.numbers[usize::from(number.clamp(1, 8)) - 1])
        }
        Face::Mine => covered(theme.text),
        Face::Exploded => (theme.danger, None, theme.inks[1]),
        _ => (theme.table, None, theme.text),
    };
    let on_mark = if matches!(square.face, Face::Tile(_)) { pen } else { theme.inks[0] };
    let (top, side, pen) = match square.mark {
        Some(Mark::Selected) => (theme.selected, side, on_mark),
        Some(Mark::Hint) => (theme.hint, side, on_mark),
        Some(Mark::Related) => (theme.related, side, on_mark),
        Some(Mark::Danger) => (theme.danger, side, on_mark),
        Some(Mark::Pressed) => (theme.open, None, theme.dim),
        _ => (top, side, pen),
    };
    (Slab { top, side, ground: theme.table }, pen)
}
