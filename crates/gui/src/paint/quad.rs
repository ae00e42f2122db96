//! Textured quads, and which part of the window differs between two frames of them.

use macroquad::math::{Rect, Vec2, vec2};
use macroquad::miniquad::TextureId;

use crate::geometry::rect;

/// The corners of a quad, in the order that they are listed everywhere.
pub(super) const CORNERS: [Vec2; 4] =
    [vec2(0.0, 0.0), vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(1.0, 1.0)];

/// A piece of a texture, and where it goes. Lengths are in pixels.
#[derive(Clone, PartialEq)]
pub(super) struct Quad<T = TextureId> {
    pub(super) texture: T,
    /// From 0 to 1.
    pub(super) source: Rect,
    pub(super) corners: [Vec2; 4],
    /// The tints of the top and the bottom, with their alpha multiplied in.
    pub(super) tints: [[u8; 4]; 2],
    /// Nothing is painted outside this.
    pub(super) clip: Rect,
}

impl<T> Quad<T> {
    /// The whole pixels that it may touch, if any.
    pub(super) fn bounds(&self) -> Option<Rect> {
        let least = self.corners.into_iter().fold(Vec2::MAX, Vec2::min).floor();
        let most = self.corners.into_iter().fold(Vec2::MIN, Vec2::max).ceil();
        overlap(rect(least, most - least), self.clip)
    }
}

/// What two rectangles share, unless it has no area.
pub(super) fn overlap(one: Rect, other: Rect) -> Option<Rect> {
    one.intersect(other).filter(|shared| shared.w > 0.0 && shared.h > 0.0)
}

/// A rectangle outside which both frames look the same.
pub(super) fn damage<T: PartialEq>(before: &[Quad<T>], after: &[Quad<T>]) -> Option<Rect> {
    let same_start = before.iter().zip(after).take_while(|(old, new)| old == new).count();
    let (before, after) = (&before[same_start..], &after[same_start..]);
    let same_end =
        before.iter().rev().zip(after.iter().rev()).take_while(|(old, new)| old == new).count();
    let changed = before[..before.len() - same_end].iter().chain(&after[..after.len() - same_end]);
    changed.filter_map(Quad::bounds).reduce(Rect::combine_with)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Squares of 10 pixels in a row, each with its texture and its left edge.
    fn frame(squares: &[(char, f32)]) -> Vec<Quad<char>> {
        let quad = |&(texture, left): &(char, f32)| Quad {
            texture,
            source: Rect::default(),
            corners: CORNERS.map(|corner| corner * 10.0 + Vec2::X * left),
            tints: Default::default(),
            clip: Rect::new(0.0, 0.0, 100.0, 100.0),
        };
        squares.iter().map(quad).collect()
    }

    #[test]
    fn damage_covers_what_came_went_or_moved_and_no_more() {
        let before = frame(&[('a', 0.0), ('b', 20.0), ('c', 80.0)]);
        let damaged =
            |after| damage(&before, &frame(after)).map(|area| (area.left(), area.right()));
        assert_eq!(damaged(&[('a', 0.0), ('b', 20.0), ('c', 80.0)]), None);
        assert_eq!(damaged(&[('a', 0.0), ('c', 80.0)]), Some((20.0, 30.0)));
        assert_eq!(damaged(&[('a', 0.0), ('b', 40.5), ('c', 80.0)]), Some((20.0, 51.0)));
        assert_eq!(
            damaged(&[('a', 0.0), ('b', 20.0), ('c', 80.0), ('c', 95.0)]),
            Some((95.0, 100.0))
        );
    }
}
