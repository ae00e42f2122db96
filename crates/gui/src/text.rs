//! Breaks text into lines. The platform's typesetter places the letters of each.

use std::collections::HashMap;
use std::sync::Arc;

use lianlian_controller::unbreakable_pieces;
use macroquad::math::{IVec2, Vec2, ivec2, vec2};
use unicode_segmentation::UnicodeSegmentation;

use crate::font::{Font, Line};
use crate::platform::{Glyph, Typesetter};
use crate::raster::Raster;

/// The height of a line, as a multiple of the size of its letters.
pub(crate) const LEADING: f32 = 1.3;

/// Shaped text. Lengths are in pixels.
pub(crate) struct Label {
    /// Each glyph, and where its baseline begins.
    pub(crate) glyphs: Vec<(Glyph, IVec2)>,
    pub(crate) size: Vec2,
    #[cfg(test)]
    pub(crate) text: String,
    /// Whether it was made to break off.
    #[cfg(test)]
    pub(crate) is_cut: bool,
    /// Whether a line ends inside a word.
    #[cfg(test)]
    pub(crate) splits_a_word: bool,
}

/// How lines of unequal length line up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    /// The share of spare room that goes to the left.
    pub(crate) fn share(self) -> f32 {
        match self {
            Self::Left => 0.0,
            Self::Centre => 0.5,
            Self::Right => 1.0,
        }
    }
}

/// How to set some text. Lengths are in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Setting {
    pub(crate) size: u16,
    pub(crate) bold: bool,
    pub(crate) align: Align,
    /// Where to wrap.
    pub(crate) width: Option<u16>,
    /// After how many lines to break off with an ellipsis.
    pub(crate) lines: Option<u16>,
}

/// The fonts, and the text that they have set lately.
pub(crate) struct Fonts {
    typesetter: Typesetter,
    labels: HashMap<(String, Setting), Arc<Label>>,
    widths: HashMap<(String, Font), f32>,
    has_chinese: bool,
}

impl Fonts {
    pub(crate) fn new() -> Self {
        Self::with(Typesetter::new())
    }

    /// Only the font that every machine has.
    #[cfg(test)]
    pub(crate) fn embedded() -> Self {
        Self::with(Typesetter::embedded())
    }

    fn with(mut typesetter: Typesetter) -> Self {
        let has_chinese = typesetter.has_chinese();
        Self { typesetter, labels: HashMap::new(), widths: HashMap::new(), has_chinese }
    }

    pub(crate) fn has_chinese(&self) -> bool {
        self.has_chinese
    }

    pub(crate) fn label(&mut self, text: &str, setting: Setting) -> Arc<Label> {
        // A clock or a score makes new text without end.
        if self.labels.len() > 2000 {
            self.labels.clear();
            self.widths.clear();
        }
        let key = (text.to_owned(), setting);
        if let Some(label) = self.labels.get(&key) {
            return Arc::clone(label);
        }
        let label = Arc::new(self.set(text, setting));
        self.labels.insert(key, Arc::clone(&label));
        label
    }

    /// A glyph in white, or in its own colours, with the offset from its baseline to its corner.
    pub(crate) fn rasterise(&mut self, glyph: Glyph) -> Option<(Raster, IVec2)> {
        self.typesetter.rasterise(glyph)
    }

    fn set(&mut self, text: &str, setting: Setting) -> Label {
        // Tabular figures would space out a sentence's hyphens.
        let tabular = !text.contains(char::is_alphabetic);
        let font = Font { size: setting.size.max(1), bold: setting.bold, tabular };
        let mut texts = match setting.width {
            Some(room) => self.wrap(text, font, room.into()),
            None => vec![text.into()],
        };
        if let Some(most) = setting.lines.map(usize::from).filter(|&most| most < texts.len()) {
            texts.truncate(most);
            if let Some(last) = texts.last_mut() {
                let kept = last.trim_end().grapheme_indices(true).nth_back(1);
                last.replace_range(kept.map_or(0, |(start, _)| start).., "…");
            }
        }
        let set_line = |line: &String| self.typesetter.line(line.trim_end(), font);
        let lines: Vec<Line<Glyph>> = texts.iter().map(set_line).collect();
        let width = lines.iter().map(|line| line.1).fold(0.0, f32::max);
        let size = f32::from(font.size);
        let (pitch, mut glyphs, mut top) = ((size * LEADING).round(), Vec::new(), 0.0);
        for (placed, line_width) in lines {
            // Capitals sit in the middle of the line, whichever fonts share it.
            let baseline = (top + pitch / 2.0 + size * 0.364).round();
            let indent = ((width - line_width) * setting.align.share()).round();
            let start = ivec2(indent as i32, baseline as i32);
            glyphs.extend(placed.into_iter().map(|(glyph, place)| (glyph, start + place)));
            top += pitch;
        }
        Label {
            glyphs,
            size: vec2(width, top),
            #[cfg(test)]
            text: text.into(),
            #[cfg(test)]
            is_cut: setting.lines.is_some(),
            #[cfg(test)]
            splits_a_word: texts.array_windows().any(|[before, after]| {
                let is_letter = |letter: char| letter.is_ascii_lowercase();
                before.ends_with(is_letter) && after.starts_with(is_letter)
            }),
        }
    }

    /// Fills each line in turn. A word that is longer than a line breaks anywhere.
    fn wrap(&mut self, text: &str, font: Font, room: f32) -> Vec<String> {
        let (mut lines, mut used) = (Vec::<String>::new(), 0.0);
        for word in unbreakable_pieces(text) {
            let is_too_long = self.width(word.trim_end(), font) > room;
            let pieces = if is_too_long { word.graphemes(true).collect() } else { vec![word] };
            for piece in pieces {
                let fits = used + self.width(piece.trim_end(), font) <= room;
                match lines.last_mut().filter(|_| fits || piece.trim().is_empty()) {
                    Some(line) => line.push_str(piece),
                    None => {
                        lines.push(piece.into());
                        used = 0.0;
                    }
                }
                used += self.width(piece, font);
            }
        }
        lines
    }

    fn width(&mut self, text: &str, font: Font) -> f32 {
        *self
            .widths
            .entry((text.into(), font))
            .or_insert_with(|| self.typesetter.line(text, font).1)
    }
}
