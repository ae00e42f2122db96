//! The game file: a header line, then one timed entry a line. It gives undo, save and replay.
//! Random outcomes are written out, so reading it runs no dealer.

use serde::{Deserialize, Serialize};

use super::lines::{Fault, Versioned};
use super::origin::{Apart, Origin};
use crate::games::seam::{Act, Occasion};
use crate::games::{GameKind, Initial, Move, Progress};
use crate::say;
use crate::text::{Millis, Phrase};

/// How a game began.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Header {
    pub version: u32,
    /// The local date and time, as `2026-02-17 20:30`.
    pub date: String,
    /// What the deals and shuffles still to come are drawn from.
    pub seed: String,
    /// Whether the player chose that seed, and so could know the board beforehand.
    #[serde(default)]
    pub seeded: bool,
    pub origin: Origin,
    /// Whether the player had seen this board before.
    pub retry: bool,
    pub start: Initial,
}

impl Versioned for Header {
    const MIGRATIONS: &[fn(&mut Self)] = &[find_chosen_seed];

    fn version(&self) -> u32 {
        self.version
    }
}

/// Version 1 did not say who chose the seed, but its own always began with 16 hexadecimal digits.
fn find_chosen_seed(header: &mut Header) {
    let stem = header.seed.split('/').next().unwrap_or_default();
    let is_random = stem.len() == 16 && stem.bytes().all(|byte| byte.is_ascii_hexdigit());
    header.seeded = header.origin == Origin::Dealt && !is_random;
}

impl Header {
    pub(crate) fn game(&self) -> GameKind {
        self.start.rules().game()
    }

    /// The game before its first entry, or what is wrong with this header.
    pub(crate) fn begin(&self) -> Result<Progress, Phrase> {
        let occasion = Occasion {
            seed: &self.seed,
            is_given: matches!(self.origin, Origin::Given { .. }),
            is_lesson: matches!(self.origin, Origin::Level { lesson: true, .. }),
            is_run: self.origin == Origin::Arcade,
        };
        Progress::new(&self.start, occasion, self.retry)
    }

    pub(crate) fn name(&self, progress: &Progress) -> Phrase {
        match progress.shown().stage() {
            Some(stage) => say!("arcade.title", stage),
            None => self.origin.title(&self.start.rules()),
        }
    }

    /// The game's name, with whatever keeps it out of the main ranking by now.
    pub(crate) fn title(&self, progress: &Progress) -> Phrase {
        let title = self.name(progress);
        match Apart::of(progress.is_retry, self.seeded) {
            None if progress.is_assisted() => say!("scores.helped", title),
            apart => Apart::label(apart, title),
        }
    }
}

/// Something that happened in a game, and when.
#[derive(Serialize)]
pub(crate) struct Entry {
    pub at: Millis,
    #[serde(flatten)]
    pub act: Act<Move>,
}

impl Entry {
    pub(crate) fn from_line(line: &[u8], game: GameKind) -> Result<Self, Fault> {
        #[derive(Deserialize)]
        struct Head {
            at: Millis,
            #[serde(rename = "do")]
            verb: String,
            #[serde(default)]
            moves: usize,
        }
        let Head { at, verb, moves } = serde_json::from_slice(line)?;
        let act = match &*verb {
            "wait" => Act::Wait,
            "time-up" => Act::TimeUp,
            "assist" => Act::Assist,
            "seen" => Act::Seen,
            "undo" => Act::Undo { moves },
            "redo" => Act::Redo,
            _ => Act::Move(Move::parse(game, line)?),
        };
        Ok(Self { at, act })
    }
}
