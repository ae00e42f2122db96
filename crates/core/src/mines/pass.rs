//! One pass of the dealer: it plays with all the reasoning that the grade allows, turns to the harder
//! sorts only where it is stuck, and changes the layout where that does not help.
//!
//! A repair leaves a number that settles its cells alone, which makes boards easy. Until a pass has
//! met a hard enough step, it therefore moves single mines instead: each such nudge is another
//! chance of one.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::Logic;
use super::draft::Draft;
use super::solver::{Notes, State};
use crate::seed::Random;
use crate::{Budget, Cell};

/// The most nudges in a pass.
const NUDGES: usize = 40;
/// The total rarely helps while more cells than this are unknown.
const ENDGAME: usize = 48;

/// One game played by the dealer, who cheats where it is stuck.
pub(super) struct Pass<'a> {
    pub(super) draft: &'a mut Draft,
    pub(super) notes: Notes,
    pub(super) random: &'a mut Random,
}

pub(super) enum PassEnd {
    /// The pass ended without changing the layout.
    Proved,
    /// The pass ended, but only by changing the layout.
    Changed,
    OutOfBudget,
}

impl Pass<'_> {
    /// Plays to the end. Also gives the hardest reasoning that the pass needed.
    pub(super) fn play(
        mut self,
        grades: &RangeInclusive<Logic>,
        first: Cell,
        budget: &mut Budget,
    ) -> (PassEnd, Logic) {
        let (floor, ceiling) = (*grades.start(), *grades.end());
        let lattice = self.notes.lattice();
        let (mut end, mut logic) = (PassEnd::Proved, Logic::Basic);
        let (mut stuck, mut nudges) = (Vec::new(), NUDGES);
        self.notes.settle(lattice.index(first), State::Safe);
        let mut work = 5 * lattice.size().area() as u64;
        while budget.spend(std::mem::take(&mut work)) {
            self.notes.set_total(self.draft.mines());
            if logic == Logic::Basic {
                self.notes.play_alone(|at| self.draft.number(at));
            } else {
                self.notes.play(|at| self.draft.number(at));
            }
            if self.notes.is_finished() {
                return (end, logic);
            } else if logic == Logic::Basic && ceiling > Logic::Basic {
                logic = Logic::Pairs;
                continue;
            }
            let is_endgame = self.notes.unknown() <= ENDGAME;
            let seeks = logic < floor && nudges > 0 && (floor < Logic::Counting || is_endgame);
            // A survey reads the whole board, so it is spared where its answer hardly matters.
            if ceiling >= Logic::Chains && (seeks || matches!(end, PassEnd::Proved)) {
                let ceiling = if is_endgame { ceiling } else { Logic::Chains };
                if let Ok(used) = self.notes.deduce_deeper(ceiling, budget) {
                    logic = logic.max(used);
                    continue;
                }
            }
            end = PassEnd::Changed;
            if seeks && self.nudge() {
                nudges -= 1;
                work = lattice.len() as u64 / 4;
            } else {
                work = self.repair(&mut stuck);
            }
        }
        (PassEnd::OutOfBudget, logic)
    }

    /// Lays or lifts one mine beside a stuck number, toward the right total, if there is such a number.
    fn nudge(&mut self) -> bool {
        let frontier = self.notes.frontier();
        let cells = frontier.iter().flat_map(|&number| self.notes.unknown_around(number));
        let surplus = self.draft.surplus();
        let helps = |&at: &usize| surplus == 0 || self.draft.is_mine(at) == (surplus > 0);
        let cells: Vec<usize> = cells.filter(helps).collect();
        let Some(&at) = cells.choose(self.random) else { return false };
        if self.draft.remove(at) {
            self.notes.renumber_around(at, -1);
            return true;
        }
        self.add(at)
    }

    /// Changes the layout so that play can go on, and returns the work that this took. `stuck`
    /// keeps numbers from one call to the next, which spares scanning the board each time.
    fn repair(&mut self, stuck: &mut Vec<usize>) -> u64 {
        let scan = self.notes.lattice().len() as u64 / 4;
        let mut work = 20;
        let mut number = self.draw(stuck);
        if number.is_none() {
            *stuck = self.notes.frontier();
            number = self.draw(stuck);
            work += scan;
        }
        match number {
            Some(number) => self.decide(number),
            None => {
                self.breach();
                work += 2 * scan;
            }
        }
        work
    }

    /// Takes a random number that is still undecided out of `stuck`.
    fn draw(&mut self, stuck: &mut Vec<usize>) -> Option<usize> {
        while !stuck.is_empty() {
            let number = stuck.swap_remove(self.random.random_range(0..stuck.len()));
            if self.notes.unknown_around(number).next().is_some() {
                return Some(number);
            }
        }
        None
    }

    /// Makes the unknown cells around `number` all mines or all safe, whichever leaves the total
    /// nearer to what it should be. Mines thus stay where they are dense, and so does the 3BV.
    fn decide(&mut self, number: usize) {
        let cells = self.notes.unknown_around(number);
        let mines = isize::from(self.notes.need(number));
        let gaps = cells.clone().count() as isize - mines;
        let surplus = self.draft.surplus();
        let fill = (surplus + gaps).abs() < (surplus - mines).abs();
        if !(fill && cells.clone().all(|at| self.draft.is_mine(at) || self.add(at))) {
            for at in cells {
                if self.draft.remove(at) {
                    self.notes.renumber_around(at, -1);
                }
            }
        }
    }

    /// For when known mines enclose all the open cells: moves one of them to a safe cell outside.
    fn breach(&mut self) {
        let lattice = self.notes.lattice();
        let (mut wall, mut behind) = (Vec::new(), Vec::new());
        for at in self.notes.cells(State::Unknown) {
            let around = lattice.around(at).into_iter();
            wall.extend(around.filter(|&near| self.notes.state(near) == State::Mine));
            behind.extend((!self.draft.is_mine(at)).then_some(at));
        }
        if let (Some(&from), Some(&to)) = (wall.choose(self.random), behind.choose(self.random)) {
            self.draft.remove(from);
            self.notes.acquit(from);
            self.add(to);
        }
    }

    fn add(&mut self, at: usize) -> bool {
        let added = self.draft.add(at);
        if added {
            self.notes.renumber_around(at, 1);
        }
        added
    }
}
