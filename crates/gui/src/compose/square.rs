//! One cell of a board: a tile, a wall, or a patch of the minefield, with its mark.

use lianlian_controller::view::{Face, Icon, Mark, Square};
use lianlian_controller::{BattleItem, Rgb, Theme, TileSet};
use lianlian_core::link::Special;
use macroquad::math::{Rect, Vec2, vec2};

use super::canvas::Canvas;
use super::{field, item, special};
use crate::art::{Art, Drawing, Symbol};
use crate::colour::{Shade, WHITE};
use crate::geometry::{Cut, around};
use crate::scene::Edge;

/// A tile's height over its width. The lower part is its side.
pub(super) const TILE_ASPECT: f32 = 1.12;

pub(super) fn draw(canvas: &mut Canvas, square: Square, cell: Rect, hovered: bool) {
    let (marked, ink) = square.mark.and_then(|mark| colours(canvas.theme, mark)).unzip();
    match square.face {
        Face::Empty => {
            if let Some(ground) = marked {
                canvas.slab(cell.inset(2.0, 2.0), cell.w * 0.16, Edge::Line(2.0), ground);
            }
        }
        Face::Wall if let Some(special) = square.special => {
            special::draw(canvas, special, with_shadow(cell))
        }
        Face::Wall => {
            canvas.drawing(Drawing::Wall, marked.unwrap_or(canvas.theme.wall), with_shadow(cell))
        }
        Face::Covered if square.is_fogged => {
            tile_body(canvas, cell, item::colour(BattleItem::Fog).toward(WHITE, 0.4));
            canvas.drawing(Drawing::Cloud, WHITE, tile_top(cell));
            square.special.into_iter().for_each(|it| special::draw(canvas, it, with_shadow(cell)));
        }
        Face::Tile(kind) => {
            let lift = match square.mark {
                Some(Mark::Selected) => 0.08,
                _ if hovered => 0.03,
                _ => 0.0,
            };
            let cell = cell.offset(-canvas.screen.snap(Vec2::Y * cell.w * lift));
            let top = match square.special {
                Some(special @ (Special::Lock | Special::Key | Special::Bomb { .. })) => {
                    canvas.theme.tile.toward(canvas.theme.special(special), 0.75)
                }
                _ if square.has_gift => Theme::GIFT,
                _ => canvas.theme.tile,
            };
            let plain = top.toward(canvas.theme.selected, if hovered { 0.25 } else { 0.0 });
            if let Some(ground) = marked.or(square.has_gift.then_some(Theme::GIFT)) {
                canvas.slab(cell, cell.w * 0.2, Edge::Soft(cell.w * 0.16), ground);
            }
            tile(canvas, kind, cell, marked.unwrap_or(plain));
            outline(canvas, ink, tile_top(cell));
            square
                .special
                .into_iter()
                .for_each(|special| special::draw(canvas, special, with_shadow(cell)));
        }
        Face::Covered
        | Face::Flag
        | Face::Question
        | Face::Number(_)
        | Face::Mine
        | Face::Exploded
        | Face::WrongFlag => {
            field::draw(canvas, square, cell, marked, hovered);
            outline(canvas, ink, cell.inset(cell.w * 0.03, cell.w * 0.03));
            return;
        }
    }
    if square.has_gift {
        let badge = special::badge(with_shadow(cell));
        canvas.drawing(Drawing::Gift, WHITE, around(badge.center(), badge.size() * 1.25));
    }
    if let (Some(mark), Some(ground)) = (square.mark, marked) {
        badge(canvas, mark, ground, cell);
    }
}

/// The ground of a marked cell, and the ink of the line around it.
fn colours(theme: &Theme, mark: Mark) -> Option<(Rgb, Rgb)> {
    let [_, red, blue, green, violet, brown] = theme.inks;
    match mark {
        Mark::Selected => Some((theme.selected, brown)),
        Mark::Hint => Some((theme.hint, green)),
        Mark::Related => Some((theme.related, blue)),
        Mark::Danger => Some((theme.danger, red)),
        Mark::SupposedMine | Mark::SupposedSafe => Some((theme.supposed(), violet)),
        Mark::Pressed | Mark::KnownMine | Mark::KnownSafe | Mark::Doubted => None,
    }
}

fn outline(canvas: &mut Canvas, ink: Option<Rgb>, area: Rect) {
    if let Some(ink) = ink {
        canvas.slab(area, area.w * 0.16, Edge::Line((area.w * 0.05).max(1.5)), ink);
    }
}

/// A sign in the corner, so that no mark depends on colour alone.
fn badge(canvas: &mut Canvas, mark: Mark, ground: Rgb, cell: Rect) {
    let symbol = match mark {
        Mark::Hint => Symbol::Of(Icon::Hint),
        Mark::Related => Symbol::Eye,
        Mark::Danger => Symbol::Warning,
        Mark::Selected
        | Mark::Pressed
        | Mark::KnownMine
        | Mark::KnownSafe
        | Mark::Doubted
        | Mark::SupposedMine
        | Mark::SupposedSafe => return,
    };
    let side = (cell.w * 0.36).clamp(12.0, 26.0);
    let place = around(vec2(cell.right(), cell.y) + vec2(-0.36, 0.36) * side, Vec2::splat(side));
    canvas.picture(Art::plain(Drawing::Disc), place, canvas.theme.inks[0]);
    canvas.symbol(symbol, place, side * 0.7, ground);
}

pub(super) fn dot(canvas: &mut Canvas, cell: Rect) {
    let side = (cell.w * 0.07).max(2.0);
    canvas.picture(Art::plain(Drawing::Disc), cell.middle(side, side), WHITE.faint(0.18));
}

pub(super) fn tile(canvas: &mut Canvas, kind: u8, cell: Rect, top: Rgb) {
    tile_of(canvas, canvas.look.tiles, kind, cell, top);
}

pub(super) fn tile_of(canvas: &mut Canvas, tiles: TileSet, kind: u8, cell: Rect, top: Rgb) {
    tile_body(canvas, cell, top);
    let face = |share: f32| tile_top(cell).middle(cell.w * share, cell.w * share);
    let is_own = usize::from(kind) < canvas.stage.own_faces;
    match if is_own { Some(Art::Own(kind)) } else { Art::face(tiles, kind) } {
        Some(art @ Art::Mahjong(_)) => canvas.picture(art, face(0.83), WHITE),
        Some(art) => {
            canvas.picture(art, face(if canvas.look.is_calm { 0.86 } else { 0.75 }), WHITE)
        }
        None => written_face(canvas, tiles, kind, cell),
    }
}

fn written_face(canvas: &mut Canvas, tiles: TileSet, kind: u8, cell: Rect) {
    let tiles = if canvas.fonts.has_chinese() { tiles } else { TileSet::ASCII };
    let (text, ink) = (tiles.face(kind), tiles.ink(kind, canvas.theme));
    canvas.sign(text, cell.w * 0.62, ink, tile_top(cell).center());
}

pub(super) fn tile_body(canvas: &mut Canvas, cell: Rect, top: Rgb) {
    canvas.drawing(Drawing::Tile, top, with_shadow(cell));
}

/// The top of the tile in `art/tile.svg`.
pub(super) fn tile_top(cell: Rect) -> Rect {
    Rect::new(cell.x + cell.w * 0.025, cell.y + cell.w * 0.02, cell.w * 0.95, cell.w * 0.94)
}

/// The drawings of tiles and walls reach into the cell below.
pub(super) fn with_shadow(cell: Rect) -> Rect {
    Rect { h: cell.w * 1.2, ..cell }
}
