//! Colour themes, which both frontends share.

use std::path::{Path, PathBuf};

use serde::Deserialize;

use crate::{Phrase, say, toml_file};

/// A colour: red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "String")]
pub struct Rgb(pub u8, pub u8, pub u8);

impl TryFrom<String> for Rgb {
    type Error = Phrase;

    fn try_from(text: String) -> Result<Self, Phrase> {
        let digits = text.strip_prefix('#').filter(|digits| digits.len() == 6);
        let number = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
        let [_, red, green, blue] = number.ok_or(say!("error.colour", text))?.to_be_bytes();
        Ok(Self(red, green, blue))
    }
}

/// The colours of everything. Each text colour names the grounds that it must be readable on.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Theme {
    /// Behind everything.
    pub background: Rgb,
    /// A picture for the window to show in place of `background`.
    #[serde(default)]
    pub background_picture: Option<PathBuf>,
    /// Buttons, menus and bars.
    pub panel: Rgb,
    /// The table that the board lies on.
    pub table: Rgb,
    /// Text, on `background`, `panel` and `table`.
    pub text: Rgb,
    /// Less important text, on the same.
    pub dim: Rgb,
    /// Headings, focus and paths, on the same.
    pub accent: Rgb,
    /// Good news, on the same.
    pub good: Rgb,
    /// Bad news, on the same.
    pub bad: Rgb,
    /// Text on `accent`.
    pub on_accent: Rgb,
    /// The top of a tile.
    pub tile: Rgb,
    /// The side of a tile.
    pub tile_side: Rgb,
    /// A wall.
    pub wall: Rgb,
    /// The top of a selected tile.
    pub selected: Rgb,
    /// A cell that a hint names.
    pub hint: Rgb,
    /// A cell that is worth a look.
    pub related: Rgb,
    /// A cell that is trouble.
    pub danger: Rgb,
    /// Letters and characters, on `tile` and the four above. Faces take them in turn, and anything
    /// else on a marked cell takes the first.
    pub inks: [Rgb; 6],
    /// A covered cell. `text` is readable on it.
    pub covered: Rgb,
    /// An open cell. `text` is readable on it.
    pub open: Rgb,
    /// A flag, on `covered`.
    pub flag: Rgb,
    /// The numbers 1 to 8, on `open`.
    pub numbers: [Rgb; 8],
}

impl Theme {
    /// Reads the theme file at `path`, whose content is `text`.
    pub fn parse(text: &str, path: &Path) -> Result<Self, Phrase> {
        let mut theme: Self = toml_file::parse(text, path)?;
        theme.background_picture =
            theme.background_picture.map(|picture| toml_file::beside(path, &picture));
        Ok(theme)
    }

    pub(crate) fn built_in(name: &str) -> Option<Self> {
        let (_, text) = lianlian_assets::THEMES.iter().find(|(known, _)| *known == name)?;
        Self::parse(text, Path::new(name)).ok()
    }
}
