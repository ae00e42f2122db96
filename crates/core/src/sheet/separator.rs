//! Cutting a row into its cells.

use unicode_segmentation::UnicodeSegmentation;

use super::spelling::whole_number;

/// What spreadsheets put between fields.
pub(super) const DELIMITERS: [char; 3] = ['\t', ',', ';'];

/// What stands between the cells of a row.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Separator {
    Delimiter(char),
    Spaces,
    Nothing,
}

impl Separator {
    pub(super) fn of<'a>(rows: impl Iterator<Item = &'a str> + Clone) -> Self {
        let mut rows = rows.map(str::trim_end);
        let unquoted = rows.clone().flat_map(|row| row.split('"').step_by(2));
        let is_used = |&delimiter: &char| unquoted.clone().any(|part| part.contains(delimiter));
        let mut fields = unquoted.clone().flat_map(|part| part.split([';', '\t']));
        // Where the comma is the decimal point, spreadsheets separate with semicolons.
        let has_decimal_commas = is_used(&';')
            && fields.all(|field| !field.contains(',') || whole_number(field.trim()).is_some());
        let mut delimiters = DELIMITERS.into_iter().filter(|&c| c != ',' || !has_decimal_commas);
        if let Some(delimiter) = delimiters.find(is_used) {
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
    pub(super) fn is_blank(self, row: &str) -> bool {
        row.chars().all(|c| c.is_whitespace() && self != Self::Delimiter(c))
    }

    /// The first `limit` tokens of `row`.
    pub(super) fn split(self, row: &str, limit: usize) -> Vec<String> {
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
