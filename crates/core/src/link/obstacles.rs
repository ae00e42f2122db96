//! The specials of a [`Position`](super::position::Position): kept by tile, and quick to undo.

use super::lines::Lines;
use super::spot::{Axis, MARGIN, SIDE, Spot};
use super::tile_set::{Tile, TileSet};
use super::{Special, SpecialCell};

/// A special that gives way, and never comes back.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Obstacle {
    Ice(Tile),
    Crate(Spot),
    Lock(Tile),
}

/// An obstacle that has given way.
#[derive(Clone, Copy)]
struct Cleared {
    obstacle: Obstacle,
    /// Where it was at the time.
    spot: Spot,
    /// How many moves had been played, with the one that cleared it.
    moves: usize,
}

pub(super) struct Obstacles {
    frozen: TileSet,
    locked: TileSet,
    crates: Lines,
    crates_left: usize,
    locks: Vec<Tile>,
    keys: Vec<Tile>,
    /// The bombs that could run out, each with the last move that may take it, the earliest first.
    bombs: Vec<(Tile, usize)>,
    /// The axis of the lines that tiles keep to. Without one, the whole board counts as one line.
    axis: Option<Axis>,
    /// How much ice and how many crates there are, in each line and in all.
    breakable_by_line: [u16; SIDE as usize],
    breakable: usize,
    /// The earliest first.
    cleared: Vec<Cleared>,
}

impl Obstacles {
    /// For a position of `dealt` tiles, where `tile_at` names the tile at a spot.
    pub(super) fn new(
        specials: &[SpecialCell],
        dealt: usize,
        axis: Option<Axis>,
        tile_at: impl Fn(Spot) -> Tile,
    ) -> Self {
        let mut obstacles = Self {
            frozen: TileSet::new(dealt),
            locked: TileSet::new(dealt),
            crates: Lines::OPEN,
            crates_left: 0,
            locks: Vec::new(),
            keys: Vec::new(),
            bombs: Vec::new(),
            axis,
            breakable_by_line: [0; _],
            breakable: 0,
            cleared: Vec::new(),
        };
        for &SpecialCell { cell, special } in specials {
            let (spot, tile) = (Spot::of(cell), tile_at(Spot::of(cell)));
            match special {
                Special::Ice => obstacles.raise(Obstacle::Ice(tile), spot),
                Special::Crate => obstacles.raise(Obstacle::Crate(spot), spot),
                Special::Lock => {
                    obstacles.locks.push(tile);
                    obstacles.raise(Obstacle::Lock(tile), spot);
                }
                Special::Key => obstacles.keys.push(tile),
                Special::Bomb { fuse } if usize::from(fuse) < dealt / 2 => {
                    let index = obstacles.bombs.partition_point(|bomb| bomb.1 <= fuse.into());
                    obstacles.bombs.insert(index, (tile, fuse.into()));
                }
                Special::Bomb { .. } => {}
            }
        }
        obstacles
    }

    pub(super) fn is_frozen(&self, tile: Tile) -> bool {
        self.frozen.contains(tile)
    }

    pub(super) fn is_locked(&self, tile: Tile) -> bool {
        self.locked.contains(tile)
    }

    /// The keys, whether or not they are left.
    pub(super) fn keys(&self) -> &[Tile] {
        &self.keys
    }

    /// The bombs that could run out, whether or not they are left, and the last move for each.
    pub(super) fn bombs(&self) -> &[(Tile, usize)] {
        &self.bombs
    }

    /// The spots of the crates, if any stand.
    pub(super) fn crates(&self) -> Option<&Lines> {
        (self.crates_left > 0).then_some(&self.crates)
    }

    /// Whether any ice or crate is left.
    pub(super) fn has_breakable(&self) -> bool {
        self.breakable > 0
    }

    /// Whether a tile at `spot` could ever lie beside ice or a crate.
    pub(super) fn is_near_breakable(&self, spot: Spot) -> bool {
        let line = self.line_of(spot);
        self.breakable_by_line[line - 1..=line + 1] != [0; 3]
    }

    /// Clears the ice or crate, if any, at a `spot` beside the latest of so many `moves`.
    /// Says whether that was a crate.
    pub(super) fn strike(&mut self, spot: Spot, tile: Tile, moves: usize) -> bool {
        let is_crate = self.crates.is_blocked(spot);
        if is_crate {
            self.crates.toggle(spot);
            self.crates_left -= 1;
        } else if self.frozen.contains(tile) {
            self.frozen.remove(tile);
        } else {
            return false;
        }
        let obstacle = if is_crate { Obstacle::Crate(spot) } else { Obstacle::Ice(tile) };
        self.cleared.push(Cleared { obstacle, spot, moves });
        self.breakable_by_line[self.line_of(spot)] -= 1;
        self.breakable -= 1;
        is_crate
    }

    /// Takes the locks off if the latest of so many `moves` has left no key `present`.
    pub(super) fn unlock(&mut self, present: &TileSet, spots: &[Spot], moves: usize) {
        let is_locked = self.locks.first().is_some_and(|&tile| self.locked.contains(tile));
        if is_locked && !self.keys.iter().any(|&key| present.contains(key)) {
            for &tile in &self.locks {
                self.locked.remove(tile);
                self.cleared.push(Cleared {
                    obstacle: Obstacle::Lock(tile),
                    spot: spots[tile],
                    moves,
                });
            }
        }
    }

    /// What the latest of so many `moves` cleared.
    pub(super) fn last_cleared(&self, moves: usize) -> impl Iterator<Item = Obstacle> {
        let latest = self.cleared.iter().rev().take_while(move |cleared| cleared.moves == moves);
        latest.map(|cleared| cleared.obstacle)
    }

    /// Puts back one thing that the latest of so many `moves` cleared, and says which.
    pub(super) fn put_back(&mut self, moves: usize) -> Option<Obstacle> {
        let Cleared { obstacle, spot, .. } = self.cleared.pop_if(|last| last.moves == moves)?;
        self.raise(obstacle, spot);
        Some(obstacle)
    }

    fn line_of(&self, spot: Spot) -> usize {
        self.axis.map_or(MARGIN, |axis| axis.locate(spot).0) as usize
    }

    fn raise(&mut self, obstacle: Obstacle, spot: Spot) {
        match obstacle {
            Obstacle::Lock(tile) => return self.locked.insert(tile),
            Obstacle::Ice(tile) => self.frozen.insert(tile),
            Obstacle::Crate(_) => {
                self.crates.toggle(spot);
                self.crates_left += 1;
            }
        }
        self.breakable_by_line[self.line_of(spot)] += 1;
        self.breakable += 1;
    }
}
