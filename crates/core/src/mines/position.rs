//! All that a player or a solver may know about a board.

use super::board_file::{MAX_SIDE, read_cells};
use super::{Error, Seen};
use crate::Grid;
use crate::sheet::Sheet;

/// The open numbers, the flags and the mine total. No solver trusts the flags.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(super) cells: Grid<Seen>,
    pub(super) mines: usize,
}

impl Position {
    /// Reads a grid of `?` for covered, `F` for a flag, and `0` to `8` for open cells. The board
    /// has `mines` in all, flagged or not.
    ///
    /// ```
    /// use lianlian_core::mines::{Error, Position};
    ///
    /// assert!(Position::parse("01F\n01?", 1).is_ok());
    /// assert!(matches!(Position::parse("01*", 1), Err(Error::BadPositionCell { column: 3, .. })));
    /// ```
    pub fn parse(text: &str, mines: usize) -> Result<Self, Error> {
        let sheet = Sheet::parse(text, &["title"], MAX_SIDE)?.without_margin();
        let read = |token: &str| match token.as_bytes() {
            b"?" => Some(Seen::Covered),
            b"F" | b"f" => Some(Seen::Flag),
            [digit @ b'0'..=b'8'] => Some(Seen::Open(digit - b'0')),
            _ => None,
        };
        let fault = |line, column, token| Error::BadPositionCell { line, column, token };
        Ok(Self { cells: read_cells(&sheet, read, fault)?, mines })
    }
}
