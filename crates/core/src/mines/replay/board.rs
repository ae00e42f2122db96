//! A board under the other programs' rules. Unlike a `Field`, an opening stops at flags, a fatal
//! chord still opens its safe cells, and flags never win.

use crate::mines::bbbv::Units;
use crate::mines::{Layout, Mark, Outcome, Seen};
use crate::{Cell, Grid};

#[derive(Clone, Debug)]
pub(super) struct ReplayBoard {
    pub(super) layout: Layout,
    pub(super) units: Units,
    /// For each unit of 3BV, how many of its cells are still covered. At zero it is solved.
    covered_in_unit: Vec<u16>,
    pub(super) bbbv_solved: usize,
    pub(super) cells: Grid<Seen>,
    /// Flags and question marks.
    pub(super) marks: usize,
    /// The cells that are open, in the order in which they opened.
    pub(super) opened: Vec<Cell>,
    pub(super) fatal: Option<Cell>,
}

impl ReplayBoard {
    pub(super) fn new(layout: Layout) -> Self {
        let cells = Grid::from_fn(layout.size(), |_| Seen::Covered);
        let units = Units::of(&layout);
        let (covered_in_unit, opened) = (units.cell_counts.clone(), Vec::new());
        Self {
            layout,
            units,
            covered_in_unit,
            bbbv_solved: 0,
            cells,
            marks: 0,
            opened,
            fatal: None,
        }
    }

    pub(super) fn outcome(&self) -> Outcome {
        if self.fatal.is_some() {
            Outcome::Lost
        } else if self.opened.len() + self.layout.mines() == self.layout.size().area() {
            Outcome::Won
        } else {
            Outcome::Playing
        }
    }

    /// Opens `cell` and its opening, and says whether it could be opened.
    pub(super) fn open(&mut self, cell: Cell) -> bool {
        if !self.can_open(cell) {
            return false;
        }
        if self.layout.is_mine(cell) {
            self.fatal.get_or_insert(cell);
            return true;
        }
        let mut next = self.opened.len();
        self.uncover(cell);
        while let Some(&reached) = self.opened.get(next) {
            next += 1;
            if self.layout.number(reached) == 0 {
                self.layout.size().neighbours(reached).for_each(|near| self.uncover(near));
            }
        }
        true
    }

    /// Opens the cells around `cell` if its flags add up, and says whether there were any.
    pub(super) fn chord(&mut self, cell: Cell) -> bool {
        let around = self.layout.size().neighbours(cell);
        let flags = around.clone().filter(|&near| self.cells[near] == Seen::Flag).count();
        self.cells[cell] == Seen::Open(flags as u8)
            && around.filter(|&near| self.open(near)).count() > 0
    }

    /// Gives a covered cell its next mark.
    pub(super) fn cycle_mark(&mut self, cell: Cell, question_marks: bool) -> Option<Mark> {
        let mark = match self.cells[cell] {
            Seen::Covered => Mark::Flag,
            Seen::Flag if question_marks => Mark::Question,
            Seen::Flag | Seen::Question => Mark::None,
            _ => return None,
        };
        self.show(cell, mark.into());
        Some(mark)
    }

    fn can_open(&self, cell: Cell) -> bool {
        matches!(self.cells[cell], Seen::Covered | Seen::Question)
    }

    fn uncover(&mut self, cell: Cell) {
        if self.can_open(cell) {
            self.show(cell, Seen::Open(self.layout.number(cell)));
            self.opened.push(cell);
            if let Some(unit) = self.units.at(cell) {
                self.covered_in_unit[unit] -= 1;
                self.bbbv_solved += usize::from(self.covered_in_unit[unit] == 0);
            }
        }
    }

    fn show(&mut self, cell: Cell, seen: Seen) {
        let before = std::mem::replace(&mut self.cells[cell], seen);
        let mark = |seen| usize::from(matches!(seen, Seen::Flag | Seen::Question));
        self.marks = self.marks + mark(seen) - mark(before);
    }
}
