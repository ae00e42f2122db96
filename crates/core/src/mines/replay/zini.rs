//! Greedy ZiNi: chord wherever that saves the most clicks, and click plainly when no chord pays.
//!
//! A cell's premium is the 3BV that opening it and chording on it would solve, less the clicks that
//! this takes. Ties go to the first cell column by column, as in the ranking sites' tools. A heap
//! holds the premiums, so that a move costs only as much as it changes.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::mines::Layout;
use crate::mines::bbbv::Units;
use crate::{Cell, Grid};

pub(super) fn zini(layout: &Layout, units: &Units) -> usize {
    let mut game = GreedyGame::new(layout, units);
    let size = layout.size();
    let by_columns = (0..size.width() as u8)
        .flat_map(|col| (0..size.height() as u8).map(move |row| Cell::new(row, col)));
    for cell in by_columns.filter(|&cell| units.at(cell).is_some()) {
        while let Some(best) = game.best_chord() {
            game.chord(best);
        }
        game.click(cell);
    }
    game.clicks
}

struct GreedyGame<'a> {
    layout: &'a Layout,
    units: &'a Units,
    /// For each opening, its zeros and the numbers around them.
    openings: Vec<Vec<Cell>>,
    /// Whether a safe cell is open, or a mine flagged.
    is_done: Grid<bool>,
    premiums: Grid<i8>,
    /// Premiums with their column and row. An entry is stale once its cell's premium has changed.
    offers: BinaryHeap<(i8, Reverse<(u8, u8)>)>,
    clicks: usize,
}

impl<'a> GreedyGame<'a> {
    fn new(layout: &'a Layout, units: &'a Units) -> Self {
        let size = layout.size();
        let mut openings = vec![Vec::new(); units.openings()];
        let premiums = Grid::from_fn(size, |cell| {
            let mut gain = 0;
            let mut reach = |near| match units.at(near).map(|unit| openings.get_mut(unit)) {
                Some(Some(opening)) if opening.last() != Some(&cell) => {
                    opening.push(cell);
                    gain += 1;
                }
                Some(None) => gain += 1,
                _ => {}
            };
            reach(cell);
            size.neighbours(cell).for_each(reach);
            // The cost is a flag on each mine, a click to open the cell, and the chord.
            gain - layout.number(cell) as i8 - 2
        });
        let is_done = premiums.map(|_| false);
        let offers = BinaryHeap::new();
        let mut game = Self { layout, units, openings, is_done, premiums, offers, clicks: 0 };
        size.cells().for_each(|cell| game.adjust(cell, 0));
        game
    }

    fn adjust(&mut self, cell: Cell, change: i8) {
        self.premiums[cell] += change;
        if self.premiums[cell] >= 0 && !self.layout.is_mine(cell) {
            self.offers.push((self.premiums[cell], Reverse((cell.col, cell.row))));
        }
    }

    fn adjust_around(&mut self, cell: Cell, change: i8) {
        self.layout.size().neighbours(cell).for_each(|near| self.adjust(near, change));
    }

    fn best_chord(&mut self) -> Option<Cell> {
        std::iter::from_fn(|| self.offers.pop())
            .map(|(premium, Reverse((col, row)))| (premium, Cell::new(row, col)))
            .find_map(|(premium, cell)| (self.premiums[cell] == premium).then_some(cell))
    }

    fn chord(&mut self, cell: Cell) {
        self.click(cell);
        self.clicks += 1;
        self.layout.size().neighbours(cell).for_each(|near| {
            if !self.layout.is_mine(near) {
                self.open(near);
            } else if !std::mem::replace(&mut self.is_done[near], true) {
                self.clicks += 1;
                self.adjust_around(near, 1);
            }
        });
    }

    fn click(&mut self, cell: Cell) {
        self.clicks += usize::from(!self.is_done[cell]);
        self.open(cell);
    }

    /// A cell that opens needs no click any more, and a unit that is solved is no gain any more.
    /// Where both are true of one cell, they cancel.
    fn open(&mut self, cell: Cell) {
        if self.is_done[cell] {
            return;
        }
        match self.units.at(cell) {
            Some(opening) if opening < self.openings.len() => {
                for member in std::mem::take(&mut self.openings[opening]) {
                    if std::mem::replace(&mut self.is_done[member], true) {
                        self.adjust(member, -1);
                    }
                }
            }
            Some(_) => self.adjust_around(cell, -1),
            None => self.adjust(cell, 1),
        }
        self.is_done[cell] = true;
    }
}
