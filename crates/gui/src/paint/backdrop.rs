//! The picture behind everything: the theme's own, or else the scenery in the theme's colours.

use std::collections::HashMap;

use lianlian_controller::{Look, Rgb, Scenery, Theme};
use macroquad::math::{Rect, UVec2, Vec2, uvec2};
use macroquad::texture::Texture2D;
use resvg::tiny_skia::{self, BlendMode, Pixmap, Transform};

use crate::art;
use crate::geometry::rect;
use crate::pictures::{Fit, Picture};

/// The picture is drawn at one of two sizes and stretched, so that resizing stays smooth.
pub(crate) struct Backdrop {
    pub(super) theme: Theme,
    scenery: Scenery,
    own: Option<Picture>,
    size: UVec2,
    /// The picture, until it has gone to the graphics card.
    pixmap: Option<Pixmap>,
    /// Each scenery shown so far, as drawing one takes several frames.
    textures: HashMap<Scenery, Texture2D>,
}

impl Backdrop {
    /// Draws the picture for a window of this size. It needs no OpenGL, so any thread can do it.
    pub(crate) fn new(window: Vec2, look: &Look, own: Option<Picture>) -> Self {
        let (theme, scenery, size) = (look.theme.clone(), look.scenery, size_for(window));
        let pixmap = render(size, &theme, scenery, own.as_ref());
        Self { theme, scenery, own, size, pixmap, textures: HashMap::new() }
    }

    /// Changes the scenery, unless the theme has a picture of its own.
    pub(super) fn set_scenery(&mut self, scenery: Scenery) {
        if self.own.is_none() {
            (self.scenery, self.pixmap) = (scenery, None);
        }
    }

    /// The picture, and the part of it that covers a window of this size.
    pub(super) fn cover(&mut self, window: Vec2) -> Option<(Texture2D, Rect)> {
        let size = size_for(window);
        if size != self.size {
            (self.size, self.pixmap, self.textures) = (size, None, HashMap::new());
        }
        if !self.textures.contains_key(&self.scenery) {
            let draw = || render(size, &self.theme, self.scenery, self.own.as_ref());
            let pixmap = self.pixmap.take().or_else(draw)?;
            let texture = Texture2D::from_rgba8(size.x as u16, size.y as u16, pixmap.data());
            self.textures.insert(self.scenery, texture);
        }
        let stretch = window / size.as_vec2();
        let shown = stretch / stretch.max_element();
        // What does not fit is cut from both sides, or from the sky.
        let source = rect((Vec2::ONE - shown) * Vec2::new(0.5, 1.0), shown);
        Some((self.textures.get(&self.scenery)?.clone(), source))
    }
}

fn size_for(window: Vec2) -> UVec2 {
    uvec2(1280, 800) * if window.max_element() > 1600.0 { 2 } else { 1 }
}

fn render(size: UVec2, theme: &Theme, scenery: Scenery, own: Option<&Picture>) -> Option<Pixmap> {
    match own {
        None => art::landscape(scenery, theme)?.render(size.x, size.y, Fit::Cover),
        Some(picture) => {
            let mut pixmap = picture.render(size.x, size.y, Fit::Cover)?;
            // A veil keeps headings readable on any picture.
            let Rgb(red, green, blue) = theme.background;
            let whole = tiny_skia::Rect::from_xywh(0.0, 0.0, size.x as f32, size.y as f32)?;
            for (blend_mode, alpha) in
                [(BlendMode::DestinationOver, 255), (BlendMode::SourceOver, 140)]
            {
                let mut paint = tiny_skia::Paint { blend_mode, ..Default::default() };
                paint.set_color_rgba8(red, green, blue, alpha);
                pixmap.fill_rect(whole, &paint, Transform::identity(), None);
            }
            Some(pixmap)
        }
    }
}
