//! Collects a scene, with the few looks that all screens share.

use lianlian_controller::view::{Icon, Tone};
use lianlian_controller::{Look, Rgb, Target, Theme};
use macroquad::math::{Rect, Vec2, vec2};

use super::spacing::Spacing;
use crate::art::{Art, Drawing, Symbol};
use crate::colour::{BLACK, Paint, Shade, WHITE};
use crate::geometry::{Cut, around};
use crate::scene::{Edge, Pose, Scene, Screen, Shape, Zone};
use crate::stage::Stage;
use crate::text::Fonts;

/// The usual space between things.
pub(super) const GAP: f32 = 8.0;

/// The rounding of buttons and cards.
pub(super) const RADIUS: f32 = 11.0;

/// How much a control calls for attention.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Emphasis {
    Disabled,
    Plain,
    /// The natural next step, or the keyboard's item.
    Strong,
    /// A mode that is switched on.
    Active,
}

/// A scene in the making.
pub(super) struct Canvas<'a> {
    pub(super) screen: Screen,
    pub(super) spacing: Spacing,
    pub(super) look: &'a Look,
    pub(super) theme: &'a Theme,
    pub(super) stage: &'a mut Stage,
    pub(super) fonts: &'a mut Fonts,
    /// A name to show above everything, and the thing that it names.
    pub(super) tooltip: Option<(String, Rect)>,
    pub(super) scene: Scene,
    clip: Rect,
    pose: Pose,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(
        screen: Screen,
        look: &'a Look,
        stage: &'a mut Stage,
        fonts: &'a mut Fonts,
    ) -> Self {
        let scene = Scene { is_zooming: stage.fingers.is_pinching(), ..Scene::new(screen) };
        let (theme, clip) = (&look.theme, screen.area());
        let spacing = Spacing::of(screen);
        Self {
            screen,
            spacing,
            look,
            theme,
            stage,
            fonts,
            tooltip: None,
            scene,
            clip,
            pose: Pose::REST,
        }
    }

    pub(super) fn finish(mut self) -> Scene {
        if let Some((name, subject)) = self.tooltip.take().filter(|_| !self.screen.touch) {
            self.show_tooltip(&name, subject);
        }
        self.scene
    }

    pub(super) fn push(&mut self, shape: Shape) {
        self.scene.shapes.push(shape);
    }

    /// Draws in another pose. Zones stay at rest.
    pub(super) fn posed(&mut self, pose: Pose, draw: impl FnOnce(&mut Self)) {
        if pose == Pose::REST {
            return draw(self);
        }
        let outer = self.pose;
        self.pose = pose.within(outer);
        self.push(Shape::Pose(self.pose));
        draw(self);
        self.pose = outer;
        self.push(Shape::Pose(outer));
    }

    /// Draws inside `area` only.
    pub(super) fn clipped(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = outer.intersect(area).unwrap_or_default();
        self.push(Shape::Clip(self.clip));
        draw(self);
        self.clip = outer;
        self.push(Shape::Clip(outer));
    }

    /// The part of the screen that drawing now reaches.
    pub(super) fn sight(&self) -> Rect {
        self.clip
    }

    /// Makes `area` react to the pointer, and tells whether the pointer is there.
    pub(super) fn zone(&mut self, area: Rect, zone: Zone) -> bool {
        self.scene.zones.extend(area.intersect(self.clip).map(|area| (area, zone)));
        self.is_hovered(area)
    }

    pub(super) fn is_hovered(&self, area: Rect) -> bool {
        // A finger hovers only while it touches the screen.
        let pointer = self.stage.pointer.filter(|_| !self.screen.touch || self.stage.is_pressing());
        pointer.is_some_and(|point| area.contains(point) && self.clip.contains(point))
    }

    pub(super) fn slab(&mut self, area: Rect, radius: f32, edge: Edge, paint: impl Into<Paint>) {
        let paint = paint.into();
        self.push(Shape::Slab { area, radius, edge, top: paint, bottom: paint });
    }

    pub(super) fn fill(&mut self, area: Rect, radius: f32, paint: impl Into<Paint>) {
        self.slab(area, radius, Edge::Sharp, paint);
    }

    pub(super) fn gradient(&mut self, area: Rect, radius: f32, top: Rgb, bottom: Rgb) {
        let (top, bottom) = (top.into(), bottom.into());
        self.push(Shape::Slab { area, radius, edge: Edge::Sharp, top, bottom });
    }

    /// The shadow of something that floats `height` above its ground.
    pub(super) fn shadow(&mut self, area: Rect, radius: f32, height: f32) {
        let area = area.offset(Vec2::Y * height * 0.5);
        self.slab(area, radius, Edge::Soft(height), BLACK.faint(0.22));
    }

    pub(super) fn picture(&mut self, art: Art, area: Rect, paint: impl Into<Paint>) {
        self.push(Shape::Picture { art, area, paint: paint.into() });
    }

    pub(super) fn drawing(&mut self, drawing: Drawing, main: Rgb, area: Rect) {
        self.picture(Art::Drawing(drawing, main), area, WHITE);
    }

    /// An icon of this size in the middle of `area`.
    pub(super) fn symbol(&mut self, symbol: Symbol, area: Rect, size: f32, colour: Rgb) {
        self.picture(Art::Symbol(symbol), area.middle(size, size), colour);
    }

    /// A white drawing, tinted, whose place and size change smoothly from frame to frame.
    pub(super) fn particle(
        &mut self,
        drawing: Drawing,
        at: Vec2,
        size: f32,
        paint: impl Into<Paint>,
    ) {
        // A few sprites serve all sizes.
        let pixels = ((size * self.screen.scale) as u32).clamp(8, 256).next_power_of_two();
        let drawn = Vec2::splat(pixels as f32 / self.screen.scale);
        let pose = Pose::REST.scaled(Vec2::ZERO, size / drawn).moved(at);
        self.posed(pose, |canvas| {
            canvas.picture(Art::plain(drawing), around(Vec2::ZERO, drawn), paint)
        });
    }

    /// A surface for text.
    pub(super) fn card(&mut self, area: Rect) {
        self.shadow(area, RADIUS, 4.0);
        self.fill(area, RADIUS, self.theme.panel);
        self.slab(area, RADIUS, Edge::Line(1.0), self.theme.outline);
    }

    /// The body of a button. Returns the colour for its text.
    pub(super) fn plate(&mut self, area: Rect, target: Target, emphasis: Emphasis) -> Rgb {
        let theme = self.theme;
        let hovered = self.zone(area, Zone::Target(target));
        let pressed = hovered && self.stage.is_pressing();
        let (ground, ink) = match emphasis {
            Emphasis::Disabled => (theme.panel.toward(theme.background, 0.6), theme.dim),
            Emphasis::Plain if hovered => (theme.raised, theme.text),
            Emphasis::Plain => (theme.panel, theme.text),
            Emphasis::Strong => (theme.accent, theme.on_accent),
            Emphasis::Active => (theme.hint, theme.inks[0]),
        };
        let lit = ground.toward(WHITE, if emphasis == Emphasis::Strong { 0.1 } else { 0.03 });
        if emphasis == Emphasis::Disabled || pressed {
            self.fill(area, RADIUS, ground);
        } else if emphasis == Emphasis::Active {
            // It stays pressed in.
            self.gradient(area, RADIUS, ground.toward(BLACK, 0.22), ground);
        } else {
            self.shadow(area, RADIUS, 3.0);
            self.fill(area.offset(Vec2::Y * 2.0), RADIUS, ground.toward(BLACK, 0.3));
            self.gradient(area, RADIUS, lit, ground);
        }
        let outline = match emphasis {
            Emphasis::Strong => WHITE.faint(if hovered { 0.8 } else { 0.25 }),
            Emphasis::Active => theme.inks[3].into(),
            Emphasis::Plain if hovered => theme.accent.into(),
            Emphasis::Plain => theme.outline.into(),
            Emphasis::Disabled => theme.outline.faint(0.5),
        };
        let line = if emphasis == Emphasis::Active { 2.0 } else { 1.0 };
        self.slab(area, RADIUS, Edge::Line(line), outline);
        ink
    }

    /// A small arrow to click.
    pub(super) fn arrow(&mut self, area: Rect, step: i8, target: Target) {
        let hovered = self.zone(area, Zone::Target(target));
        if hovered {
            self.fill(area.middle(28.0, 28.0), 14.0, self.theme.accent);
        }
        let symbol = if step < 0 { Symbol::Left } else { Symbol::Right };
        self.symbol(
            symbol,
            area,
            20.0,
            if hovered { self.theme.on_accent } else { self.theme.accent },
        );
    }

    /// A round sign on the upper right corner of `area`.
    pub(super) fn badge(&mut self, area: Rect, symbol: Symbol, [rim, ground, ink]: [Rgb; 3]) {
        let place = around(vec2(area.right() - 6.0, area.y + 6.0), Vec2::splat(17.0));
        self.picture(Art::plain(Drawing::Disc), place.inset(-1.5, -1.5), rim);
        self.picture(Art::plain(Drawing::Disc), place, ground);
        self.symbol(symbol, place, 12.0, ink);
    }

    /// The badge of what is done or switched on, so that this does not depend on colour alone.
    pub(super) fn tick(&mut self, area: Rect) {
        self.badge(area, Symbol::Check, [self.theme.hint, self.theme.inks[3], WHITE]);
    }

    /// Three stars side by side, of which `won` are filled. `pose` places each.
    pub(super) fn stars(&mut self, area: Rect, won: u8, pose: impl Fn(&Self, u8, Vec2) -> Pose) {
        let side = area.h.min(area.w / 3.0);
        for (index, place) in (0..).zip(area.middle(3.0 * side, side).columns(3, 0.0)) {
            self.symbol(
                Symbol::Of(Icon::Star),
                place,
                side * 0.8,
                self.theme.outline.toward(self.theme.dim, 0.4),
            );
            if index < won {
                self.posed(pose(self, index, place.center()), |canvas| {
                    canvas.drawing(Drawing::Star, canvas.theme.selected, place);
                });
            }
        }
    }

    /// The colour for good or bad news, or else `plain`.
    pub(super) fn tone(&self, tone: Tone, plain: Rgb) -> Rgb {
        match tone {
            Tone::Good => self.theme.good,
            Tone::Bad => self.theme.bad,
            _ => plain,
        }
    }
}
