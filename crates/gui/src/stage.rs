//! What the window knows and the controller does not: pointer, scrolling, zoom and motion.

use std::time::Instant;

use lianlian_controller::{Cue, Event, MouseButton, Target};
use macroquad::math::Vec2;

use crate::input::Input;
use crate::motion::Motion;
use crate::scene::{Scene, Scrollbar, Zone};

/// How far a line of text scrolls, in points.
const LINE: f32 = 26.0;

/// How much one step zooms.
const ZOOM_STEP: f32 = 1.2;

/// The state that outlasts a frame.
pub(crate) struct Stage {
    /// In points.
    pub(crate) pointer: Option<Vec2>,
    /// The mouse buttons that are down.
    pub(crate) held: Vec<MouseButton>,
    /// Whether the mouse was used last, so that the keyboard's cursor would only distract.
    pub(crate) mousing: bool,
    pub(crate) scroll: Scroll,
    /// The size of cells, as a multiple of their natural size.
    pub(crate) zoom: f32,
    pub(crate) motion: Motion,
    /// How many tile faces are the player's own pictures.
    pub(crate) own_faces: usize,
    /// The scrollbar being dragged, and the offset that a pointer at 0 would give.
    drag: Option<(Scrollbar, f32)>,
    moved: bool,
}

/// The part of the body that is in sight. Laying out keeps it within bounds.
#[derive(Default)]
pub(crate) struct Scroll {
    pub(crate) offset: Vec2,
    /// The greatest offset.
    pub(crate) limit: Vec2,
    /// The item or cell that was last brought into sight.
    pub(crate) followed: Option<usize>,
    /// The size of the board when it was last laid out.
    pub(crate) board: Option<Vec2>,
}

impl Stage {
    pub(crate) fn new(now: Instant) -> Self {
        Self {
            pointer: None,
            held: Vec::new(),
            mousing: false,
            scroll: Scroll::default(),
            zoom: 1.0,
            motion: Motion::new(now),
            own_faces: 0,
            drag: None,
            moved: false,
        }
    }

    /// What `input` means to the controller, if anything, given the `scene` that it was aimed at.
    pub(crate) fn interpret(&mut self, input: Input, scene: &Scene) -> Option<Event> {
        let to_points = |pixel: Vec2| pixel / scene.screen.scale;
        match input {
            Input::Move(pixel) => self.point_at(to_points(pixel), scene),
            Input::Press(button, pixel) => self.press(button, to_points(pixel), scene),
            Input::Release(button, pixel) => {
                // A pointer that enters the window brings a release with no press.
                self.held.remove(self.held.iter().position(|&held| held == button)?);
                let target = scene.target_at(to_points(pixel));
                self.drag.take().is_none().then_some(Event::Release(button, target))
            }
            Input::Wheel(steps) => {
                self.scroll_by(steps * 3.0 * LINE);
                None
            }
            Input::Zoom(steps) => {
                self.zoom_by(steps);
                None
            }
            Input::Key(key) => {
                self.mousing = false;
                Some(Event::Key(key))
            }
            Input::Paste(text) => Some(Event::Paste(text)),
            Input::FocusLost => {
                (self.pointer, self.drag) = (None, None);
                self.held.clear();
                Some(Event::Away)
            }
        }
    }

    /// Whether scrolling or zooming has changed the layout since the last call.
    pub(crate) fn take_moved(&mut self) -> bool {
        std::mem::take(&mut self.moved)
    }

    /// Acts on a cue, with motion if `animate`.
    pub(crate) fn follow(&mut self, cue: Cue, animate: bool) {
        match cue {
            Cue::Scroll(lines) => self.scroll_by(Vec2::Y * lines as f32 * LINE),
            Cue::Zoom(steps) => self.zoom_by(steps.into()),
            Cue::Scene => (self.scroll, self.zoom, self.drag) = (Scroll::default(), 1.0, None),
            _ => {}
        }
        if animate {
            self.motion.begin(cue);
        }
    }

    fn point_at(&mut self, point: Vec2, scene: &Scene) -> Option<Event> {
        let before = self.pointer.replace(point);
        if let Some((bar, base)) = self.drag {
            self.scroll.offset[bar.axis] = base + point[bar.axis] * bar.gearing;
            self.moved = true;
            return None;
        }
        let target = scene.target_at(point);
        let left = before.map_or(Target::Nothing, |before| scene.target_at(before));
        (target != left).then_some(Event::Hover(target))
    }

    fn press(&mut self, button: MouseButton, point: Vec2, scene: &Scene) -> Option<Event> {
        self.pointer = Some(point);
        self.mousing = true;
        self.held.retain(|&held| held != button);
        self.held.push(button);
        let Some((_, Zone::Scrollbar(bar))) = scene.zone_at(point) else {
            return Some(Event::Press(button, scene.target_at(point)));
        };
        // Beside the thumb, it is as if its middle had been dragged there.
        let (along, (start, end)) = (point[bar.axis], bar.thumb);
        let grip = if (start..end).contains(&along) { along } else { start.midpoint(end) };
        self.drag = Some((bar, self.scroll.offset[bar.axis] - grip * bar.gearing));
        self.point_at(point, scene)
    }

    fn scroll_by(&mut self, mut distance: Vec2) {
        if self.scroll.limit.y == 0.0 {
            distance = Vec2::X * (distance.x + distance.y);
        }
        self.scroll.offset = (self.scroll.offset + distance).clamp(Vec2::ZERO, self.scroll.limit);
        self.moved = true;
    }

    fn zoom_by(&mut self, steps: f32) {
        self.zoom *= ZOOM_STEP.powf(steps);
        self.moved = true;
    }
}
