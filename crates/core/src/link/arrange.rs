//! Arranges a board's tiles over the cells that they occupy so that they can be cleared.
//!
//! Which paths are open, and how tiles slide, never depends on their kinds. So a dealer may play
//! a game and settle the kinds of the remaining tiles as it goes: its earlier moves stay legal.

use std::cmp::Reverse;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::moves::Moves;
use super::position::{Move, Position, QUERY_WORK};
use super::spot::Spot;
use super::tile_set::Tile;
use super::{Board, Deal, Kind, Square};
use crate::seed::Random;
use crate::sort::Sort;
use crate::{Budget, Cell, Grid};

/// How the dealer plays its game.
#[derive(Clone, Copy)]
pub(super) struct Manner {
    /// Whether like tiles tend to lie together.
    pub clumped: bool,
    /// At least this many eighths of the game sweep the board from one side to the other.
    pub sweep: usize,
}

/// Tries to arrange a board, whose only specials are crates, up to `attempts` times.
///
/// Only walls and crates can make it fail. It then gives the fewest cells whose tiles were left over.
pub(super) fn arrange(
    board: &Board,
    Manner { clumped, sweep }: Manner,
    attempts: usize,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Deal, Vec<Cell>> {
    let mut strandings = board.squares().map(|_| 0);
    let mut fewest: Option<Vec<Cell>> = None;
    for attempt in 0..attempts {
        let mut game = DealerGame::new(&scattered(board, random));
        // Free play leaves the last tiles far apart, where walls may part them. So after each
        // failure, more of the game is played by sweeping.
        let swept = board.tiles() * (attempt % 16).max(sweep).min(8) / 8;
        if clumped {
            let mut order: Vec<_> = game.position.tiles().collect();
            order.shuffle(random);
            game.clear_blindly(order, swept, random);
        } else {
            game.play_and_swap(swept, random, budget);
        }
        game.clear_blindly(game.sweep_order(&strandings, random), 0, random);
        if game.position.left() == 0 {
            return Ok(game.into_deal(board));
        }
        let stranded: Vec<_> = game.position.tiles().map(|tile| game.homes[tile]).collect();
        stranded.iter().for_each(|&home| strandings[home] += 1);
        if fewest.as_ref().is_none_or(|fewest| stranded.len() < fewest.len()) {
            fewest = Some(stranded);
        }
        if !budget.spend(game.take_work()) {
            break;
        }
    }
    Err(fewest.unwrap_or_default())
}

/// The same tiles on the same cells, in a uniformly random order.
pub(super) fn scattered(board: &Board, random: &mut Random) -> Board {
    let (cells, mut kinds): (Vec<_>, Vec<_>) = board.placed().unzip();
    kinds.shuffle(random);
    with_tiles(board, cells.into_iter().zip(kinds))
}

fn with_tiles(board: &Board, tiles: impl Iterator<Item = (Cell, Kind)>) -> Board {
    let mut board = board.clone();
    board.put(tiles.map(|(cell, kind)| (cell, Square::Tile(kind))));
    board
}

/// The dealer's own game, which becomes the proof of the deal.
struct DealerGame {
    position: Position,
    /// Where each tile lies in the deal.
    homes: Vec<Cell>,
    /// What each tile shows in the deal.
    kinds: Vec<Kind>,
    work: u64,
}

impl DealerGame {
    fn new(board: &Board) -> Self {
        let position = Position::new(board);
        let tiles = position.tiles();
        let (homes, kinds) =
            tiles.map(|tile| (position.spot(tile).cell(), position.kind(tile))).unzip();
        Self { position, homes, kinds, work: 0 }
    }

    /// Plays at random until `keep` tiles are left, and when stuck swaps two tiles to make a pair.
    fn play_and_swap(&mut self, keep: usize, random: &mut Random, budget: &mut Budget) {
        let [mut moves, mut before] = [(); 2].map(|()| Moves::new(&self.position));
        while self.position.left() > keep && budget.spend(self.take_work()) {
            self.work += moves.find(&self.position);
            if let Some(&tiles) = moves.waiting().choose(random) {
                self.position.play(tiles);
                std::mem::swap(&mut moves, &mut before);
                moves.carry_over(&before, &self.position);
            } else {
                let Some([tile, other]) = self.joined_tiles(random) else { return };
                let Some(mate) = self.position.mates(tile).next() else { return };
                self.position.swap(mate, other);
                self.homes.swap(mate, other);
                moves.forget(mate);
                moves.forget(other);
            }
        }
    }

    /// Any two tiles that a path joins. If it can, two that do not touch in the deal, since those
    /// are the likeliest to be joined and would make it look clumped.
    fn joined_tiles(&mut self, random: &mut Random) -> Option<Move> {
        let position = &self.position;
        let mut tiles: Vec<_> = position.tiles().collect();
        let start = random.random_range(0..tiles.len());
        tiles.rotate_left(start);
        let home = |tile: Tile| Spot::of(self.homes[tile]);
        let mut join = |a: Tile, may_touch: bool| {
            let suits = |b: Tile| a != b && (may_touch || !home(a).touches(home(b)));
            let index = tiles.iter().position(|&b| suits(b) && position.joins([a, b]));
            self.work += QUERY_WORK * index.unwrap_or(tiles.len()) as u64;
            Some([a, tiles[index?]])
        };
        let exposed = tiles.iter().filter(|&&tile| !position.lines().encloses(position.spot(tile)));
        let apart = exposed.take(8).find_map(|&tile| join(tile, false));
        apart.or_else(|| tiles.iter().find_map(|&tile| join(tile, true)))
    }

    /// The tiles that were left over most often, then the rest from one side to the other.
    fn sweep_order(&self, strandings: &Grid<u32>, random: &mut Random) -> Vec<Tile> {
        let mut order: Vec<_> = self.position.tiles().collect();
        let [down, right] = [(); 2].map(|()| random.random_range(-8..=8));
        order.order_by_key(|&tile| {
            let Cell { row, col } = self.position.spot(tile).cell();
            (Reverse(strandings[self.homes[tile]]), down * i32::from(row) + right * i32::from(col))
        });
        order
    }

    /// Removes the earliest tiles of `order` that a path joins, whatever they show, until `keep`
    /// are left. Then gives each removed pair a kind.
    fn clear_blindly(&mut self, mut order: Vec<Tile>, keep: usize, random: &mut Random) {
        let mut kinds: Vec<_> = order.iter().map(|&tile| self.kinds[tile]).collect();
        kinds.sort_unstable();
        let mut kinds: Vec<_> = kinds.into_iter().step_by(2).collect();
        kinds.shuffle(random);

        let mut passed_over = 0;
        while order.len() > keep && passed_over < order.len() {
            let tile = order.remove(0);
            let partner = order.iter().position(|&other| self.position.joins([tile, other]));
            self.work += QUERY_WORK * partner.unwrap_or(order.len()) as u64;
            if let Some(index) = partner
                && let Some(kind) = kinds.pop()
            {
                let tiles = [tile, order.remove(index)];
                tiles.into_iter().for_each(|tile| self.kinds[tile] = kind);
                self.position.play(tiles);
                passed_over = 0;
            } else {
                order.push(tile);
                passed_over += 1;
            }
        }
        for (tile, kind) in order.into_iter().zip(kinds.into_iter().flat_map(|kind| [kind; 2])) {
            self.kinds[tile] = kind;
        }
    }

    fn take_work(&mut self) -> u64 {
        std::mem::take(&mut self.work) + self.position.take_work()
    }

    fn into_deal(self, board: &Board) -> Deal {
        let board = with_tiles(board, self.homes.into_iter().zip(self.kinds));
        Deal { board, solution: self.position.pairs_played().collect() }
    }
}
