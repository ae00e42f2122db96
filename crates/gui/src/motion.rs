//! The timeline of cues: what is moving, and how far along it is.
//!
//! The rules have already run, so motion only ever shows the way to the present view.

use std::collections::HashMap;
use std::f32::consts::{PI, TAU};

use lianlian_controller::Cue;
use lianlian_controller::view::Face;
use lianlian_core::Cell;
use macroquad::math::{Rect, Vec2};

use crate::clock::Instant;
use crate::scene::{Lattice, Pose, position};

/// Seconds from a link until its tiles pop, and others may slide.
pub(crate) const POP: f32 = 0.14;
const SLIDE: f32 = 0.2;
const SHAKE: f32 = 0.35;
const SHUFFLE: f32 = 0.7;
const BOUNCE: f32 = 0.2;
const FLIP: f32 = 0.3;
/// Seconds that an attack flies.
pub(crate) const FLIGHT: f32 = 0.35;
const ENTRANCE: f32 = 0.45;
/// Seconds that a scroll by wheel or key takes, and a fling.
pub(crate) const GLIDE: f32 = 0.15;
pub(crate) const FLING: f32 = 0.8;
/// Seconds that a ripple takes at most to spread, and that one cell takes to open.
const RIPPLE: f32 = 0.5;
const OPENING: f32 = 0.2;
pub(crate) const CELEBRATION: f32 = 3.0;

/// How many seconds a cue's motion lasts.
fn duration(cue: &Cue) -> f32 {
    match cue {
        Cue::Scene => ENTRANCE,
        Cue::Selected(_) | Cue::Flagged(_) => BOUNCE,
        Cue::Linked { .. } | Cue::Exploded(_) | Cue::SpecialGone(..) | Cue::Hit { .. } => 1.0,
        Cue::Refused(_) | Cue::LowTime => SHAKE,
        Cue::Shuffled => SHUFFLE,
        Cue::Opened(_) => RIPPLE + OPENING,
        Cue::Won => CELEBRATION,
        Cue::Lost | Cue::Gained(_) => 0.6,
        Cue::Attacked { .. } => FLIGHT,
        Cue::Flipped => FLIP,
        _ => 0.0,
    }
}

/// The cues that are still playing.
pub(crate) struct Motion {
    now: Instant,
    playing: Vec<(Instant, Cue)>,
    /// Where each sliding tile came from, and when its pair was linked.
    slides: HashMap<Cell, (Cell, Instant)>,
    /// When each cell was opened, and how many seconds the ripple takes to reach it.
    ripples: HashMap<Cell, (Instant, f32)>,
    /// When the body was last scrolled, how far it then had to go, and in how many seconds.
    glide: Option<(Instant, Vec2, f32)>,
}

impl Default for Motion {
    fn default() -> Self {
        Self::new(Instant::now())
    }
}

impl Motion {
    fn new(now: Instant) -> Self {
        Self {
            now,
            playing: Vec::new(),
            slides: HashMap::new(),
            ripples: HashMap::new(),
            glide: None,
        }
    }

    /// Moves on to `now`, and forgets what has ended.
    pub(crate) fn advance(&mut self, now: Instant) {
        self.now = now;
        self.playing.retain(|(start, cue)| (now - *start).as_secs_f32() < duration(cue));
        self.glide = self.glide.filter(|&(start, _, seconds)| self.age(start) < seconds);
        if !self.is_moving() {
            *self = Self::new(now);
        }
    }

    pub(crate) fn is_moving(&self) -> bool {
        !self.playing.is_empty() || self.glide.is_some()
    }

    /// Lets the body take a moment over a scroll of this distance.
    pub(crate) fn glide(&mut self, distance: Vec2, seconds: f32) {
        self.glide = Some((self.now, self.lag() + distance, seconds));
    }

    /// Ends the glide, and gives how far it still had to go.
    pub(crate) fn halt(&mut self) -> Vec2 {
        let lag = self.lag();
        self.glide = None;
        lag
    }

    /// How far the body still has to scroll.
    pub(crate) fn lag(&self) -> Vec2 {
        let left = |(start, distance, seconds)| {
            distance * (1.0 - ease_out(part(self.age(start), 0.0, seconds)))
        };
        self.glide.map_or(Vec2::ZERO, left)
    }

    pub(crate) fn begin(&mut self, cue: Cue) {
        let now = self.now;
        match &cue {
            Cue::Scene | Cue::Jumped => *self = Self::new(now),
            // What is drawn over cells would be on the wrong side now.
            Cue::Flipped => {
                self.playing
                    .retain(|(_, cue)| matches!(cue, Cue::Attacked { .. } | Cue::Hit { .. }));
                self.slides.clear();
            }
            Cue::Linked { slides, .. } => {
                self.slides = slides.iter().map(|slide| (slide.to, (slide.from, now))).collect();
            }
            Cue::Opened(cells) => {
                let distance = |cell: &Cell| position(*cell).distance(position(cells[0]));
                let pace = (RIPPLE / cells.iter().map(distance).fold(1.0, f32::max)).min(0.025);
                self.ripples.extend(cells.iter().map(|cell| (*cell, (now, distance(cell) * pace))));
            }
            _ => {}
        }
        if duration(&cue) > 0.0 {
            self.playing.push((now, cue));
        }
    }

    /// Each playing cue with its age in seconds, oldest first.
    pub(crate) fn playing(&self) -> impl Iterator<Item = (&Cue, f32)> {
        self.playing.iter().map(|(start, cue)| (cue, self.age(*start)))
    }

    /// How far the newest of the `wanted` cues has played, from 0 to 1. With none it is 1.
    pub(crate) fn progress(&self, wanted: impl Fn(&Cue) -> bool) -> f32 {
        let newest = self.playing().filter(|(cue, _)| wanted(cue)).last();
        newest.map_or(1.0, |(cue, age)| age / duration(cue))
    }

    /// The seconds since a win, up to [`CELEBRATION`]. With no recent win, it is that limit.
    pub(crate) fn since_win(&self) -> f32 {
        self.progress(|cue| *cue == Cue::Won) * CELEBRATION
    }

    /// How far the cover has come off `cell`, from 0 to 1. A blast bares the mines as it spreads.
    pub(crate) fn uncovered(&self, cell: Cell, face: Face) -> f32 {
        let blast = |(cue, age): (&Cue, f32)| match (cue, face) {
            (Cue::Exploded(at), Face::Mine) => Some(part(age, blast_delay(*at, cell), OPENING)),
            _ => None,
        };
        let ripple = |&(start, delay): &(Instant, f32)| part(self.age(start), delay, OPENING);
        self.playing()
            .find_map(blast)
            .or_else(|| self.ripples.get(&cell).map(ripple))
            .unwrap_or(1.0)
    }

    /// The pose of what is at `cell`, on a board of which `sight` can be seen.
    pub(crate) fn pose(&self, cell: Cell, cells: Lattice, sight: Rect) -> Pose {
        let centre = cells.place(cell).center();
        let mut pose = Pose::REST;
        for (cue, age) in self.playing() {
            let done = age / duration(cue);
            pose = match cue {
                Cue::Scene => {
                    let lateness = ((centre - sight.point()) / sight.size()).element_sum() / 2.0;
                    let arrived = ease_out(part(done, lateness.clamp(0.0, 1.0) * 0.5, 0.5));
                    pose.scaled(centre, Vec2::splat(0.6 + 0.4 * arrived)).faded(0.2 + arrived)
                }
                Cue::Selected(at) | Cue::Flagged(at) if *at == cell => {
                    pose.scaled(centre, Vec2::splat(1.0 + 0.14 * (done * PI).sin()))
                }
                Cue::Refused(at) if at.contains(&cell) => {
                    pose.moved(Vec2::X * cells.pitch.x * 0.12 * tremor(done, 3.0))
                }
                Cue::Flipped => {
                    let across = 2.0 * (cells.area().center().x - centre.x);
                    pose.moved(Vec2::X * across * (1.0 - ease_out(done)))
                }
                Cue::Shuffled => {
                    // Tiles whirl out of a heap in the middle.
                    let seed = u32::from(cell.row) << 8 | u32::from(cell.col);
                    let away = 1.0 - ease_out(part(done, noise(seed, 0) * 0.35, 0.65));
                    pose.turned(centre, away * (noise(seed, 1) - 0.5) * 5.0)
                        .moved((sight.center() - centre) * away * 0.85)
                        .turned(sight.center(), away * 1.2)
                }
                Cue::Exploded(at) => {
                    let outward = position(cell) - position(*at);
                    let wave = (part(age, blast_delay(*at, cell), 0.3) * PI).sin();
                    let push = outward.normalize_or_zero() * wave / (2.5 + outward.length() * 0.5);
                    pose.moved(push * cells.pitch)
                }
                _ => pose,
            };
        }
        let Some(&(from, start)) = self.slides.get(&cell) else { return pose };
        let remaining = 1.0 - ease_out(part(self.age(start), POP, SLIDE));
        pose.moved((cells.place(from).center() - centre) * remaining)
    }

    fn age(&self, start: Instant) -> f32 {
        (self.now - start).as_secs_f32()
    }
}

/// The seconds that a blast at `mine` takes to reach `cell`.
fn blast_delay(mine: Cell, cell: Cell) -> f32 {
    position(mine).distance(position(cell)).min(20.0) * 0.03
}

/// How much of the stretch that begins at `start` and lasts `length` has passed by `time`.
pub(crate) fn part(time: f32, start: f32, length: f32) -> f32 {
    ((time - start) / length).clamp(0.0, 1.0)
}

/// Starts fast and settles.
pub(crate) fn ease_out(done: f32) -> f32 {
    1.0 - (1.0 - done).powi(3)
}

/// Starts fast, goes a little too far, and comes back.
pub(crate) fn overshoot(done: f32) -> f32 {
    1.0 + 2.7 * (done - 1.0).powi(3) + 1.7 * (done - 1.0).powi(2)
}

/// Swings between -1 and 1, and dies away.
pub(crate) fn tremor(done: f32, swings: f32) -> f32 {
    (done * swings * TAU).sin() * (1.0 - done)
}

/// A number from 0 to 1 that looks random, and is the same in every frame.
pub(crate) fn noise(seed: u32, draw: u32) -> f32 {
    let stir = |bits: u32| (bits ^ bits >> 15).wrapping_mul(0x9e37_79b1);
    (stir(stir(stir(seed + 1).wrapping_add(draw))) >> 8) as f32 / (1 << 24) as f32
}

/// A direction that looks random.
pub(crate) fn bearing(seed: u32) -> Vec2 {
    Vec2::from_angle(noise(seed, 9) * TAU)
}
