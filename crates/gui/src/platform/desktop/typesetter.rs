//! Shapes a line of text in any script, with Inter and the system's fonts.

use std::sync::Arc;

use cosmic_text::{
    Align, Attrs, Buffer, CacheKey, Family, FeatureTag, FontFeatures, FontSystem, Metrics, Shaping,
    SwashCache, SwashContent, Weight, fontdb,
};
use macroquad::math::{IVec2, ivec2};
use resvg::tiny_skia::{ColorU8, Pixmap};

use crate::font::{Font, Line};
use crate::raster::Raster;

/// The font of Latin and Cyrillic letters. The system has the rest.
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

/// One letter at one size.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Glyph(CacheKey);

impl Glyph {
    /// Whether it is more than the box that stands for a missing letter.
    pub(crate) fn exists(self) -> bool {
        self.0.glyph_id != 0
    }
}

pub(crate) struct Typesetter {
    system: FontSystem,
    rasteriser: SwashCache,
}

impl Typesetter {
    pub(crate) fn new() -> Self {
        let mut typesetter = Self::embedded();
        typesetter.system.db_mut().load_system_fonts();
        prefer_simplified_chinese(typesetter.system.db_mut());
        typesetter
    }

    pub(crate) fn embedded() -> Self {
        let mut database = fontdb::Database::new();
        database.load_font_source(fontdb::Source::Binary(Arc::new(INTER)));
        // The locale picks the Simplified forms of Chinese characters.
        let system = FontSystem::new_with_locale_and_db("zh-CN".into(), database);
        Self { system, rasteriser: SwashCache::new() }
    }

    pub(crate) fn has_chinese(&mut self) -> bool {
        let (glyphs, _) = self.line("连", Font { size: 16, bold: true, tabular: false });
        glyphs.iter().all(|(glyph, _)| glyph.exists())
    }

    pub(crate) fn line(&mut self, text: &str, font: Font) -> Line<Glyph> {
        let mut features = FontFeatures::new();
        if font.tabular {
            features.enable(FeatureTag::new(b"tnum"));
        }
        // Chinese fonts seldom have other weights than these two.
        let weight = if font.bold { Weight::BOLD } else { Weight::NORMAL };
        let family = Family::Name("Inter Variable");
        let attributes = Attrs::new().family(family).weight(weight).font_features(features);
        let mut buffer = Buffer::new_empty(Metrics::relative(font.size.into(), 1.0));
        buffer.set_text(text, &attributes, Shaping::Advanced, Some(Align::Left));
        buffer.shape_until_scroll(&mut self.system, false);
        let Some(run) = buffer.layout_runs().next() else { return Line::default() };
        let placed = run.glyphs.iter().map(|laid| laid.physical((0.0, 0.0), 1.0));
        (
            placed.map(|glyph| (Glyph(glyph.cache_key), ivec2(glyph.x, glyph.y))).collect(),
            run.line_w,
        )
    }

    pub(crate) fn rasterise(&mut self, Glyph(glyph): Glyph) -> Option<(Raster, IVec2)> {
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
        Some((pixmap.into(), ivec2(image.placement.left, -image.placement.top)))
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
        let mut typesetter = Typesetter::embedded();
        let database = typesetter.system.db_mut();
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
