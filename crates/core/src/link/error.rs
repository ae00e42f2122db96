//! Why a board cannot be read, made or played.

use std::fmt;

use serde::Serialize;

use super::MAX_SIDE;
use crate::{Size, TextError};

/// Why a board cannot be read, made or played. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's line explains its fields")]
pub enum Error {
    /// A side is longer than `max`.
    TooLarge { width: usize, height: usize, max: usize },
    /// The `kind` with this number has an odd `count` of tiles.
    OddKind { kind: u32, count: usize },
    /// `fill` is not from 0 to 1.
    BadFill { fill: f64 },
    /// This `fill` of so many `cells` is less than one pair.
    NoPairFits { cells: usize, fill: f64 },
    /// A deal needs at least one kind.
    NoKinds,
    /// There are more `kinds` than `pairs` to show them.
    TooManyKinds { kinds: usize, pairs: usize },
    /// The dealer found no way to lay so many `pairs` among the walls and clear them.
    WallsPreventDeal { pairs: usize },
    /// The `value` of the header `key` is none of those `allowed`.
    BadHeader { line: usize, key: String, value: String, allowed: String },
    /// The `value` in the header `key` is not a cell such as `2,3`.
    BadCell { line: usize, key: String, value: String },
    /// The `value` in the header `bombs` has no fuse from 1 to `max`, as `2,3=5` has.
    BadFuse { line: usize, value: String, max: u16 },
    /// A special's `cell` is outside the board.
    SpecialOffBoard { cell: String },
    /// Ice, a lock, a key or a bomb is at a `cell` that holds no tile.
    SpecialWithoutTile { cell: String },
    /// A crate is at a `cell` that is no wall.
    CrateWithoutWall { cell: String },
    /// One `cell` is given two specials.
    TwoSpecials { cell: String },
    /// There are locks, and no key.
    LocksWithoutKey,
    /// So many `crates` leave no room for a pair, as `max` would.
    TooManyCrates { crates: usize, max: usize },
    /// Ice, locks, keys and bombs come to more `specials` than there are `tiles`.
    TooManySpecials { specials: usize, tiles: usize },
    /// The dealer found no way to lay so many `crates` and clear the tiles among them.
    CratesPreventDeal { crates: usize },
    /// The dealer found no way to thaw so much `ice`. The `most` that it could was less.
    TooMuchIce { ice: usize, most: usize },
    /// The dealer found no way to lay so many `locks` beside the other specials, only `most`.
    TooManyLocks { locks: usize, most: usize },
    /// The text is not laid out as a board file.
    #[serde(untagged)]
    Text(TextError),
}

impl Error {
    pub(super) fn check_size(size: Size) -> Result<(), Self> {
        let (width, height, max) = (size.width(), size.height(), MAX_SIDE);
        if width.max(height) > max { Err(Self::TooLarge { width, height, max }) } else { Ok(()) }
    }
}

impl From<TextError> for Error {
    fn from(error: TextError) -> Self {
        Self::Text(error)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self:?}")
    }
}

impl std::error::Error for Error {}
