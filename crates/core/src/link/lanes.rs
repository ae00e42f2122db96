//! Carries out a shift: the board is cut into lanes, and tiles pack toward one end of each.

use super::lines::{Axis, Lines, bits};
use super::{Shift, Slide, Square};
use crate::{Cell, Grid, Size};

/// A run of cells in one line, all pulled the same way, with no wall among them.
#[derive(Clone, Copy)]
struct Lane {
    axis: Axis,
    line: u32,
    cells: u64,
    /// Whether tiles pack toward the low bits: up, or left.
    backward: bool,
}

/// The part of a lane behind a cell, whose tiles slide when that cell is emptied.
pub(super) struct Wake {
    axis: Axis,
    cells: u64,
}

impl Wake {
    /// Whether no tile but `partner` is in this, the wake of `cell`.
    pub(super) fn is_clear(&self, lines: &Lines, cell: Cell, partner: Cell) -> bool {
        let ((line, _), (partner_line, bit)) = (self.axis.locate(cell), self.axis.locate(partner));
        lines.line(self.axis, line) & self.cells & !(u64::from(line == partner_line) << bit) == 0
    }
}

/// The lanes of a board, in the order that they pack.
#[derive(Clone)]
pub(super) struct Lanes(Vec<Lane>);

impl Lanes {
    pub(super) fn new(squares: &Grid<Square>, shift: Shift) -> Self {
        let mut lanes: Vec<Lane> = Vec::new();
        for (axis, component) in [(Axis::Column, 0), (Axis::Row, 1)] {
            // For each line, the lane that was begun last.
            let mut latest = [usize::MAX; 64];
            for (cell, _) in squares.iter().filter(|(_, square)| **square != Square::Wall) {
                let pull = shift.pull(squares.size(), cell)[component];
                let ((line, bit), backward) = (axis.locate(cell), pull < 0);
                match lanes.get_mut(latest[line as usize]) {
                    _ if pull == 0 => {}
                    Some(lane) if lane.backward == backward && lane.cells.ilog2() + 1 == bit => {
                        lane.cells |= 1 << bit;
                    }
                    _ => {
                        latest[line as usize] = lanes.len();
                        lanes.push(Lane { axis, line, cells: 1 << bit, backward });
                    }
                }
            }
        }
        Self(lanes)
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    /// For each cell, its wake in the last lane that holds it.
    pub(super) fn wakes(&self, size: Size) -> Grid<Wake> {
        let mut wakes = Grid::from_fn(size, |_| Wake { axis: Axis::Row, cells: 0 });
        for &Lane { axis, line, cells, backward } in &self.0 {
            for bit in bits(cells) {
                let behind = if backward { !1 << bit } else { (1 << bit) - 1 };
                wakes[axis.cell(line, bit)] = Wake { axis, cells: cells & behind };
            }
        }
        wakes
    }

    /// Makes one pass of the shift, and tells `on_slide` of each straight move, in order.
    pub(super) fn pack(&self, lines: &mut Lines, mut on_slide: impl FnMut(Slide)) {
        for lane in &self.0 {
            let mut tiles = lines.line(lane.axis, lane.line) & lane.cells;
            let gaps = lane.cells & !tiles;
            let behind_gaps = if lane.backward { gaps << 1 } else { gaps >> 1 };
            if tiles & behind_gaps == 0 {
                continue;
            }
            let foremost =
                |bits: u64| if lane.backward { bits.trailing_zeros() } else { bits.ilog2() };
            let mut room = lane.cells;
            while tiles != 0 {
                let (from, to) = (foremost(tiles), foremost(room));
                tiles ^= 1 << from;
                room ^= 1 << to;
                if from != to {
                    let [from, to] = [from, to].map(|bit| lane.axis.cell(lane.line, bit));
                    on_slide(Slide { from, to });
                }
            }
            bits(gaps ^ room).for_each(|bit| lines.toggle(lane.axis.cell(lane.line, bit)));
        }
    }
}
