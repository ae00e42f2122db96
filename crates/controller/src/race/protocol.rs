//! What a player and a room say to each other: one JSON text a message. See docs/server.md.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};

use crate::formats::entrant::{BotSpeed, Entrant, MOST_RIVALS};
use crate::formats::journal::Entry;
use crate::games::{Initial, Rules};
use crate::text::{Millis, Phrase};

pub(crate) const VERSION: u32 = 3;
/// How often a room asks each player for a sign of life.
pub(crate) const BEAT: Duration = Duration::from_secs(5);
/// After so long without a word, either side takes the connection for cut.
pub(crate) const SILENCE: Duration = Duration::from_secs(15);
/// How long a race waits for a player who is cut off.
pub(crate) const SEAT_KEPT: Duration = Duration::from_secs(120);
/// A room in which nobody has done anything for so long is closed. Until then, anyone can come back.
pub(crate) const LONGEST_IDLE: Duration = Duration::from_secs(30 * 60);

/// An entry of a journal. It stays text, as only its game can read it, and a room passes on thousands a second.
pub(crate) type Line = Box<RawValue>;

pub(crate) fn line(entry: &Entry) -> Line {
    to_raw_value(entry).expect("an entry has only text keys")
}

/// From a player.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum ClientMessage {
    Join(Join),
    Name(String),
    Arrange(RoomSettings),
    Start {
        board: Box<Initial>,
        seed: String,
    },
    /// A line of the player's journal.
    Move {
        round: u32,
        entry: Line,
    },
    Beat,
    Leave,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Join {
    pub version: u32,
    /// Whoever knows it can take the seat again.
    pub key: String,
    pub name: String,
    /// From the player who opens the room.
    pub opens: Option<RoomSettings>,
}

/// What the host has chosen.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct RoomSettings {
    pub rules: Rules,
    /// People take these seats from the last.
    pub computers: [Option<BotSpeed>; MOST_RIVALS],
    /// The switch for items. It keeps its place while a game without any is chosen.
    #[serde(default)]
    pub items: bool,
}

impl RoomSettings {
    pub(crate) fn is_battle(&self) -> bool {
        self.items && self.rules.game().has_items()
    }
}

/// From a room.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum ServerMessage {
    Roster(Box<Roster>),
    Round(Box<Briefing>),
    /// Lines of the racers' journals, each after its racer. A player's own come back as receipts.
    Entries(Vec<(usize, Line)>),
    /// The answer to a start that cannot be.
    Declined(Reason),
    /// The room's last word. Its form is the same in every version.
    Refused(Reason),
    Beat,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Roster {
    pub arrangement: RoomSettings,
    /// People first, in the order in which they came.
    pub players: Vec<Player>,
    /// Indexes into `players`.
    pub you: usize,
    pub host: usize,
    /// How many races have begun.
    pub rounds: u32,
    pub is_running: bool,
    /// When the race ends on its own clock, once someone has won.
    pub closes: Option<Millis>,
    /// While a race runs, its clock as in a [`Briefing`].
    #[serde(default)]
    pub clock: Option<i32>,
    /// For one who has just come back, the places in earlier races.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earlier: Vec<EarlierPlace>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct EarlierPlace {
    pub round: u32,
    pub racer: usize,
    pub place: usize,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Player {
    pub entrant: Entrant,
    pub connected: bool,
    pub wins: usize,
    /// The player's number in the last race, from 0.
    pub racer: Option<usize>,
    pub left: Option<usize>,
    pub place: Option<usize>,
}

/// A race as far as it has come, for one who is in it.
#[derive(Serialize, Deserialize)]
pub(crate) struct Briefing {
    pub number: u32,
    pub board: Initial,
    pub seed: String,
    pub racers: Vec<Entrant>,
    pub items: bool,
    pub you: usize,
    /// Milliseconds since the start, and so below 0 in the countdown.
    pub clock: i32,
    pub entries: Vec<(usize, Line)>,
}

/// Why a room says no.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "docs/server.md lists them")]
pub enum Reason {
    Version,
    NoRoom,
    Full,
    Busy,
    Displaced,
    Idle,
    Closing,
    Broken,
    NotHost,
    UnderWay,
    Alone,
    Board,
    #[serde(other)]
    Unknown,
}

impl Reason {
    pub(crate) fn phrase(self) -> Phrase {
        Phrase::named("race-reason", serde_json::json!(self).as_str().unwrap_or_default())
    }

    /// The message that turns a player away for this reason.
    pub fn refusal(self) -> String {
        ServerMessage::Refused(self).to_text()
    }
}

impl ClientMessage {
    pub(crate) fn parse(text: &str) -> Result<Self, Reason> {
        match serde_json::from_slice(text.as_bytes()) {
            Ok(Self::Join(join)) if join.version != VERSION => Err(Reason::Version),
            Ok(message) => Ok(message),
            // The rest of another version's message may look like anything.
            Err(_) => {
                let value: Value = serde_json::from_slice(text.as_bytes()).unwrap_or_default();
                let is_other = value.pointer("/join/version").is_some_and(|it| it != VERSION);
                Err(if is_other { Reason::Version } else { Reason::Broken })
            }
        }
    }

    pub(crate) fn to_text(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}

impl ServerMessage {
    pub(crate) fn to_text(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}
