//! The place in a recorded game, and the ways to move it.

use std::time::Duration;

use lianlian_core::Cell;
use lianlian_core::mines::replay::{Mouse, MouseEvent};

use super::parts::slide;
use crate::api::Cue;
use crate::api::view::Trail;
use crate::formats::loader::{Loader, SLICE};
use crate::games::Progress;
use crate::jobs::{Pending, Yield};
use crate::say;
use crate::session::Context;
use crate::text::{Millis, Phrase};

pub(super) const SPEEDS: [f64; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
/// At most so many earlier positions are kept to go back from.
const CHECKPOINTS: usize = 32;
/// How long the pointer's trail lasts, and how many events it has at most.
const TRAIL: (u32, usize) = (700, 160);
/// How often a moving pointer and a clock in hundredths are redrawn.
const FRAME: f64 = 30.0;

pub(super) struct Playhead {
    pub recording: Loader,
    pub progress: Progress,
    /// How many steps have been applied, and how many are to be.
    pub applied: usize,
    pub target: usize,
    /// The game at evenly spaced steps, as far as it has been.
    checkpoints: Vec<Progress>,
    next_slice: Option<Pending<Yield>>,
    /// The game's time, and the uptime at which it was so.
    at: f64,
    pub as_of: Duration,
    pub is_playing: bool,
    pub speed: usize,
}

impl Playhead {
    pub(super) fn new(recording: Loader, now: Duration) -> Result<Self, Phrase> {
        let progress = recording.header.begin()?;
        Ok(Self {
            recording,
            checkpoints: vec![progress.clone()],
            progress,
            applied: 0,
            target: 0,
            next_slice: None,
            at: 0.0,
            as_of: now,
            is_playing: true,
            speed: 2,
        })
    }

    pub(super) fn len(&self) -> usize {
        self.recording.steps.len()
    }

    pub(super) fn at(&self) -> Millis {
        self.at as Millis
    }

    /// The time once `count` steps have been applied.
    fn time_after(&self, count: usize) -> Millis {
        self.recording.steps[..count].last().map_or(0, |step| step.at)
    }

    /// How far along the whole `at` is, from 0 to 1.
    pub(super) fn share(&self, at: Millis) -> f32 {
        at as f32 / self.time_after(self.len()).max(1) as f32
    }

    pub(super) fn go_to_share(&mut self, share: f32) {
        self.go_to_time(self.time_after(self.len()) as f64 * f64::from(share));
    }

    fn go_to_time(&mut self, at: f64) {
        let at = at.clamp(0.0, self.time_after(self.len()) as f64);
        self.go_to(self.recording.steps.partition_point(|step| step.at as f64 <= at));
        self.at = at;
    }

    pub(super) fn go_to(&mut self, count: usize) {
        (self.target, self.at) = (count, self.time_after(count) as f64);
        self.is_playing &= count < self.len();
    }

    /// Stops at the last moment before the step that follows `count` others.
    pub(super) fn stop_before(&mut self, count: usize) {
        self.go_to(count);
        (self.is_playing, self.at) = (false, self.time_after(count + 1) as f64);
    }

    pub(super) fn step(&mut self, by: i32) -> Result<(), Phrase> {
        self.is_playing = false;
        let count = slide(self.target, by, self.len() + 1);
        if count == self.target {
            return Err(say!("replay.no-further"));
        }
        self.go_to(count);
        Ok(())
    }

    pub(super) fn tick(&mut self, now: Duration) {
        let passed = now - std::mem::replace(&mut self.as_of, now);
        if self.is_playing && !passed.is_zero() {
            self.go_to_time(self.at + passed.as_secs_f64() * 1000.0 * SPEEDS[self.speed]);
        }
    }

    /// Plays one slice of the way to the target, from the nearest position before it.
    pub(super) fn catch_up(&mut self, cx: &mut Context) {
        Pending::collect(&mut self.next_slice);
        if self.applied == self.target || self.next_slice.is_some() {
            return;
        }
        let is_jump = !(self.applied..self.applied + 4).contains(&self.target);
        let spacing = self.len().div_ceil(CHECKPOINTS);
        let nearest = (self.target / spacing).min(self.checkpoints.len() - 1);
        if is_jump && !(nearest * spacing..self.target).contains(&self.applied) {
            (self.progress, self.applied) = (self.checkpoints[nearest].clone(), nearest * spacing);
        }
        let mut spent = 0;
        while self.applied < self.target && spent < SLICE {
            let (cues, work) = self.recording.repeat(self.applied, &mut self.progress);
            cx.cues.extend(cues.into_iter().filter(|_| !is_jump));
            (self.applied, spent) = (self.applied + 1, spent + work);
            if self.applied == self.checkpoints.len() * spacing {
                self.checkpoints.push(self.progress.clone());
            }
        }
        cx.cues.extend(is_jump.then_some(Cue::Jumped));
        self.next_slice = (self.applied < self.target).then(|| cx.start(Yield));
    }

    /// The cell of the last move, so that a large board follows the play.
    pub(super) fn last_cell(&self) -> Option<Cell> {
        self.recording.steps[..self.applied].last()?.cell
    }

    /// Where the pointer is and has just been, if that was recorded.
    pub(super) fn trail(&self) -> Option<Trail> {
        let (path, now) = (&self.recording.path, self.at as u32);
        let past = &path[..path.partition_point(|event| event.millis <= now)];
        let recent = &past[past.len().saturating_sub(TRAIL.1)..];
        let start = recent.partition_point(|event| event.millis < now.saturating_sub(TRAIL.0));
        let shown = &recent[start.min(recent.len().checked_sub(1)?)..];
        let click = recent.iter().rfind(|event| event.mouse != Mouse::Move);
        Some(Trail {
            points: shown.iter().map(|event| event.point).collect(),
            is_pressing: matches!(click, Some(MouseEvent { mouse: Mouse::Press(_), .. })),
        })
    }

    /// `is_smooth` is whether something changes between steps, and between seconds.
    pub(super) fn deadline(&self, is_smooth: bool) -> Option<Duration> {
        let next = self.recording.steps.get(self.target).filter(|_| self.is_playing)?;
        let change = next.at.min(self.progress.next_change(self.at()));
        let wait = ((change as f64 - self.at) / SPEEDS[self.speed]).max(0.0);
        let wait = if is_smooth { wait.min(FRAME) } else { wait };
        Some(self.as_of + Duration::from_millis(wait as u64 + 1))
    }
}
