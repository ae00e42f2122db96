//! The legal moves of a position, found as they are needed and carried over from move to move.
//!
//! A move changes little: a pair can only become legal if one of its tiles slid or was freed, or if
//! its path crosses a cell that has just opened. So the next position checks only those tiles again.

use super::position::{Move, Position, QUERY_WORK};
use super::tile_set::{Tile, TileSet};

/// A choice of so many moves is enough to go on with, which keeps large boards quick.
const PLENTY: usize = 24;

pub(super) struct Moves {
    /// The tiles whose moves with each other are all known.
    checked: TileSet,
    /// The checked tiles that are free and have an open neighbour, and perhaps others.
    exposed: TileSet,
    /// Every legal move between two checked tiles. Those before `taken` have been handed out.
    found: Vec<Move>,
    taken: usize,
}

impl Moves {
    /// Knows nothing yet of `position`.
    pub(super) fn new(position: &Position) -> Self {
        let none = TileSet::new(position.dealt());
        Self { checked: none.clone(), exposed: none, found: Vec::new(), taken: 0 }
    }

    /// Becomes what still holds of `before`, now that `position` has played one more move.
    pub(super) fn carry_over(&mut self, before: &Self, position: &Position) {
        self.checked.copy_from(&before.checked);
        position.each_affected(|tile| self.checked.remove(tile));
        self.exposed.intersect(&before.exposed, &self.checked);
        let holds = |&&[a, b]: &&Move| {
            self.checked.contains(a) & self.checked.contains(b)
                && (position.only_opens() || position.joins([a, b]))
        };
        self.found.clear();
        self.found.extend(before.found.iter().filter(holds));
        self.taken = 0;
    }

    /// Checks tiles until plenty of moves wait or all are checked. Says how much work that was.
    pub(super) fn find(&mut self, position: &Position) -> u64 {
        let mut work = 0;
        for word in 0..self.checked.words() {
            for tile in position.present().outside(&self.checked, word) {
                if self.found.len() >= self.taken + PLENTY {
                    return work;
                }
                work += self.check(position, tile);
            }
        }
        work
    }

    /// Finds the moves of `tile` with the tiles that are checked already.
    fn check(&mut self, position: &Position, tile: Tile) -> u64 {
        if !position.is_free(tile) {
            self.checked.insert(tile);
            return 1;
        }
        let (lines, spot, alike) = (position.lines(), position.spot(tile), position.alike(tile));
        // Most tiles of a crowded board are enclosed, and link only to those that they touch.
        let is_exposed = !lines.encloses(spot);
        for next in spot.neighbours() {
            let mate = position.occupant(next);
            if alike.contains(&mate)
                && lines.is_blocked(next)
                && self.checked.contains(mate)
                && position.is_free(mate)
                && !(is_exposed && self.exposed.contains(mate))
            {
                self.found.push([mate, tile]);
            }
        }
        let mut work = 3;
        if is_exposed {
            for mate in self.exposed.within(alike) {
                work += QUERY_WORK;
                if lines.link(spot, position.spot(mate)) {
                    self.found.push([mate, tile]);
                }
            }
            self.exposed.insert(tile);
        }
        self.checked.insert(tile);
        work
    }

    /// The moves that are found and not yet taken.
    pub(super) fn waiting(&self) -> &[Move] {
        &self.found[self.taken..]
    }

    /// The moves that are found, taken or not.
    pub(super) fn all(&self) -> &[Move] {
        &self.found
    }

    /// Hands out the waiting move at `index`.
    pub(super) fn take(&mut self, index: usize) -> Move {
        self.found.swap(self.taken, self.taken + index);
        self.taken += 1;
        self.found[self.taken - 1]
    }

    /// Makes every move that was taken wait again.
    pub(super) fn put_back(&mut self) {
        self.taken = 0;
    }

    /// Forgets what is known of a tile that has been put elsewhere.
    pub(super) fn forget(&mut self, tile: Tile) {
        self.checked.remove(tile);
        self.exposed.remove(tile);
        self.found.retain(|tiles| !tiles.contains(&tile));
        self.taken = 0;
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::link::{Board, Pair, Rules, Shift, Special, SpecialCell, Square};
    use crate::seed::Random;
    use crate::{Grid, Seed, Size};

    /// A key on the first tile, and ice, locks and crates here and there.
    fn some_specials(board: &Board, random: &mut Random) -> Vec<SpecialCell> {
        let first = board.placed().next().map(|(cell, _)| cell);
        let draw = |(cell, &square)| {
            let special = match (square, random.random_range(0..12)) {
                _ if Some(cell) == first => Special::Key,
                (Square::Wall, 3..) => Special::Crate,
                (Square::Tile(_), 0) => Special::Ice,
                (Square::Tile(_), 1) => Special::Lock,
                _ => return None,
            };
            Some(SpecialCell { cell, special })
        };
        board.squares().iter().filter_map(draw).collect()
    }

    /// A move that was missed would make the solver call a winnable position lost.
    #[test]
    fn carried_moves_equal_those_found_afresh() {
        let random = &mut Seed::new("moves").random();
        for shift in Shift::ALL.into_iter().cycle().take(1040) {
            let size = Size::new(random.random_range(1..=16), random.random_range(1..=12)).unwrap();
            let codes = random.random_range(-1..=1)..=random.random_range(1..=30);
            let square = |_| Square::from_code(random.random_range(codes.clone())).unwrap();
            let squares = Grid::from_fn(size, square);
            let mut board = Board::new(squares, Rules { shift, border: random.random() }).unwrap();
            if random.random() {
                board = board.clone().with_specials(&some_specials(&board, random)).unwrap();
            }
            let mut position = Position::new(&board);
            let mut moves = Moves::new(&position);
            loop {
                moves.find(&position);
                while !moves.waiting().is_empty() {
                    moves.take(0);
                    moves.find(&position);
                }
                let cell = |tile| position.spot(tile).cell();
                let pair = |&[a, b]: &Move| Pair::ordered(cell(a), cell(b));
                let mut pairs: Vec<_> = moves.all().iter().map(pair).collect();
                pairs.sort_unstable();
                assert_eq!(pairs, board.pairs(), "{board}");

                let Some(&tiles) = moves.all().choose(random) else { break };
                board.remove(pair(&tiles)).unwrap();
                position.play(tiles);
                let before = std::mem::replace(&mut moves, Moves::new(&position));
                moves.carry_over(&before, &position);
            }
        }
    }
}
