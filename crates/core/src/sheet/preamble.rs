//! What people and other programs put above a grid: a title row, or a line with its size.

use unicode_segmentation::UnicodeSegmentation;

use super::Row;
use super::headers::is_padding;
use crate::Size;

/// A title, a subtitle and the like.
pub(super) const MOST_TITLE_ROWS: usize = 8;

/// How many of a spreadsheet's first `rows` are titles, with the empty rows under them.
///
/// A title is a word or more, alone in its row and found nowhere else. No tile that has a partner
/// is like that.
pub(super) fn title_rows(rows: &[Row]) -> usize {
    let tokens = |from: usize| rows[from..].iter().flat_map(|row| &row.tokens);
    let is_title = |index: usize| match rows[index].filled().collect::<Vec<_>>()[..] {
        [text] => {
            text.contains(char::is_alphabetic)
                && text.graphemes(true).nth(1).is_some()
                && tokens(0).filter(|token| *token == text).count() == 1
        }
        _ => false,
    };
    let is_empty = |index: usize| rows[index].filled().next().is_none();
    let above = 0..rows.len().min(MOST_TITLE_ROWS);
    let above = above.take_while(|&index| is_title(index) || is_empty(index)).count();
    let Some(last) = (0..above).rfind(|&index| is_title(index)) else { return 0 };
    match rows.get(above) {
        // In a grid that writes cells as empty fields, an empty row is one of its own.
        Some(row) if row.tokens.len() > 1 && tokens(above).any(String::is_empty) => last + 1,
        Some(row) if row.tokens.len() > 1 => above,
        _ => 0,
    }
}

/// An online judge's `ROWS COLUMNS`, or JSMinesweeper's `WIDTHxHEIGHTxMINES`.
pub(super) struct SizeLine {
    sides: [usize; 2],
    pub mines: Option<usize>,
}

impl SizeLine {
    pub(super) fn parse(text: &str) -> Option<Self> {
        let parts = text.split(|c| is_padding(c) || "xX×".contains(c));
        let numbers = parts.filter(|part| !part.is_empty()).map(|part| part.parse().ok());
        match numbers.take(4).collect::<Option<Vec<usize>>>()?[..] {
            [a, b, ref mines @ ..] if a.min(b) > 0 && mines.len() <= 1 => {
                Some(Self { sides: [a, b], mines: mines.first().copied() })
            }
            _ => None,
        }
    }

    /// Programs differ on which side comes first, and the grid settles it.
    pub(super) fn fits(&self, size: Size) -> bool {
        [[size.width(), size.height()], [size.height(), size.width()]].contains(&self.sides)
    }
}

/// Whether `text` is the `0 0` that ends an online judge's input.
pub(super) fn is_end_mark(text: &str) -> bool {
    text.split_whitespace().eq(["0", "0"])
}
