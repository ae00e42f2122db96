//! Proves a position lost without trying its moves, by finding tiles that can never go.
//!
//! Suppose that every tile is stuck where it is. Release each tile that might slide, because the
//! cell ahead of it is not held, and each that might link, were all released tiles out of the way
//! and its mate wherever the shift could take it. If tiles remain when no more can be released,
//! none of them can be the first to move or go, so the board cannot be cleared.

use std::ops::RangeInclusive;

use super::Board;
use super::lines::Lines;
use super::position::{Move, Position, QUERY_WORK};
use super::spot::Spot;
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
        let mut held = position.lines().clone();
        let mut stuck: Vec<Tile> = position.tiles().collect();
        loop {
            let before = stuck.len();
            stuck.retain(|&tile| {
                let (spot, mut work) = (position.spot(tile), 3);
                let released = self.may_slide(&held, spot)
                    || position.mates(tile).any(|mate| {
                        allowed([tile, mate])
                            && self.may_link(&held, spot, position.spot(mate), &mut work)
                    });
                if released {
                    held.toggle(spot);
                }
                budget.spend(work) && !released
            });
            if stuck.len() == before || !budget.spend(0) {
                return !stuck.is_empty() && budget.spend(0);
            }
        }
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
