//! The link rule in a few look-ups, for a board that is asked far more often than it changes.
//!
//! [`Lines`] works out both legs, then tries the bridges between them one by one. This table keeps
//! each tile's legs, and the OR of the lines between any two, which tries all bridges at once.

use super::lines::Lines;
use super::spot::{Axis, MARGIN};
use crate::{Cell, Grid, Size};

#[derive(Clone)]
pub(super) struct LinkTable {
    /// For each blocked cell and each axis, its [`reach`](Lines::reach).
    reaches: Grid<[u64; 2]>,
    spans: [Spans; 2],
}

impl LinkTable {
    pub(super) fn new(lines: &Lines, size: Size) -> Self {
        let reaches = Grid::from_fn(size, |_| [0; 2]);
        let mut table = Self { reaches, spans: [size.height(), size.width()].map(Spans::new) };
        table.update(lines);
        table
    }

    /// Catches up with the lines that have changed.
    pub(super) fn update(&mut self, lines: &Lines) {
        for axis in Axis::BOTH {
            let spans = &mut self.spans[axis as usize];
            for (line, seen) in (MARGIN..).zip(&mut spans.lines) {
                if std::mem::replace(seen, lines.line(axis, line)) != *seen {
                    for spot in lines.blocked(axis, line) {
                        self.reaches[spot.cell()][axis as usize] = lines.reach(axis, spot);
                    }
                }
            }
            spans.recompute();
        }
    }

    /// Whether a path of at most two turns joins two different tiles.
    #[inline]
    pub(super) fn link(&self, a: Cell, b: Cell) -> bool {
        let ([a_row, a_col], [b_row, b_col]) = (self.reaches[a], self.reaches[b]);
        let [rows, cols] = &self.spans;
        let vertical_bridges = a_row & b_row & !rows.between(a.row, b.row);
        let horizontal_bridges = a_col & b_col & !cols.between(a.col, b.col);
        vertical_bridges | horizontal_bridges != 0
    }
}

/// The lines of one axis, and for each two of them the OR of the lines between.
#[derive(Clone)]
struct Spans {
    lines: Vec<u64>,
    /// A square table, by the later line and then the earlier.
    table: Vec<u64>,
}

impl Spans {
    fn new(count: usize) -> Self {
        Self { lines: vec![0; count], table: vec![0; count * count] }
    }

    fn recompute(&mut self) {
        let count = self.lines.len();
        for later in 2..count {
            let (shorter, longer) = self.table[(later - 1) * count..].split_at_mut(count);
            let passed = self.lines[later - 1];
            for (long, short) in longer[..later - 1].iter_mut().zip(shorter) {
                *long = *short | passed;
            }
        }
    }

    #[inline]
    fn between(&self, a: u8, b: u8) -> u64 {
        let (a, b) = (usize::from(a), usize::from(b));
        self.table[a.max(b) * self.lines.len() + a.min(b)]
    }
}
