//! Pictures that can be drawn at any size, and the player's own: tile faces and a background.

#[cfg(not(target_arch = "wasm32"))]
mod decode;
#[cfg(not(target_arch = "wasm32"))]
mod loader;

use macroquad::math::{Vec2, vec2};
use resvg::tiny_skia::{FilterQuality, Pixmap, PixmapPaint, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

#[cfg(not(target_arch = "wasm32"))]
pub(crate) use self::loader::Loader;

/// A picture that can be drawn at any size.
pub(crate) enum Picture {
    Vector(Box<Tree>),
    Bitmap(Pixmap),
}

/// What to do when a picture has another shape than its frame.
#[derive(Clone, Copy)]
pub(crate) enum Fit {
    /// Show all of it.
    Inside,
    /// Fill the frame.
    Cover,
}

impl Picture {
    /// Reads SVG, whose classes take their looks from `style_sheet`.
    pub(crate) fn from_svg(svg: &str, style_sheet: Option<String>) -> Option<Self> {
        let options = Options { style_sheet, ..Options::default() };
        let tree = Tree::from_data(svg.as_bytes(), &options, &Resolvers::default()).ok()?;
        Some(Self::Vector(Box::new(tree)))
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

    fn size(&self) -> Vec2 {
        match self {
            Self::Vector(tree) => vec2(tree.size().width(), tree.size().height()),
            Self::Bitmap(bitmap) => vec2(bitmap.width() as f32, bitmap.height() as f32),
        }
    }
}

/// The player's own pictures.
#[derive(Default)]
pub(crate) struct Pictures {
    /// In the order of their file names.
    pub(crate) faces: Vec<Picture>,
    pub(crate) background: Option<Picture>,
}
