//! Tells what fingers mean: a tap, a drag, a fling, a pinch or a long press. Lengths are in points.

use std::collections::VecDeque;
use std::time::Duration;

use lianlian_core::Cell;
use macroquad::math::Vec2;
use macroquad::miniquad::TouchPhase;

use crate::clock::Instant;

/// How far a finger may wander and still tap.
pub(crate) const WANDER: f32 = 10.0;

/// A finger that has rested this long when another lands is only holding the phone.
const GRIP: Duration = Duration::from_millis(600);

/// Fingers that land so close in time and stay down are about to pinch.
const TOGETHER: Duration = Duration::from_millis(250);

/// A fling has the speed of this last stretch of its drag.
const RUN_UP: Duration = Duration::from_millis(100);

/// In points a second. A slower drag stops where it is let go.
const SLOWEST_FLING: f32 = 250.0;

/// One finger landing, moving or lifting.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Touch {
    pub(crate) finger: u64,
    pub(crate) phase: TouchPhase,
    pub(crate) place: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Gesture {
    /// A finger came down, and may yet do anything.
    Land(Vec2),
    Tap(Vec2),
    /// The finger went this far.
    Drag(Vec2),
    /// A drag was let go at this speed, in points a second.
    Fling(Vec2),
    /// Two fingers spread by `factor`, and their `centre` moved by `shift`.
    Pinch {
        factor: f32,
        centre: Vec2,
        shift: Vec2,
    },
}

#[derive(Clone, Copy)]
struct Finger {
    id: u64,
    landed: Instant,
    start: Vec2,
    place: Vec2,
    role: Role,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    /// Lifting it would be a tap.
    Tapping,
    /// It has had its effect, but may still drag or pinch.
    Spent,
    Moving,
    /// It holds the phone.
    Gripping,
}

/// Each finger taps by itself, so that two thumbs can overlap.
#[derive(Default)]
pub(crate) struct Fingers {
    down: Vec<Finger>,
    /// The latest places of a finger that drags.
    trail: VecDeque<(Instant, Vec2)>,
}

impl Fingers {
    pub(crate) fn follow(&mut self, touch: Touch, now: Instant) -> Option<Gesture> {
        let Touch { finger: id, phase, place } = touch;
        let known = self.down.iter().position(|finger| finger.id == id);
        self.trail.retain(|&(then, _)| now - then <= RUN_UP);
        match (phase, known) {
            (TouchPhase::Started, None) => {
                for other in self
                    .down
                    .iter_mut()
                    .filter(|it| it.role != Role::Moving && now - it.landed >= GRIP)
                {
                    other.role = Role::Gripping;
                }
                let is_moving = self.down.iter().any(|other| other.role == Role::Moving);
                let role = if is_moving { Role::Spent } else { Role::Tapping };
                self.down.push(Finger { id, landed: now, start: place, place, role });
                self.trail.clear();
                (!is_moving).then_some(Gesture::Land(place))
            }
            (TouchPhase::Moved, Some(index)) => self.slide(index, place, now),
            (TouchPhase::Ended, Some(index)) => match self.down.remove(index) {
                Finger { role: Role::Tapping, start, .. } if start.distance(place) <= WANDER => {
                    Some(Gesture::Tap(start))
                }
                Finger { role: Role::Moving, .. } => self.fling(place, now),
                _ => None,
            },
            (TouchPhase::Cancelled, Some(index)) => {
                self.down.remove(index);
                None
            }
            _ => None,
        }
    }

    /// Whether lifting the finger `id` now would be a tap.
    pub(crate) fn is_tapping(&self, id: u64) -> bool {
        self.down.iter().any(|finger| finger.id == id && finger.role == Role::Tapping)
    }

    pub(crate) fn is_any_tapping(&self) -> bool {
        self.down.iter().any(|finger| finger.role == Role::Tapping)
    }

    pub(crate) fn is_pinching(&self) -> bool {
        self.down.iter().filter(|finger| finger.role == Role::Moving).count() > 1
    }

    /// Whether another finger that is still down landed together with `id`.
    pub(crate) fn has_partner(&self, id: u64) -> bool {
        let Some(own) = self.down.iter().find(|finger| finger.id == id) else { return false };
        let gap = |other: &Finger| own.landed.max(other.landed) - own.landed.min(other.landed);
        self.down.iter().any(|other| other.id != id && gap(other) < TOGETHER)
    }

    /// These fingers have had their effect, so lifting them must have none.
    pub(crate) fn cancel_taps(&mut self, is_spent: impl Fn(u64) -> bool) {
        let spent = self
            .down
            .iter_mut()
            .filter(|finger| finger.role == Role::Tapping && is_spent(finger.id));
        spent.for_each(|finger| finger.role = Role::Spent);
    }

    fn slide(&mut self, index: usize, place: Vec2, now: Instant) -> Option<Gesture> {
        let before = self.down[index];
        self.down[index].place = place;
        let is_partner = |&other: &usize| other != index && self.down[other].role != Role::Gripping;
        let partner = (0..self.down.len()).rfind(is_partner);
        let has_spread = partner.map(|other| self.down[other]).is_some_and(|other| {
            (place.distance(other.place) - before.start.distance(other.start)).abs() > 1.5 * WANDER
        });
        match before.role {
            Role::Moving => {}
            // A thumb that holds the phone shifts a little, and must not stop the other from tapping.
            Role::Gripping if partner.is_some() || before.start.distance(place) <= 3.0 * WANDER => {
                return None;
            }
            _ if before.start.distance(place) <= WANDER && !has_spread => return None,
            _ => {}
        }
        self.down[index].role = Role::Moving;
        let Some(other) = partner.map(|other| &mut self.down[other]) else {
            self.trail.push_back((now, place));
            return Some(Gesture::Drag(
                place - if before.role == Role::Tapping { before.start } else { before.place },
            ));
        };
        other.role = Role::Moving;
        let factor = place.distance(other.place).max(WANDER)
            / before.place.distance(other.place).max(WANDER);
        let (centre, shift) = (place.midpoint(other.place), (place - before.place) / 2.0);
        Some(Gesture::Pinch { factor, centre, shift })
    }

    fn fling(&mut self, place: Vec2, now: Instant) -> Option<Gesture> {
        let (then, from) = std::mem::take(&mut self.trail).pop_front()?;
        let speed = (place - from) / (now - then).as_secs_f32().max(0.016);
        (speed.length() >= SLOWEST_FLING).then_some(Gesture::Fling(speed))
    }
}

/// A press on a cell that will mark it, if it lasts.
#[derive(Clone, Copy)]
pub(crate) struct LongPress {
    pub(crate) cell: Cell,
    pub(crate) place: Vec2,
    /// `None` is the mouse.
    pub(crate) finger: Option<u64>,
    pub(crate) since: Instant,
}

impl LongPress {
    /// From 0 to 1, where a finger needs so many `seconds`.
    pub(crate) fn progress(self, now: Instant, seconds: f32) -> f32 {
        // A click can be slow, so the mouse waits longer.
        let acts = if self.finger.is_some() { seconds } else { 1.5 * seconds }.max(0.1);
        let shows = acts * 0.35;
        (((now - self.since).as_secs_f32() - shows) / (acts - shows)).clamp(0.0, 1.0)
    }
}
