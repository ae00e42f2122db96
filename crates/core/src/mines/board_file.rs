//! A layout with its title and first cell, and its text form.

use std::fmt;

use super::{Error, Layout, tatham};
use crate::sheet::{Header, Sheet, excerpt};
use crate::{Cell, Grid, Size};

pub(super) const MAX_SIDE: usize = 255;

/// A layout as it is passed around. It prints as the text that [`parse`](Self::parse) reads.
///
/// ```
/// use lianlian_core::mines::BoardFile;
///
/// let file = BoardFile::parse("first: 1,1\n...*\n....\n")?;
/// assert_eq!(file.to_tatham(), "4x2:0,0,u10");
/// assert_eq!(file.to_mbf(), [4, 2, 0, 1, 3, 0]);
/// # Ok::<(), lianlian_core::mines::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BoardFile {
    /// A name for the board.
    pub title: Option<String>,
    /// The mines.
    pub layout: Layout,
    /// The cell that is open when the game begins.
    pub first: Option<Cell>,
}

impl BoardFile {
    /// A file without a title. The first cell must be on the board, and safe.
    pub fn new(layout: Layout, first: Option<Cell>) -> Result<Self, Error> {
        if let Some(first) = first {
            Error::unless_on_board(first, layout.size())?;
            if layout.is_mine(first) {
                return Err(Error::FirstIsMine { cell: first.to_string() });
            }
        }
        Ok(Self { title: None, layout, first })
    }

    /// Reads a grid of `*` for a mine and `.` or `0` for a safe cell, after the optional headers
    /// `title` and `first`. Also reads a game ID of Simon Tatham's Mines, plain or masked.
    pub fn parse(text: &str) -> Result<Self, Error> {
        let bare = text.trim_start_matches('\u{feff}').trim();
        if tatham::is_game_id(bare) {
            return tatham::read(bare);
        }
        let sheet = Sheet::parse(text, &["title", "first"], MAX_SIDE)?.without_margin();
        let read = |token: &str| match token {
            "*" => Some(true),
            "." | "0" => Some(false),
            _ => None,
        };
        let fault = |line, column, token| Error::BadLayoutCell { line, column, token };
        let layout = Layout::new(read_cells(&sheet, read, fault)?)?;
        let header = |key| sheet.headers.iter().find(|header| header.key == key);
        let first = header("first").map(read_first).transpose()?;
        let title = header("title").map(|header| header.value.clone());
        Ok(Self { title: title.filter(|title| !title.is_empty()), ..Self::new(layout, first)? })
    }

    /// The layout and first cell as a plain game ID of Simon Tatham's Mines.
    pub fn to_tatham(&self) -> String {
        tatham::write(self)
    }
}

impl fmt::Display for BoardFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(title) = &self.title {
            writeln!(f, "title: {}", title.replace(char::is_control, " "))?;
        }
        if let Some(first) = self.first {
            writeln!(f, "first: {first}")?;
        }
        self.layout.rows().iter().try_for_each(|row| writeln!(f, "{row}"))
    }
}

pub(super) fn board_size(width: usize, height: usize) -> Result<Size, Error> {
    let fault = || Error::BadBoardSize { size: format!("{width}x{height}"), max: MAX_SIDE };
    Size::new(width, height).ok_or_else(fault)
}

/// What `read` makes of each token. `fault` gets the line, column and text of one that it rejects.
pub(super) fn read_cells<T>(
    sheet: &Sheet,
    read: impl Fn(&str) -> Option<T>,
    fault: impl Fn(usize, usize, String) -> Error,
) -> Result<Grid<T>, Error> {
    let values = sheet.tokens.iter().map(|(cell, token)| {
        let [row, column] = cell.numbers();
        read(token).ok_or_else(|| fault(sheet.lines[row - 1], column, excerpt(token)))
    });
    let values = values.collect::<Result<_, _>>()?;
    Ok(Grid::from_vec(sheet.tokens.size(), values).expect("there is a value for each token"))
}

fn read_first(header: &Header) -> Result<Cell, Error> {
    let is_separator = |c: char| c.is_whitespace() || ",，;".contains(c);
    let mut numbers =
        header.value.split(is_separator).filter(|part| !part.is_empty()).map(str::parse);
    let cell = match (numbers.next(), numbers.next(), numbers.next()) {
        (Some(Ok(row)), Some(Ok(col)), None) => Cell::numbered(row, col),
        _ => None,
    };
    cell.ok_or_else(|| Error::BadFirst { line: header.line, value: excerpt(&header.value) })
}
