//! How the player wants the game to look and sound.

use std::path::PathBuf;

use super::theme::Theme;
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
    /// A folder of the player's own pictures, which a window shows in place of the first faces.
    pub tile_folder: Option<PathBuf>,
    /// Whether things may move. If not, show each change at once.
    pub animation: bool,
    /// Loudness, from 0 (silent) to 1.
    pub volume: f32,
    /// Whether a terminal should keep to ASCII.
    pub ascii: bool,
}

/// The faces of tiles, each one or two columns of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TileSet {
    faces: &'static str,
}

impl TileSet {
    /// The number of faces in every set, and so the most kinds that a game can have.
    pub const FACES: usize = 42;

    /// Emoji, which a window draws as pictures.
    pub const PICTURES: Self = Self { faces: lianlian_assets::TILE_SETS[0].1 };

    /// Plain letters and digits.
    pub const ASCII: Self = Self { faces: lianlian_assets::TILE_SETS[2].1 };

    pub(crate) fn built_in(name: &str) -> Option<Self> {
        let found = lianlian_assets::TILE_SETS.iter().find(|(known, _)| *known == name);
        found.map(|&(_, faces)| Self { faces })
    }

    /// The text of [`Face::Tile(index)`](crate::view::Face::Tile).
    pub fn face(self, index: u8) -> &'static str {
        self.faces.split_whitespace().nth(index.into()).unwrap_or("?")
    }
}
