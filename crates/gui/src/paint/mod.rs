//! Paints a scene. Everything is a textured quad, on whole pixels when at rest.

mod atlas;
mod backdrop;
mod gpu;
mod quad;
mod slab;
mod surface;

use std::task::{Poll, ready};
use std::time::Duration;

use lianlian_controller::{Rgb, Scenery};
use macroquad::math::{Affine2, IVec2, Rect, UVec2, Vec2};
use macroquad::miniquad::TextureId;

use self::atlas::{Atlas, PAGE, Sprite, Subject};
pub(crate) use self::backdrop::Backdrop;
use self::gpu::Gpu;
use self::quad::{CORNERS, Quad};
use self::slab::Corner;
use self::surface::Surface;
use crate::art::Art;
use crate::clock::Instant;
use crate::colour::{Paint, Shade, WHITE};
use crate::geometry::rect;
use crate::pictures::{Fit, Picture};
use crate::raster::Raster;
use crate::scene::{Pose, Scene, Shape};
use crate::text::Fonts;

/// How long a frame may go on drawing new tile faces. The rest wait for the next, so that a new
/// board does not hold up input.
const TIME_FOR_FACES: Duration = Duration::from_millis(10);

/// What lives on the graphics card, and what it is made from.
pub(crate) struct Painter {
    backdrop: Backdrop,
    /// The player's own tile faces.
    faces: Vec<Picture>,
    gpu: Gpu,
    backdrops: backdrop::Textures,
    atlas: Atlas,
    surface: Surface,
    /// The frame so far, with the clip and pose of what comes next. Lengths are in pixels.
    quads: Vec<Quad>,
    clip: Rect,
    pose: Pose,
    /// The time that this frame has spent on new pictures.
    spent: Duration,
    is_behind: bool,
    /// The pictures that this frame has asked for in vain.
    pending: Vec<Art>,
    /// Whether this frame lacks a picture that it cannot be shown without.
    is_held: bool,
}

impl Painter {
    pub(crate) fn new(backdrop: Backdrop) -> Self {
        Self {
            backdrop,
            faces: Vec::new(),
            gpu: Gpu::new(),
            backdrops: Default::default(),
            atlas: Atlas::default(),
            surface: Surface::default(),
            quads: Vec::new(),
            clip: Rect::default(),
            pose: Pose::REST,
            spent: Duration::ZERO,
            is_behind: false,
            pending: Vec::new(),
            is_held: false,
        }
    }

    /// Forgets every sprite, as when letters have come to look different.
    pub(crate) fn forget_sprites(&mut self) {
        self.atlas.clear(&mut self.gpu);
    }

    /// Starts again on a new graphics context, with nothing of the one that was lost.
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn renew(&mut self) {
        (self.gpu, self.backdrops, self.atlas, self.surface) =
            (Gpu::new(), Default::default(), Atlas::default(), Surface::default());
    }

    /// Changes to another backdrop, and to the colours of its theme.
    pub(crate) fn set_backdrop(&mut self, backdrop: Backdrop) {
        self.backdrop = backdrop;
        self.backdrops.clear(&mut self.gpu);
        self.forget_sprites();
    }

    pub(crate) fn set_scenery(&mut self, scenery: Scenery) {
        self.backdrop.set_scenery(scenery);
    }

    pub(crate) fn set_faces(&mut self, faces: Vec<Picture>) {
        self.faces = faces;
        self.forget_sprites();
    }

    pub(crate) fn paint(&mut self, scene: &Scene, fonts: &mut Fonts) {
        self.atlas.tidy(&mut self.gpu);
        (self.spent, self.is_behind, self.is_held) = (Duration::ZERO, false, false);
        self.pending.clear();
        let window = rect(Vec2::ZERO, scene.screen.pixels);
        (self.clip, self.pose) = (window, Pose::REST);
        match self.backdrop.cover(window.size(), &mut self.backdrops, &mut self.gpu) {
            Poll::Ready(Some((texture, source))) => {
                self.quad(texture, source, window, [WHITE.into(); 2])
            }
            Poll::Ready(None) => {}
            Poll::Pending => self.is_held = true,
        }
        for shape in &scene.shapes {
            self.shape(shape, scene, fonts);
        }
        let quads = std::mem::take(&mut self.quads);
        if !self.is_held {
            self.surface.paint(quads, window.size().as_uvec2(), &mut self.gpu);
        }
        self.paint_again();
    }

    /// Shows the last scene once more, as every frame must show something.
    pub(crate) fn paint_again(&mut self) {
        self.surface.show(&mut self.gpu);
    }

    /// Whether the last frame left some pictures for the next.
    pub(crate) fn is_behind(&self) -> bool {
        self.is_behind || self.is_held
    }

    /// Whether the scene before the last is still on show, while a browser reads a picture.
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn is_held(&self) -> bool {
        self.is_held
    }

    /// The sprite of `art` at this size, or for the time being at another.
    fn picture(&mut self, art: Art, size: [u32; 2], is_zooming: bool) -> Option<Sprite> {
        let (subject, is_face) =
            (Subject::Art(art, size), matches!(art, Art::Emoji(_) | Art::Mahjong(_) | Art::Own(_)));
        if let Some(known) = self.atlas.known(subject) {
            return known;
        }
        let (stand_in, is_late) = (self.atlas.latest(art), is_face && self.spent > TIME_FOR_FACES);
        if is_late || self.pending.contains(&art) || (is_zooming && stand_in.is_some()) {
            self.is_behind |= is_late;
            return stand_in;
        }
        let began = Instant::now();
        let sprite = match self.raster(art, size.into()) {
            Poll::Ready(raster) => {
                self.atlas.sprite(subject, &mut self.gpu, || Some((raster?, IVec2::ZERO)))
            }
            Poll::Pending => {
                self.pending.push(art);
                self.is_behind = true;
                self.is_held |= !is_face;
                None
            }
        };
        self.spent += began.elapsed();
        sprite
    }

    fn raster(&self, art: Art, size: UVec2) -> Poll<Option<Raster>> {
        let drawing = ready!(art.svg(&self.backdrop.theme)).and_then(Picture::from_svg);
        let picture = if let Art::Own(face) = art {
            self.faces.get(usize::from(face))
        } else {
            drawing.as_ref()
        };
        picture.map_or(Poll::Ready(None), |picture| picture.raster(size, Fit::Inside))
    }

    fn shape(&mut self, shape: &Shape, scene: &Scene, fonts: &mut Fonts) -> Option<()> {
        let scale = scene.screen.scale;
        let to_pixels = |area: &Rect| {
            let corner = (area.point() * scale).round();
            rect(corner, ((area.point() + area.size()) * scale).round() - corner)
        };
        match shape {
            Shape::Clip(area) => self.clip = to_pixels(area),
            Shape::Pose(pose) => {
                let translation = pose.transform.translation * scale;
                self.pose = Pose { transform: Affine2 { translation, ..pose.transform }, ..*pose };
            }
            Shape::Slab { area, radius, edge, top, bottom } => {
                let area = to_pixels(area);
                let corner = Corner::new(area, *radius, *edge, scale);
                let draw = || Some((corner.render(), IVec2::ZERO));
                let sprite = self.atlas.sprite(Subject::Slab(corner), &mut self.gpu, draw)?;
                let shade = |y: f32| blend(*top, *bottom, ((y - area.y) / area.h).clamp(0.0, 1.0));
                for (part, source) in corner.slices(area, sprite.area) {
                    let paints = [shade(part.y), shade(part.bottom())];
                    self.sprite(Sprite { area: source, ..sprite }, part, paints);
                }
            }
            Shape::Picture { art, area, paint } => {
                // The size is rounded by itself, so that equal pictures share a sprite.
                let size = (area.size() * scale).round().max(Vec2::ONE);
                let shrink = ((PAGE - 2) as f32 / size.max_element()).min(1.0);
                let drawn = (size * shrink).as_uvec2().to_array();
                let sprite = self.picture(*art, drawn, scene.is_zooming)?;
                self.sprite(sprite, rect(to_pixels(area).point(), size), [*paint; 2]);
            }
            Shape::Text { label, area, paint } => {
                for &(glyph, place) in &label.glyphs {
                    let draw = || fonts.rasterise(glyph);
                    let Some(sprite) =
                        self.atlas.sprite(Subject::Glyph(glyph), &mut self.gpu, draw)
                    else {
                        continue;
                    };
                    let corner = to_pixels(area).point() + place.as_vec2() + sprite.offset;
                    self.sprite(sprite, rect(corner, sprite.area.size()), [*paint; 2]);
                }
            }
        }
        Some(())
    }

    fn sprite(&mut self, sprite: Sprite, area: Rect, paints: [Paint; 2]) {
        let source = rect(sprite.area.point() / PAGE as f32, sprite.area.size() / PAGE as f32);
        self.quad(sprite.page, source, area, paints);
    }

    fn quad(&mut self, texture: TextureId, source: Rect, area: Rect, paints: [Paint; 2]) {
        let Pose { transform, opacity: fade } = self.pose;
        let corners =
            CORNERS.map(|corner| transform.transform_point2(area.point() + area.size() * corner));
        let tints = paints.map(|Paint { colour: Rgb(red, green, blue), opacity }| {
            [red, green, blue, 255].map(|part| (f32::from(part) * opacity * fade + 0.5) as u8)
        });
        self.quads.push(Quad { texture, source, corners, tints, clip: self.clip });
    }
}

fn blend(from: Paint, to: Paint, share: f32) -> Paint {
    from.colour.toward(to.colour, share).faint(from.opacity + (to.opacity - from.opacity) * share)
}
