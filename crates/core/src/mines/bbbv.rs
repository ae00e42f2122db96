//! The units of 3BV: each opening, and each number that touches no zero.

use super::Layout;
use crate::{Cell, Grid};

/// A layout's units, numbered from 0 with the openings first.
#[derive(Clone, Debug)]
pub(super) struct Units {
    /// Mines, and the numbers around an opening, belong to none.
    of_cell: Grid<Option<u16>>,
    /// How many cells each unit has: an opening's zeros, or one.
    pub(super) cell_counts: Vec<u16>,
    openings: usize,
}

impl Units {
    pub(super) fn of(layout: &Layout) -> Self {
        let size = layout.size();
        let mut of_cell = Grid::from_fn(size, |_| None);
        let mut cell_counts = Vec::new();
        let mut is_lone = Grid::from_fn(size, |cell| !layout.is_mine(cell));
        let zeros = Grid::from_fn(size, |cell| is_lone[cell] && layout.number(cell) == 0);
        let openings = groups(zeros, |opening, zero| {
            of_cell[zero] = Some(opening as u16);
            cell_counts.resize(opening + 1, 0);
            cell_counts[opening] += 1;
            is_lone[zero] = false;
            size.neighbours(zero).for_each(|near| is_lone[near] = false);
        });
        size.cells().filter(|&cell| is_lone[cell]).for_each(|cell| {
            of_cell[cell] = Some(cell_counts.len() as u16);
            cell_counts.push(1);
        });
        Self { of_cell, cell_counts, openings }
    }

    pub(super) fn count(&self) -> usize {
        self.cell_counts.len()
    }

    pub(super) fn openings(&self) -> usize {
        self.openings
    }

    pub(super) fn islands(&self) -> usize {
        let is_lone = |unit: u16| usize::from(unit) >= self.openings;
        groups(self.of_cell.map(|unit| unit.is_some_and(is_lone)), |_, _| {})
    }

    pub(super) fn at(&self, cell: Cell) -> Option<usize> {
        self.of_cell[cell].map(usize::from)
    }
}

/// Counts the groups of touching `members`, and shows `visit` each cell with its group's number.
fn groups(mut members: Grid<bool>, mut visit: impl FnMut(usize, Cell)) -> usize {
    let size = members.size();
    let (mut count, mut waiting) = (0, Vec::new());
    size.cells().for_each(|start| {
        if !std::mem::take(&mut members[start]) {
            return;
        }
        waiting.push(start);
        while let Some(cell) = waiting.pop() {
            visit(count, cell);
            let joined = size.neighbours(cell).filter(|&near| std::mem::take(&mut members[near]));
            joined.for_each(|near| waiting.push(near));
        }
        count += 1;
    });
    count
}
