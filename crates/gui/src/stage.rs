//! What the window knows and the controller does not: the pointer, what is in sight, and motion.

use std::time::Duration;

use lianlian_controller::{Cue, Event, MouseButton, Target};
use macroquad::math::Vec2;

use crate::compose::FramedBoard;
use crate::input::Input;
use crate::motion::Motion;
use crate::platform::{self, Instant};
use crate::scene::{Scene, Scrollbar, Zone};
use crate::viewport::Viewport;

/// How far a line of text scrolls, in points.
const LINE: f32 = 26.0;

/// How far the pointer may stray, in points, and still be taken to rest.
const SLACK: f32 = 6.0;

/// The longest time between the presses of a double click.
const DOUBLE_CLICK: Duration = Duration::from_millis(400);

/// What the pointer is doing with a button held.
#[derive(Clone, Copy)]
enum Drag {
    /// A scrollbar's thumb, and the offset that a pointer at 0 would give.
    Thumb(Scrollbar, f32),
    /// The middle button went down here, for a click or to pan.
    Undecided(Vec2),
    /// Panning, with the offset that a pointer at 0 would give.
    Pan(Vec2),
}

#[derive(Clone, Copy)]
struct Press {
    point: Vec2,
    time: Instant,
    /// If so, the second half of a double click would act on a screen that nobody has read.
    brought_a_scene: bool,
}

/// The state that outlasts a frame.
pub(crate) struct Stage {
    /// In points.
    pub(crate) pointer: Option<Vec2>,
    /// The mouse buttons that are down.
    pub(crate) held: Vec<MouseButton>,
    /// Whether the mouse was used last, so that the keyboard's cursor would only distract.
    pub(crate) mousing: bool,
    /// How far a long press at the pointer has come, from 0 to 1.
    pub(crate) long_press: Option<f32>,
    pub(crate) viewport: Viewport,
    pub(crate) framed_board: Option<FramedBoard>,
    pub(crate) motion: Motion,
    /// Whether things may move.
    pub(crate) animated: bool,
    /// How many tile faces are the player's own pictures.
    pub(crate) own_faces: usize,
    /// Whether the middle button only shows a chord when it goes down, so that it can be called off.
    pub(crate) shows_minefield: bool,
    drag: Option<Drag>,
    /// Whether the left button went down in place of the right.
    left_is_right: bool,
    /// What the controller takes the pointer to be over.
    hovered: Option<Target>,
    /// Where the pointer was left for the keys, so that a nudge of the desk does not take over.
    resting_place: Option<Vec2>,
    last_press: Option<Press>,
    /// Whether the next loss of focus is the window's own doing, and so no reason to pause.
    expects_focus_loss: bool,
}

impl Stage {
    pub(crate) fn new(now: Instant) -> Self {
        Self {
            pointer: None,
            held: Vec::new(),
            mousing: false,
            long_press: None,
            viewport: Viewport::default(),
            framed_board: None,
            motion: Motion::new(now),
            animated: false,
            own_faces: 0,
            shows_minefield: false,
            drag: None,
            left_is_right: false,
            hovered: None,
            resting_place: None,
            last_press: None,
            expects_focus_loss: false,
        }
    }

    /// What `input` means to the controller, if anything, given the `scene` that it was aimed at.
    pub(crate) fn interpret(&mut self, input: Input, scene: &Scene) -> Option<Event> {
        let to_points = |pixel: Vec2| pixel / scene.screen.scale;
        match input {
            Input::Move(pixel) => self.point_at(to_points(pixel), scene),
            Input::Press(button, pixel) => self.press(button, to_points(pixel), scene),
            Input::ModifiedPress(pixel) => {
                let is_cell = matches!(scene.target_at(to_points(pixel)), Target::Cell(_));
                let button = if is_cell { MouseButton::Right } else { MouseButton::Left };
                let event = self.press(button, to_points(pixel), scene);
                self.left_is_right = is_cell;
                event
            }
            Input::Release(button, pixel) => self.release(button, to_points(pixel), scene),
            Input::Wheel(steps) => {
                self.scroll_by(steps * 3.0 * LINE);
                None
            }
            Input::Zoom(steps) => {
                self.viewport.zoom_by(steps, self.pointer);
                None
            }
            Input::Key(key) => {
                (self.mousing, self.hovered, self.resting_place) = (false, None, self.pointer);
                self.last_press = None;
                Some(Event::Key(key))
            }
            Input::FocusLost => {
                (self.pointer, self.drag, self.hovered) = (None, None, None);
                self.held.clear();
                (!std::mem::take(&mut self.expects_focus_loss)).then_some(Event::Away)
            }
        }
    }

    /// Acts on a cue.
    pub(crate) fn follow(&mut self, cue: Cue) {
        if let (Cue::Scene, Some(press)) = (&cue, &mut self.last_press) {
            press.brought_a_scene = true;
        }
        match cue {
            Cue::Scroll(lines) => self.scroll_by(Vec2::Y * lines as f32 * LINE),
            Cue::Zoom(steps) => self.viewport.zoom_by(steps.into(), None),
            Cue::Fullscreen => self.expects_focus_loss = platform::FULLSCREEN_DROPS_FOCUS,
            Cue::Scene | Cue::Jumped => {
                self.viewport.reset_page();
                self.drag = None;
                self.hovered = None;
            }
            _ => {}
        }
        if self.animated {
            self.motion.begin(cue);
        }
    }

    fn point_at(&mut self, point: Vec2, scene: &Scene) -> Option<Event> {
        let before = self.pointer.replace(point);
        let target = scene.target_at(point);
        let scroll = self.viewport.scroll();
        match self.drag {
            Some(Drag::Thumb(bar, base)) => {
                scroll.offset[bar.axis] = base + point[bar.axis] * bar.gearing;
                return None;
            }
            Some(Drag::Pan(base)) => {
                scroll.offset = (base - point).clamp(Vec2::ZERO, scroll.limit);
                return None;
            }
            Some(Drag::Undecided(start)) => {
                // Where nothing can move, a hasty click within one cell is still a click.
                let is_meant = scroll.limit != Vec2::ZERO || scene.target_at(start) != target;
                if is_meant && start.distance(point) > SLACK {
                    self.drag = Some(Drag::Pan(scroll.offset + start));
                    self.point_at(point, scene);
                    return Some(Event::Release(MouseButton::Middle, Target::Nothing));
                }
            }
            None => {}
        }
        // A window that opens under a resting pointer must not take that for a choice.
        if before.is_none() {
            self.resting_place = Some(point);
        }
        self.resting_place = self.resting_place.filter(|place| place.distance(point) <= SLACK);
        if self.resting_place.is_some() || self.hovered.replace(target) == Some(target) {
            return None;
        }
        self.mousing |= matches!(target, Target::Item(_) | Target::Cell(_));
        Some(Event::Hover(target))
    }

    fn press(&mut self, button: MouseButton, point: Vec2, scene: &Scene) -> Option<Event> {
        if self.held.is_empty()
            && self.last_press.is_some_and(|last| {
                last.brought_a_scene
                    && last.time.elapsed() < DOUBLE_CLICK
                    && last.point.distance(point) <= SLACK
            })
        {
            return None;
        }
        self.last_press = Some(Press { point, time: Instant::now(), brought_a_scene: false });
        (self.pointer, self.mousing, self.resting_place) = (Some(point), true, None);
        self.left_is_right &= button != MouseButton::Left;
        self.held.retain(|&held| held != button);
        self.held.push(button);
        if button == MouseButton::Middle {
            self.drag = Some(Drag::Undecided(point));
            let target = scene.target_at(point);
            return self.previews_chord(target).then_some(Event::Press(button, target));
        }
        self.drag = None;
        let Some((_, Zone::Scrollbar(bar))) = scene.zone_at(point) else {
            return Some(Event::Press(button, scene.target_at(point)));
        };
        // Beside the thumb, it is as if its middle had been dragged there.
        let (along, (start, end)) = (point[bar.axis], bar.thumb);
        let grip = if (start..end).contains(&along) { along } else { start.midpoint(end) };
        let base = self.viewport.scroll().offset[bar.axis] - grip * bar.gearing;
        self.drag = Some(Drag::Thumb(bar, base));
        self.point_at(point, scene)
    }

    fn release(&mut self, button: MouseButton, point: Vec2, scene: &Scene) -> Option<Event> {
        let stands_in = button == MouseButton::Left && std::mem::take(&mut self.left_is_right);
        let button = if stands_in { MouseButton::Right } else { button };
        // A pointer that enters the window brings a release with no press.
        self.held.remove(self.held.iter().position(|&held| held == button)?);
        let target = scene.target_at(point);
        match self.drag.take() {
            Some(Drag::Thumb(..) | Drag::Pan(_)) => None,
            // The press would have acted at once, so it waited until it was known to be a click.
            Some(Drag::Undecided(_)) if !self.previews_chord(target) => {
                Some(Event::Press(button, target))
            }
            _ => Some(Event::Release(button, target)),
        }
    }

    fn previews_chord(&self, target: Target) -> bool {
        self.shows_minefield && matches!(target, Target::Cell(_))
    }

    fn scroll_by(&mut self, distance: Vec2) {
        let distance = self.viewport.scroll_by(distance);
        if self.animated {
            self.motion.glide(distance);
        }
    }
}
