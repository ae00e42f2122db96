//! Finds a board that meets a goal: change two tiles, measure, and keep what is no worse.

use super::Puzzle;
use super::draft::Draft;
use super::habits::Habit;
use super::ladder::{Goal, Style};
use super::survey::Survey;
use crate::link::deadlock::Deadlocks;
use crate::link::{Board, Kind, Pair, Rules, Square};
use crate::seed::Random;
use crate::{Budget, Cell, Grid, Size};

/// After so many changes that gain nothing, another layout is tried.
const PATIENCE: u32 = 150;

/// The work, in units of a [`Budget`], of drawing a layout and of setting up a survey.
const LAYOUT_WORK: u64 = 50;
const SETUP_WORK: u64 = 800;

/// The work allowed for a survey until a board can be won, and the least allowed after that.
const FIRST_SURVEY: u64 = 25_000;
const LEAST_SURVEY: u64 = 10_000;

/// Costs are logarithms, and this is that of a factor of two.
const DOUBLE: i32 = 64;

/// What a board costs that cannot be won, and one that is too large to survey.
const LOST: i32 = 1 << 20;
const UNKNOWN: i32 = 1 << 21;

pub(super) struct Climb {
    goal: Goal,
    /// The nearest to the goal so far.
    pub best: Puzzle,
    /// How far that is from it.
    miss: i32,
}

impl Climb {
    /// It begins with a single pair, so that there is a puzzle whatever the search finds.
    pub(super) fn new(goal: Goal) -> Self {
        const SIZE: Size = Size::new(2, 1).unwrap();
        let squares = Grid::from_fn(SIZE, |_| Square::Tile(Kind::FIRST));
        let best = Puzzle {
            board: Board::of_checked_size(squares, Rules::default()),
            solution: vec![Pair(Cell::new(0, 0), Cell::new(0, 1))],
            introduces: None,
            random_wins: 1.0,
            trap_depth: 0,
            habits_that_win: Habit::ALL.len(),
        };
        Self { goal, best, miss: LOST }
    }

    /// Tries layouts in `style` until the goal is met or the budget is spent.
    pub(super) fn run(&mut self, style: &Style, random: &mut Random, budget: &mut Budget) {
        while self.miss > 0 && budget.spend(LAYOUT_WORK) {
            if let Some(draft) = Draft::new(style, random) {
                self.improve(draft, random, budget);
            }
        }
    }

    fn improve(&mut self, mut draft: Draft, random: &mut Random, budget: &mut Budget) {
        let Some(deadlocks) = draft.board().as_ref().map(Deadlocks::new) else { return };
        let (mut cost, mut idle, mut allowed) = (UNKNOWN, 0, FIRST_SURVEY);
        while self.miss > 0 && idle < PATIENCE && budget.spend(SETUP_WORK) {
            let mut next = draft.clone();
            next.change(random);
            let work = &mut Budget::units(allowed);
            let next_cost = next.board().map_or(UNKNOWN, |it| self.judge(it, &deadlocks, work));
            budget.spend(work.spent());
            idle = if next_cost < cost { 0 } else { idle + 1 };
            if next_cost <= cost {
                (draft, cost) = (next, next_cost);
                // A board with many more positions than this one is seldom better, and slow to judge.
                if cost < LOST {
                    allowed = (work.spent() * 3 / 2).max(LEAST_SURVEY);
                }
            }
        }
    }

    /// The cost of a board, which is kept if it is the best so far.
    fn judge(&mut self, board: Board, deadlocks: &Deadlocks, work: &mut Budget) -> i32 {
        let mut survey = Survey::new(&board, deadlocks);
        let Some(chance) = survey.run(work).map(|outlook| outlook.chance) else { return UNKNOWN };
        if chance == 0.0 {
            return LOST + survey.fewest_left as i32;
        }
        let Goal { chance: most, depth, habits } = self.goal;
        let too_easy = if chance > most { 1 + log(chance / most) } else { 0 };
        let too_hard = if chance < 0.6 * most { 1 + log(0.6 * most / chance) } else { 0 };
        let too_deep: u32 =
            survey.traps.iter().skip(depth + 1).zip(1..).map(|(n, by)| n * by).sum();
        let mut miss = too_easy + too_hard + log(f64::from(1 + too_deep)) / 2;
        let mut habits_that_win = 0;
        for (index, habit) in Habit::ALL.into_iter().enumerate() {
            if habit.wins(survey.position(), work) {
                habits_that_win += 1;
                miss += i32::from(index < habits) * DOUBLE / 3;
            }
        }
        if miss == 0 && has_idle_specials(&board, chance, deadlocks, work) {
            miss = DOUBLE / 3;
        }
        // Boards with few positions are quick to judge, and a person can hold them in mind.
        let cost = miss + log(survey.positions() as f64) / 2;
        if miss < self.miss {
            let trap_depth = survey.traps.iter().rposition(|&count| count > 0).unwrap_or(0);
            let solution = survey.solution();
            self.best = Puzzle {
                board,
                solution,
                introduces: None,
                random_wins: chance,
                trap_depth,
                habits_that_win,
            };
            self.miss = miss;
        }
        cost
    }
}

/// Whether random play has about the same `chance` with plain tiles, and walls for crates.
fn has_idle_specials(board: &Board, chance: f64, deadlocks: &Deadlocks, work: &mut Budget) -> bool {
    if board.specials().is_empty() {
        return false;
    }
    let plain = Board::of_checked_size(board.squares().clone(), board.rules());
    let own_work = &mut Budget::units(FIRST_SURVEY);
    let outlook = Survey::new(&plain, deadlocks).run(own_work);
    work.spend(own_work.spent());
    outlook.is_some_and(|it| (0.75..1.33).contains(&(it.chance / chance)))
}

/// About the logarithm of a number from 1 up, read from its bits: `f64::log2` differs by machine.
fn log(number: f64) -> i32 {
    ((number.to_bits() - 1f64.to_bits()) / ((1 << 52) / DOUBLE as u64)) as i32
}
