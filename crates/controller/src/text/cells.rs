//! Lists of cells in words.

use lianlian_core::Cell;

use super::phrase::Phrase;
use crate::say;

/// A longer list of cells is cut short.
const MOST_NAMED: usize = 24;

/// The cells by their rows and columns, for a reader who sees no marks.
pub(crate) fn named(cells: &[Cell]) -> Phrase {
    let list = |cells: &[Cell]| {
        let names = cells.iter().map(|&cell| Phrase::from(cell));
        names.reduce(|first, second| say!("proof.list", first, second)).unwrap_or("".into())
    };
    match cells {
        _ if cells.len() > MOST_NAMED => {
            say!(
                "proof.and-more",
                cells = list(&cells[..MOST_NAMED]),
                count = cells.len() - MOST_NAMED
            )
        }
        [earlier @ .., _, last] => {
            say!("proof.and", first = list(&cells[..=earlier.len()]), second = *last)
        }
        _ => list(cells),
    }
}
