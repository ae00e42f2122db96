//! Colour themes, which both frontends share.

use std::path::{Path, PathBuf};

use lianlian_core::link::Special;
use serde::Deserialize;

use crate::say;
use crate::text::{Phrase, toml_file};

/// A colour: red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "String")]
pub struct Rgb(pub u8, pub u8, pub u8);

impl Rgb {
    /// The contrast ratio of WCAG 2, from 1 to 21. Text needs 4.5.
    pub fn contrast(self, other: Self) -> f64 {
        let linear = |part: u8| match f64::from(part) / 255.0 {
            dark @ ..=0.04045 => dark / 12.92,
            light => ((light + 0.055) / 1.055).powf(2.4),
        };
        let [one, other] = [self, other].map(|Rgb(red, green, blue)| {
            0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05
        });
        one.max(other) / one.min(other)
    }
}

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
    /// Letters and characters, on `tile` and the four above. They are black, red, blue, green,
    /// purple and brown. Each face has one, and anything else on a marked cell takes the first.
    pub inks: [Rgb; 6],
    /// A covered cell. `text` is readable on it.
    pub covered: Rgb,
    /// An open cell. `text` is readable on it.
    pub open: Rgb,
    /// A flag, on `covered`.
    pub flag: Rgb,
    /// The numbers 1 to 8, on `open`.
    pub numbers: [Rgb; 8],
    /// In the window, a panel under the pointer. It is a ground like `panel`.
    pub raised: Rgb,
    /// In the window, the edge of a panel.
    pub outline: Rgb,
    /// In the window, the cloth under tiles.
    pub felt: Rgb,
    /// In the window, a path, on `felt`.
    pub path: Rgb,
    /// The foot of the window's sky, which begins as `background`. `text` and `dim` are readable
    /// on it.
    pub horizon: Rgb,
    /// The hills under that sky. `text` and `dim` are readable on them.
    pub hills: Rgb,
    /// The moon and stars in that sky.
    pub moon: Rgb,
}

impl Theme {
    /// The colour that stands for a special tile, where there is no room to draw it.
    pub fn special(&self, special: Special) -> Rgb {
        match special {
            Special::Ice => Rgb(168, 222, 250),
            Special::Crate => Rgb(205, 148, 82),
            Special::Lock => Rgb(186, 188, 200),
            Special::Key => Rgb(255, 222, 110),
            Special::Bomb { .. } => Rgb(255, 176, 160),
        }
    }

    /// The ground of a tile with a gift, in any theme.
    pub const GIFT: Rgb = Rgb(255, 186, 218);

    /// The ground of what a proof only supposes: the violet ink, made pale.
    pub fn supposed(&self) -> Rgb {
        let Rgb(red, green, blue) = self.inks[4];
        let pale = |channel: u8| 255 - (255 - channel) / 4;
        Rgb(pale(red), pale(green), pale(blue))
    }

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn contrast_matches_known_ratios() {
        let white = Rgb(255, 255, 255);
        assert!((white.contrast(Rgb(0, 0, 0)) - 21.0).abs() < 1e-9);
        assert!((Rgb(0x76, 0x76, 0x76).contrast(white) - 4.54).abs() < 0.01);
    }

    #[test]
    fn all_text_has_a_contrast_of_at_least_4_5_in_every_theme() {
        let mut faults = Vec::new();
        for (name, _) in lianlian_assets::THEMES {
            let t = Theme::built_in(name).unwrap();
            let inks_on_grounds: [(&[Rgb], &[Rgb]); 8] = [
                (
                    &[t.text, t.dim, t.accent, t.good, t.bad],
                    &[t.background, t.panel, t.table, t.raised],
                ),
                (&[t.text], &[t.horizon, t.hills]),
                (&[t.on_accent], &[t.accent]),
                (&t.inks, &[t.tile, t.selected, t.hint, t.related, t.danger]),
                (&[t.text], &[t.covered, t.open]),
                (&[t.flag], &[t.covered]),
                (&t.numbers, &[t.open]),
                (&[t.path], &[t.felt]),
            ];
            for (inks, grounds) in inks_on_grounds {
                for (&ink, &ground) in inks.iter().flat_map(|i| grounds.iter().map(move |g| (i, g)))
                {
                    let ratio = ink.contrast(ground);
                    if ratio < 4.5 {
                        faults.push(format!("{name}: {ink:02x?} on {ground:02x?} is {ratio:.2}"));
                    }
                }
            }
        }
        assert!(faults.is_empty(), "{faults:#?}");
    }
}
