//! The picture behind everything: the theme's own, or else the scenery in the theme's colours.

use std::task::{Poll, ready};

use lianlian_controller::{Look, Scenery, Theme};
use macroquad::math::{Rect, UVec2, Vec2, uvec2};
use macroquad::miniquad::TextureId;

use super::gpu::Gpu;
use crate::art;
use crate::geometry::rect;
use crate::pictures::{Fit, Picture};
use crate::raster::Raster;

/// The picture is drawn at one of a few sizes and stretched, so that resizing stays smooth.
pub(crate) struct Backdrop {
    pub(super) theme: Theme,
    scenery: Scenery,
    own: Option<Picture>,
    /// The picture, if it was drawn before there was a graphics card to take it.
    early: Option<Raster>,
}

/// The backdrops on the graphics card: each scenery shown so far, as drawing one takes long.
#[derive(Default)]
pub(super) struct Textures {
    size: UVec2,
    drawn: Vec<(Scenery, TextureId)>,
}

impl Textures {
    pub(super) fn clear(&mut self, gpu: &mut Gpu) {
        self.drawn.drain(..).for_each(|(_, texture)| gpu.delete(texture));
    }
}

impl Backdrop {
    pub(crate) fn new(look: &Look, own: Option<Picture>) -> Self {
        Self { theme: look.theme.clone(), scenery: look.scenery, own, early: None }
    }

    /// Draws the picture for a window of this size. It needs no OpenGL, so any thread can do it.
    pub(crate) fn drawn_for(self, window: Vec2) -> Self {
        let Poll::Ready(early) = self.raster(size_for(window)) else { return self };
        Self { early, ..self }
    }

    /// Changes the scenery, unless the theme has a picture of its own.
    pub(super) fn set_scenery(&mut self, scenery: Scenery) {
        if self.own.is_none() {
            (self.scenery, self.early) = (scenery, None);
        }
    }

    /// The picture, and the part of it that covers a window of this size.
    pub(super) fn cover(
        &mut self,
        window: Vec2,
        textures: &mut Textures,
        gpu: &mut Gpu,
    ) -> Poll<Option<(TextureId, Rect)>> {
        let size = size_for(window);
        if std::mem::replace(&mut textures.size, size) != size {
            textures.clear(gpu);
        }
        let known = textures.drawn.iter().find(|(scenery, _)| *scenery == self.scenery);
        let texture = match known {
            Some(&(_, texture)) => texture,
            None => {
                let early = self.early.take().filter(|raster| raster.size == size);
                let raster = if early.is_some() { early } else { ready!(self.raster(size)) };
                let Some(raster) = raster else { return Poll::Ready(None) };
                let texture = gpu.texture(size);
                gpu.write(texture, UVec2::ZERO, &raster);
                textures.drawn.push((self.scenery, texture));
                texture
            }
        };
        let stretch = window / size.as_vec2();
        let shown = stretch / stretch.max_element();
        // What does not fit is cut from both sides, or from the sky.
        Poll::Ready(Some((texture, rect((Vec2::ONE - shown) * Vec2::new(0.5, 1.0), shown))))
    }

    fn raster(&self, size: UVec2) -> Poll<Option<Raster>> {
        if let Some(own) = &self.own {
            return own.raster(size, Fit::Cover);
        }
        let picture = Picture::from_svg(ready!(art::landscape(self.scenery, &self.theme)));
        picture.map_or(Poll::Ready(None), |picture| picture.raster(size, Fit::Cover))
    }
}

/// An upright phone shows only the middle, and is spared drawing the rest. Some browsers allow no
/// texture over 2048 pixels.
fn size_for(window: Vec2) -> UVec2 {
    let width = if window.x / window.y <= 0.6 { 480 } else { 1280 };
    uvec2(width, 800) / 5 * if window.max_element() > 1600.0 { 8 } else { 5 }
}
