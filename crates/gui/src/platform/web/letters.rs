//! The letters that the browser draws: Chinese, and whatever else a name may hold.
//!
//! Lines are still set by cosmic-text. It takes each such letter for Inter's missing-letter box,
//! spaced out to the width that the browser measures.

use std::collections::HashMap;

use cosmic_text::{Attrs, LayoutGlyph, skrifa};
use macroquad::math::{IVec2, ivec2};
use resvg::tiny_skia::{ColorU8, Pixmap};
use serde::Deserialize;
use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, GlyphId, MetadataProvider};
use unicode_segmentation::UnicodeSegmentation;

use super::bridge::Call;
use crate::text::Setting;

/// The size at which widths are measured.
const SAMPLE: u16 = 100;

/// A character with its accents, or an emoji, at one size.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Letter {
    index: usize,
    size: u16,
    bold: bool,
}

impl Letter {
    /// Whether the device has Chinese, which is all that the game asks. A browser draws a box for a
    /// letter that it lacks, and does not say so.
    pub(crate) fn exists(self) -> bool {
        Call::HasChinese.ask().unwrap_or(true)
    }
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

/// The letters that have been met.
pub(crate) struct Letters {
    font: FontRef<'static>,
    texts: Vec<String>,
    /// Each text's place in `texts`, and its width in ems.
    known: HashMap<String, (usize, f32)>,
}

impl Letters {
    /// Takes on what `font` lacks.
    pub(crate) fn beside(font: &'static [u8]) -> Self {
        let font = FontRef::new(font).expect("build.rs wrote the font");
        Self { font, texts: Vec::new(), known: HashMap::new() }
    }

    /// `text` as cosmic-text should set it.
    pub(crate) fn spans<'a>(
        &mut self,
        text: &'a str,
        plain: &Attrs<'a>,
    ) -> Vec<(&'a str, Attrs<'a>)> {
        let (charmap, mut spans, mut done) = (self.font.charmap(), Vec::new(), 0);
        let lacks = |letter: char| !letter.is_whitespace() && charmap.map(letter).is_none();
        let metrics = self.font.glyph_metrics(Size::new(1.0), LocationRef::default());
        let box_width = metrics.advance_width(GlyphId::NOTDEF).unwrap_or_default();
        for (start, cluster) in text.grapheme_indices(true) {
            let Some(missing) = cluster.matches(lacks).next() else { continue };
            let (index, width) = self.meet(cluster);
            spans.extend((done < start).then(|| (&text[done..start], plain.clone())));
            spans.push((
                missing,
                plain.clone().metadata(index + 1).letter_spacing(width - box_width),
            ));
            done = start + cluster.len();
        }
        spans.push((&text[done..], plain.clone()));
        spans
    }

    /// The letter that `glyph` stands in for, if any.
    pub(crate) fn letter(&self, glyph: &LayoutGlyph, setting: Setting) -> Option<Letter> {
        let index = glyph.metadata.checked_sub(1).filter(|_| glyph.glyph_id == 0)?;
        Some(Letter { index, size: setting.size, bold: setting.bold })
    }

    pub(crate) fn rasterise(
        &self,
        Letter { index, size, bold }: Letter,
    ) -> Option<(Pixmap, IVec2)> {
        let text = &self.texts[index];
        let Measures { left, right, ascent, descent, .. } =
            Call::Measure { text, size, bold }.ask()?;
        let origin = ivec2(left.ceil() as i32, ascent.ceil() as i32) + 1;
        let extent = (origin + ivec2(right.ceil() as i32, descent.ceil() as i32) + 1)
            .max(IVec2::ONE)
            .as_uvec2();
        let mut pixmap = Pixmap::new(extent.x, extent.y)?;
        let drawn = Call::Draw { text, size, bold, origin: origin.into(), extent: extent.into() }
            .send(&[])
            .ok()?;
        for (pixel, &[red, green, blue, alpha]) in
            pixmap.pixels_mut().iter_mut().zip(drawn.as_chunks().0)
        {
            *pixel = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
        }
        Some((pixmap, -origin))
    }

    fn meet(&mut self, text: &str) -> (usize, f32) {
        *self.known.entry(text.into()).or_insert_with(|| {
            let measures: Measures =
                Call::Measure { text, size: SAMPLE, bold: false }.ask().unwrap_or_default();
            self.texts.push(text.into());
            (self.texts.len() - 1, measures.width / f32::from(SAMPLE))
        })
    }
}
