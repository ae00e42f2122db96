//! All that a player or a solver may know about a board.

use super::board_file::read_cells;
use super::layout::MAX_SIDE;
use super::{Error, Seen};
use crate::Grid;
use crate::sheet::{Sheet, SheetFormat};

const FORMAT: SheetFormat =
    SheetFormat { keys: &["title"], max_side: MAX_SIDE, is_cell: |token| seen(token).is_some() };

/// The open numbers, the flags and the mine total. No solver trusts the flags.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(crate) cells: Grid<Seen>,
    pub(crate) mines: usize,
}

impl Position {
    /// Reads a grid of `?` or `H` for covered, `F` for a flag, and `0` to `8` for open cells. The board
    /// has `mines` in all, flagged or not.
    ///
    /// ```
    /// use lianlian_core::mines::{Error, Position};
    ///
    /// assert!(Position::parse("01F\n01?", 1).is_ok());
    /// assert!(matches!(Position::parse("01*", 1), Err(Error::BadPositionCell { column: 3, .. })));
    /// ```
    pub fn parse(text: &str, mines: usize) -> Result<Self, Error> {
        Self::parse_with_total(text, Some(mines))
    }

    /// Like [`parse`](Self::parse), but with no `mines` given the text must state them, in a first
    /// line `WIDTHxHEIGHTxMINES` as JSMinesweeper writes it.
    pub fn parse_with_total(text: &str, mines: Option<usize>) -> Result<Self, Error> {
        let sheet = Sheet::parse(text, &FORMAT)?.without_margin();
        let fault = |line, column, token| Error::BadPositionCell { line, column, token };
        let cells = read_cells(&sheet, seen, fault)?;
        Ok(Self { cells, mines: mines.or(sheet.mines).ok_or(Error::NoMineTotal)? })
    }
}

fn seen(token: &str) -> Option<Seen> {
    match token.as_bytes() {
        b"?" | b"H" | b"h" => Some(Seen::Covered),
        b"F" | b"f" => Some(Seen::Flag),
        [digit @ b'0'..=b'8'] => Some(Seen::Open(digit - b'0')),
        _ => None,
    }
}
