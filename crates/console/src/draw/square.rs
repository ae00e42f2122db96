//! One cell of a board: its slab, its face, and the signs of a mark or the cursor.

use lianlian_controller::view::{Face, Mark, Square};
use lianlian_controller::{Rgb, Theme, TileSet};

use super::canvas::{Canvas, ink, width};
use super::slab::{Slab, face_row};
use super::{Area, glyphs};
use crate::colours::{colour, mix};

/// A square, with what its board knows about it.
pub(super) struct Placed {
    pub square: Square,
    pub area: Area,
    pub ground: Rgb,
    pub has_cursor: bool,
    /// Every other cell is a shade darker where there is no room for gaps, as on a chessboard.
    pub is_odd: bool,
}

impl Placed {
    pub(super) fn draw(&self, canvas: &mut Canvas) {
        let &Self { square, area, has_cursor, .. } = self;
        if square.face == Face::Empty && !has_cursor {
            return;
        }
        let (theme, row) = (canvas.theme, face_row(area));
        let signs = if has_cursor { Some(glyphs::CURSOR) } else { glyphs::signs(square.mark) };
        let face = match square.odds.filter(|_| square.face != Face::Flag && square.sign.is_none())
        {
            Some(_) if square.is_played && row.width < 4 => {
                glyphs::signed(square, canvas.look, row.width)
            }
            Some(odds) if square.is_played => glyphs::odds(odds, 3) + "×",
            Some(odds) => glyphs::odds(odds, row.width),
            None if square.is_fogged => glyphs::FOG.repeat(2),
            None if square.face == Face::Wall => {
                let brick = if square.special.is_some() { glyphs::CRATE } else { "▒" };
                brick.repeat((row.width - 2).max(2) as usize)
            }
            None => glyphs::signed(square, canvas.look, row.width),
        };
        let spare = row.width - width(&face);
        let (slab, pen) = self.paints(theme, glyphs::tiles(canvas.look), spare);
        slab.draw(canvas, area);

        let plain = ink(pen).bg(colour(slab.top)).bold();
        // Where a sign has no room, or the cursor has taken it, the style must tell without colour.
        let mut style = if square.face == Face::Covered { plain.not_bold() } else { plain };
        if glyphs::signs(square.mark).is_some() && (has_cursor || spare == 0) {
            style = style.underlined();
        }
        if has_cursor && spare == 0 {
            style = style.fg(colour(slab.top)).bg(colour(pen)).reversed();
        }
        let start = row.x + spare / 2;
        let end = canvas.text(start, row.y, &face, style);

        let is_tile = is_tile(square);
        let is_inset = area.height == 1 && is_tile && canvas.has_blocks();
        // A tile's colour shows its mark, so the cursor is dark brackets around the face.
        let brackets = ink(theme.tile).bg(colour(theme.inks[2])).bold();
        let edge = ink(slab.top).bg(colour(slab.ground));
        let has_small_digits = !canvas.look.ascii && !canvas.has_wide_symbols;
        // A mark or the cursor keeps the left side, and the special tile the right.
        let special = square
            .special
            .and_then(|special| {
                glyphs::special_signs(special, row.right() - end, signs.is_none(), has_small_digits)
            })
            .or_else(|| square.has_gift.then(|| [glyphs::GIFT; 2].map(String::from)));
        let dark = plain.fg(colour(theme.inks[0]));
        let sides = match signs {
            _ if let Some([left, right]) = &special => {
                let left = match signs {
                    Some([sign, _]) => (sign, if has_cursor { brackets } else { plain }),
                    None => (&**left, dark),
                };
                [left, (&**right, dark)]
            }
            // Its sign tells the mark, and half a pair of brackets would only confuse.
            Some(_)
                if spare < 2 && width(&face) > 1 && (square.sign.is_some() || square.is_played) =>
            {
                return;
            }
            Some(_) if has_cursor && spare == 1 => [("", plain), ("◂", plain)],
            Some(signs) if has_cursor && is_tile => signs.map(|sign| (sign, brackets)),
            Some(signs) => signs.map(|sign| (sign, plain)),
            // The left half block is of ambiguous width, and the right one is not.
            None if is_inset && canvas.has_wide_symbols => [("▐", edge), ("▐", edge.reversed())],
            None if is_inset => [("▐", edge), ("▌", edge)],
            None => return,
        };
        for (column, (side, style)) in [start - 1, end].into_iter().zip(sides) {
            if (row.x..row.right()).contains(&column) {
                canvas.text(column, row.y, side, style);
            }
        }
    }

    /// The slab, and the ink of a face that leaves `spare` columns of it in sight.
    fn paints(&self, theme: &Theme, tiles: TileSet, spare: i32) -> (Slab, Rgb) {
        let (top, side, pen) = unmarked(theme, tiles, self.square);
        let is_tile = is_tile(self.square);
        let mark = match self.square.mark {
            Some(Mark::Selected) => Some(theme.selected),
            Some(Mark::Hint) => Some(theme.hint),
            Some(Mark::Related) => Some(theme.related),
            Some(Mark::Danger) => Some(theme.danger),
            Some(Mark::SupposedMine | Mark::SupposedSafe) => Some(theme.supposed()),
            Some(Mark::Pressed | Mark::KnownMine | Mark::KnownSafe | Mark::Doubted) | None => None,
        };
        let (top, pen) = match mark {
            Some(mark) if is_tile && spare < 2 => (vivid(mark), theme.inks[0]),
            Some(mark) => (mark, if is_tile { pen } else { theme.inks[0] }),
            None if matches!(self.square.mark, Some(Mark::Pressed | Mark::KnownSafe)) => {
                return (Slab { top: theme.open, side: None, ground: self.ground }, theme.dim);
            }
            None if self.has_cursor && is_tile && spare < 2 => (theme.inks[2], theme.tile),
            None if self.has_cursor && is_tile => (top, pen),
            None if self.has_cursor && self.square.face != Face::Exploded => {
                (theme.accent, theme.on_accent)
            }
            None if self.is_odd && self.area.height == 1 => {
                (mix(top, side.unwrap_or(top), 38), pen)
            }
            None => (top, pen),
        };
        (Slab { top, side, ground: self.ground }, pen)
    }
}

fn is_tile(square: Square) -> bool {
    square.is_fogged || matches!(square.face, Face::Tile(_))
}

/// The top, the side and the ink.
fn unmarked(theme: &Theme, tiles: TileSet, square: Square) -> (Rgb, Option<Rgb>, Rgb) {
    let raised = |top, pen| (top, Some(mix(top, Rgb(0, 0, 0), 30)), pen);
    match (square.face, square.odds) {
        _ if square.is_fogged => raised(mix(theme.tile, theme.dim, 70), theme.inks[0]),
        (Face::Tile(index), _) if square.has_gift => raised(Theme::GIFT, tiles.ink(index, theme)),
        (Face::Tile(index), _) if let Some(special) = square.special => {
            raised(theme.special(special), tiles.ink(index, theme))
        }
        (Face::Wall, _) if let Some(special) = square.special => {
            raised(theme.special(special), theme.inks[0])
        }
        (Face::Tile(index), _) => (theme.tile, Some(theme.tile_side), tiles.ink(index, theme)),
        (Face::Wall, _) => raised(theme.wall, mix(theme.wall, theme.table, 60)),
        (Face::Flag | Face::WrongFlag, _) => raised(theme.covered, theme.flag),
        (_, None) if square.mark == Some(Mark::KnownMine) => raised(theme.covered, theme.flag),
        (_, Some(0)) => raised(theme.hint, theme.inks[0]),
        (_, Some(100)) => raised(theme.danger, theme.inks[0]),
        (Face::Covered, None) => raised(theme.covered, mix(theme.covered, theme.text, 45)),
        (Face::Covered | Face::Question | Face::Mine, _) => raised(theme.covered, theme.text),
        _ if square.is_dimmed => (theme.open, None, mix(theme.open, theme.dim, 45)),
        (Face::Number(number), _) => {
            (theme.open, None, theme.numbers[usize::from(number.clamp(1, 8)) - 1])
        }
        (Face::Exploded, _) => (vivid(theme.danger), None, theme.inks[0]),
        (Face::Empty, _) => (theme.table, None, theme.text),
    }
}

/// A pastel made strong, to be seen around a face that covers most of it.
fn vivid(Rgb(red, green, blue): Rgb) -> Rgb {
    let high = red.max(green).max(blue);
    let deepen = |channel: u8| channel.saturating_sub(high - channel);
    Rgb(deepen(red), deepen(green), deepen(blue))
}
