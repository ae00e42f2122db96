//! Why a text is not laid out as a board file.

use std::fmt;

use serde::Serialize;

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
    /// The first row, `text`, is not as long as the rows below it, which agree.
    StrayFirstRow { line: usize, text: String },
    /// The first row holds the columns' headings.
    HeadingRow { line: usize },
    /// A line gives a size, `text`, and the grid below it has other `rows` and `columns`.
    WrongSize { line: usize, text: String, rows: usize, columns: usize },
    /// A second size line begins another board.
    SecondBoard { line: usize },
}

impl fmt::Display for TextError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self:?}")
    }
}

impl std::error::Error for TextError {}

/// As much of a file's text as an error should quote.
pub(crate) fn excerpt(text: &str) -> String {
    text.chars().take(40).collect()
}
