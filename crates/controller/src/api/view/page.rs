//! Tables, and pages of text.

use super::board::Board;
use super::sketch::Sketch;

/// Rows and columns of text. Rows are looked up one by one, as there may be thousands.
#[non_exhaustive]
pub struct Table<'a> {
    /// The columns.
    pub columns: Vec<Column>,
    /// The number of rows. [`Target::Item`](crate::Target::Item) counts them from 0.
    pub len: usize,
    /// The row that the keyboard is on. When it moves, scroll it into sight.
    pub focus: usize,
    pub(crate) look_up: Box<dyn Fn(usize) -> Vec<String> + 'a>,
}

impl Table<'_> {
    /// A row's text, column by column. Past the end there is none.
    pub fn row(&self, index: usize) -> Vec<String> {
        if index < self.len { (self.look_up)(index) } else { Vec::new() }
    }
}

/// A column of a table.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Column {
    /// Its heading.
    pub title: String,
    /// Whether it holds figures, which line up on the right.
    pub numeric: bool,
}

/// A piece of a text page.
pub enum Block<'a> {
    /// A heading.
    Heading(String),
    /// Text to wrap. A share code is one long word.
    Paragraph(String),
    /// Small boards to show side by side where there is room, each with its caption.
    Pictures(Vec<(Board<'a>, String)>),
    /// Keys, each with what it does.
    Keys(Vec<(String, String)>),
    /// A board as a picture.
    Sketch(Sketch),
    /// The seconds of a countdown, to be shown large.
    Count(u8),
    /// Results over time.
    Chart(Chart),
}

/// Results over time, the oldest first. Heights are from 0 to 1.
#[non_exhaustive]
pub struct Chart {
    /// Each result.
    pub points: Vec<f32>,
    /// A running mean, whose last stands at the last point.
    pub means: Vec<f32>,
    /// What the heights 0 and 1 stand for.
    pub range: [String; 2],
    /// Of the first point and of the last.
    pub dates: [String; 2],
}
