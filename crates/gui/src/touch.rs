//! Tells what fingers mean: a tap, a drag, a fling, a pinch or a long press. Lengths are in points.

use std::collections::VecDeque;
use std::time::Duration;

use lianlian_core::Cell;
use macroquad::math::Vec2;
use macroquad::miniquad::TouchPhase;

use crate::clock::Instant;

/// How far a finger may wander and still tap.
pub(crate) const WANDER: f32 = 10.0;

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
    /// The first finger came down, and may yet do anything.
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

#[derive(Default)]
pub(crate) struct Fingers {
    down: Vec<(u64, Vec2)>,
    /// Where a lone finger landed, for as long as lifting it would be a tap.
    tap: Option<Vec2>,
    /// The latest places of a lone finger.
    trail: VecDeque<(Instant, Vec2)>,
}

impl Fingers {
    pub(crate) fn follow(&mut self, touch: Touch, now: Instant) -> Option<Gesture> {
        let Touch { finger, phase, place } = touch;
        let known = self.down.iter().position(|&(id, _)| id == finger);
        self.trail.retain(|&(then, _)| now - then <= RUN_UP);
        match (phase, known) {
            (TouchPhase::Started, None) => {
                self.down.push((finger, place));
                self.trail.clear();
                self.tap = (self.down.len() == 1).then_some(place);
                self.tap.map(Gesture::Land)
            }
            (TouchPhase::Moved, Some(index)) => self.slide(index, place, now),
            (TouchPhase::Ended, Some(index)) => {
                self.down.remove(index);
                let tap = self.tap.take().filter(|start| start.distance(place) <= WANDER);
                tap.map(Gesture::Tap).or_else(|| self.fling(place, now))
            }
            (TouchPhase::Cancelled, Some(index)) => {
                self.down.remove(index);
                self.tap = None;
                None
            }
            _ => None,
        }
    }

    /// Whether lifting the finger now would be a tap.
    pub(crate) fn is_resting(&self) -> bool {
        self.tap.is_some()
    }

    pub(crate) fn is_pinching(&self) -> bool {
        self.down.len() > 1
    }

    /// The touch has had its effect, so lifting the finger must have none.
    pub(crate) fn cancel_tap(&mut self) {
        self.tap = None;
    }

    fn slide(&mut self, index: usize, place: Vec2, now: Instant) -> Option<Gesture> {
        let before = std::mem::replace(&mut self.down[index].1, place);
        if let [_, _, ..] = self.down[..] {
            let other = self.down[1usize.checked_sub(index)?].1;
            let factor = place.distance(other).max(WANDER) / before.distance(other).max(WANDER);
            let (centre, shift) = (place.midpoint(other), (place - before) / 2.0);
            return Some(Gesture::Pinch { factor, centre, shift });
        }
        self.trail.push_back((now, place));
        match self.tap {
            Some(start) if start.distance(place) <= WANDER => None,
            _ => Some(Gesture::Drag(place - self.tap.take().unwrap_or(before))),
        }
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
    since: Instant,
    /// The seconds at which it begins to show, and at which it acts.
    span: (f32, f32),
}

impl LongPress {
    pub(crate) fn by_finger(cell: Cell, place: Vec2, since: Instant) -> Self {
        Self { cell, place, since, span: (0.1, 0.38) }
    }

    /// X11 and Windows report a finger as the mouse. Real clicks can be slow, so this waits longer.
    pub(crate) fn by_mouse(cell: Cell, place: Vec2, since: Instant) -> Self {
        Self { cell, place, since, span: (0.3, 0.65) }
    }

    /// From 0 to 1.
    pub(crate) fn progress(self, now: Instant) -> f32 {
        let (shows, acts) = self.span;
        (((now - self.since).as_secs_f32() - shows) / (acts - shows)).clamp(0.0, 1.0)
    }
}
