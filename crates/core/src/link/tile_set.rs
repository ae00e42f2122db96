//! Tiles by number, and sets of them as bits.

use std::ops::Range;

use super::lines::bits;

/// One tile, wherever it slides. Tiles of a kind have consecutive numbers.
pub(super) type Tile = usize;

/// A set of the tiles of one position.
#[derive(Clone)]
pub(super) struct TileSet(Vec<u64>);

impl TileSet {
    /// An empty set with room for the tiles up to and including `last`.
    pub(super) fn new(last: Tile) -> Self {
        Self(vec![0; last / 64 + 1])
    }

    pub(super) fn contains(&self, tile: Tile) -> bool {
        self.0[tile / 64] >> (tile % 64) & 1 == 1
    }

    pub(super) fn insert(&mut self, tile: Tile) {
        self.0[tile / 64] |= 1 << (tile % 64);
    }

    pub(super) fn remove(&mut self, tile: Tile) {
        self.0[tile / 64] &= !(1 << (tile % 64));
    }

    pub(super) fn copy_from(&mut self, other: &Self) {
        self.0.copy_from_slice(&other.0);
    }

    /// Becomes the tiles that are in both `a` and `b`.
    pub(super) fn intersect(&mut self, a: &Self, b: &Self) {
        for (word, (a, b)) in self.0.iter_mut().zip(a.0.iter().zip(&b.0)) {
            *word = a & b;
        }
    }

    /// How many words of 64 tiles it has room for.
    pub(super) fn words(&self) -> usize {
        self.0.len()
    }

    /// The tiles in one word of this set that `other` lacks.
    pub(super) fn outside(&self, other: &Self, word: usize) -> impl Iterator<Item = Tile> + use<> {
        bits(self.0[word] & !other.0[word]).map(move |bit| 64 * word + bit as usize)
    }

    /// The tiles of this set whose numbers are in `range`, from the lowest.
    pub(super) fn within(&self, range: Range<Tile>) -> impl Iterator<Item = Tile> + Clone {
        let (mut index, mut word) = (range.start / 64, self.0[range.start / 64]);
        word &= !0 << (range.start % 64);
        std::iter::from_fn(move || {
            while word == 0 && 64 * (index + 1) < range.end {
                index += 1;
                word = self.0[index];
            }
            let tile = 64 * index + word.trailing_zeros() as usize;
            word &= word.wrapping_sub(1);
            (tile < range.end).then_some(tile)
        })
    }
}
