//! Why bytes could not be read as a replay.

use std::fmt;

use serde::Serialize;

use super::Format;

/// A fault, with the facts that a message needs. It never quotes the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's line explains its fields")]
pub enum Error {
    /// The bytes begin like no replay, so they may be some other kind of file.
    NotAReplay,
    /// This is an MVF replay, of Minesweeper Clone.
    MvfNotSupported,
    /// The replay has more than `max` bytes.
    TooLarge { max: usize },
    /// The replay is in a `version` of its format that is not known.
    VersionNotSupported { format: Format, version: u16 },
    /// The game had rules that playback lacks, such as chords that set off further chords.
    RulesNotSupported { format: Format },
    /// The bytes begin like a replay, and then go wrong.
    Damaged { format: Format, cause: Damage },
}

/// What is wrong with a damaged replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's line explains its fields")]
pub enum Damage {
    /// The file ends too early.
    Cut,
    /// A side of the board is not from 1 to 255 cells, or a cell has no pixels.
    BadSize,
    /// The mines are off the board, repeated, not as many as stated, or on every cell.
    BadMines,
    /// The event after the first `offset` bytes makes no sense.
    BadEvent { offset: usize },
    /// This `line` of a text replay, counted from 1, makes no sense.
    BadLine { line: usize },
    /// There is no mouse event.
    NoEvents,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self:?}")
    }
}

impl std::error::Error for Error {}
