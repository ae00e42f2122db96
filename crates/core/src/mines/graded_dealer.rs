//! Dealing boards of a given grade.
//!
//! This is the plain dealer, but it plays with all the reasoning that the grade allows, and turns to
//! the harder sorts only where it is stuck. So the pass that needs no change also gives the grade.
//!
//! The plain repair leaves a number that settles its cells alone, which makes boards easy. Until a
//! pass has met a hard enough step, it therefore moves single mines instead: each such nudge is
//! another chance of one.

use std::ops::RangeInclusive;

use rand::seq::IndexedRandom;

use super::dealer::{PASSES, Pass, Verdict};
use super::draft::Draft;
use super::solver::{Notes, State};
use super::{Error, Layout, Logic, Recipe};
use crate::{Budget, Cell, Seed};

/// How many cells to play in all, within these numbers of passes. It ends a hopeless search promptly.
const PATIENCE: usize = 3_000_000;
const ALL_PASSES: RangeInclusive<usize> = 400..=20_000;
/// The most nudges in a pass.
const NUDGES: usize = 40;
/// The total rarely helps while more cells than this are unknown.
const ENDGAME: usize = 48;

/// Like [`deal`](super::deal), but the board's [`grade`](super::grade) is among `grades`. It needs no
/// guess, whatever the recipe says. Where none is found, the error is [`Error::NoBoardOfGrade`].
///
/// ```
/// use lianlian_core::mines::{Logic, Recipe, deal_graded, grade};
/// use lianlian_core::{Budget, Cell, Seed, Size};
///
/// let (evil, first) = (Recipe::new(Size::new(30, 20).unwrap(), 130), Cell::new(3, 3));
/// let budget = &mut Budget::millis(4000);
/// let layout = deal_graded(&evil, Logic::Chains..=Logic::Counting, first, Seed::new("tea"), budget)?;
/// assert!(grade(&layout, first, budget) >= Some(Logic::Chains));
/// # Ok::<(), lianlian_core::mines::Error>(())
/// ```
pub fn deal_graded(
    recipe: &Recipe,
    grades: RangeInclusive<Logic>,
    first: Cell,
    seed: Seed,
    budget: &mut Budget,
) -> Result<Layout, Error> {
    let recipe = &Recipe { no_guess: true, ..*recipe };
    recipe.check()?;
    Error::unless_on_board(first, recipe.size)?;
    // Otherwise one seed would give much the same board at every grade, and as `deal` does.
    let mut random = seed.nth(1 + *grades.start() as u64).nth(1 + *grades.end() as u64).random();
    let blank = Notes::blank(recipe.size, recipe.mines);
    let mut passes = (PATIENCE / recipe.size.area()).clamp(*ALL_PASSES.start(), *ALL_PASSES.end());
    while passes > 0 && !grades.is_empty() && budget.spend(recipe.size.area() as u64) {
        let mut draft = Draft::new(recipe, first);
        draft.balance(&mut random, budget)?;
        for _ in 0..PASSES.min(passes) {
            passes -= 1;
            let pass = Pass { draft: &mut draft, notes: blank.clone(), random: &mut random };
            match pass.play_graded(&grades, first, budget) {
                (Verdict::Proved, logic) if grades.contains(&logic) => return draft.layout(),
                // A repaired layout is seldom stuck again, so a fresh one has the better chance.
                (_, logic) if logic < *grades.start() => break,
                (Verdict::Changed, _) if draft.balance(&mut random, budget).is_ok() => {}
                _ => break,
            }
        }
    }
    let (size, logic) = (recipe.size.to_string(), *grades.start());
    Err(Error::NoBoardOfGrade { size, mines: recipe.mines, logic })
}

impl Pass<'_> {
    /// Also gives the hardest reasoning that the pass needed.
    fn play_graded(
        mut self,
        grades: &RangeInclusive<Logic>,
        first: Cell,
        budget: &mut Budget,
    ) -> (Verdict, Logic) {
        let (floor, ceiling) = (*grades.start(), *grades.end());
        let lattice = self.notes.lattice();
        let (mut verdict, mut logic) = (Verdict::Proved, Logic::Basic);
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
                return (verdict, logic);
            } else if logic == Logic::Basic && ceiling > Logic::Basic {
                logic = Logic::Pairs;
                continue;
            }
            let is_endgame = self.notes.unknown() <= ENDGAME;
            let seeks = logic < floor && nudges > 0 && (floor < Logic::Counting || is_endgame);
            // A survey reads the whole board, so it is spared where its answer hardly matters.
            if ceiling >= Logic::Chains && (seeks || matches!(verdict, Verdict::Proved)) {
                let ceiling = if is_endgame { ceiling } else { Logic::Chains };
                if let Some(used) = self.notes.deduce_deeper(ceiling, budget) {
                    logic = logic.max(used);
                    continue;
                }
            }
            verdict = Verdict::Changed;
            if seeks && self.nudge() {
                nudges -= 1;
                work = lattice.len() as u64 / 4;
            } else {
                work = self.repair(&mut stuck);
            }
        }
        (Verdict::OutOfBudget, logic)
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
}
