//! The replay viewer.

use std::time::Duration;

use lianlian_core::{Cell, Size};

use super::parts::{buttons, figures, message, remark, slide};
use super::screen::{Go, Handled, Input, Screen};
use super::{launch, rivals, rooms};
use crate::api::view::{Board, Body, Gauge, Icon, Message, Tone, View};
use crate::api::{Action, Cue, Report, Shelf};
use crate::formats::loader::{Loader, SLICE};
use crate::formats::origin::Origin;
use crate::games::Progress;
use crate::games::seam::{Intent, Offer, Stat};
use crate::jobs::{Pending, Yield};
use crate::say;
use crate::session::{Dress, Session};
use crate::text::{Millis, Phrase};

const SPEEDS: [f64; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
/// At most so many earlier positions are kept to go back from.
const CHECKPOINTS: usize = 32;
/// Who a replay is, in the notes of boards that have been seen.
const VIEWER: &str = "replay";

struct Replay {
    recording: Loader,
    progress: Progress,
    /// How many steps have been applied, and how many are to be.
    applied: usize,
    target: usize,
    /// The game at evenly spaced steps, as far as it has been.
    checkpoints: Vec<Progress>,
    next_slice: Option<Pending<Yield>>,
    /// The game's time, and the uptime at which it was so.
    at: f64,
    as_of: Duration,
    playing: bool,
    speed: usize,
}

/// Plays `file`, which errors call `path`.
pub(crate) fn open(file: Vec<u8>, path: String, session: &mut Session) -> Handled {
    launch::load(Loader::new(file, path), session, |loaded, session| {
        let recording = loaded?;
        if let Some(board) = recording.progress.game.initial() {
            session.cx.library.add_viewer(&board.likeness(), VIEWER);
        }
        if let Origin::Level { .. } = recording.header.origin {
            session.dealer.pack()?;
        }
        let progress = recording.header.begin()?;
        Ok(Go::open(Replay {
            recording,
            checkpoints: vec![progress.clone()],
            progress,
            applied: 0,
            target: 0,
            next_slice: None,
            at: 0.0,
            as_of: session.cx.now.uptime,
            playing: true,
            speed: 2,
        }))
    })
}

pub(super) fn stored(shelf: Shelf, name: &str, session: &mut Session) -> Handled {
    open(session.read_game(shelf, name)?, session.cx.library.store().locate(shelf, name), session)
}

/// The game that was finished last, or failing that the one that was left last.
pub(crate) fn last(session: &mut Session) -> Handled {
    let newest = |shelf| Some((shelf, session.list(shelf).into_iter().next()?));
    let (shelf, name) = newest(Shelf::Finished)
        .or_else(|| newest(Shelf::Unfinished))
        .ok_or(say!("history.empty"))?;
    stored(shelf, &name, session)
}

impl Replay {
    fn len(&self) -> usize {
        self.recording.steps.len()
    }

    /// The time once `count` steps have been applied.
    fn time_after(&self, count: usize) -> Millis {
        self.recording.steps[..count].last().map_or(0, |step| step.at)
    }

    fn go_to_time(&mut self, at: f64) {
        let at = at.clamp(0.0, self.time_after(self.len()) as f64);
        self.go_to(self.recording.steps.partition_point(|step| step.at as f64 <= at));
        self.at = at;
    }

    fn go_to(&mut self, count: usize) {
        (self.target, self.at) = (count, self.time_after(count) as f64);
        self.playing &= count < self.len();
    }

    /// Plays one slice of the way to the target, from the nearest position before it.
    fn catch_up(&mut self, session: &mut Session) {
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
            session.cx.cues.extend(cues.into_iter().filter(|_| !is_jump));
            (self.applied, spent) = (self.applied + 1, spent + work);
            if self.applied == self.checkpoints.len() * spacing {
                self.checkpoints.push(self.progress.clone());
            }
        }
        session.cx.cues.extend(is_jump.then_some(Cue::Jumped));
        self.next_slice = (self.applied < self.target).then(|| session.cx.start(Yield));
    }

    fn step(&mut self, by: i32) -> Result<(), Phrase> {
        self.playing = false;
        let count = slide(self.target, by, self.len() + 1);
        if count == self.target {
            return Err(say!("replay.no-further"));
        }
        self.go_to(count);
        Ok(())
    }

    /// The cell of the last move, so that a large board follows the play.
    fn last_cell(&self) -> Option<Cell> {
        self.recording.steps[..self.applied].last()?.cell
    }
}

impl Screen for Replay {
    fn view<'a>(&'a self, session: &'a Session) -> View<'a> {
        let (header, at) = (&self.recording.header, self.at as Millis);
        let title = say!("replay.title", game = header.name(&self.progress));
        let mut stats = self.progress.figures(at);
        stats.insert(
            1,
            Stat::new(Icon::Speed, say!("figure.pace"), format!("×{}", SPEEDS[self.speed])),
        );
        let headline = self.progress.headline().map(|headline| session.text(headline));
        let ending = self.progress.shown().remark(at).filter(|_| headline.is_some());
        let offers = [
            match self.playing {
                true => Offer::new(Action::Pause),
                false => {
                    Offer::labelled(Action::Pause, Icon::Play, say!("button.play")).suggested(true)
                }
            },
            Offer::labelled(Action::Left, Icon::Previous, say!("button.step-back"))
                .enabled(self.applied > 0),
            Offer::labelled(Action::Right, Icon::Next, say!("button.step"))
                .enabled(self.applied < self.len()),
            Offer::labelled(Action::Down, Icon::Leaf, say!("button.slower")),
            Offer::labelled(Action::Up, Icon::Speed, say!("button.faster")),
            Offer::new(Action::Ghost)
                .enabled(self.recording.progress.first_win.is_some_and(|win| win.stage.is_none())),
            Offer::new(Action::Back),
        ];
        let progress =
            remark(session, say!("replay.progress", step = self.applied, steps = self.len()));
        View {
            status: figures(session, stats),
            rivals: rivals::beside_the_board(header, &self.progress, session),
            gauge: Some(Gauge {
                fill: at as f32 / self.time_after(self.len()).max(1) as f32,
                tone: Tone::Plain,
            }),
            message: Some(
                ending.map_or(progress, |note| Message { headline, ..message(session, note) }),
            ),
            buttons: buttons(session, offers),
            ..View::new(
                session.text(title),
                Body::Board(Board {
                    cursor: self.last_cell(),
                    follow: self.last_cell(),
                    ..self.progress.board()
                }),
            )
        }
    }

    fn handle(&mut self, input: Input, session: &mut Session) -> Handled {
        let length = self.time_after(self.len()) as f64;
        match input {
            Input::Tick => {
                let passed = session.cx.now.uptime
                    - std::mem::replace(&mut self.as_of, session.cx.now.uptime);
                if self.playing && !passed.is_zero() {
                    self.go_to_time(self.at + passed.as_secs_f64() * 1000.0 * SPEEDS[self.speed]);
                }
            }
            Input::Action(Action::Pause | Action::Pick) => {
                if self.target == self.len() {
                    self.go_to(0);
                }
                self.playing ^= true;
            }
            Input::Action(Action::Left | Action::Undo) | Input::Intent(Intent::Undo) => {
                self.step(-1)?
            }
            Input::Action(Action::Right | Action::Redo) | Input::Intent(Intent::Redo) => {
                self.step(1)?
            }
            Input::Action(Action::Up) => self.speed = slide(self.speed, 1, SPEEDS.len()),
            Input::Action(Action::Down) => self.speed = slide(self.speed, -1, SPEEDS.len()),
            Input::Action(Action::Ghost) => return rooms::race_ghost(&self.recording, session),
            Input::Action(Action::Home) => self.go_to(0),
            Input::Action(Action::Restart) => {
                self.playing = false;
                self.go_to(0);
            }
            Input::Action(Action::End) => self.go_to(self.len()),
            Input::Action(Action::PageUp) => self.go_to_time(self.at - length / 10.0),
            Input::Action(Action::PageDown) => self.go_to_time(self.at + length / 10.0),
            Input::Seek(fraction) if fraction.is_finite() => {
                self.go_to_time(length * f64::from(fraction))
            }
            _ => {}
        }
        self.catch_up(session);
        input.by_default()
    }

    fn uncover(&mut self, session: &mut Session) {
        self.as_of = session.cx.now.uptime;
    }

    fn deadline(&self, _: &Session) -> Option<Duration> {
        let next = self.recording.steps.get(self.target).filter(|_| self.playing)?;
        let change = next.at.min(self.progress.next_change(self.at as Millis));
        let wait = ((change as f64 - self.at) / SPEEDS[self.speed]).max(0.0);
        Some(self.as_of + Duration::from_millis(wait as u64 + 1))
    }

    fn report(&self, _: &Session) -> Option<Report> {
        Some(self.progress.report(self.at as Millis, false))
    }

    fn dress(&self, session: &Session) -> Option<Dress> {
        Some(Dress::of_game(&self.recording.header, &self.progress, session.dealer.pack.as_ref()))
    }

    fn board_size(&self, _: &Session) -> Option<Size> {
        Some(self.progress.shown().size())
    }
}
