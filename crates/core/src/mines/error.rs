//! What can be wrong with a board, a file or a recipe.

use std::fmt;

use serde::Serialize;

use super::Logic;
use crate::{Cell, Size, TextError};

/// A fault, with the facts that a message needs. Lines count from 1, a `size` reads
/// `WIDTHxHEIGHT`, and a `cell` reads `row,column` from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's line explains its fields")]
pub enum Error {
    /// Every cell of the layout is a mine.
    NoSafeCell,
    /// More than `max` mines leave no room for the first click.
    TooManyMines { size: String, mines: usize, max: usize },
    /// The dealer found no board that needs no guess. One may still exist.
    NoGuessFreeBoard { size: String, mines: usize },
    /// The dealer found no way to keep to three mines in every 3x3 block.
    EvenSpreadFailed { size: String, mines: usize },
    /// The first cell is not on the board.
    FirstOffBoard { cell: String, size: String },
    /// The first cell is a mine.
    FirstIsMine { cell: String },
    /// The `value` of the header `first` is not a row and a column.
    BadFirst { line: usize, value: String },
    /// A layout has a `token` other than `*`, `.` and `0`.
    BadLayoutCell { line: usize, column: usize, token: String },
    /// A position has a `token` other than `?`, `H`, `F` and `0` to `8`.
    BadPositionCell { line: usize, column: usize, token: String },
    /// A game ID or MBF file gives a side that is not from 1 to `max`.
    BadBoardSize { size: String, max: usize },
    /// The text begins like a game ID, but goes wrong at `value`.
    BadGameId { value: String },
    /// The game ID holds a seed or settings, and no layout.
    GameIdWithoutLayout,
    /// The game ID has `found` hexadecimal digits, and its size calls for `expected`.
    GameIdLength { found: usize, expected: usize },
    /// The MBF file has `found` bytes, and its header calls for `expected`.
    MbfLength { found: usize, expected: usize },
    /// The MBF file has a mine that is not on the board.
    MbfMineOffBoard { cell: String, size: String },
    /// The MBF file lists a mine twice.
    MbfRepeatedMine { cell: String },
    /// The field has its mines already.
    AlreadyLaid,
    /// The layout is not of the field's size, or has another number of mines.
    LayoutMismatch { size: String, mines: usize, expected_size: String, expected_mines: usize },
    /// No arrangement of mines fits the number at `cell` together with the others.
    Contradiction { cell: String },
    /// No layout with this many `mines` fits the numbers. Any that fits has from `min` to `max`,
    /// though not every total in between need be possible.
    WrongTotal { mines: usize, min: usize, max: usize },
    /// Every covered cell is a mine, so there is nothing to advise.
    OnlyMinesLeft,
    /// The text is a position, where a layout is needed.
    PositionAsLayout,
    /// Neither the position nor the caller gives the number of mines.
    NoMineTotal,
    /// The web link does not end in a game ID.
    LinkWithoutGameId,
    /// The dealer found no board whose grade is `logic`, the lowest that was asked for.
    NoBoardOfGrade { size: String, mines: usize, logic: Logic },
    /// No position was found that drills `topic`.
    NoDrill { size: String, mines: usize, topic: String },
    /// The text is not laid out as a board file.
    #[serde(untagged)]
    Text(TextError),
}

impl Error {
    pub(super) fn unless_on_board(first: Cell, size: Size) -> Result<(), Self> {
        if size.contains(first) {
            return Ok(());
        }
        Err(Self::FirstOffBoard { cell: first.to_string(), size: size.to_string() })
    }
}

impl From<TextError> for Error {
    fn from(error: TextError) -> Self {
        Self::Text(error)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self:?}")
    }
}

impl std::error::Error for Error {}
