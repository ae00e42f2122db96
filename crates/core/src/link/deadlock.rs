//! Proves a position lost without trying its moves, by finding tiles that can never go.
//!
//! Suppose that every tile is stuck where it is. Release each tile that might slide, because the
//! cell ahead of it is not held, and each that might link, were all released tiles out of the way
//! and its mate wherever the shift could take it. If tiles remain when no more can be released,
//! none of them can be the first to move or go, so the board cannot be cleared.
//!
//! Ice and crates hold until a pair might be removed beside them, and locks until every key is
//! released. Fuses are left out, which can only hide a loss.

use std::ops::RangeInclusive;

use super::Board;
use super::lines::Lines;
use super::obstacles::Obstacles;
use super::position::{Move, Position, QUERY_WORK};
use super::spot::{Axis, MARGIN, Spot};
use super::tile_set::Tile;
use crate::{Budget, Cell, Grid};

/// Where the shift can take a tile from one cell.
struct Drift {
    /// The spots that it would slide into first.
    ahead: [Option<Spot>; 2],
    /// A rectangle that it never leaves.
    rows: RangeInclusive<u8>,
    cols: RangeInclusive<u8>,
}

pub(super) struct Deadlocks {
    drifts: Grid<Drift>,
}

impl Deadlocks {
    pub(super) fn new(board: &Board) -> Self {
        let (size, shift) = (board.size(), board.rules().shift);
        let step = |cell: Cell, component: usize| {
            let pull = shift.pull(size, cell);
            let mut next = [cell.row, cell.col];
            next[component] = next[component].checked_add_signed(pull[component])?;
            let next = Cell::new(next[0], next[1]);
            (next != cell && size.contains(next) && shift.pull(size, next) == pull).then_some(next)
        };
        let end = |cell, component| {
            std::iter::successors(Some(cell), |&at| step(at, component)).last().unwrap_or(cell)
        };
        let span = |a: u8, b: u8| a.min(b)..=a.max(b);
        let drifts = Grid::from_fn(size, |cell| Drift {
            ahead: [0, 1].map(|component| step(cell, component).map(Spot::of)),
            rows: span(cell.row, end(cell, 0).row),
            cols: span(cell.col, end(cell, 1).col),
        });
        Self { drifts }
    }

    /// Whether `allowed` moves can never remove some tiles. Out of budget, the answer is no.
    pub(super) fn found_in(
        &self,
        position: &Position,
        allowed: impl Fn(Move) -> bool,
        budget: &mut Budget,
    ) -> bool {
        !self.knot(position, &[], &allowed, budget).is_empty()
    }

    /// The tiles that `allowed` moves can never remove, even if those `set_aside` hold nothing
    /// back. Out of budget, there are none.
    pub(super) fn knot(
        &self,
        position: &Position,
        set_aside: &[Tile],
        allowed: &dyn Fn(Move) -> bool,
        budget: &mut Budget,
    ) -> Vec<Tile> {
        let mut held = position.lines().clone();
        let mut stuck = Vec::with_capacity(position.left());
        for tile in position.tiles() {
            if set_aside.contains(&tile) {
                held.toggle(position.spot(tile));
            } else {
                stuck.push(tile);
            }
        }
        let mut crates = self.crates(position);
        loop {
            let before = stuck.len() + crates.len();
            crates.retain(|&spot| {
                let released = self.may_be_struck(position, &held, spot);
                if released {
                    held.toggle(spot);
                }
                !released
            });
            stuck.retain(|&tile| {
                let (spot, mut work) = (position.spot(tile), 3);
                let may_pick =
                    |tile| position.is_free(tile) || self.may_be_freed(position, &held, tile);
                let released = self.may_slide(&held, spot)
                    || may_pick(tile)
                        && position.mates(tile).any(|mate| {
                            allowed([tile, mate])
                                && may_pick(mate)
                                && self.may_link(&held, spot, position.spot(mate), &mut work)
                        });
                if released {
                    held.toggle(spot);
                }
                budget.spend(work) && !released
            });
            if !budget.spend(0) {
                return Vec::new();
            } else if stuck.len() + crates.len() == before {
                return stuck;
            }
        }
    }

    /// Whether no pair can ever be removed beside `tile`, which is one of a `knot`.
    pub(super) fn is_sheltered(&self, position: &Position, knot: &[Tile], tile: Tile) -> bool {
        let mut held = position.lines().clone();
        let others = position.tiles().filter(|other| !knot.contains(other));
        others.for_each(|other| held.toggle(position.spot(other)));
        self.crates(position).into_iter().for_each(|spot| held.toggle(spot));
        !self.may_be_struck(position, &held, position.spot(tile))
    }

    fn crates(&self, position: &Position) -> Vec<Spot> {
        let Some(crates) = position.obstacles().and_then(Obstacles::crates) else {
            return Vec::new();
        };
        let rows = (MARGIN..).take(self.drifts.size().height());
        rows.flat_map(|row| crates.blocked(Axis::Row, row)).collect()
    }

    /// Whether a tile might lose its ice or its lock.
    fn may_be_freed(&self, position: &Position, held: &Lines, tile: Tile) -> bool {
        let is_held =
            |tile| position.present().contains(tile) && held.is_blocked(position.spot(tile));
        match position.obstacles() {
            _ if !is_held(tile) => true,
            Some(obstacles) if obstacles.is_locked(tile) => {
                !obstacles.keys().iter().any(|&key| is_held(key))
            }
            _ => self.may_be_struck(position, held, position.spot(tile)),
        }
    }

    /// Whether a pair might be removed beside `spot`.
    fn may_be_struck(&self, position: &Position, held: &Lines, spot: Spot) -> bool {
        let has_crates = position.obstacles().and_then(Obstacles::crates).is_some();
        let gaps_stay_empty = match position.lanes().passes() {
            0 => true,
            1 => position.is_settled() && !has_crates,
            _ => false,
        };
        let has_tile =
            |next| position.lines().is_blocked(next) && position.occupant(next) < position.dealt();
        let may_get_tile = |next| !gaps_stay_empty && position.lines().is_inside(next);
        let mut beside = spot.neighbours().into_iter();
        beside.any(|next| !held.is_blocked(next) && (has_tile(next) || may_get_tile(next)))
    }

    fn may_slide(&self, held: &Lines, spot: Spot) -> bool {
        self.drifts[spot.cell()].ahead.iter().flatten().any(|&ahead| !held.is_blocked(ahead))
    }

    fn may_link(&self, held: &Lines, spot: Spot, mate: Spot, work: &mut u64) -> bool {
        let mut link = |to: Spot| {
            *work += 2 * QUERY_WORK;
            held.link(spot, to)
        };
        if held.is_blocked(mate) {
            return link(mate);
        }
        let Drift { rows, cols, .. } = &self.drifts[mate.cell()];
        let mut places =
            rows.clone().flat_map(|row| cols.clone().map(move |col| Spot::of(Cell { row, col })));
        places.any(|place| !held.is_blocked(place) && link(place))
    }
}
