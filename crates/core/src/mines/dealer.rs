//! Dealing boards.
//!
//! For a board that needs no guess, the dealer lays mines at random and plays. Wherever it gets
//! stuck, it changes the covered cells there and plays on. A change can spoil an earlier deduction,
//! so it then plays again from the start, until one pass needs no change: that pass is the proof.
//!
//! It plays by single numbers and pairs, and uses the mine total only for the last cells. That makes
//! a pass cheap, and every board one that a person can finish.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::draft::Draft;
use super::solver::{Notes, State};
use super::{Error, Layout, Recipe};
use crate::seed::Random;
use crate::{Budget, Cell, Seed};

/// How many fresh layouts to try, and how many passes to spend on each. On a small board these
/// end a hopeless search long before the budget does.
const ATTEMPTS: usize = 100;
pub(super) const PASSES: usize = 200;

/// Lays the mines for a game that begins with a click on `first`. The same arguments give the same
/// layout on every machine. If no board of the recipe is found, the result is an error, and never
/// a board of another sort.
///
/// ```
/// use lianlian_core::mines::{Recipe, deal};
/// use lianlian_core::{Budget, Cell, Seed, Size};
///
/// let expert = Recipe::new(Size::new(30, 16).unwrap(), 99);
/// let layout = deal(&expert, Cell::new(3, 3), Seed::new("tea"), &mut Budget::millis(4000))?;
/// assert_eq!(layout.mines(), 99);
/// assert!(!layout.is_mine(Cell::new(3, 3)));
/// # Ok::<(), lianlian_core::mines::Error>(())
/// ```
pub fn deal(
    recipe: &Recipe,
    first: Cell,
    seed: Seed,
    budget: &mut Budget,
) -> Result<Layout, Error> {
    recipe.check()?;
    Error::unless_on_board(first, recipe.size)?;
    let mut random = seed.random();
    let blank = Notes::blank(recipe.size, recipe.mines);
    for _ in 0..ATTEMPTS {
        let mut draft = Draft::new(recipe, first);
        draft.balance(&mut random, budget)?;
        if !recipe.no_guess {
            return draft.layout();
        }
        for _ in 0..PASSES {
            let pass = Pass { draft: &mut draft, notes: blank.clone(), random: &mut random };
            match pass.play(first, budget) {
                Verdict::Proved => return draft.layout(),
                Verdict::Changed if draft.balance(&mut random, budget).is_ok() => {}
                Verdict::Changed | Verdict::OutOfBudget => break,
            }
        }
        if !budget.spend(0) {
            break;
        }
    }
    Err(Error::NoGuessFreeBoard { size: recipe.size.to_string(), mines: recipe.mines })
}

/// One game played by the dealer, who cheats where it is stuck.
pub(super) struct Pass<'a> {
    pub(super) draft: &'a mut Draft,
    pub(super) notes: Notes,
    pub(super) random: &'a mut Random,
}

pub(super) enum Verdict {
    /// The pass ended without changing the layout.
    Proved,
    /// The pass ended, but only by changing the layout.
    Changed,
    OutOfBudget,
}

impl Pass<'_> {
    fn play(mut self, first: Cell, budget: &mut Budget) -> Verdict {
        let lattice = self.notes.lattice();
        let mut verdict = Verdict::Proved;
        let mut stuck = Vec::new();
        self.notes.settle(lattice.index(first), State::Safe);
        let mut work = 5 * lattice.size().area() as u64;
        while budget.spend(work) {
            self.notes.play(|at| self.draft.number(at));
            // The mine total settles the rest when that is all mines or all safe.
            let hidden_mines = self.notes.mines_left() + self.draft.surplus();
            if hidden_mines == 0 || hidden_mines == self.notes.unknown() as isize {
                return verdict;
            }
            verdict = Verdict::Changed;
            work = self.repair(&mut stuck);
        }
        Verdict::OutOfBudget
    }

    /// Changes the layout so that play can go on, and returns the work that this took. `stuck`
    /// keeps numbers from one call to the next, which spares scanning the board each time.
    pub(super) fn repair(&mut self, stuck: &mut Vec<usize>) -> u64 {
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

    /// Mines wall in all that is open. Moves one from the wall to a safe cell behind it.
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

    pub(super) fn add(&mut self, at: usize) -> bool {
        let added = self.draft.add(at);
        if added {
            self.notes.renumber_around(at, 1);
        }
        added
    }
}
