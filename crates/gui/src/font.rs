//! What a typesetter is asked for, and what it gives.

use macroquad::math::IVec2;

/// How letters look.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Font {
    /// In pixels.
    pub(crate) size: u16,
    pub(crate) bold: bool,
    /// Whether figures are all of one width, which keeps a clock from trembling.
    pub(crate) tabular: bool,
}

/// One line's glyphs, each with its offset from the start of the baseline, and the line's width.
pub(crate) type Line<Glyph> = (Vec<(Glyph, IVec2)>, f32);
