//! Dealing boards.
//!
//! For a board that needs no guess, the dealer lays mines at random and plays. Wherever it gets
//! stuck, it changes the covered cells there and plays on. A change can spoil an earlier deduction,
//! so it then plays again from the start, until one pass needs no change: that pass is the proof.
//!
//! Unless a grade is asked for, it plays by single numbers and pairs, and uses the mine total only
//! for the last cells. That makes a pass cheap, and every board one that a person can finish.

use std::ops::RangeInclusive;

use super::draft::Draft;
use super::pass::{Pass, PassEnd};
use super::solver::Notes;
use super::{Error, Layout, Logic, Recipe};
use crate::seed::Random;
use crate::{Budget, Cell, Seed};

/// How many fresh layouts to try, and how many passes to spend on each. On a small board these
/// end a hopeless search long before the budget does.
const ATTEMPTS: usize = 100;
const PASSES: usize = 200;
/// For a grade: how many cells to play in all, within these numbers of passes.
const PATIENCE: usize = 3_000_000;
const ALL_PASSES: RangeInclusive<usize> = 400..=20_000;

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
    let (grades, tries) = (Logic::Basic..=Logic::Pairs, [ATTEMPTS, ATTEMPTS * PASSES]);
    let layout = search(recipe, grades, first, seed.random(), tries, budget)?;
    layout.ok_or(Error::NoGuessFreeBoard { size: recipe.size.to_string(), mines: recipe.mines })
}

/// Like [`deal`], but the board's [`grade`](super::grade) is among `grades`. It needs no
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
    // Otherwise one seed would give much the same board at every grade, and as `deal` does.
    let random = seed.nth(1 + *grades.start() as u64).nth(1 + *grades.end() as u64).random();
    let passes = (PATIENCE / recipe.size.area()).clamp(*ALL_PASSES.start(), *ALL_PASSES.end());
    let (size, logic) = (recipe.size.to_string(), *grades.start());
    let layout = search(recipe, grades, first, random, [passes, passes], budget)?;
    layout.ok_or(Error::NoBoardOfGrade { size, mines: recipe.mines, logic })
}

/// Tries up to `attempts` fresh layouts, with up to `passes` passes in all.
fn search(
    recipe: &Recipe,
    grades: RangeInclusive<Logic>,
    first: Cell,
    mut random: Random,
    [attempts, mut passes]: [usize; 2],
    budget: &mut Budget,
) -> Result<Option<Layout>, Error> {
    recipe.check()?;
    Error::unless_on_board(first, recipe.size)?;
    let blank = Notes::blank(recipe.size, recipe.mines);
    for _ in (0..attempts).filter(|_| !grades.is_empty()) {
        let mut draft = Draft::new(recipe, first);
        draft.balance(&mut random, budget)?;
        if !recipe.no_guess {
            return draft.layout().map(Some);
        }
        for _ in 0..PASSES.min(passes) {
            passes -= 1;
            let pass = Pass { draft: &mut draft, notes: blank.clone(), random: &mut random };
            match pass.play(&grades, first, budget) {
                (PassEnd::Proved, logic) if grades.contains(&logic) => {
                    return draft.layout().map(Some);
                }
                // A repaired layout is seldom stuck again, so a fresh one has the better chance.
                (_, logic) if logic < *grades.start() => break,
                (PassEnd::Changed, _) if draft.balance(&mut random, budget).is_ok() => {}
                _ => break,
            }
        }
        if passes == 0 || !budget.spend(recipe.size.area() as u64) {
            break;
        }
    }
    Ok(None)
}
