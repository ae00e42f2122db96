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

/// Where in a tile set the `count` faces of `board` begin. It goes by the board, so a retry and a
/// friend's daily look the same. A board that needs most of a set takes its best faces, the first.
pub(super) fn first_face(board: &link::Board, count: usize) -> u8 {
    if count > TileSet::FACES / 2 {
        return 0;
    }
    let codes = board.squares().iter().map(|(_, square)| square.code() as u8);
    (crc32fast::hash(&Vec::from_iter(codes)) as usize % (TileSet::FACES - count + 1)) as u8
}
