//! The layout of a board file, which both games share: header lines, then a grid of tokens.

use std::fmt;

use serde::Serialize;
use unicode_segmentation::UnicodeSegmentation;

use crate::{Grid, Size};

/// What spreadsheets put between fields.
const DELIMITERS: [char; 3] = ['\t', ',', ';'];

/// Why a text is not laid out as a board file. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's line explains its fields")]
pub enum TextError {
    /// The text holds no row of cells.
    NoGrid,
    /// A line holds a control character other than a tab.
    ControlCharacter { line: usize },
    /// A header's `key` is none of those `allowed`.
    UnknownHeader { line: usize, key: String, allowed: String },
    /// A header's `key` was given before.
    RepeatedHeader { line: usize, key: String },
    /// A row has `found` cells, and the first row has `expected`.
    RaggedRow { line: usize, found: usize, expected: usize },
    /// A row has more than `max` cells.
    TooManyColumns { line: usize, max: usize },
    /// There are more than `max` rows.
    TooManyRows { line: usize, max: usize },
}

impl fmt::Display for TextError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self:?}")
    }
}

impl std::error::Error for TextError {}

/// A `key: value` line. The key is in lower case.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Header {
    pub key: String,
    pub value: String,
    pub line: usize,
}

/// A board file, cut into headers and trimmed tokens whose meaning is left to the game.
#[derive(Debug)]
pub(crate) struct Sheet {
    pub headers: Vec<Header>,
    pub tokens: Grid<String>,
    /// The line of the file that each row came from.
    pub lines: Vec<usize>,
}

impl Sheet {
    /// Reads a file whose headers are among `keys` and whose sides are at most `max_side`.
    pub(crate) fn parse(text: &str, keys: &[&str], max_side: usize) -> Result<Self, TextError> {
        let text = text.trim_start_matches('\u{feff}');
        let mut body = text.lines().flat_map(|line| line.split('\r')).zip(1..);
        let is_control = |c: char| c.is_control() && c != '\t';
        if let Some((_, line)) = body.clone().find(|(text, _)| text.contains(is_control)) {
            return Err(TextError::ControlCharacter { line });
        }
        let headers = read_headers(&mut body, keys)?;
        let separator = Separator::of(body.clone().map(|(text, _)| text));

        let (mut tokens, mut lines, mut width) = (Vec::new(), Vec::new(), None);
        for (text, line) in body.filter(|(text, _)| !separator.is_blank(text)) {
            let row = separator.split(text, max_side + 1);
            let (found, expected) = (row.len(), *width.get_or_insert(row.len()));
            if found > max_side {
                return Err(TextError::TooManyColumns { line, max: max_side });
            } else if found != expected {
                return Err(TextError::RaggedRow { line, found, expected });
            } else if lines.len() == max_side {
                return Err(TextError::TooManyRows { line, max: max_side });
            }
            tokens.extend(row);
            lines.push(line);
        }
        let size = width.and_then(|width| Size::new(width, lines.len()));
        let tokens = size.and_then(|size| Grid::from_vec(size, tokens)).ok_or(TextError::NoGrid)?;
        Ok(Self { headers, tokens, lines })
    }

    /// Drops the empty rows and columns that a spreadsheet leaves below and right of a grid.
    /// This suits only a game in which an empty field is no cell.
    pub(crate) fn without_margin(mut self) -> Self {
        let filled = || self.tokens.iter().filter(|(_, token)| !token.is_empty());
        let width = filled().map(|(cell, _)| usize::from(cell.col) + 1).max();
        let height = filled().map(|(cell, _)| usize::from(cell.row) + 1).max();
        if let Some(size) = width.zip(height).and_then(|(width, height)| Size::new(width, height)) {
            self.tokens = Grid::from_fn(size, |cell| self.tokens[cell].clone());
            self.lines.truncate(size.height());
        }
        self
    }
}

/// Reads the headers, and leaves `lines` just after the last of them.
fn read_headers<'a>(
    lines: &mut (impl Iterator<Item = (&'a str, usize)> + Clone),
    keys: &[&str],
) -> Result<Vec<Header>, TextError> {
    let mut headers: Vec<Header> = Vec::new();
    let mut ahead = lines.clone();
    while let Some((text, line)) = ahead.find(|(text, _)| !text.chars().all(is_padding)) {
        let Some((key, value)) = split_header(text) else { break };
        if !keys.contains(&key.as_str()) {
            let (key, allowed) = (excerpt(&key), keys.join(", "));
            return Err(TextError::UnknownHeader { line, key, allowed });
        } else if headers.iter().any(|header| header.key == key) {
            return Err(TextError::RepeatedHeader { line, key });
        }
        headers.push(Header { key, value, line });
        *lines = ahead.clone();
    }
    Ok(headers)
}

fn split_header(text: &str) -> Option<(String, String)> {
    let mut text = text.trim_matches(is_padding).to_owned();
    if text.starts_with('"') {
        text = Separator::of([text.as_str()].into_iter()).split(&text, usize::MAX).join(",");
    }
    let (key, value) = text.split_once([':', '：'])?;
    // A colon may also be a tile, so only a word before it makes a header.
    let is_word = key.chars().take_while(|c| c.is_alphabetic()).count() >= 2
        && key.chars().all(|c| c.is_alphanumeric() || " _-".contains(c));
    is_word.then(|| (key.trim().to_lowercase(), value.trim_matches(is_padding).to_owned()))
}

/// Whether a spreadsheet might put `c` around a header, to fill its row.
fn is_padding(c: char) -> bool {
    c.is_whitespace() || DELIMITERS.contains(&c)
}

/// As much of a file's text as an error should quote.
pub(crate) fn excerpt(text: &str) -> String {
    text.chars().take(40).collect()
}

/// What stands between the cells of a row.
#[derive(Clone, Copy, PartialEq)]
enum Separator {
    Delimiter(char),
    Spaces,
    Nothing,
}

impl Separator {
    fn of<'a>(rows: impl Iterator<Item = &'a str> + Clone) -> Self {
        let mut rows = rows.map(str::trim_end);
        let unquoted = rows.clone().flat_map(|row| row.split('"').step_by(2));
        let is_used = |&delimiter: &char| unquoted.clone().any(|part| part.contains(delimiter));
        if let Some(delimiter) = DELIMITERS.into_iter().find(is_used) {
            Self::Delimiter(delimiter)
        } else if rows.clone().any(|row| row.starts_with('"') && row.ends_with('"')) {
            // A single column has no delimiter to show.
            Self::Delimiter(',')
        } else if rows.any(|row| row.trim_start().contains(char::is_whitespace)) {
            Self::Spaces
        } else {
            Self::Nothing
        }
    }

    /// A line of tabs is a row of empty fields where tabs separate, and blank elsewhere.
    fn is_blank(self, row: &str) -> bool {
        row.chars().all(|c| c.is_whitespace() && self != Self::Delimiter(c))
    }

    /// The first `limit` tokens of `row`.
    fn split(self, row: &str, limit: usize) -> Vec<String> {
        let own = |token: &str| token.trim().to_owned();
        match self {
            Self::Nothing => row.trim().graphemes(true).take(limit).map(own).collect(),
            Self::Spaces => row.split_whitespace().take(limit).map(own).collect(),
            Self::Delimiter(delimiter) => {
                let mut format = csv::ReaderBuilder::new();
                format.has_headers(false).delimiter(delimiter as u8);
                let record = format.from_reader(row.as_bytes()).into_records().flatten().next();
                record.iter().flatten().take(limit).map(own).collect()
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Result<Sheet, TextError> {
        Sheet::parse(text, &["title", "first"], 4)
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
    fn a_margin_is_only_what_is_empty_to_the_end() {
        let trimmed = |text| parse(text).unwrap().without_margin().tokens;
        assert_eq!(trimmed("A,B,,\nC,D,,\n,,,"), trimmed("AB\nCD"));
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
