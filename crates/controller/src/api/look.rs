//! How the player wants the game to look and sound.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::theme::{Rgb, Theme};
use crate::text::Language;

/// The settings that a frontend acts on. They can change while the game runs.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Look {
    /// The language of the view's text.
    pub language: Language,
    /// The colours.
    pub theme: Theme,
    /// The faces of tiles.
    pub tiles: TileSet,
    /// Whether the player chose those, and not the screen.
    pub is_tile_set_chosen: bool,
    /// The landscape behind everything, unless the theme has a picture of its own.
    pub scenery: Scenery,
    /// A folder of the player's own pictures, which a window shows in place of the first faces.
    pub tile_folder: Option<PathBuf>,
    /// Whether things may move. If not, show each change at once.
    pub animation: bool,
    /// Whether to draw tiles as large as can be, for calm play.
    pub is_calm: bool,
    /// How much larger than usual text is, from 1 to 2.
    pub text_scale: f32,
    /// Whether to number a board's rows and columns, where messages need not name them.
    pub rulers: bool,
    /// For how many seconds a finger holds a cell before that is an [`Event::Hold`](crate::Event::Hold).
    pub long_press: f32,
    /// Loudness, from 0 (silent) to 1.
    pub volume: f32,
    /// Whether a terminal should keep to ASCII.
    pub ascii: bool,
}

/// A landscape to play in front of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Scenery {
    /// Limestone peaks and a pagoda, in the theme's own colours.
    #[default]
    Hills,
    /// Rolling grass and flowers.
    Meadow,
    /// A bamboo grove.
    Bamboo,
    /// Roofs lit by lanterns.
    Town,
    /// A water garden with a bridge.
    River,
    /// Snowy peaks.
    Summit,
}

impl Scenery {
    /// `ground` in this scenery's hue. It is as light as before, so text stays readable on it, and
    /// black and white stay as they are.
    pub fn tint(self, ground: Rgb) -> Rgb {
        let hue = match self {
            Self::Hills => return ground,
            Self::Meadow => Rgb(118, 165, 82),
            Self::Bamboo => Rgb(45, 150, 125),
            Self::Town => Rgb(190, 80, 65),
            Self::River => Rgb(45, 135, 185),
            Self::Summit => Rgb(110, 110, 200),
        };
        let lightness = |Rgb(red, green, blue)| {
            0.21 * f32::from(red) + 0.71 * f32::from(green) + 0.08 * f32::from(blue)
        };
        let level = lightness(ground);
        let strength = level.min(255.0 - level).min(80.0) / 110.0;
        let shift = |part: u8| (level + (f32::from(part) - lightness(hue)) * strength) as u8;
        Rgb(shift(hue.0), shift(hue.1), shift(hue.2))
    }
}

/// What a tile set calls each of [`Theme::inks`].
const INKS: [&str; 6] = ["black", "red", "blue", "green", "purple", "brown"];

/// The faces of tiles, each one or two columns of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TileSet {
    name: &'static str,
    faces: &'static str,
}

impl TileSet {
    /// The number of faces in every set, and so the most kinds that a game can have.
    pub const FACES: usize = 42;

    /// Emoji, which a window draws as pictures.
    pub const PICTURES: Self = Self::listed(0);

    /// Short names of mahjong tiles, which a window draws as the tiles.
    pub const MAHJONG: Self = Self::listed(1);

    /// Chinese characters, for which a window needs a font.
    pub const CHINESE: Self = Self::listed(4);

    /// Plain letters and digits.
    pub const ASCII: Self = Self::listed(5);

    /// Pictures that differ by their outlines, for calm play.
    pub const SHAPES: Self = Self::listed(6);

    const fn listed(place: usize) -> Self {
        let (name, faces) = lianlian_assets::TILE_SETS[place];
        Self { name, faces }
    }

    /// The set that this value of `ui.tiles` names.
    pub fn built_in(name: &str) -> Option<Self> {
        lianlian_assets::TILE_SETS.iter().position(|(known, _)| *known == name).map(Self::listed)
    }

    /// This set's value of `ui.tiles`.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// The text of [`Face::Tile(index)`](crate::view::Face::Tile).
    pub fn face(self, index: u8) -> &'static str {
        self.entry(index).0
    }

    /// The colour of that text.
    pub fn ink(self, index: u8, theme: &Theme) -> Rgb {
        let named = self.entry(index).1.and_then(|ink| INKS.iter().position(|&known| known == ink));
        theme.inks[named.unwrap_or(usize::from(index) % INKS.len())]
    }

    /// A face's text, and the name of its ink if it has one.
    fn entry(self, index: u8) -> (&'static str, Option<&'static str>) {
        let entry = self.faces.split_whitespace().nth(index.into()).unwrap_or("?");
        entry.split_once(':').map_or((entry, None), |(text, ink)| (text, Some(ink)))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn each_constant_is_the_set_of_its_name() {
        let sets = [
            TileSet::PICTURES,
            TileSet::MAHJONG,
            TileSet::CHINESE,
            TileSet::ASCII,
            TileSet::SHAPES,
        ];
        assert_eq!(sets.map(TileSet::name), ["pictures", "mahjong", "chinese", "ascii", "shapes"]);
    }

    #[test]
    fn every_set_has_42_different_faces_in_known_inks() {
        for set in (0..lianlian_assets::TILE_SETS.len()).map(TileSet::listed) {
            assert_eq!(set.faces.split_whitespace().count(), TileSet::FACES, "{}", set.name);
            let mut seen = HashSet::new();
            for (text, ink) in (0..TileSet::FACES as u8).map(|index| set.entry(index)) {
                assert!(seen.insert(text), "{text} is twice in {}", set.name);
                assert!(ink.is_none_or(|ink| INKS.contains(&ink)), "{text} is {ink:?}");
            }
        }
    }

    #[test]
    fn a_face_has_the_ink_that_it_names() {
        let theme = Theme::built_in("dark").unwrap();
        let ink = |set: TileSet, text| {
            set.ink((0..42).find(|&index| set.face(index) == text).unwrap(), &theme)
        };
        let [_, red, blue, green, ..] = theme.inks;
        assert_eq!(["火", "水", "木"].map(|text| ink(TileSet::CHINESE, text)), [red, blue, green]);
        assert_eq!(["中", "1o", "發"].map(|text| ink(TileSet::MAHJONG, text)), [red, blue, green]);
    }

    #[test]
    fn text_is_readable_on_every_scenery_in_every_theme() {
        use Scenery::*;
        for (name, _) in lianlian_assets::THEMES {
            let theme = Theme::built_in(name).unwrap();
            for scenery in [Hills, Meadow, Bamboo, Town, River, Summit] {
                for ground in [theme.background, theme.horizon, theme.hills] {
                    let ratio = theme.text.contrast(scenery.tint(ground));
                    assert!(ratio >= 4.5, "{name}, {scenery:?}: {ratio:.2} on {ground:?}");
                }
            }
        }
    }
}
