//! Remembers the positions that a search has proved lost.

use std::collections::HashSet;
use std::hash::{BuildHasherDefault, Hasher};

use rand::Rng;

use super::Board;
use super::obstacles::Obstacle;
use super::position::{Move, Position};
use super::spot::Spot;
use super::tile_set::Tile;
use crate::Grid;
use crate::seed::Random;

/// Keeps the memory under 64 MiB, whatever the budget.
const CAPACITY: usize = 1_500_000;

/// Tells a position from the others of its search, by Zobrist hashing. With 128 bits, a mix-up is
/// far less likely than a hardware fault.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Fingerprint(u128);

impl Fingerprint {
    /// Where a search begins. Each move then marks what it changed.
    pub(super) const START: Self = Self(0);

    /// Where to look first in a table of so many `slots`, a power of two.
    pub(super) fn slot(self, slots: usize) -> usize {
        self.0 as usize & (slots - 1)
    }
}

pub(super) struct DeadEnds {
    known: HashSet<Fingerprint, BuildHasherDefault<Fold>>,
    tile_keys: Vec<u128>,
    /// Under a straight shift, which tiles and crates are left settles where they are. Only under
    /// the others do their cells count.
    cell_keys: Option<Grid<u128>>,
    /// What marks a tile as thawed, and a cell's crate as broken. Locks and fuses need no marks,
    /// since they follow from which tiles are left.
    cleared_keys: Option<(Vec<u128>, Grid<u128>)>,
}

impl DeadEnds {
    /// None yet, for a search from `position`, which has come from `board`.
    pub(super) fn new(board: &Board, position: &Position, random: &mut Random) -> Self {
        let mut key = || u128::from(random.next_u64()) << 64 | u128::from(random.next_u64());
        let mut tile_keys: Vec<_> = (0..position.dealt()).map(|_| key()).collect();
        let cell_keys = (!board.rules().shift.is_straight()).then(|| {
            // Where cells count, like tiles can stand in for each other.
            (0..tile_keys.len())
                .for_each(|tile| tile_keys[tile] = tile_keys[position.alike(tile).start]);
            board.squares().map(|_| key())
        });
        let cleared_keys = position.obstacles().map(|obstacles| {
            // No other tile can stand in for one with a special.
            let bombs = obstacles.bombs().iter().map(|&(bomb, _)| bomb);
            let held = position.tiles().filter(|&tile| !position.is_free(tile));
            for tile in held.chain(bombs).chain(obstacles.keys().iter().copied()) {
                tile_keys[tile] = key();
            }
            (tile_keys.iter().map(|_| key()).collect(), board.squares().map(|_| key()))
        });
        Self { known: HashSet::default(), tile_keys, cell_keys, cleared_keys }
    }

    /// Plays a move from the position `before`, unless it leads to a dead end.
    #[inline]
    pub(super) fn play_unless_dead(
        &self,
        position: &mut Position,
        before: Fingerprint,
        tiles: Move,
    ) -> Option<Fingerprint> {
        let mark = |tile: Tile, spot: Spot| match &self.cell_keys {
            Some(cell_keys) => self.tile_keys[tile].wrapping_mul(cell_keys[spot.cell()]),
            None => self.tile_keys[tile],
        };
        let [a, b] = tiles;
        let mut after =
            Fingerprint(before.0 ^ mark(a, position.spot(a)) ^ mark(b, position.spot(b)));
        if self.cell_keys.is_none() && self.cleared_keys.is_none() {
            return (!self.known.contains(&after)).then(|| position.play(tiles)).and(Some(after));
        }
        position.play(tiles);
        if self.cell_keys.is_some() {
            for slid in position.last_slides() {
                after.0 ^= mark(slid.tile, slid.from) ^ mark(slid.tile, slid.to);
            }
        }
        if let Some((thawed, broken)) = &self.cleared_keys {
            for obstacle in position.last_cleared() {
                match obstacle {
                    Obstacle::Ice(tile) => after.0 ^= thawed[tile],
                    Obstacle::Crate(spot) => after.0 ^= broken[spot.cell()],
                    Obstacle::Lock(_) => {}
                }
            }
        }
        if self.known.contains(&after) {
            position.undo();
            return None;
        }
        Some(after)
    }

    pub(super) fn insert(&mut self, position: Fingerprint) {
        if self.known.len() < CAPACITY {
            self.known.insert(position);
        }
    }
}

/// Fingerprints are random already, so folding one is hash enough.
#[derive(Default)]
struct Fold(u64);

impl Hasher for Fold {
    fn write(&mut self, bytes: &[u8]) {
        let words = bytes.as_chunks().0.iter();
        self.0 = words.fold(self.0, |hash, &word| hash ^ u64::from_ne_bytes(word));
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
