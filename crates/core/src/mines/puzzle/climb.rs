//! The search for a puzzle: a hill climb among boards that can be solved.
//!
//! It opens cells of a random layout until that is solvable. Then it moves a mine, or opens or covers
//! a cell, and keeps each change that leaves the board solvable and no further from its rung.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::effort::measure;
use super::ladder::Rung;
use super::{Effort, Puzzle};
use crate::Budget;
use crate::mines::draft::Draft;
use crate::mines::solver::{Notes, State};
use crate::mines::{Field, FirstClick, Recipe, Seen};
use crate::seed::Random;

/// A climb ends after so many changes in a row that bring it no nearer.
const PATIENCE: usize = 1000;
/// After so many climbs the nearest board is taken. Even on the top rung, a few are enough.
const CLIMBS: usize = 100;

#[derive(Clone)]
struct Candidate {
    draft: Draft,
    /// The cells that begin open. Those around a 0 need not be listed.
    open: Vec<usize>,
}

pub(super) fn search(rung: &Rung, random: &mut Random) -> Puzzle {
    let blank = Notes::blank(rung.size, rung.mines);
    let mut best = climb(rung, &blank, random);
    for _ in 1..CLIMBS {
        if best.0 == 0 {
            break;
        }
        best = std::cmp::min_by_key(best, climb(rung, &blank, random), |found| found.0);
    }
    let (_, Candidate { draft, open }, effort) = best;
    let layout = draft.layout().expect("a rung leaves safe cells");
    let field =
        Field::begun(&layout, &Vec::from_iter(open.iter().map(|&at| blank.lattice().cell(at))));
    let open =
        rung.size.cells().filter(|&cell| matches!(field.seen(cell), Seen::Open(_))).collect();
    Puzzle { layout, open, effort }
}

/// Gives the board that it ends on, with its distance from `rung` and its effort.
fn climb(rung: &Rung, blank: &Notes, random: &mut Random) -> (usize, Candidate, Effort) {
    let cells = Vec::from_iter(blank.cells(State::Unknown));
    let (mut board, mut effort) = Candidate::solvable(rung, blank, random);
    let (mut distance, mut idle) = (rung.distance(effort), 0);
    // The distance only falls, so this ends.
    while distance > 0 && idle < PATIENCE {
        idle += 1;
        let Some(changed) = board.changed(&cells, blank, random) else { continue };
        let Some(found) = changed.play(rung, &mut blank.clone()) else { continue };
        let nearer = rung.distance(found);
        if nearer <= distance {
            idle = if nearer < distance { 0 } else { idle };
            (board, effort, distance) = (changed, found, nearer);
        }
    }
    (distance, board, effort)
}

impl Candidate {
    /// Random mines, with a cell opened wherever a player would be stuck.
    fn solvable(rung: &Rung, blank: &Notes, random: &mut Random) -> (Self, Effort) {
        let recipe = Recipe { first_click: FirstClick::Safe, ..Recipe::new(rung.size, rung.mines) };
        let mut draft = Draft::new(&recipe, rung.size.centre());
        draft.balance(random, &mut Budget::millis(1)).expect("a rung's mines fit");
        let mut board = Self { draft, open: vec![blank.lattice().index(rung.size.centre())] };
        // With every safe cell open it is solved, so this ends.
        loop {
            let mut notes = blank.clone();
            if let Some(effort) = board.play(rung, &mut notes) {
                return (board, effort);
            }
            let safe = notes.cells(State::Unknown).filter(|&at| !board.draft.is_mine(at));
            board.open.extend(Vec::from_iter(safe).choose(random));
        }
    }

    /// Plays it in blank `notes`, which end where a player is stuck.
    fn play(&self, rung: &Rung, notes: &mut Notes) -> Option<Effort> {
        let mut open = self.open.clone();
        while let Some(at) = open.pop() {
            if notes.state(at) == State::Unknown {
                notes.settle(at, State::Safe);
                if self.draft.number(at) == 0 {
                    open.extend(notes.lattice().around(at));
                }
            }
        }
        measure(notes, rung.lookahead(), |at| self.draft.number(at))
    }

    /// With one random change, unless that cannot be made.
    fn changed(&self, cells: &[usize], blank: &Notes, random: &mut Random) -> Option<Self> {
        let mut board = self.clone();
        let is_free = |at: &usize| {
            blank.state(*at) == State::Unknown
                && !self.draft.is_mine(*at)
                && !self.open.contains(at)
        };
        let to = *Vec::from_iter(cells.iter().copied().filter(is_free)).choose(random)?;
        match random.random_range(0..8u32) {
            0 => board.open.push(to),
            sort @ 1..=3 => {
                board.open.swap_remove(random.random_range(0..self.open.len()));
                board.open.extend((sort > 1 || board.open.is_empty()).then_some(to));
            }
            sort => {
                let near = blank.lattice().around(to);
                let from = if sort > 4 { &near[..] } else { cells };
                let mines = from.iter().copied().filter(|&at| self.draft.is_mine(at));
                board.draft.remove(*Vec::from_iter(mines).choose(random)?);
                board.draft.add(to);
            }
        }
        Some(board)
    }
}
