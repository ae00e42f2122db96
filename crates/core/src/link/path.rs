//! The path that is shown between two tiles.

use super::Pair;
use super::lines::Lines;
use super::spot::{Axis, MARGIN, Spot};
use crate::Cell;

/// A place that a path may visit, counted from 0. The outer ring is at -1 and the side's length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    /// Rows below the board's first.
    pub row: i16,
    /// Columns right of the board's first.
    pub col: i16,
}

impl From<Cell> for Point {
    fn from(cell: Cell) -> Self {
        Self { row: cell.row.into(), col: cell.col.into() }
    }
}

/// Straight segments that lead from one tile to another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    pub(super) corners: Vec<Point>,
}

impl Path {
    /// The first tile, each turn, and the second tile.
    pub fn corners(&self) -> &[Point] {
        &self.corners
    }

    /// How often the path changes direction.
    pub fn turns(&self) -> usize {
        self.corners.len() - 2
    }

    /// Of the paths that the rule allows, the one with the fewest turns, then the fewest cells.
    pub(super) fn best(lines: &Lines, Pair(a, b): Pair) -> Option<Self> {
        let over = |axis: Axis, bridge: u32| {
            let at = bridge as i16 - MARGIN as i16;
            let corner = |end: Cell| match axis {
                Axis::Row => Point { col: at, ..end.into() },
                Axis::Column => Point { row: at, ..end.into() },
            };
            [a.into(), corner(a), corner(b), b.into()]
        };
        let cost = |corners: &[Point; 4]| {
            let lengths = [0, 1, 2].map(|leg| {
                let (from, to) = (corners[leg], corners[leg + 1]);
                from.row.abs_diff(to.row) + from.col.abs_diff(to.col)
            });
            (lengths.iter().filter(|&&length| length > 0).count(), lengths.iter().sum::<u16>())
        };
        let routes = Axis::BOTH.into_iter().flat_map(|axis| {
            lines.bridges(axis, Spot::of(a), Spot::of(b)).map(move |bridge| over(axis, bridge))
        });
        let mut corners = routes.min_by_key(cost)?.to_vec();
        corners.dedup();
        Some(Self { corners })
    }
}
