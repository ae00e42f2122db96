//! Minesweeper's puzzles: strict games that begin part open.

use lianlian_core::mines::{self, Layout};
use lianlian_core::{Cell, Size};

use super::drill::Drill;
use super::rules::{Initial, Order, Rules};
use super::state::Mines;
use crate::games::seam::{Deal, PuzzleId, Puzzles};

fn rules(id: PuzzleId, (size, mines): (Size, usize)) -> Rules {
    let [width, height, mines] = [size.width(), size.height(), mines].map(|count| count as u32);
    let puzzle = Some(id);
    Rules { width, height, mines, strict: true, win_by_flags: false, puzzle, ..Rules::default() }
}

impl Puzzles for Mines {
    fn puzzle_order(id: PuzzleId) -> Order {
        Self::order(rules(id, mines::puzzle_measures(id.level())))
    }

    fn puzzle(rules: &Rules) -> Option<PuzzleId> {
        rules.puzzle
    }
}

pub(super) fn deal(id: PuzzleId) -> Initial {
    let mines::Puzzle { layout, open, .. } = id.deal(mines::puzzle, mines::puzzle_from);
    initial(id, layout, open)
}

pub(super) fn initial(id: PuzzleId, layout: Layout, open: Vec<Cell>) -> Initial {
    let rules = rules(id, (layout.size(), layout.mines()));
    let position = Drill { layout, open, flags: Vec::new(), guess: None, number: None };
    Initial { drills: vec![position], ..Initial::new(rules) }
}
