//! A game as far as its journal has come. Every entry passes through here, played or loaded.

use super::{Game, Standing, Stat};
use crate::journal::{Act, Entry, Fault, Header, Journal, Millis};
use crate::view::{Board, Icon, Tone};
use crate::words::clock_face;
use crate::{Cue, Phrase, say};

/// The last seconds of a countdown, which are urgent.
const LOW_TIME: Millis = 10_000;
/// Over thirty years: a later time was not played.
const LATEST: Millis = 1 << 40;

pub(crate) struct Progress {
    pub game: Box<dyn Game>,
    /// The time of the last entry.
    pub at: Millis,
    helped: bool,
}

impl Progress {
    pub(crate) fn new(header: &Header) -> Result<Self, Phrase> {
        Ok(Self { game: super::open(header)?, at: 0, helped: false })
    }

    /// Plays a whole journal, and so checks every entry. Errors call the file `path`.
    pub(crate) fn load(journal: &Journal, path: &str) -> Result<Self, Phrase> {
        let mut progress =
            Self::new(&journal.header).map_err(|cause| Fault::Damaged(cause).at(path, 1))?;
        for (line, entry) in &journal.entries {
            progress
                .apply(entry)
                .ok_or_else(|| Fault::Damaged(say!("file.illegal-entry")).at(path, *line))?;
        }
        Ok(progress)
    }

    /// Carries out `entry`, or gives `None` and changes nothing if it cannot have happened.
    pub(crate) fn apply(&mut self, entry: &Entry) -> Option<Vec<Cue>> {
        let allowed = self.game.time_allowed();
        let before = self.game.standing();
        let is_timely = (self.at..=allowed.unwrap_or(LATEST).min(LATEST)).contains(&entry.at);
        if !is_timely
            || (entry.act == Act::TimeUp && (allowed != Some(entry.at) || before.is_over()))
        {
            return None;
        }
        let mut cues = match entry.act {
            Act::Wait | Act::Assist => Vec::new(),
            _ => self.game.apply(&entry.act, entry.at)?,
        };
        self.at = entry.at;
        self.helped |= matches!(entry.act, Act::Assist | Act::Hint { .. } | Act::Undo { .. });
        match self.game.standing() {
            same if same == before => {}
            Standing::Won => cues.push(Cue::Won),
            Standing::Lost => cues.push(Cue::Lost),
            _ => {}
        }
        Some(cues)
    }

    pub(crate) fn is_assisted(&self) -> bool {
        self.helped || self.game.is_assisted()
    }

    pub(crate) fn time_left(&self, at: Millis) -> Option<Millis> {
        Some(self.game.time_allowed()?.saturating_sub(at))
    }

    pub(crate) fn is_time_low(&self, at: Millis) -> bool {
        self.time_left(at).is_some_and(|left| left <= LOW_TIME)
    }

    /// The seconds on the clock's face: those left, or else those played.
    pub(crate) fn seconds_shown(&self, at: Millis) -> u64 {
        self.time_left(at).map_or(at / 1000, |left| left.div_ceil(1000))
    }

    /// When, with the clock running, a figure will next change.
    pub(crate) fn next_change(&self, at: Millis) -> Millis {
        let tick = at + self.time_left(at).map_or(1000 - at % 1000, |left| (left + 999) % 1000 + 1);
        self.game.figures_change(at).map_or(tick, |change| change.min(tick))
    }

    pub(crate) fn figures(&self, at: Millis) -> Vec<Stat> {
        let mut clock =
            Stat::new(Icon::Clock, say!("figure.time"), clock_face(self.seconds_shown(at)));
        clock.tone = if self.is_time_low(at) { Tone::Bad } else { Tone::Plain };
        std::iter::once(clock).chain(self.game.figures(at)).collect()
    }

    pub(crate) fn board(&self) -> Board<'_> {
        let game = &*self.game;
        let look_up = Box::new(|cell| game.square(cell));
        Board {
            size: game.size(),
            surface: game.surface(),
            cursor: None,
            follow: None,
            route: game.route(),
            look_up,
        }
    }

    /// A few words on how the game has ended or stalled.
    pub(crate) fn headline(&self) -> Option<Phrase> {
        match self.game.standing() {
            Standing::Ready | Standing::Playing => None,
            Standing::Stuck => Some(say!("headline.stuck")),
            Standing::Won => Some(say!("headline.won")),
            Standing::Lost if self.time_left(self.at) == Some(0) => Some(say!("headline.time-up")),
            Standing::Lost => Some(say!("headline.lost")),
        }
    }
}
