//! Paints a scene with macroquad. Everything is a textured quad, on whole pixels when at rest.

mod atlas;
mod backdrop;
mod quad;
mod slab;
mod surface;

use std::time::Duration;

use lianlian_controller::{Rgb, Scenery};
use macroquad::conf::Conf;
use macroquad::math::{Affine2, IVec2, Rect, Vec2};
use macroquad::miniquad;
use macroquad::texture::Texture2D;

use self::atlas::{Atlas, PAGE, Sprite, Subject};
pub(crate) use self::backdrop::Backdrop;
use self::quad::{CORNERS, Quad};
use self::slab::Corner;
use self::surface::{BATCH, Surface};
use crate::art::Art;
use crate::clock::Instant;
use crate::colour::{Paint, Shade, WHITE};
use crate::geometry::rect;
use crate::pictures::Picture;
use crate::scene::{Pose, Scene, Shape};
use crate::text::Fonts;

/// How long a frame may go on drawing new tile faces. The rest wait for the next, so that a new
/// board does not hold up input.
const TIME_FOR_FACES: Duration = Duration::from_millis(10);

/// The settings that painting needs, around those of the window.
pub(crate) fn settings(miniquad_conf: miniquad::conf::Conf) -> Conf {
    Conf {
        miniquad_conf,
        // A draw call must have room to spare.
        draw_call_vertex_capacity: 4 * (BATCH + 1),
        draw_call_index_capacity: 6 * (BATCH + 1),
        ..Default::default()
    }
}

/// What lives on the graphics card, and what it is made from.
pub(crate) struct Painter {
    backdrop: Backdrop,
    /// The player's own tile faces.
    faces: Vec<Picture>,
    atlas: Atlas,
    surface: Surface,
    /// The frame so far, with the clip and pose of what comes next. Lengths are in pixels.
    quads: Vec<Quad>,
    clip: Rect,
    pose: Pose,
    /// The time that this frame has spent on new pictures.
    spent: Duration,
    is_behind: bool,
}

impl Painter {
    pub(crate) fn new(backdrop: Backdrop) -> Self {
        Self {
            backdrop,
            faces: Vec::new(),
            atlas: Atlas::default(),
            surface: Surface::new(),
            quads: Vec::new(),
            clip: Rect::default(),
            pose: Pose::REST,
            spent: Duration::ZERO,
            is_behind: false,
        }
    }

    /// Changes to another backdrop, and to the colours of its theme.
    pub(crate) fn set_backdrop(&mut self, backdrop: Backdrop) {
        (self.backdrop, self.atlas) = (backdrop, Atlas::default());
    }

    pub(crate) fn set_scenery(&mut self, scenery: Scenery) {
        self.backdrop.set_scenery(scenery);
    }

    pub(crate) fn set_faces(&mut self, faces: Vec<Picture>) {
        (self.faces, self.atlas) = (faces, Atlas::default());
    }

    pub(crate) fn paint(&mut self, scene: &Scene, fonts: &mut Fonts) {
        self.atlas.tidy();
        (self.spent, self.is_behind) = (Duration::ZERO, false);
        let window = rect(Vec2::ZERO, scene.screen.pixels);
        (self.clip, self.pose) = (window, Pose::REST);
        if let Some((texture, source)) = self.backdrop.cover(window.size()) {
            self.quad(texture, source, window, [WHITE.into(); 2]);
        }
        for shape in &scene.shapes {
            self.shape(shape, scene, fonts);
        }
        self.surface.show(std::mem::take(&mut self.quads), window.size());
    }

    /// Shows the last scene once more, as every frame must show something.
    pub(crate) fn paint_again(&self) {
        self.surface.show_again();
    }

    /// Whether the last frame left some pictures for the next.
    pub(crate) fn is_behind(&self) -> bool {
        self.is_behind
    }

    /// The sprite of `art` at this size, or for the time being at another.
    fn picture(&mut self, art: Art, size: [u32; 2], is_zooming: bool) -> Option<Sprite> {
        let (subject, is_face) =
            (Subject::Art(art, size), matches!(art, Art::Emoji(_) | Art::Mahjong(_) | Art::Own(_)));
        if let Some(known) = self.atlas.known(subject) {
            return known;
        }
        let (stand_in, is_late) = (self.atlas.latest(art), is_face && self.spent > TIME_FOR_FACES);
        if is_late || (is_zooming && stand_in.is_some()) {
            self.is_behind |= is_late;
            return stand_in;
        }
        let (began, theme, faces) = (Instant::now(), &self.backdrop.theme, &self.faces);
        let sprite =
            self.atlas.sprite(subject, || Some((art.render(size, theme, faces)?, IVec2::ZERO)));
        self.spent += began.elapsed();
        sprite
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
                let draw = || Some((corner.render()?, IVec2::ZERO));
                let sprite = self.atlas.sprite(Subject::Slab(corner), draw)?;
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
                    let Some(sprite) = self.atlas.sprite(Subject::Glyph(glyph), draw) else {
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
        self.quad(self.atlas.page(sprite.page).clone(), source, area, paints);
    }

    fn quad(&mut self, texture: Texture2D, source: Rect, area: Rect, paints: [Paint; 2]) {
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
