//! Pairs that are part of no solution from here on.
//!
//! A move is quiet if it makes no tile slide. A solution that makes one later could as well make it
//! as soon as it is legal. So a quiet move that loses now is banned for the rest of the line.

use super::position::{Move, Position};
use super::tile_set::Tile;

pub(super) struct Bans {
    /// Every ban, the earliest first.
    order: Vec<Move>,
    /// For each tile, the partners that it may not take.
    by_tile: Vec<Vec<Tile>>,
}

impl Bans {
    pub(super) fn new(position: &Position) -> Self {
        Self { order: Vec::new(), by_tile: vec![Vec::new(); position.dealt()] }
    }

    pub(super) fn allow(&self, [a, b]: Move) -> bool {
        !self.by_tile[a].contains(&b)
    }

    /// Learns from a move that loses in `position`. Says whether its tiles may yet find partners.
    pub(super) fn learn(&mut self, position: &Position, [a, b]: Move) -> bool {
        if !position.is_quiet([a, b]) {
            return true;
        }
        self.add([a, b]);
        if let Some(others) = position.other_two([a, b]) {
            self.add(others);
        }
        [a, b].into_iter().all(|tile| position.mates(tile).any(|mate| self.allow([tile, mate])))
    }

    pub(super) fn len(&self) -> usize {
        self.order.len()
    }

    /// Lifts all but the first `len` bans.
    pub(super) fn truncate(&mut self, len: usize) {
        for tile in self.order.drain(len..).flatten() {
            self.by_tile[tile].pop();
        }
    }

    fn add(&mut self, [a, b]: Move) {
        self.order.push([a, b]);
        self.by_tile[a].push(b);
        self.by_tile[b].push(a);
    }
}
