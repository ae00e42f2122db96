//! What can be told from the faces, marks and signs on show.

use std::collections::BTreeMap;

use lianlian_controller::view::{Face, Mark, Square};
use lianlian_core::mines::{self, Position};
use lianlian_core::{Budget, Cell, Grid};

use super::Cells;

pub(super) fn touch(one: Cell, other: Cell) -> bool {
    one.row.abs_diff(other.row).max(one.col.abs_diff(other.col)) == 1
}

/// A number, as the screen leaves it.
pub(super) struct Number {
    pub value: i64,
    pub need: i64,
    pub covered: Cells,
}

pub(super) struct Screen {
    pub squares: BTreeMap<Cell, Square>,
    pub counter: i64,
}

impl Screen {
    pub(super) fn cells(&self, is_wanted: impl Fn(&Square) -> bool) -> Cells {
        self.squares.iter().filter(|(_, it)| is_wanted(it)).map(|(&cell, _)| cell).collect()
    }

    pub(super) fn signed(&self, sign: &str) -> Cells {
        self.cells(|it| if sign == "×" { it.is_played } else { it.sign == Some(sign) })
    }

    pub(super) fn only(&self, sign: &str) -> Cell {
        let cells = self.signed(sign);
        assert_eq!(cells.len(), 1, "cells with {sign}");
        *cells.first().unwrap()
    }

    pub(super) fn flags(&self) -> Cells {
        self.cells(|it| matches!(it.face, Face::Flag | Face::WrongFlag))
    }

    /// Whether the page takes `cell` for a mine, unless it leaves that open.
    pub(super) fn premise(&self, cell: Cell) -> Option<bool> {
        let square = self.squares[&cell];
        match (square.face, square.mark, square.sign) {
            (Face::Number(_), ..) => Some(false),
            (Face::Flag, None, _) | (_, Some(Mark::KnownMine | Mark::SupposedMine), None) => {
                Some(true)
            }
            (_, Some(Mark::KnownSafe | Mark::SupposedSafe), None) => Some(false),
            _ => None,
        }
    }

    pub(super) fn covered(&self) -> Cells {
        self.squares.keys().copied().filter(|&cell| self.premise(cell).is_none()).collect()
    }

    pub(super) fn number_at(&self, at: Cell) -> Number {
        let Face::Number(value) = self.squares[&at].face else { panic!("{at} is no number") };
        let around = || self.squares.keys().copied().filter(|&cell| touch(cell, at));
        let mines = around().filter(|&cell| self.premise(cell) == Some(true)).count();
        let covered = around().filter(|&cell| self.premise(cell).is_none()).collect();
        Number { value: value.into(), need: i64::from(value) - mines as i64, covered }
    }

    pub(super) fn number(&self, letter: &str) -> Number {
        self.number_at(self.only(letter))
    }

    /// The cells with a small letter.
    pub(super) fn grouped(&self) -> Cells {
        self.cells(|it| it.sign.is_some_and(|sign| sign.starts_with(char::is_lowercase)))
    }

    /// The odds from the open numbers and the total, which the core's own tests vouch for.
    pub(super) fn risks(&self) -> Grid<f64> {
        let mut text = String::new();
        for (cell, square) in &self.squares {
            text.extend((cell.col == 0).then_some('\n'));
            text.push(if let Face::Number(it) = square.face { (b'0' + it).into() } else { '?' });
        }
        let position = Position::parse(&text, (self.counter + self.flags().len() as i64) as usize);
        mines::odds(&position.unwrap(), &mut Budget::millis(2000)).unwrap().grid().clone()
    }
}
