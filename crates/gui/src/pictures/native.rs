//! Draws pictures with resvg.

use std::task::Poll;

use macroquad::math::{UVec2, Vec2, vec2};
use resvg::tiny_skia::{FilterQuality, Pixmap, PixmapPaint, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

use super::Fit;
use crate::raster::Raster;

/// A picture that can be drawn at any size.
pub(crate) enum Picture {
    Vector(Box<Tree>),
    Bitmap(Pixmap),
}

impl Picture {
    pub(crate) fn from_svg(svg: String) -> Option<Self> {
        let tree =
            Tree::from_data(svg.as_bytes(), &Options::default(), &Resolvers::default()).ok()?;
        Some(Self::Vector(Box::new(tree)))
    }

    /// Only a browser's is ever pending.
    pub(crate) fn raster(&self, size: UVec2, fit: Fit) -> Poll<Option<Raster>> {
        Poll::Ready(self.render(size.x, size.y, fit).map(Raster::from))
    }

    /// Draws the picture in the middle of a new pixmap.
    pub(crate) fn render(&self, width: u32, height: u32, fit: Fit) -> Option<Pixmap> {
        let mut pixmap = Pixmap::new(width, height)?;
        let frame = vec2(width as f32, height as f32);
        let zoom = match fit {
            Fit::Inside => (frame / self.size()).min_element(),
            Fit::Cover => (frame / self.size()).max_element(),
        };
        let corner = (frame - self.size() * zoom) / 2.0;
        let transform = Transform::from_scale(zoom, zoom).post_translate(corner.x, corner.y);
        match self {
            Self::Vector(tree) => resvg::render(tree, transform, &mut pixmap.as_mut()),
            // Sampling skips pixels when it shrinks by more than half, so go by halves.
            Self::Bitmap(bitmap) if zoom < 0.45 && bitmap.width().min(bitmap.height()) > 1 => {
                let half = self.render(bitmap.width() / 2, bitmap.height() / 2, Fit::Cover)?;
                return Self::Bitmap(half).render(width, height, fit);
            }
            Self::Bitmap(bitmap) => {
                let paint = PixmapPaint { quality: FilterQuality::Bilinear, ..Default::default() };
                pixmap.draw_pixmap(0, 0, bitmap.as_ref(), &paint, transform, None);
            }
        }
        Some(pixmap)
    }

    pub(super) fn size(&self) -> Vec2 {
        match self {
            Self::Vector(tree) => vec2(tree.size().width(), tree.size().height()),
            Self::Bitmap(bitmap) => vec2(bitmap.width() as f32, bitmap.height() as f32),
        }
    }
}
