//! The game file: a header line, then one timed entry a line. It gives undo, save and replay.
//! Random outcomes are written out, so reading it runs no dealer.

use serde::{Deserialize, Serialize};

use super::entrant::{Character, Entrant, MOST_RIVALS};
use super::identity::Timestamp;
use super::lines::{Fault, Versioned};
use crate::api::Cue;
use crate::games::seam::{Act, StartContext};
use crate::games::{GameKind, Initial, Move, Progress};
use crate::modes::Origin;
use crate::modes::race::Race;
use crate::text::{Millis, Phrase};

/// How a game began.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Header {
    pub version: u32,
    /// The local date and time, as `2026-02-17 20:30`.
    pub date: String,
    #[serde(default)]
    pub played: Option<Timestamp>,
    /// What the deals and shuffles still to come are drawn from.
    pub seed: String,
    /// Whether the player chose that seed, and so could know the board beforehand.
    #[serde(default)]
    pub seeded: bool,
    pub origin: Origin,
    /// Whether the player had seen this board before.
    pub retry: bool,
    pub start: Initial,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rivals: Vec<Entrant>,
}

impl Versioned for Header {
    const MIGRATIONS: &[fn(&mut Self)] = &[find_chosen_seed, name_computers];

    fn version(&self) -> u32 {
        self.version
    }
}

/// Version 1 did not say who chose the seed, but its own always began with 16 hexadecimal digits.
fn find_chosen_seed(header: &mut Header) {
    let stem = header.seed.split('/').next().unwrap_or_default();
    let is_random = stem.len() == 16 && stem.bytes().all(|byte| byte.is_ascii_hexdigit());
    header.seeded = header.origin.table_key() == "dealt" && !is_random;
}

/// Until version 3, computers had only a pace.
fn name_computers(header: &mut Header) {
    let computers = header.rivals.iter_mut().filter_map(|rival| match rival {
        Entrant::Computer(computer) => Some(computer),
        _ => None,
    });
    computers.zip(Character::ALL).for_each(|(computer, character)| computer.character = character);
}

impl Header {
    pub(crate) fn game(&self) -> GameKind {
        self.start.rules().game()
    }

    /// Of a first try, with no date yet.
    pub(crate) fn new(start: Initial, seed: String, origin: Origin) -> Self {
        let (date, played, seeded, retry, rivals) = Default::default();
        Self { version: Self::VERSION, date, played, seed, seeded, origin, retry, start, rivals }
    }

    pub(crate) fn of_race(start: Initial, seed: String, rivals: Vec<Entrant>, items: bool) -> Self {
        Self { rivals, ..Self::new(start, seed, Origin::new(Race { items })) }
    }

    fn context(&self) -> StartContext<'_> {
        StartContext { seed: &self.seed, version: self.version, ..self.origin.start_context() }
    }

    /// The game before its first entry, or what is wrong with this header.
    pub(crate) fn begin(&self) -> Result<Progress, Phrase> {
        let mut progress = Progress::new(&self.start, self.context(), self.retry)?;
        let rivals = self.rivals.iter().take(MOST_RIVALS).map(|rival| self.begin_as(rival));
        progress.rivals = rivals.collect::<Result<_, _>>()?;
        Ok(progress)
    }

    /// The same for one racer alone.
    pub(crate) fn begin_as(&self, entrant: &Entrant) -> Result<Progress, Phrase> {
        match entrant {
            Entrant::Ghost { start, was_race } => {
                Progress::new(start, StartContext { is_race: *was_race, ..self.context() }, false)
            }
            _ => Progress::new(&self.start, self.context(), false),
        }
    }

    pub(crate) fn name(&self, progress: &Progress) -> Phrase {
        self.origin.title_in_play(&self.start.rules(), progress)
    }
}

/// Something that happened in a game, and when.
#[derive(Clone, Serialize)]
pub(crate) struct Entry {
    pub at: Millis,
    /// The rival whose game it belongs to, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub by: Option<usize>,
    #[serde(flatten)]
    pub act: Act<Move>,
}

impl Entry {
    pub(crate) fn is_own_move(&self) -> bool {
        self.by.is_none()
            && (matches!(self.act, Act::Move(_) | Act::Battle(_)) && !self.is_referees())
    }

    pub(crate) fn is_referees(&self) -> bool {
        match self.act {
            Act::Battle(act) => act.is_referees(),
            _ => matches!(self.act, Act::Place { .. }),
        }
    }

    /// The same with the other seat that it names as `seat` gives it. A room and each journal number theirs differently.
    pub(crate) fn reseated(mut self, seat: impl Fn(usize) -> usize) -> Self {
        if let Act::Battle(act) = &mut self.act {
            *act = act.reseated(seat);
        }
        self
    }

    pub(crate) fn from_line(line: &[u8], game: GameKind) -> Result<Self, Fault> {
        #[derive(Deserialize)]
        struct Head {
            at: Millis,
            #[serde(rename = "do")]
            verb: String,
            #[serde(default)]
            moves: usize,
            by: Option<usize>,
            #[serde(default)]
            place: usize,
        }
        let Head { at, verb, moves, by, place } = serde_json::from_slice(line)?;
        let act = match &*verb {
            "wait" => Act::Wait,
            "time-up" => Act::TimeUp,
            "assist" => Act::Assist,
            "seen" => Act::Seen,
            "calm" => Act::Calm,
            "undo" => Act::Undo { moves },
            "redo" => Act::Redo,
            "resign" => Act::Resign,
            "place" => Act::Place { place },
            "gain" | "attack" | "incoming" | "hit" => Act::Battle(serde_json::from_slice(line)?),
            _ => Act::Move(Move::parse(game, line)?),
        };
        Ok(Self { at, by, act })
    }

    /// Carries it out in `progress` or in one of its rivals, unless the rules forbid it. A rival's
    /// game has cues only for attacks.
    pub(crate) fn apply(self, progress: &mut Progress) -> Option<Vec<Cue>> {
        let Some(seat) = self.by else { return progress.apply(self.act, self.at) };
        let cues = progress.rivals.get_mut(seat.checked_sub(1)?)?.apply(self.act, self.at)?;
        let of_rival = |cue| match cue {
            Cue::Attacked { item, on, .. } => Some(Cue::Attacked { item, from: seat, on }),
            Cue::Hit { item, from, is_blocked, .. } => {
                Some(Cue::Hit { item, from, on: seat, is_blocked })
            }
            _ => None,
        };
        Some(cues.into_iter().filter_map(of_rival).collect())
    }
}
