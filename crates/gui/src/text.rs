//! Shapes text in any script: Inter is embedded, and the rest comes from the system's fonts.

use std::collections::HashMap;
use std::sync::Arc;

use cosmic_text::{
    Attrs, Buffer, CacheKey, Ellipsize, EllipsizeHeightLimit, Family, FeatureTag, FontFeatures,
    FontSystem, Metrics, Shaping, SwashCache, SwashContent, Weight, fontdb,
};
use macroquad::math::{IVec2, Vec2, ivec2, vec2};
use resvg::tiny_skia::{ColorU8, Pixmap};

#[cfg(target_arch = "wasm32")]
use crate::platform::{Letter, Letters};

static INTER: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/inter.ttf"));

/// Families with the Simplified forms of Chinese characters, the best first.
const CHINESE_FAMILIES: [&str; 11] = [
    "Noto Sans CJK SC",
    "Microsoft YaHei UI",
    "PingFang SC",
    "Noto Sans SC",
    "Source Han Sans SC",
    "Source Han Sans CN",
    "Microsoft YaHei",
    "Hiragino Sans GB",
    "WenQuanYi Micro Hei",
    "WenQuanYi Zen Hei",
    "SimSun",
];

/// The height of a line, as a multiple of the size of its letters.
pub(crate) const LEADING: f32 = 1.3;

/// One letter at one size.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Glyph {
    InFont(CacheKey),
    /// A page cannot read the system's fonts, so the browser draws what Inter lacks.
    #[cfg(target_arch = "wasm32")]
    Lent(Letter),
}

impl Glyph {
    /// Whether it is more than the box that stands for a missing letter.
    pub(crate) fn exists(self) -> bool {
        match self {
            Self::InFont(key) => key.glyph_id != 0,
            #[cfg(target_arch = "wasm32")]
            Self::Lent(letter) => letter.exists(),
        }
    }
}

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

/// Which way lines of unequal length lean.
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

/// The fonts, and the text that they have shaped lately.
pub(crate) struct Fonts {
    system: FontSystem,
    rasteriser: SwashCache,
    labels: HashMap<(String, Setting), Arc<Label>>,
    has_chinese: Option<bool>,
    #[cfg(target_arch = "wasm32")]
    lent: Letters,
}

impl Fonts {
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn new() -> Self {
        let mut fonts = Self::embedded();
        fonts.system.db_mut().load_system_fonts();
        prefer_simplified_chinese(fonts.system.db_mut());
        // The title screen will ask, and the first answer is slow.
        fonts.has_chinese();
        fonts
    }

    /// Only the font that every machine has.
    pub(crate) fn embedded() -> Self {
        let mut database = fontdb::Database::new();
        database.load_font_source(fontdb::Source::Binary(Arc::new(INTER)));
        Self {
            // The locale picks the Simplified forms of Chinese characters.
            system: FontSystem::new_with_locale_and_db("zh-CN".into(), database),
            rasteriser: SwashCache::new(),
            labels: HashMap::new(),
            has_chinese: None,
            #[cfg(target_arch = "wasm32")]
            lent: Letters::beside(INTER),
        }
    }

    pub(crate) fn has_chinese(&mut self) -> bool {
        self.has_chinese.unwrap_or_else(|| {
            let setting =
                Setting { size: 16, bold: true, align: Align::Left, width: None, lines: None };
            let found = self.label("连", setting).glyphs.iter().all(|(glyph, _)| glyph.exists());
            *self.has_chinese.insert(found)
        })
    }

    pub(crate) fn label(&mut self, text: &str, setting: Setting) -> Arc<Label> {
        // A clock or a score makes new text without end.
        if self.labels.len() > 2000 {
            self.labels.clear();
        }
        let key = (text.to_owned(), setting);
        if let Some(label) = self.labels.get(&key) {
            return Arc::clone(label);
        }
        let label = Arc::new(self.shape(text, setting));
        self.labels.insert(key, Arc::clone(&label));
        label
    }

    /// A glyph in white, or in its own colours, with the way from its baseline to its corner.
    pub(crate) fn rasterise(&mut self, glyph: Glyph) -> Option<(Pixmap, IVec2)> {
        match glyph {
            Glyph::InFont(key) => self.rasterise_from_font(key),
            #[cfg(target_arch = "wasm32")]
            Glyph::Lent(letter) => self.lent.rasterise(letter),
        }
    }

    fn shape(&mut self, text: &str, setting: Setting) -> Label {
        let size = f32::from(setting.size.max(1));
        let mut features = FontFeatures::new();
        // Figures of one width keep a clock from trembling, but would space out a sentence's hyphens.
        if !text.contains(char::is_alphabetic) {
            features.enable(FeatureTag::new(b"tnum"));
        }
        // Chinese fonts seldom have other weights than these two.
        let weight = if setting.bold { Weight::BOLD } else { Weight::NORMAL };
        let family = Family::Name("Inter Variable");
        let attributes = Attrs::new().family(family).weight(weight).font_features(features);

        let mut buffer = Buffer::new_empty(Metrics::new(size, (size * LEADING).round()));
        buffer.set_size(setting.width.map(f32::from), None);
        if let Some(lines) = setting.lines {
            buffer.set_ellipsize(Ellipsize::End(EllipsizeHeightLimit::Lines(lines.into())));
        }
        #[cfg(target_arch = "wasm32")]
        buffer.set_rich_text(
            self.lent.spans(text, &attributes),
            &attributes,
            Shaping::Advanced,
            Some(cosmic_text::Align::Left),
        );
        #[cfg(not(target_arch = "wasm32"))]
        buffer.set_text(text, &attributes, Shaping::Advanced, Some(cosmic_text::Align::Left));
        buffer.shape_until_scroll(&mut self.system, false);

        let width = buffer.layout_runs().map(|line| line.line_w).fold(0.0, f32::max);
        let (mut glyphs, mut height) = (Vec::new(), 0.0);
        for line in buffer.layout_runs() {
            // Capitals sit in the middle of the line, whichever fonts share it.
            let baseline = (line.line_top + line.line_height / 2.0 + size * 0.364).round();
            let indent = ((width - line.line_w) * setting.align.share()).round();
            for laid in line.glyphs {
                let placed = laid.physical((indent, baseline), 1.0);
                let glyph = Glyph::InFont(placed.cache_key);
                #[cfg(target_arch = "wasm32")]
                let glyph = self.lent.letter(laid, setting).map_or(glyph, Glyph::Lent);
                glyphs.push((glyph, ivec2(placed.x, placed.y)));
            }
            height += line.line_height;
        }
        Label {
            glyphs,
            size: vec2(width, height),
            #[cfg(test)]
            text: text.into(),
            #[cfg(test)]
            is_cut: setting.lines.is_some(),
            #[cfg(test)]
            splits_a_word: buffer.layout_runs().any(|line| {
                let (before, after) =
                    line.text.split_at(line.glyphs.last().map_or(0, |last| last.end));
                let is_letter = |letter: char| letter.is_ascii_lowercase();
                before.ends_with(is_letter) && after.starts_with(is_letter)
            }),
        }
    }

    fn rasterise_from_font(&mut self, glyph: CacheKey) -> Option<(Pixmap, IVec2)> {
        let image = self.rasteriser.get_image_uncached(&mut self.system, glyph)?;
        let mut pixmap = Pixmap::new(image.placement.width, image.placement.height)?;
        let channels = if image.content == SwashContent::Mask { 1 } else { 4 };
        for (pixel, source) in pixmap.pixels_mut().iter_mut().zip(image.data.chunks(channels)) {
            *pixel = match *source {
                [red, green, blue, alpha] => ColorU8::from_rgba(red, green, blue, alpha),
                _ => ColorU8::from_rgba(255, 255, 255, source[0]),
            }
            .premultiply();
        }
        Some((pixmap, ivec2(image.placement.left, -image.placement.top)))
    }
}

/// cosmic-text knows one Chinese family on each system, and takes it only at the exact weight.
/// Failing that it takes any font, even a Japanese one. So the best faces are listed again under the
/// names and weights that it seeks.
fn prefer_simplified_chinese(database: &mut fontdb::Database) {
    let families = CHINESE_FAMILIES.map(Family::Name);
    let mut aliases = Vec::new();
    for weight in [Weight::NORMAL, Weight::BOLD] {
        let best =
            database.query(&fontdb::Query { families: &families, weight, ..Default::default() });
        if let Some(face) = best.and_then(|id| database.face(id)).cloned() {
            let named = |name: &&str| ((*name).into(), fontdb::Language::English_UnitedStates);
            let families = CHINESE_FAMILIES[..3].iter().map(named).collect();
            aliases.push(fontdb::FaceInfo { families, weight, ..face });
        }
    }
    for alias in aliases {
        database.push_face_info(alias);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bold_chinese_is_not_left_to_a_japanese_font() {
        let mut fonts = Fonts::embedded();
        let database = fonts.system.db_mut();
        let model = database.faces().next().unwrap().clone();
        for (name, weight) in [("Noto Sans CJK JP", Weight::BOLD), ("Noto Sans SC", Weight::NORMAL)]
        {
            let families = vec![(name.into(), fontdb::Language::English_UnitedStates)];
            let post_script_name = name.into();
            database.push_face_info(fontdb::FaceInfo {
                families,
                weight,
                post_script_name,
                ..model.clone()
            });
        }
        prefer_simplified_chinese(database);
        for sought in ["Noto Sans CJK SC", "Microsoft YaHei UI", "PingFang SC"] {
            let found = database.faces().find(|face| {
                face.weight == Weight::BOLD && face.families.iter().any(|(name, _)| name == sought)
            });
            assert_eq!(found.unwrap().post_script_name, "Noto Sans SC");
        }
    }
}
