//! What the window knows and the controller does not: the pointer, what is in sight, and motion.

use std::time::Instant;

use lianlian_controller::{Cue, Event, MouseButton, Target};
use macroquad::math::Vec2;

use crate::input::Input;
use crate::motion::Motion;
use crate::platform;
use crate::scene::{Scene, Scrollbar, Zone};
use crate::viewport::Viewport;

/// How far a line of text scrolls, in points.
const LINE: f32 = 26.0;

/// The state that outlasts a frame.
pub(crate) struct Stage {
    /// In points.
    pub(crate) pointer: Option<Vec2>,
    /// The mouse buttons that are down.
    pub(crate) held: Vec<MouseButton>,
    /// Whether the mouse was used last, so that the keyboard's cursor would only distract.
    pub(crate) mousing: bool,
    pub(crate) viewport: Viewport,
    pub(crate) motion: Motion,
    /// Whether things may move.
    pub(crate) animated: bool,
    /// How many tile faces are the player's own pictures.
    pub(crate) own_faces: usize,
    /// The scrollbar being dragged, and the offset that a pointer at 0 would give.
    drag: Option<(Scrollbar, f32)>,
    /// Whether the next loss of focus is the window's own doing, and so no reason to pause.
    expects_focus_loss: bool,
}

impl Stage {
    pub(crate) fn new(now: Instant) -> Self {
        Self {
            pointer: None,
            held: Vec::new(),
            mousing: false,
            viewport: Viewport::default(),
            motion: Motion::new(now),
            animated: false,
            own_faces: 0,
            drag: None,
            expects_focus_loss: false,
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
                self.viewport.zoom_by(steps, self.pointer);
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
                (!std::mem::take(&mut self.expects_focus_loss)).then_some(Event::Away)
            }
        }
    }

    /// Acts on a cue.
    pub(crate) fn follow(&mut self, cue: Cue) {
        match cue {
            Cue::Scroll(lines) => self.scroll_by(Vec2::Y * lines as f32 * LINE),
            Cue::Zoom(steps) => self.viewport.zoom_by(steps.into(), None),
            Cue::Fullscreen => self.expects_focus_loss = platform::FULLSCREEN_DROPS_FOCUS,
            Cue::Scene | Cue::Jumped => {
                self.viewport.reset_page();
                self.drag = None;
            }
            _ => {}
        }
        if self.animated {
            self.motion.begin(cue);
        }
    }

    fn point_at(&mut self, point: Vec2, scene: &Scene) -> Option<Event> {
        let before = self.pointer.replace(point);
        if let Some((bar, base)) = self.drag {
            self.viewport.scroll().offset[bar.axis] = base + point[bar.axis] * bar.gearing;
            return None;
        }
        // A window that opens under a resting pointer must not take that for a choice.
        let target = scene.target_at(point);
        let has_left = scene.target_at(before?) != target;
        self.mousing |= has_left && matches!(target, Target::Item(_));
        has_left.then_some(Event::Hover(target))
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
        self.drag = Some((bar, self.viewport.scroll().offset[bar.axis] - grip * bar.gearing));
        self.point_at(point, scene)
    }

    fn scroll_by(&mut self, distance: Vec2) {
        let distance = self.viewport.scroll_by(distance);
        if self.animated {
            self.motion.glide(distance);
        }
    }
}
