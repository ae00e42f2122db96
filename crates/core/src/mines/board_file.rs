//! A layout with its title and first cell, and its text form.

use std::fmt;

use super::layout::MAX_SIDE;
use super::{Error, Layout, Position, tatham};
use crate::sheet::{Header, Sheet, SheetFormat, excerpt, whole_number};
use crate::{Cell, Grid};

const FORMAT: SheetFormat = SheetFormat {
    keys: &["title", "first"],
    max_side: MAX_SIDE,
    is_cell: |token| is_mine(token).is_some(),
};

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

    /// Reads a grid of `*` for a mine and `.`, `0` or an empty field for a safe cell, after the
    /// optional headers `title` and `first`. Also reads a game ID of Simon Tatham's Mines, plain or
    /// masked, and a web link that ends in one.
    pub fn parse(text: &str) -> Result<Self, Error> {
        if let Some(id) = tatham::find_id(text)? {
            return tatham::read(&id).and_then(|(layout, first)| Self::new(layout, first));
        }
        let mut sheet = Sheet::parse(text, &FORMAT)?;
        // Empty fields are only a margin around a grid that writes out every safe cell.
        if !sheet.has_holes() && sheet.tokens.iter().any(|(_, token)| token == "." || token == "0")
        {
            sheet = sheet.without_margin();
        }
        let is_position = || text.contains(['?', '？', 'H']) && Position::parse(text, 0).is_ok();
        let fault = |line, column, token| match is_position() {
            true => Error::PositionAsLayout,
            false => Error::BadLayoutCell { line, column, token },
        };
        let layout = Layout::new(read_cells(&sheet, is_mine, fault)?)?;
        let header = |key| sheet.headers.iter().find(|header| header.key == key);
        let first = header("first").map(read_first).transpose()?;
        let title = header("title").map(|header| header.value.clone());
        Ok(Self { title: title.filter(|title| !title.is_empty()), ..Self::new(layout, first)? })
    }

    /// The layout and first cell as a plain game ID of Simon Tatham's Mines.
    pub fn to_tatham(&self) -> String {
        tatham::write(&self.layout, self.first)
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

fn is_mine(token: &str) -> Option<bool> {
    match token {
        "*" => Some(true),
        "." | "0" | "" => Some(false),
        _ => None,
    }
}

/// What `read` makes of each token. `fault` gets the line, column and text of one that it rejects.
pub(super) fn read_cells<T>(
    sheet: &Sheet,
    read: impl Fn(&str) -> Option<T>,
    fault: impl Fn(usize, usize, String) -> Error,
) -> Result<Grid<T>, Error> {
    let values = sheet.tokens.iter().map(|(cell, token)| {
        let (line, column) = sheet.source(cell);
        read(token).ok_or_else(|| fault(line, column, excerpt(token)))
    });
    let values = values.collect::<Result<_, _>>()?;
    Ok(Grid::from_vec(sheet.tokens.size(), values).expect("there is a value for each token"))
}

fn read_first(header: &Header) -> Result<Cell, Error> {
    let is_separator = |c: char| c.is_whitespace() || ",;".contains(c);
    let number = |part| usize::try_from(whole_number(part)?).ok();
    let mut numbers = header.value.split(is_separator).filter(|part| !part.is_empty()).map(number);
    let cell = match (numbers.next(), numbers.next(), numbers.next()) {
        (Some(Some(row)), Some(Some(col)), None) => Cell::numbered(row, col),
        _ => None,
    };
    cell.ok_or_else(|| Error::BadFirst { line: header.line, value: excerpt(&header.value) })
}
