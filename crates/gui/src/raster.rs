//! A picture or a letter as pixels, on its way to the graphics card.

use macroquad::math::UVec2;

pub(crate) struct Raster {
    pub(crate) size: UVec2,
    pub(crate) pixels: Pixels,
}

pub(crate) enum Pixels {
    /// With their alpha multiplied in.
    Rgba(Vec<u8>),
    /// What the browser drew last. We never read it, since some browsers answer with noise.
    #[cfg(target_arch = "wasm32")]
    Sheet,
}

#[cfg(not(target_arch = "wasm32"))]
impl From<resvg::tiny_skia::Pixmap> for Raster {
    fn from(pixmap: resvg::tiny_skia::Pixmap) -> Self {
        let size = UVec2::new(pixmap.width(), pixmap.height());
        Self { size, pixels: Pixels::Rgba(pixmap.take()) }
    }
}
