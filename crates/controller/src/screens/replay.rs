//! The replay viewer.

use std::time::Duration;

use lianlian_core::Cell;

use super::{Go, Input, Screen, buttons, figures, message, slide};
use crate::app::App;
use crate::game::{Intent, Offer, Progress, Stat};
use crate::journal::{Act, Journal, Millis};
use crate::view::{Board, Body, Gauge, Icon, Message, Tone, View};
use crate::{Action, Cue, Phrase, Report, Shelf, say};

const SPEEDS: [f64; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];

pub(crate) struct Replay {
    journal: Journal,
    progress: Progress,
    /// How many entries have been applied.
    applied: usize,
    /// The game's time, and the uptime at which it was so.
    at: f64,
    as_of: Duration,
    playing: bool,
    speed: usize,
}

impl Replay {
    pub(crate) fn new(file: &[u8], path: &str, app: &App) -> Result<Self, Phrase> {
        let mut journal = Journal::parse(file, path)?;
        Progress::load(&journal, path)?;
        // Stepping should show something every time.
        journal.entries.retain(|(_, entry)| entry.act != Act::Wait);
        let progress = Progress::new(&journal.header)?;
        Ok(Self {
            journal,
            progress,
            applied: 0,
            at: 0.0,
            as_of: app.cx.now.uptime,
            playing: true,
            speed: 2,
        })
    }

    pub(super) fn stored(shelf: Shelf, name: &str, app: &App) -> Result<Self, Phrase> {
        Self::new(&app.read_game(shelf, name)?, &app.cx.store.locate(shelf, name), app)
    }

    /// The game that was finished last, or failing that the one that was left last.
    pub(crate) fn last(app: &App) -> Result<Self, Phrase> {
        let newest = |shelf| Some((shelf, app.cx.store.list(shelf).into_iter().next()?));
        let (shelf, name) = newest(Shelf::Finished)
            .or_else(|| newest(Shelf::Unfinished))
            .ok_or(say!("history.empty"))?;
        Self::stored(shelf, &name, app)
    }

    fn len(&self) -> usize {
        self.journal.entries.len()
    }

    /// The time once `count` entries have been applied.
    fn time_after(&self, count: usize) -> Millis {
        self.journal.entries[..count].last().map_or(0, |(_, entry)| entry.at)
    }

    fn go_to_time(&mut self, at: f64, app: &mut App) -> Result<(), Phrase> {
        let at = at.clamp(0.0, self.time_after(self.len()) as f64);
        self.go_to(self.journal.entries.partition_point(|(_, entry)| entry.at as f64 <= at), app)?;
        self.at = at;
        Ok(())
    }

    /// Going back plays the journal again from its start, through the same code as ever.
    fn go_to(&mut self, count: usize, app: &mut App) -> Result<(), Phrase> {
        let is_jump = !(self.applied..self.applied + 4).contains(&count);
        if count < self.applied {
            (self.progress, self.applied) = (Progress::new(&self.journal.header)?, 0);
        }
        for (_, entry) in &self.journal.entries[self.applied..count] {
            let cues = self.progress.apply(entry).unwrap_or_default();
            app.cx.cues.extend(cues.into_iter().filter(|_| !is_jump));
        }
        app.cx.cues.extend(is_jump.then_some(Cue::Jumped));
        (self.applied, self.at) = (count, self.time_after(count) as f64);
        self.playing &= count < self.len();
        Ok(())
    }

    fn step(&mut self, by: i32, app: &mut App) -> Result<(), Phrase> {
        self.playing = false;
        let count = slide(self.applied, by, self.len() + 1);
        if count == self.applied { Err(say!("replay.no-further")) } else { self.go_to(count, app) }
    }

    /// The cell of the last move, so that a large board follows the play.
    fn last_cell(&self) -> Option<Cell> {
        match self.journal.entries[..self.applied].last()?.1.act {
            Act::Remove { pair } | Act::Hint { pair } => Some(pair.1),
            Act::Lay { cell, .. }
            | Act::Open { cell }
            | Act::Chord { cell }
            | Act::Flag { cell }
            | Act::Question { cell }
            | Act::Unmark { cell } => Some(cell),
            _ => None,
        }
    }
}

impl Screen for Replay {
    fn view<'a>(&'a self, app: &'a App) -> View<'a> {
        let (header, at) = (&self.journal.header, self.at as Millis);
        let title = say!("replay.title", game = header.origin.title(&header.start.rules()));
        let mut stats = self.progress.figures(at);
        stats.insert(
            1,
            Stat::new(Icon::Speed, say!("figure.pace"), format!("×{}", SPEEDS[self.speed])),
        );
        let headline = self.progress.headline().map(|headline| app.text(headline));
        let ending = self.progress.game.remark(at).filter(|_| headline.is_some());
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
            Offer::new(Action::Back),
        ];
        let progress =
            super::remark(app, say!("replay.progress", step = self.applied, steps = self.len()));
        View {
            status: figures(app, stats),
            gauge: Some(Gauge {
                fill: at as f32 / self.time_after(self.len()).max(1) as f32,
                tone: Tone::Plain,
            }),
            message: Some(
                ending.map_or(progress, |note| Message { headline, ..message(app, note) }),
            ),
            buttons: buttons(app, offers),
            ..View::new(
                app.text(title),
                Body::Board(Board {
                    cursor: self.last_cell(),
                    follow: self.last_cell(),
                    ..self.progress.board()
                }),
            )
        }
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Result<Go, Phrase> {
        let length = self.time_after(self.len()) as f64;
        match input {
            Input::Tick => {
                let passed =
                    app.cx.now.uptime - std::mem::replace(&mut self.as_of, app.cx.now.uptime);
                if self.playing && !passed.is_zero() {
                    self.go_to_time(
                        self.at + passed.as_secs_f64() * 1000.0 * SPEEDS[self.speed],
                        app,
                    )?;
                }
            }
            Input::Action(Action::Pause | Action::Pick) => {
                if self.applied == self.len() {
                    self.go_to(0, app)?;
                }
                self.playing ^= true;
            }
            Input::Action(Action::Left | Action::Undo) | Input::Intent(Intent::Undo) => {
                self.step(-1, app)?
            }
            Input::Action(Action::Right | Action::Redo) | Input::Intent(Intent::Redo) => {
                self.step(1, app)?
            }
            Input::Action(Action::Up) => self.speed = slide(self.speed, 1, SPEEDS.len()),
            Input::Action(Action::Down) => self.speed = slide(self.speed, -1, SPEEDS.len()),
            Input::Action(Action::Home) => self.go_to(0, app)?,
            Input::Action(Action::Restart) => {
                self.playing = false;
                self.go_to(0, app)?;
            }
            Input::Action(Action::End) => self.go_to(self.len(), app)?,
            Input::Action(Action::PageUp) => self.go_to_time(self.at - length / 10.0, app)?,
            Input::Action(Action::PageDown) => self.go_to_time(self.at + length / 10.0, app)?,
            Input::Seek(fraction) if fraction.is_finite() => {
                self.go_to_time(length * f64::from(fraction), app)?
            }
            _ => {}
        }
        input.by_default(app)
    }

    fn uncover(&mut self, app: &mut App) {
        self.as_of = app.cx.now.uptime;
    }

    fn deadline(&self, _: &App) -> Option<Duration> {
        let (_, next) = self.journal.entries.get(self.applied).filter(|_| self.playing)?;
        let change = next.at.min(self.progress.next_change(self.at as Millis));
        let wait = ((change as f64 - self.at) / SPEEDS[self.speed]).max(0.0);
        Some(self.as_of + Duration::from_millis(wait as u64 + 1))
    }

    fn report(&self, _: &App) -> Option<Report> {
        Some(Report::new(&self.progress, self.at as Millis, false))
    }
}
