//! The items of a battle, as tokens.

use lianlian_controller::{BattleItem, Rgb};
use macroquad::math::Rect;

use super::canvas::Canvas;
use crate::art::Symbol;
use crate::colour::WHITE;

/// Each is dark enough for a white icon.
pub(super) fn colour(item: BattleItem) -> Rgb {
    match item {
        BattleItem::Freeze => Rgb(24, 116, 200),
        BattleItem::Fog => Rgb(96, 106, 126),
        BattleItem::Mirror => Rgb(142, 68, 200),
        BattleItem::Shield => Rgb(30, 128, 76),
        _ => Rgb(178, 96, 16),
    }
}

/// An item as a round token that fills `place`.
pub(super) fn token(canvas: &mut Canvas, item: BattleItem, place: Rect) {
    canvas.fill(place, place.w / 2.0, colour(item));
    canvas.symbol(Symbol::Of(item.icon()), place, (place.w * 0.7).round(), WHITE);
}
