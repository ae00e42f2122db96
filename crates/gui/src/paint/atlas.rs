//! Keeps small pictures together in a few textures, so that a frame takes few draw calls.

use std::collections::HashMap;

use macroquad::math::{IVec2, Rect, UVec2, Vec2, uvec2};
use macroquad::texture::{Image, Texture2D};
use resvg::tiny_skia::Pixmap;

use super::slab::Corner;
use crate::art::Art;
use crate::geometry::rect;
use crate::platform::Glyph;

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
    pub(super) page: usize,
    pub(super) area: Rect,
    /// From the point at which it is drawn to its top left corner.
    pub(super) offset: Vec2,
}

/// Sprites, packed in rows as they are first needed.
#[derive(Default)]
pub(super) struct Atlas {
    pages: Vec<Texture2D>,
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
    pub(super) fn page(&self, index: usize) -> &Texture2D {
        &self.pages[index]
    }

    /// Starts afresh if much is stale. Sprites that were handed out are then void.
    pub(super) fn tidy(&mut self) {
        if !self.pages.is_empty() {
            let needed = *self.needed.get_or_insert(self.pages.len());
            if self.pages.len() > needed + SPARE_PAGES {
                *self = Self::default();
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
        draw: impl FnOnce() -> Option<(Pixmap, IVec2)>,
    ) -> Option<Sprite> {
        if let Some(known) = self.known(subject) {
            return known;
        }
        let sprite = draw().and_then(|(pixmap, offset)| self.add(pixmap, offset));
        self.sprites.insert(subject, sprite);
        if let (Subject::Art(art, _), Some(sprite)) = (subject, sprite) {
            self.latest.insert(art, sprite);
        }
        sprite
    }

    fn add(&mut self, pixmap: Pixmap, offset: IVec2) -> Option<Sprite> {
        let size = uvec2(pixmap.width(), pixmap.height());
        // A clear pixel all round keeps neighbours from bleeding in.
        let padded = size + 2;
        if padded.max_element() > PAGE {
            return None;
        }
        if self.pen.x + padded.x > PAGE {
            (self.pen, self.row_height) = (uvec2(0, self.pen.y + self.row_height), 0);
        }
        if self.pages.is_empty() || self.pen.y + padded.y > PAGE {
            let blank = vec![0; (4 * PAGE * PAGE) as usize];
            self.pages.push(Texture2D::from_rgba8(PAGE as u16, PAGE as u16, &blank));
            (self.pen, self.row_height) = (UVec2::ZERO, 0);
        }
        let (page, corner) = (self.pages.len() - 1, (self.pen + 1).as_ivec2());
        let image = Image { width: size.x as u16, height: size.y as u16, bytes: pixmap.take() };
        self.pages[page].update_part(&image, corner.x, corner.y, size.x as i32, size.y as i32);
        self.pen.x += padded.x;
        self.row_height = self.row_height.max(padded.y);
        Some(Sprite {
            page,
            area: rect(corner.as_vec2(), size.as_vec2()),
            offset: offset.as_vec2(),
        })
    }
}
