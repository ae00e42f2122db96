//! Sets a line of text with letters that the browser measures and draws. A page cannot read the
//! system's fonts, and a shaper of our own would be a quarter of the download.

use std::collections::HashMap;

use macroquad::math::{IVec2, ivec2};
use serde::Deserialize;
use unicode_segmentation::UnicodeSegmentation;

use super::bridge::Call;
use crate::font::{Font, Line};
use crate::raster::{Pixels, Raster};

/// The size at which widths are measured.
const SAMPLE: u16 = 200;

/// Small letters are drawn at so many places within a pixel, to keep their spacing even.
const PHASES: f32 = 3.0;
const SMALL: u16 = 24;

/// A character with its accents, or an emoji, at one size.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Glyph {
    letter: usize,
    font: Font,
    phase: u8,
}

/// In pixels, with the ink's reach from the start of the baseline.
#[derive(Default, Deserialize)]
struct Measures {
    width: f32,
    left: f32,
    right: f32,
    ascent: f32,
    descent: f32,
}

#[derive(Default)]
pub(crate) struct Typesetter {
    /// The letters that have been met, and the place of each in this list.
    letters: Vec<String>,
    places: HashMap<String, usize>,
    /// The widths in ems of letters and of pairs, plain and bold.
    widths: [HashMap<String, f32>; 2],
}

impl Typesetter {
    pub(crate) fn new() -> Self {
        Self::default()
    }

    pub(crate) fn has_chinese(&mut self) -> bool {
        Call::HasChinese.ask().unwrap_or(true)
    }

    pub(crate) fn line(&mut self, text: &str, font: Font) -> Line<Glyph> {
        let (mut glyphs, mut pen) = (Vec::new(), 0.0);
        let mut letters = text.graphemes(true).peekable();
        while let Some(letter) = letters.next() {
            let own = self.width(letter, font);
            let (indent, advance) = match letters.peek() {
                _ if font.tabular && letter.as_bytes()[0].is_ascii_digit() => {
                    let figure = self.width("0", font);
                    ((figure - own) / 2.0, figure)
                }
                // Measuring the pair includes its kerning.
                Some(next) if !font.tabular && letter.is_ascii() && next.is_ascii() => {
                    (0.0, self.width(&[letter, next].concat(), font) - self.width(next, font))
                }
                _ => (0.0, own),
            };
            let x = if font.size < SMALL { pen + indent } else { f32::round(pen + indent) };
            let phase = ((x - x.floor()) * PHASES) as u8;
            glyphs.push((
                Glyph { letter: self.meet(letter), font, phase },
                ivec2(x.floor() as i32, 0),
            ));
            pen += advance;
        }
        (glyphs, pen)
    }

    pub(crate) fn rasterise(&mut self, glyph: Glyph) -> Option<(Raster, IVec2)> {
        let (text, Font { size, bold, .. }) = (&self.letters[glyph.letter], glyph.font);
        let Measures { left, right, ascent, descent, .. } =
            Call::Measure { text, size, bold }.ask()?;
        let corner = ivec2(left.ceil() as i32, ascent.ceil() as i32) + 1;
        let extent = corner + ivec2(right.ceil() as i32, descent.ceil() as i32) + 2;
        let extent = extent.max(IVec2::ONE).as_uvec2();
        let origin = [corner.x as f32 + f32::from(glyph.phase) / PHASES, corner.y as f32];
        Call::DrawLetter { text, size, bold, origin, extent: extent.to_array() }.send(&[]).ok()?;
        Some((Raster { size: extent, pixels: Pixels::Sheet }, -corner))
    }

    fn meet(&mut self, letter: &str) -> usize {
        *self.places.entry(letter.into()).or_insert_with(|| {
            self.letters.push(letter.into());
            self.letters.len() - 1
        })
    }

    fn width(&mut self, text: &str, Font { size, bold, .. }: Font) -> f32 {
        let ems = self.widths[usize::from(bold)].entry(text.into()).or_insert_with(|| {
            let measures: Measures =
                Call::Measure { text, size: SAMPLE, bold }.ask().unwrap_or_default();
            measures.width / f32::from(SAMPLE)
        });
        *ems * f32::from(size)
    }
}
