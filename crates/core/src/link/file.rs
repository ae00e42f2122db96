//! Reads and writes Link boards as text.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use super::overlay::Overlay;
use super::{Board, Error, Kind, MAX_SIDE, Shift, SpecialCell, Square, special_headers};
use crate::sheet::{Header, Sheet, SheetFormat, excerpt};
use crate::{Cell, Grid, TextError};

const FORMAT: SheetFormat = SheetFormat {
    keys: &["title", "shift", "border", "ice", "crates", "locks", "keys", "bombs"],
    max_side: MAX_SIDE,
    is_cell: |_| true,
};

/// What a board file says. A header that it leaves out is `None`.
///
/// ```
/// use lianlian_core::link::{BoardFile, Shift};
///
/// let file = BoardFile::parse("shift: down\nA1#\n.1A")?;
/// assert_eq!((file.shift, file.border), (Some(Shift::Down), None));
/// let codes = file.squares.map(|square| square.code());
/// assert_eq!(codes.rows().collect::<Vec<_>>(), [[2, 1, -1], [0, 1, 2]]);
/// # Ok::<(), lianlian_core::link::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BoardFile {
    /// The board's name.
    pub title: Option<String>,
    /// How its tiles move.
    pub shift: Option<Shift>,
    /// Whether paths may go around the outside.
    pub border: Option<bool>,
    /// The cells, as written.
    pub squares: Grid<Square>,
    /// The specials in reading order, for [`Board::with_specials`].
    pub specials: Vec<SpecialCell>,
}

impl BoardFile {
    /// Reads a file. Numbered kinds keep their numbers; others take unused ones in reading order.
    pub fn parse(text: &str) -> Result<Self, Error> {
        let sheet = Sheet::parse(text, &FORMAT)?;
        let squares = read_squares(&sheet.tokens);
        if sheet.is_delimited && has_headings(&sheet.tokens, &squares) {
            return Err(TextError::HeadingRow { line: sheet.source(Cell::new(0, 0)).0 }.into());
        }
        let header = |key: &str| sheet.headers.iter().find(|header| header.key == key);
        let shifts = Shift::ALL.map(|shift| (shift.name(), shift));
        let switches = [("true", true), ("false", false)];
        Ok(Self {
            title: header("title").map(|h| h.value.replace('\t', " ")).filter(|t| !t.is_empty()),
            shift: header("shift").map(|header| choose(header, &shifts)).transpose()?,
            border: header("border").map(|header| choose(header, &switches)).transpose()?,
            specials: Overlay::new(&squares, &special_headers::read(&sheet.headers)?)?.list(),
            squares,
        })
    }
}

fn choose<T: Copy>(header: &Header, choices: &[(&str, T)]) -> Result<T, Error> {
    let choice = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(&header.value));
    choice.map(|&(_, value)| value).ok_or_else(|| Error::BadHeader {
        line: header.line,
        key: header.key.clone(),
        value: excerpt(&header.value),
        allowed: choices.iter().map(|&(name, _)| name).collect::<Vec<_>>().join(", "),
    })
}

fn read_squares(tokens: &Grid<String>) -> Grid<Square> {
    let literal = |token: &str| match token {
        "" | "." => Some(Square::Empty),
        "#" => Some(Square::Wall),
        _ => Square::from_code(token.parse().ok()?),
    };
    let used: BTreeSet<_> = tokens.iter().filter_map(|(_, token)| literal(token)?.kind()).collect();
    let mut unused = Kind::all().filter(|kind| !used.contains(kind)).map(Square::Tile);
    let mut named = BTreeMap::new();
    Grid::from_fn(tokens.size(), |cell| {
        let token = tokens[cell].as_str();
        let next_unused = || unused.next().expect("kinds outnumber cells");
        literal(token).unwrap_or_else(|| *named.entry(token).or_insert_with(next_unused))
    })
}

/// Whether the first row names or counts the columns, and alone keeps the tiles from pairing up.
fn has_headings(tokens: &Grid<String>, squares: &Grid<Square>) -> bool {
    let mut below = BTreeMap::new();
    for kind in squares.rows().skip(1).flatten().filter_map(|square| square.kind()) {
        *below.entry(kind).or_insert(0) += 1;
    }
    let (Some(words), Some(first)) = (tokens.rows().next(), squares.rows().next()) else {
        return false;
    };
    let new_kinds = first.iter().filter_map(|square| square.kind());
    let new_kinds: BTreeSet<_> = new_kinds.filter(|kind| !below.contains_key(kind)).collect();
    let are_names = new_kinds.len() == first.len()
        && words.iter().all(|word| word.contains(char::is_alphabetic));
    let count_from = |start| (start..).zip(first).all(|(number, square)| square.code() == number);
    // One or two lone tiles are more likely a position for the solver.
    first.len() > 2
        && (are_names || count_from(0) || count_from(1))
        && !below.is_empty()
        && below.values().all(|count| count % 2 == 0)
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board(\n{self})")
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "shift: {}\nborder: {}", self.rules().shift.name(), self.rules().border)?;
        special_headers::write(f, &self.specials())?;
        let tokens = self.squares().map(|square| match square {
            Square::Empty => ".".to_owned(),
            Square::Wall => "#".to_owned(),
            Square::Tile(kind) => kind.number().to_string(),
        });
        let width = tokens.iter().map(|(_, token)| token.len()).max().unwrap_or(1);
        for row in tokens.rows() {
            if let ([token], 2..) = (row, width) {
                // Bare, a lone `12` would read as two tiles side by side.
                writeln!(f, "\"{token}\"")?;
            } else {
                let row: Vec<_> = row.iter().map(|token| format!("{token:>width$}")).collect();
                writeln!(f, "{}", row.join(" "))?;
            }
        }
        Ok(())
    }
}
