//! Keeps small pictures together in a few textures, so that a frame takes few draw calls.

use std::collections::HashMap;

use macroquad::math::{IVec2, Rect, UVec2, Vec2, uvec2};
use macroquad::miniquad::TextureId;

use super::gpu::Gpu;
use super::slab::Corner;
use crate::art::Art;
use crate::geometry::rect;
use crate::platform::Glyph;
use crate::raster::Raster;

/// The side of a page, in pixels.
pub(super) const PAGE: u32 = 1024;

/// Pages that may pile up, as sizes come and go, before they are all dropped.
const SPARE_PAGES: usize = 2;

/// What a sprite shows.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Subject {
    Art(Art, [u32; 2]),
    Glyph(Glyph),
    Slab(Corner),
}

/// A place in the atlas.
#[derive(Clone, Copy)]
pub(super) struct Sprite {
    pub(super) page: TextureId,
    pub(super) area: Rect,
    /// From the point at which it is drawn to its top left corner.
    pub(super) offset: Vec2,
}

/// Sprites, packed in rows as they are first needed.
#[derive(Default)]
pub(super) struct Atlas {
    pages: Vec<TextureId>,
    sprites: HashMap<Subject, Option<Sprite>>,
    /// The newest sprite of each picture, whatever its size.
    latest: HashMap<Art, Sprite>,
    /// Where the next sprite goes, on the last page.
    pen: UVec2,
    row_height: u32,
    /// The pages that the first frame filled.
    needed: Option<usize>,
}

impl Atlas {
    pub(super) fn clear(&mut self, gpu: &mut Gpu) {
        std::mem::take(self).pages.into_iter().for_each(|page| gpu.delete(page));
    }

    /// Starts afresh if much is stale. Sprites that were handed out are then void.
    pub(super) fn tidy(&mut self, gpu: &mut Gpu) {
        if !self.pages.is_empty() {
            let needed = *self.needed.get_or_insert(self.pages.len());
            if self.pages.len() > needed + SPARE_PAGES {
                self.clear(gpu);
            }
        }
    }

    /// The cached result of drawing `subject`, which is `Some(None)` if that gave no sprite.
    pub(super) fn known(&self, subject: Subject) -> Option<Option<Sprite>> {
        self.sprites.get(&subject).copied()
    }

    pub(super) fn latest(&self, art: Art) -> Option<Sprite> {
        self.latest.get(&art).copied()
    }

    /// The sprite of `subject`, which `draw` makes the first time.
    pub(super) fn sprite(
        &mut self,
        subject: Subject,
        gpu: &mut Gpu,
        draw: impl FnOnce() -> Option<(Raster, IVec2)>,
    ) -> Option<Sprite> {
        if let Some(known) = self.known(subject) {
            return known;
        }
        let sprite = draw().and_then(|(raster, offset)| self.add(&raster, offset, gpu));
        self.sprites.insert(subject, sprite);
        if let (Subject::Art(art, _), Some(sprite)) = (subject, sprite) {
            self.latest.insert(art, sprite);
        }
        sprite
    }

    fn add(&mut self, raster: &Raster, offset: IVec2, gpu: &mut Gpu) -> Option<Sprite> {
        let size = raster.size;
        // A clear pixel all round keeps neighbours from bleeding in.
        let padded = size + 2;
        if padded.max_element() > PAGE {
            return None;
        }
        if self.pen.x + padded.x > PAGE {
            (self.pen, self.row_height) = (uvec2(0, self.pen.y + self.row_height), 0);
        }
        if self.pages.is_empty() || self.pen.y + padded.y > PAGE {
            self.pages.push(gpu.texture(UVec2::splat(PAGE)));
            (self.pen, self.row_height) = (UVec2::ZERO, 0);
        }
        let (page, corner) = (*self.pages.last()?, self.pen + 1);
        gpu.write(page, corner, raster);
        self.pen.x += padded.x;
        self.row_height = self.row_height.max(padded.y);
        Some(Sprite {
            page,
            area: rect(corner.as_vec2(), size.as_vec2()),
            offset: offset.as_vec2(),
        })
    }
}
