//! The dealers, and how their cost and that of a move grow with the board.

use lianlian_bench::{Samples, duration, heading, row, timed};
use lianlian_core::link::{Board, Deal, Difficulty, Recipe, Shift, Verdict, solve};
use lianlian_core::{Budget, Cell};

use crate::boards::{dealt, play_randomly, recipe, special_recipe};

/// The first two shifts stand for all: by default, `none` and `down`.
fn few(shifts: &[Shift]) -> impl Iterator<Item = Shift> {
    shifts.iter().copied().take(2)
}

fn timed_deals(recipe: &Recipe, samples: usize) -> (Vec<Deal>, Samples) {
    let (deals, times): (_, Vec<_>) = (0..samples).map(|n| timed(|| dealt(recipe, n))).unzip();
    (deals, times.into_iter().collect())
}

fn equal_neighbours(board: &Board) -> usize {
    let squares = board.squares();
    let later = |Cell { row, col }| [Cell::new(row + 1, col), Cell::new(row, col + 1)];
    let alike = |a| later(a).into_iter().filter(|&b| squares.get(b) == Some(&squares[a])).count();
    board.size().cells().map(alike).sum()
}

pub(crate) fn run(samples: usize, shifts: &[Shift]) {
    heading(&["Deal, 16x9", "Median", "p99", "Equal neighbours", "Random play gets stuck"]);
    for (difficulty, shift) in
        Difficulty::ALL.iter().flat_map(|&d| few(shifts).map(move |s| (d, s)))
    {
        let mut recipe = recipe(16, 9, 36, shift);
        recipe.difficulty = difficulty;
        let (deals, times) = timed_deals(&recipe, samples);
        let neighbours: usize = deals.iter().map(|deal| equal_neighbours(&deal.board)).sum();
        let gets_stuck = |&n: &usize| play_randomly(&mut deals[n].board.clone(), 72, n).len() < 72;
        let stuck = (0..samples).filter(gets_stuck).count();
        row(&[
            &format!("{}, {}", difficulty.name(), shift.name()),
            &duration(times.median()),
            &duration(times.percentile(99.0)),
            &format!("{:.1}", neighbours as f64 / samples as f64),
            &format!("{:.0}%", 100.0 * stuck as f64 / samples as f64),
        ]);
    }
    run_specials(samples, shifts);
}

fn run_specials(samples: usize, shifts: &[Shift]) {
    heading(&["Deal with specials, 16x9: median, p99", "easy", "normal", "hard"]);
    for &shift in shifts {
        let [easy, normal, hard] = Difficulty::ALL.map(|difficulty| {
            let mut recipe = special_recipe(shift);
            recipe.difficulty = difficulty;
            let (_, times) = timed_deals(&recipe, samples);
            format!("{}, {}", duration(times.median()), duration(times.percentile(99.0)))
        });
        row(&[shift.name(), &easy, &normal, &hard]);
    }
}

pub(crate) fn run_scale(samples: usize, shifts: &[Shift]) {
    heading(&["Board", "Deal", "Hard deal", "Move", "All moves", "Verdict, slowest", "Decided"]);
    for (width, height, kinds) in [(16, 9, 36), (48, 30, 36), (60, 60, 42), (60, 60, 900)] {
        for shift in few(shifts) {
            let mut recipe = recipe(width, height, kinds, shift);
            let (deals, normal) = timed_deals(&recipe, samples);
            recipe.difficulty = Difficulty::Hard;
            let (_, hard) = timed_deals(&recipe, samples);
            let moves: Samples = deals.iter().map(time_a_move).collect();
            let lists: Samples = deals.iter().map(time_a_move_list).collect();
            let verdict = |deal: &Deal| timed(|| solve(&deal.board, &mut Budget::millis(100)));
            let (verdicts, times): (Vec<_>, Vec<_>) = deals.iter().map(verdict).unzip();
            let decided = verdicts.iter().filter(|&verdict| *verdict != Verdict::Unknown).count();
            row(&[
                &format!("{width}x{height}, {kinds} kinds, {}", shift.name()),
                &duration(normal.median()),
                &duration(hard.median()),
                &duration(moves.median()),
                &duration(lists.median()),
                &duration(times.into_iter().fold(0.0, f64::max)),
                &format!("{decided} of {samples}"),
            ]);
        }
    }
}

/// The mean over a game of a removal, with its path and slides.
fn time_a_move(Deal { board, solution }: &Deal) -> f64 {
    let mut board = board.clone();
    let (moves, time) =
        timed(|| solution.iter().map_while(|&pair| board.remove(pair).ok()).count());
    time / moves as f64
}

/// The list of moves, half way through a game.
fn time_a_move_list(Deal { board, solution }: &Deal) -> f64 {
    let mut board = board.clone();
    for &pair in &solution[..solution.len() / 2] {
        board.remove(pair).expect("a deal's solution is legal");
    }
    timed(|| board.pairs()).1
}
