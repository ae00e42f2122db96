//! The colours and pictures that scenes are painted in.

use lianlian_controller::{Look, Phrase, Theme};
use macroquad::math::Vec2;

use super::backdrop::Backdrop;
use crate::pictures::Pictures;

/// It is slow to make, but needs no OpenGL, so another thread can make it.
pub(crate) struct Outfit {
    pub(super) theme: Theme,
    pub(super) pictures: Pictures,
    pub(super) backdrop: Backdrop,
}

impl Outfit {
    /// The outfit for a window of about this size, and what could not be loaded for it.
    pub(crate) fn load(look: &Look, window: Vec2) -> (Self, Vec<Phrase>) {
        let (pictures, problems) = Pictures::load(look);
        let backdrop = Backdrop::new(window, &look.theme, &pictures);
        (Self { theme: look.theme.clone(), pictures, backdrop }, problems)
    }

    /// How many tile faces are the player's own pictures.
    pub(crate) fn own_faces(&self) -> usize {
        self.pictures.faces.len()
    }
}
