//! Rounded rectangles of any size, stretched from one small sprite.

use macroquad::math::{Rect, UVec2, Vec2, vec2};

use crate::geometry::Cut;
use crate::raster::{Pixels, Raster};
use crate::scene::Edge;

/// The look of a slab's corners, in whole pixels.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Corner {
    radius: u16,
    line: Option<u16>,
    blur: u16,
}

impl Corner {
    pub(super) fn new(area: Rect, radius: f32, edge: Edge, scale: f32) -> Self {
        let pixels = |points: f32| (points * scale).round().max(1.0) as u16;
        let (line, blur) = match edge {
            Edge::Sharp => (None, 0),
            Edge::Line(width) => (Some(pixels(width)), 0),
            Edge::Soft(distance) => (None, pixels(distance)),
        };
        let radius = pixels(radius).max(blur).max(line.unwrap_or(0));
        Self { radius: radius.min((area.size().min_element() / 2.0) as u16), line, blur }
    }

    /// Four corners, with a cross of two pixels between them to stretch.
    pub(super) fn render(self) -> Raster {
        let side = 2 * u32::from(self.radius + self.blur) + 2;
        let mut bytes = vec![0; (4 * side * side) as usize];
        for (index, pixel) in (0..).zip(bytes.chunks_exact_mut(4)) {
            let point =
                vec2((index % side) as f32, (index / side) as f32) + 0.5 - side as f32 / 2.0;
            let depth = f32::from(self.radius) - (point.abs() - 1.0).max(Vec2::ZERO).length();
            pixel.fill((self.coverage(depth) * 255.0).round() as u8);
        }
        Raster { size: UVec2::splat(side), pixels: Pixels::Rgba(bytes) }
    }

    /// How much paint a pixel gets whose centre is `depth` inside the edge.
    fn coverage(self, depth: f32) -> f32 {
        let inside = |depth: f32| (depth + 0.5).clamp(0.0, 1.0);
        match (self.line, self.blur) {
            (Some(width), _) => inside(depth) - inside(depth - f32::from(width)),
            (None, 0) => inside(depth),
            (None, blur) => {
                let share = inside(depth / (2.0 * f32::from(blur)));
                share * share * (3.0 - 2.0 * share)
            }
        }
    }

    /// The up to nine parts of a slab that covers `area`, each with its part of `sprite`.
    pub(super) fn slices(self, area: Rect, sprite: Rect) -> impl Iterator<Item = (Rect, Rect)> {
        let (blur, reach) = (f32::from(self.blur), f32::from(self.radius + self.blur));
        let area = area.inset(-blur, -blur);
        let thirds = move |start: f32, length: f32, source: f32| {
            [
                (start, reach, source, reach),
                (start + reach, length - 2.0 * reach, source + reach + 0.5, 1.0),
                (start + length - reach, reach, source + reach + 2.0, reach),
            ]
        };
        let (across, down) = (thirds(area.x, area.w, sprite.x), thirds(area.y, area.h, sprite.y));
        // A line has no middle, and that of a glow or shadow lies behind what casts it.
        let has_middle = self.line.is_none() && self.blur == 0;
        (0..9).filter(move |&part| part != 4 || has_middle).map(move |part| {
            let ((x, w, u, source_w), (y, h, v, source_h)) = (across[part % 3], down[part / 3]);
            (Rect::new(x, y, w, h), Rect::new(u, v, source_w, source_h))
        })
    }
}
