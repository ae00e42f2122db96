//! The layout of a board file, which both games share: header lines, then a grid of tokens.

mod error;
mod headers;
mod preamble;
mod separator;
mod spelling;

pub use self::error::TextError;
pub(crate) use self::error::excerpt;
pub(crate) use self::headers::Header;
use self::preamble::{MOST_TITLE_ROWS, SizeLine};
use self::separator::Separator;
pub(crate) use self::spelling::{narrow, whole_number};
use crate::{Cell, Grid, Size};

/// What one sort of board file may hold.
pub(crate) struct SheetFormat {
    /// The headers.
    pub keys: &'static [&'static str],
    pub max_side: usize,
    /// Whether a token could be a cell, which tells a row from a size line.
    pub is_cell: fn(&str) -> bool,
}

/// A board file, cut into headers and plainly spelled tokens whose meaning is left to the game.
#[derive(Debug)]
pub(crate) struct Sheet {
    pub headers: Vec<Header>,
    pub tokens: Grid<String>,
    /// Whether it is a spreadsheet's, with a delimiter between fields.
    pub is_delimited: bool,
    /// The third number of a size line.
    pub mines: Option<usize>,
    /// The line of the file that each row came from.
    lines: Vec<usize>,
    /// The empty columns that were dropped on the left.
    indent: usize,
}

/// A line's text, and its number from 1.
type Line = (String, usize);

struct Row {
    tokens: Vec<String>,
    line: usize,
}

impl Row {
    fn filled(&self) -> impl Iterator<Item = &String> {
        self.tokens.iter().filter(|token| !token.is_empty())
    }
}

impl Sheet {
    pub(crate) fn parse(text: &str, format: &SheetFormat) -> Result<Self, TextError> {
        let text = text.trim_start_matches('\u{feff}');
        let mut body = text.lines().flat_map(|line| line.split('\r')).zip(1..);
        let is_control = |c: char| c.is_control() && c != '\t';
        if let Some((_, line)) = body.clone().find(|(text, _)| text.contains(is_control)) {
            return Err(TextError::ControlCharacter { line });
        }
        let headers = headers::read(&mut body, format.keys)?;
        let body = body.filter(|(text, _)| text.contains('\t') || !text.trim().is_empty());
        let body: Vec<Line> = body.map(|(text, line)| (narrow(text), line)).collect();
        Ok(Self { headers, ..Self::below_any_size_line(&body, format)? })
    }

    /// A first line that could be either a size or a row is a row.
    fn below_any_size_line(body: &[Line], format: &SheetFormat) -> Result<Self, TextError> {
        let whole = Self::of_rows(body, format);
        let [(text, line), below @ ..] = body else { return whole };
        let Some(stated) = SizeLine::parse(text).filter(|_| !below.is_empty()) else {
            return whole;
        };
        let could_be_row = |text: &str| {
            let tokens = Separator::of([text].into_iter()).split(text, format.max_side);
            tokens.iter().all(|token| (format.is_cell)(token))
        };
        if whole.is_ok() && could_be_row(text) {
            return whole;
        }
        let fitting = |lines| {
            Self::of_rows(lines, format).ok().filter(|sheet| stated.fits(sheet.tokens.size()))
        };
        let ended = below.split_last().filter(|(last, _)| preamble::is_end_mark(&last.0));
        if let Some(sheet) = fitting(below).or_else(|| fitting(ended?.1)) {
            return Ok(Self { mines: stated.mines, ..sheet });
        } else if could_be_row(text) {
            return whole;
        }
        let is_size = |(text, _): &&Line| SizeLine::parse(text).is_some() && !could_be_row(text);
        if let Some(&(_, line)) = below.iter().find(is_size) {
            return Err(TextError::SecondBoard { line });
        }
        let size = Self::of_rows(ended.map_or(below, |(_, rows)| rows), format)?.tokens.size();
        let (rows, columns) = (size.height(), size.width());
        Err(TextError::WrongSize { line: *line, text: excerpt(text.trim()), rows, columns })
    }

    fn of_rows(body: &[Line], format: &SheetFormat) -> Result<Self, TextError> {
        let max = format.max_side;
        let separator = Separator::of(body.iter().map(|(text, _)| text.as_str()));
        let body = body.iter().filter(|(text, _)| !separator.is_blank(text));
        let plain = |token: String| whole_number(&token).map_or(token, |whole| whole.to_string());
        let row = |(text, line): &Line| Row {
            tokens: separator.split(text, max + 1).into_iter().map(plain).collect(),
            line: *line,
        };
        let mut rows: Vec<Row> = body.clone().take(MOST_TITLE_ROWS + max + 1).map(row).collect();
        let is_delimited = matches!(separator, Separator::Delimiter(_));
        let titles = if is_delimited { preamble::title_rows(&rows) } else { 0 };
        rows.drain(..titles);

        if let [first, second, _, ..] = &rows[..]
            && first.tokens.len() != second.tokens.len()
            && rows[2..].iter().all(|row| row.tokens.len() == second.tokens.len())
            && let Some((text, _)) = body.clone().nth(titles)
        {
            return Err(TextError::StrayFirstRow { line: first.line, text: excerpt(text.trim()) });
        }
        let expected = rows.first().ok_or(TextError::NoGrid)?.tokens.len();
        for (index, &Row { ref tokens, line }) in rows.iter().enumerate() {
            if tokens.len() > max {
                return Err(TextError::TooManyColumns { line, max });
            } else if tokens.len() != expected {
                return Err(TextError::RaggedRow { line, found: tokens.len(), expected });
            } else if index == max {
                return Err(TextError::TooManyRows { line, max });
            }
        }
        let lines = rows.iter().map(|row| row.line).collect();
        let size = Size::new(expected, rows.len()).ok_or(TextError::NoGrid)?;
        let tokens = Grid::from_vec(size, rows.into_iter().flat_map(|row| row.tokens).collect());
        let tokens = tokens.ok_or(TextError::NoGrid)?;
        Ok(Self { headers: Vec::new(), tokens, is_delimited, mines: None, lines, indent: 0 })
    }

    /// The line and column of the file that `cell` came from.
    pub(crate) fn source(&self, cell: Cell) -> (usize, usize) {
        (self.lines[usize::from(cell.row)], self.indent + usize::from(cell.col) + 1)
    }

    /// Drops the empty rows and columns that a spreadsheet leaves around a grid.
    /// This suits only a grid in which an empty field is no cell.
    pub(crate) fn without_margin(mut self) -> Self {
        let Some((corner, size)) = self.filled_part() else { return self };
        let moved = |cell: Cell| Cell::new(corner.row + cell.row, corner.col + cell.col);
        self.tokens = Grid::from_fn(size, |cell| self.tokens[moved(cell)].clone());
        self.lines.drain(..usize::from(corner.row));
        self.indent += usize::from(corner.col);
        self
    }

    /// Whether an empty field lies among the filled ones, and not only around them.
    pub(crate) fn has_holes(&self) -> bool {
        self.filled_part().is_none_or(|(_, size)| self.filled().count() < size.area())
    }

    fn filled(&self) -> impl Iterator<Item = Cell> {
        self.tokens.iter().filter(|(_, token)| !token.is_empty()).map(|(cell, _)| cell)
    }

    /// The first corner and the size of the least rectangle that holds every filled field.
    fn filled_part(&self) -> Option<(Cell, Size)> {
        let span = |side: fn(Cell) -> u8| {
            let (least, most) = (self.filled().map(side).min()?, self.filled().map(side).max()?);
            Some((least, usize::from(most - least) + 1))
        };
        let ((row, height), (col, width)) = (span(|cell| cell.row)?, span(|cell| cell.col)?);
        Some((Cell::new(row, col), Size::new(width, height)?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Result<Sheet, TextError> {
        Sheet::parse(
            text,
            &SheetFormat { keys: &["title", "first"], max_side: 4, is_cell: |_| true },
        )
    }

    /// The tokens, with `|` between cells and `/` between rows.
    fn cells(text: &str) -> String {
        parse(text).unwrap().tokens.rows().map(|row| row.join("|")).collect::<Vec<_>>().join("/")
    }

    #[test]
    fn every_way_to_save_a_grid_reads_alike() {
        for text in [
            "AB\nC.",
            "\u{feff}AB  \r\n\r\nC.\t\r\n",
            "AB\rC.\r",
            "  A   B \n  C\u{3000}.\n",
            "A,B\nC, . \n",
            "\"A\";\"B\"\n\"C\";\".\"\n",
            "title: a, b\n\nA\tB \n  \nC\t.",
        ] {
            assert_eq!(cells(text), "A|B/C|.", "{text:?}");
        }
    }

    #[test]
    fn tokens_may_be_empty_long_or_quoted() {
        assert_eq!(cells(",\n12,\n"), "|/12|");
        assert_eq!(cells("\t\na\tb\n\t\n"), "|/a|b/|");
        assert_eq!(cells("\"a,b\";c"), "a,b|c");
        assert_eq!(cells("\"12\"\n\"7\""), "12/7");
        assert_eq!(cells("❤️连\nA:"), "❤️|连/A|:");
    }

    #[test]
    fn a_margin_is_only_what_is_empty_to_an_edge() {
        let trimmed = |text| parse(text).unwrap().without_margin().tokens;
        assert_eq!(trimmed("A,B,,\nC,D,,\n,,,"), trimmed("AB\nCD"));
        assert_eq!(trimmed(",,\n,A,B\n,C,D"), trimmed("AB\nCD"));
        assert_eq!(trimmed(",,A\n,,\nB,,").size(), Size::new(3, 3).unwrap());
    }

    #[test]
    fn headers_survive_a_spreadsheet() {
        for header in [
            "first: 3,4",
            "First ：3,4  ",
            "first: 3,4,,",
            "first: 3,4;;",
            "first:\t3,4\t",
            "\"first: 3,4\"",
            "\"first: 3,4\",,",
            "\"first: 3,4\";\"\";\"\"",
        ] {
            let sheet = parse(&format!("\n{header}\n\nAB\n\nBA")).unwrap();
            let expected = Header { key: "first".into(), value: "3,4".into(), line: 2 };
            assert_eq!((sheet.headers, sheet.lines), (vec![expected], vec![4, 6]), "{header}");
        }
    }

    #[test]
    fn faults_name_their_line() {
        use TextError::*;
        let allowed = "title, first".into();
        for (text, error) in [
            ("", NoGrid),
            ("title: x\n \n", NoGrid),
            ("AB\n\nABC", RaggedRow { line: 3, found: 3, expected: 2 }),
            ("ABCDE", TooManyColumns { line: 1, max: 4 }),
            ("A\nA\nA\nA\nA", TooManyRows { line: 5, max: 4 }),
            ("AA\nA\u{1b}", ControlCharacter { line: 2 }),
            ("titel: x\nAA", UnknownHeader { line: 1, key: "titel".into(), allowed }),
            ("title: x\nTitle: y\nAA", RepeatedHeader { line: 2, key: "title".into() }),
        ] {
            assert_eq!(parse(text).unwrap_err(), error, "{text:?}");
        }
    }
}
