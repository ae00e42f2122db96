//! Frames are drawn in the theme's true colours. This brings them down to what a terminal has.

use std::collections::HashMap;
use std::io;

use anstyle::{Ansi256Color, RgbColor};
use lianlian_controller::Rgb;
use ratatui::buffer::Buffer;
use ratatui::style::Color;
use termprofile::{DetectorSettings, TermProfile};

/// The colours that a terminal can show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Depth {
    #[default]
    None,
    #[value(name = "16")]
    Sixteen,
    #[value(name = "256")]
    Palette,
    True,
}

/// The sixteen ANSI colours by name, which every terminal understands.
const SIXTEEN: [Color; 16] = {
    use Color::*;
    [
        Black,
        Red,
        Green,
        Yellow,
        Blue,
        Magenta,
        Cyan,
        Gray,
        DarkGray,
        LightRed,
        LightGreen,
        LightYellow,
        LightBlue,
        LightMagenta,
        LightCyan,
        White,
    ]
};

impl Depth {
    /// `None` for a terminal that knows no escape codes, as with `TERM=dumb`.
    pub(crate) fn of_terminal() -> Option<Self> {
        match TermProfile::detect(&io::stdout(), DetectorSettings::default()) {
            TermProfile::NoTty => None,
            TermProfile::NoColor => Some(Self::None),
            TermProfile::Ansi16 => Some(Self::Sixteen),
            TermProfile::Ansi256 => Some(Self::Palette),
            TermProfile::TrueColor => Some(Self::True),
        }
    }

    pub(crate) fn reduce(self, buffer: &mut Buffer) {
        let mut known = HashMap::new();
        for cell in &mut buffer.content {
            let (Color::Rgb(r, g, b), Color::Rgb(r2, g2, b2)) = (cell.fg, cell.bg) else {
                continue;
            };
            let key = (Rgb(r, g, b), Rgb(r2, g2, b2), !matches!(cell.symbol(), "▀" | "▐" | "▌"));
            (cell.fg, cell.bg) =
                *known.entry(key).or_insert_with(|| self.pair(key.0, key.1, key.2));
        }
    }

    fn pair(self, ink: Rgb, ground: Rgb, is_text: bool) -> (Color, Color) {
        let in_palette =
            |Rgb(r, g, b)| Color::Indexed(anstyle_lossy::rgb_to_xterm(RgbColor(r, g, b)).0);
        match self {
            Self::None => (Color::Reset, Color::Reset),
            Self::Sixteen => {
                let (ink, ground) = (of_sixteen(ink), of_sixteen(ground));
                (SIXTEEN[if is_text { readable(ink, ground) } else { ink }], SIXTEEN[ground])
            }
            Self::Palette => (in_palette(ink), in_palette(ground)),
            Self::True => (colour(ink), colour(ground)),
        }
    }
}

pub(crate) fn colour(Rgb(red, green, blue): Rgb) -> Color {
    Color::Rgb(red, green, blue)
}

/// `from`, moved `percent` of the way to `to`.
pub(crate) fn mix(from: Rgb, to: Rgb, percent: u16) -> Rgb {
    let channel =
        |from, to| ((u16::from(from) * (100 - percent) + u16::from(to) * percent) / 100) as u8;
    Rgb(channel(from.0, to.0), channel(from.1, to.1), channel(from.2, to.2))
}

/// Goes by hue, since the nearest of sixteen to any pastel is a grey.
fn of_sixteen(Rgb(red, green, blue): Rgb) -> usize {
    let (low, high) = (red.min(green).min(blue), red.max(green).max(blue));
    match high {
        _ if high - low > 50 => {
            let bit = |channel| usize::from(channel > low.midpoint(high));
            bit(red) + 2 * bit(green) + 4 * bit(blue) + 8 * usize::from(high > 210)
        }
        ..72 => 0,
        72..160 => 8,
        160..225 => 7,
        225.. => 15,
    }
}

/// `ink`, or its other brightness, or black or white: the first that stands out from `ground`.
fn readable(ink: usize, ground: usize) -> usize {
    let usual = |index: usize| {
        let palette = anstyle_lossy::palette::VGA;
        let RgbColor(r, g, b) = anstyle_lossy::xterm_to_rgb(Ansi256Color(index as u8), palette);
        Rgb(r, g, b)
    };
    [ink, ink ^ 8, 0]
        .into_iter()
        .find(|&ink| usual(ink).contrast(usual(ground)) >= 4.5)
        .unwrap_or(15)
}
