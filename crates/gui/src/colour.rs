//! Shades derived from a theme's colours.

use lianlian_controller::Rgb;

pub(crate) const WHITE: Rgb = Rgb(255, 255, 255);
pub(crate) const BLACK: Rgb = Rgb(0, 0, 0);

/// The colour of flags and explosions, in every theme.
pub(crate) const FIRE: Rgb = Rgb(240, 70, 40);

/// A colour that may let what is behind show through.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Paint {
    pub(crate) colour: Rgb,
    pub(crate) opacity: f32,
}

impl From<Rgb> for Paint {
    fn from(colour: Rgb) -> Self {
        colour.faint(1.0)
    }
}

/// Ways to vary a colour.
pub(crate) trait Shade {
    /// This colour, `share` of the way to `other`.
    fn toward(self, other: Rgb, share: f32) -> Rgb;
    fn faint(self, opacity: f32) -> Paint;
}

impl Shade for Rgb {
    fn toward(self, other: Rgb, share: f32) -> Rgb {
        let mix = |from: u8, to: u8| {
            (f32::from(from) + (f32::from(to) - f32::from(from)) * share).round() as u8
        };
        Rgb(mix(self.0, other.0), mix(self.1, other.1), mix(self.2, other.2))
    }

    fn faint(self, opacity: f32) -> Paint {
        Paint { colour: self, opacity }
    }
}
