//! The lines of the notes: boards that the player has seen, the boards last chosen, seats
//! in rooms, and packs of levels.

use serde::{Deserialize, Serialize};

use super::identity::Timestamp;
use super::lines::{Versioned, lines};
use crate::games::GameKind;
use crate::settings::Changes;

/// A board was on show in the game `by`, or in a replay.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Sighting {
    pub version: u32,
    /// Its [`seen_board_key`](crate::games::Initial::seen_board_key).
    pub board: String,
    /// The stem of the game's name.
    pub by: String,
    #[serde(default)]
    pub played: Option<Timestamp>,
    /// Whether the board was dealt at random for this game.
    #[serde(default)]
    pub fresh: bool,
}

impl Versioned for Sighting {
    const MIGRATIONS: &[fn(&mut Self)] = &[|_| {}];

    fn version(&self) -> u32 {
        self.version
    }
}

impl Sighting {
    pub(crate) const FILE_PREFIX: &str = "boards-";

    /// Whether `other` gives this board away. A fresh deal equals an earlier board only by chance.
    pub(crate) fn is_spoilt_by(&self, other: &Self) -> bool {
        other.by != self.by && !(self.fresh && other.played < self.played)
    }

    /// Boards are spread over 256 files, so that looking one up reads little.
    pub(crate) fn file_name(board: &str) -> String {
        format!("{}{}", Self::FILE_PREFIX, &board[..2])
    }
}

/// The board that the player chose last for a game.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct BoardChoice {
    pub version: u32,
    pub game: GameKind,
    /// A preset's or a map's name, or `own` for `custom`. With none, the board is that of the settings.
    pub preset: Option<String>,
    /// The player's latest custom board.
    #[serde(default)]
    pub custom: Changes,
    /// The checksum of the rules that the settings held then. Once those change, they win.
    pub config: u32,
}

impl Versioned for BoardChoice {
    const MIGRATIONS: &[fn(&mut Self)] = &[|_| {}];

    fn version(&self) -> u32 {
        self.version
    }
}

impl BoardChoice {
    pub(crate) const CUSTOM: &str = "own";

    pub(crate) const FILE_NAME: &str = "presets";
}

/// The player took a seat in a room.
#[derive(Serialize, Deserialize)]
pub(crate) struct SeatTaken {
    pub version: u32,
    pub link: String,
    /// The secret that takes the seat again.
    pub key: String,
    /// The local time, in seconds since 1970.
    pub at: i64,
}

impl Versioned for SeatTaken {
    const MIGRATIONS: &[fn(&mut Self)] = &[];

    fn version(&self) -> u32 {
        self.version
    }
}

impl SeatTaken {
    pub(crate) const FILE_NAME: &str = "seats";
}

/// A pack of levels was opened, or taken off the shelf.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct ShelvedPack {
    pub version: u32,
    pub id: String,
    /// The latest note of an id holds, on whichever device it was made.
    pub played: Timestamp,
    /// Its file, unless it was taken off.
    pub text: Option<String>,
}

impl Versioned for ShelvedPack {
    const MIGRATIONS: &[fn(&mut Self)] = &[];

    fn version(&self) -> u32 {
        self.version
    }
}

impl ShelvedPack {
    pub(crate) const FILE_NAME: &str = "packs";
}

/// The sound lines of a file of notes that hold `word`. A damaged note is merely forgotten.
pub(crate) fn read<T: Versioned>(file: &[u8], word: &str) -> Vec<T> {
    let holds_word = |line: &&[u8]| str::from_utf8(line).is_ok_and(|line| line.contains(word));
    lines(file)
        .map(|(_, line)| line)
        .filter(holds_word)
        .filter_map(|line| T::from_line(line).ok())
        .collect()
}
