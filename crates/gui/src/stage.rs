//! What the window knows and the controller does not: the pointer, what is in sight, and motion.

use std::time::Duration;

use lianlian_controller::{Cue, Event, MouseButton, Target};
use macroquad::math::{Rect, Vec2};
use macroquad::miniquad::TouchPhase;

use crate::clock::Instant;
use crate::framed_board::FramedBoard;
use crate::input::Input;
use crate::motion::{FLING, GLIDE, Motion};
use crate::scene::{Scene, Scrollbar, Zone};
use crate::touch::{Fingers, Gesture, LongPress, Touch, WANDER};
use crate::viewport::{Viewport, ZOOM_STEP};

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
    /// A button went down here, for a click or to pan.
    Undecided(MouseButton, Vec2),
    /// Panning, with the offset that a pointer at 0 would give.
    Pan(Vec2),
}

#[derive(Clone, Copy)]
struct Press {
    point: Vec2,
    target: Target,
    time: Instant,
    /// Whether it opened another screen, which the second half of a double click must not act on.
    brought_a_scene: bool,
}

/// The state that outlasts a frame.
#[derive(Default)]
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
    pub(crate) fingers: Fingers,
    /// The presses that are on their way to being long ones.
    holding: Vec<LongPress>,
    drag: Option<Drag>,
    /// The place of a replay's timeline, while the pointer or a finger holds it.
    timeline: Option<Rect>,
    /// Whether the left button went down in place of the right.
    left_is_right: bool,
    /// What the controller takes the pointer to be over.
    hovered: Option<Target>,
    /// Where the pointer was at the last key. A tiny move from there does not take the focus.
    resting_place: Option<Vec2>,
    last_press: Option<Press>,
    /// Whether the next loss of focus is the window's own doing, and so no reason to pause.
    expects_focus_loss: bool,
}

impl Stage {
    /// What `input` means to the controller, if anything, given the `scene` that it was aimed at.
    pub(crate) fn interpret(&mut self, input: Input, scene: &Scene) -> Vec<Event> {
        let to_points = |pixel: Vec2| pixel / scene.screen.scale;
        let event = match input {
            Input::Touch(touch) => {
                let touch = Touch { place: to_points(touch.place), ..touch };
                return self.touch(touch, Instant::now(), scene);
            }
            Input::Repeat(_) => None,
            Input::Move(pixel) => {
                let exactly = scene.spot_at(to_points(pixel)).map(Event::Point);
                return exactly.into_iter().chain(self.point_at(to_points(pixel), scene)).collect();
            }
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
                (self.fingers, self.holding, self.timeline) = Default::default();
                self.held.clear();
                (!std::mem::take(&mut self.expects_focus_loss)).then_some(Event::Away)
            }
        };
        Vec::from_iter(event)
    }

    /// What the presses that have lasted until `now` mean to the controller. A finger needs `seconds`.
    pub(crate) fn hold(&mut self, now: Instant, seconds: f32) -> Vec<Event> {
        let finished = Vec::from_iter(
            self.holding.extract_if(.., |press| press.progress(now, seconds) >= 1.0),
        );
        self.long_press = self.holding.last().map(|press| press.progress(now, seconds));
        let mut events = Vec::new();
        for LongPress { cell, finger, .. } in finished {
            self.fingers.cancel_taps(|id| Some(id) == finger);
            self.held.clear();
            self.drag = None;
            events.extend(
                (!finger.is_some_and(|id| self.fingers.has_partner(id)))
                    .then_some(Event::Hold(cell)),
            );
        }
        events
    }

    pub(crate) fn is_moving(&self) -> bool {
        self.motion.is_moving() || !self.holding.is_empty()
    }

    /// Whether what lies under the pointer should look pressed.
    pub(crate) fn is_pressing(&self) -> bool {
        let is_panning = matches!(self.drag, Some(Drag::Pan(_)));
        self.fingers.is_any_tapping() || (self.held.contains(&MouseButton::Left) && !is_panning)
    }

    /// Acts on a cue.
    pub(crate) fn follow(&mut self, cue: Cue) {
        if let (Cue::Scene, Some(press)) = (&cue, &mut self.last_press) {
            press.brought_a_scene = true;
        }
        match cue {
            Cue::Scroll(lines) => self.scroll_by(Vec2::Y * lines as f32 * LINE),
            Cue::Zoom(steps) => self.viewport.zoom_by(steps.into(), None),
            // On X11, miniquad hides the window for a moment when it enters or leaves full screen.
            Cue::Fullscreen => self.expects_focus_loss = cfg!(target_os = "linux"),
            Cue::Scene | Cue::Jumped => {
                self.viewport.reset_page();
                (self.drag, self.hovered, self.holding) = Default::default();
                self.fingers.cancel_taps(|_| true);
            }
            _ => {}
        }
        if self.animated {
            self.motion.begin(cue);
        }
    }

    /// A finger acts only when it lifts, as until then it may be about to drag.
    pub(crate) fn touch(&mut self, touch: Touch, now: Instant, scene: &Scene) -> Vec<Event> {
        let gesture = self.fingers.follow(touch, now);
        self.holding.retain(|press| press.finger.is_some_and(|id| self.fingers.is_tapping(id)));
        match gesture {
            Some(Gesture::Land(place)) if self.grip_timeline(place, scene) => {
                self.fingers.cancel_taps(|id| id == touch.finger);
                return vec![Event::Press(MouseButton::Left, scene.target_at(place))];
            }
            Some(Gesture::Drag(_)) if self.timeline.is_some() => {
                return Vec::from_iter(self.scrub(touch.place));
            }
            _ if touch.phase != TouchPhase::Moved && self.timeline.take().is_some() => {
                return vec![Event::Release(MouseButton::Left, Target::Nothing)];
            }
            Some(Gesture::Land(place)) => {
                (self.pointer, self.mousing) = (Some(place), true);
                let lag = self.motion.halt();
                self.viewport.pan(-lag);
                if lag.length() > WANDER {
                    // A touch that stops a fling is not also a tap.
                    self.fingers.cancel_taps(|id| id == touch.finger);
                } else {
                    let press =
                        |cell| LongPress { cell, place, finger: Some(touch.finger), since: now };
                    self.holding.extend(scene.markable_at(place).map(press));
                }
            }
            Some(Gesture::Tap(place)) if !self.is_second_half(place, WANDER, now, scene) => {
                let (button, target) = (MouseButton::Left, scene.target_at(place));
                self.last_press =
                    Some(Press { point: place, target, time: now, brought_a_scene: false });
                return vec![Event::Press(button, target), Event::Release(button, target)];
            }
            Some(Gesture::Drag(distance)) => drop(self.viewport.pan(-distance)),
            Some(Gesture::Fling(speed)) if self.animated => {
                // A cubic ease-out starts at three times its mean speed.
                let distance = self.viewport.pan(-speed * FLING / 3.0);
                self.motion.glide(distance, FLING);
            }
            Some(Gesture::Pinch { factor, centre, shift }) => {
                self.viewport.pan(-shift);
                self.viewport.zoom_by(factor.log(ZOOM_STEP), Some(centre));
            }
            _ => {}
        }
        Vec::new()
    }

    /// Gives whether `point` is on a timeline.
    fn grip_timeline(&mut self, point: Vec2, scene: &Scene) -> bool {
        self.timeline =
            scene.zone_at(point).filter(|&(_, zone)| zone == Zone::Gauge).map(|it| it.0);
        self.timeline.is_some()
    }

    /// A timeline that is held follows the pointer, however far that strays from it.
    fn scrub(&self, point: Vec2) -> Option<Event> {
        let bar = self.timeline?;
        Some(Event::Hover(Target::Gauge(((point.x - bar.x) / bar.w).clamp(0.0, 1.0))))
    }

    fn point_at(&mut self, point: Vec2, scene: &Scene) -> Option<Event> {
        if self.timeline.is_some() {
            return self.scrub(point);
        }
        self.holding.retain(|press| {
            press.place.distance(point) <= WANDER && scene.markable_at(point) == Some(press.cell)
        });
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
            Some(Drag::Undecided(button, start)) => {
                // Where nothing can move, a hasty click within one cell is still a click.
                let is_meant = scroll.limit != Vec2::ZERO || scene.target_at(start) != target;
                let slack = if button == MouseButton::Left { WANDER } else { SLACK };
                if is_meant && start.distance(point) > slack {
                    self.drag = Some(Drag::Pan(scroll.offset + start));
                    self.point_at(point, scene);
                    return Some(Event::Release(button, Target::Nothing));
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

    /// Whether a press here ends a double click, whose first half brought another screen or
    /// took its own button away.
    fn is_second_half(&self, point: Vec2, slack: f32, now: Instant, scene: &Scene) -> bool {
        let target = scene.target_at(point);
        // Turning a page changes the scene too, but its arrow may be pressed again at once.
        !matches!(target, Target::Tab(_))
            && self.last_press.is_some_and(|last| {
                let is_replaced = matches!(last.target, Target::Button(_))
                    && scene.target_at(last.point) != last.target;
                (last.brought_a_scene || is_replaced)
                    && now - last.time < DOUBLE_CLICK
                    && last.point.distance(point) <= slack
            })
    }

    fn press(&mut self, button: MouseButton, point: Vec2, scene: &Scene) -> Option<Event> {
        let now = Instant::now();
        if self.held.is_empty() && self.is_second_half(point, SLACK, now, scene) {
            return None;
        }
        let target = scene.target_at(point);
        self.last_press = Some(Press { point, target, time: now, brought_a_scene: false });
        (self.pointer, self.mousing, self.resting_place) = (Some(point), true, None);
        self.left_is_right &= button != MouseButton::Left;
        self.held.retain(|&held| held != button);
        self.held.push(button);
        let is_left_alone = self.held == [MouseButton::Left];
        let cell = scene.markable_at(point).filter(|_| is_left_alone && scene.has_field);
        let press = |cell| LongPress { cell, place: point, finger: None, since: now };
        self.holding = Vec::from_iter(cell.map(press));
        // The left button may be a finger, so it drags whatever can scroll.
        let is_on_scrolling = scene.scrolling.is_some_and(|area| area.contains(point))
            && !matches!(scene.zone_at(point), Some((_, Zone::Scrollbar(_))));
        if button == MouseButton::Middle || (is_left_alone && is_on_scrolling) {
            self.drag = Some(Drag::Undecided(button, point));
            return only_previews(target, scene).then_some(Event::Press(button, target));
        }
        self.drag = None;
        self.grip_timeline(point, scene);
        let Some((_, Zone::Scrollbar(bar))) = scene.zone_at(point) else {
            return Some(Event::Press(button, target));
        };
        // A press beside the thumb brings the thumb's middle to the pointer.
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
        (self.holding, self.timeline) = Default::default();
        let target = scene.target_at(point);
        match self.drag.take() {
            Some(Drag::Thumb(..) | Drag::Pan(_)) => None,
            // The press would have acted at once, so it waited until it was known to be a click.
            Some(Drag::Undecided(..)) if !only_previews(target, scene) => {
                Some(Event::Press(button, target))
            }
            _ => Some(Event::Release(button, target)),
        }
    }

    fn scroll_by(&mut self, distance: Vec2) {
        let distance = self.viewport.scroll_by(distance);
        if self.animated {
            self.motion.glide(distance, GLIDE);
        }
    }
}

/// Whether a press on `target` only shows what its release would do, so that it can be called off.
fn only_previews(target: Target, scene: &Scene) -> bool {
    scene.has_field && matches!(target, Target::Cell(_))
}
