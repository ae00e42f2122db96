//! Which face each kind of tile shows.

use lianlian_core::Grid;
use lianlian_core::link::{self, Kind, Square};

use crate::api::TileSet;
use crate::say;
use crate::text::Phrase;

/// The kind that each face stands for, or why the board cannot be played.
///
/// Kind n shows face n where it can. A board file's larger numbers take the faces in order.
pub(super) fn faces(board: &link::Board) -> Result<Vec<Kind>, Phrase> {
    board.check_even()?;
    let kinds = kinds(board.squares());
    match kinds.last() {
        None => Err(say!("error.no-tiles")),
        Some(last) if last.number() as usize <= TileSet::FACES => {
            Ok((1..=last.number()).filter_map(Kind::new).collect())
        }
        Some(_) if kinds.len() <= TileSet::FACES => Ok(kinds),
        Some(_) => Err(say!("error.too-many-faces", kinds = kinds.len(), max = TileSet::FACES)),
    }
}

/// The kinds on a board, in order.
pub(super) fn kinds(board: &Grid<Square>) -> Vec<Kind> {
    let kinds: std::collections::BTreeSet<_> =
        board.iter().filter_map(|(_, square)| square.kind()).collect();
    kinds.into_iter().collect()
}
