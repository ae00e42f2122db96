//! How many positions the solver decides within 100 ms, and within the game's budget.

use lianlian_bench::{Samples, duration, heading, row, timed};
use lianlian_controller::internal::budgets;
use lianlian_core::link::{Board, Deal, Shift, Verdict, solve};

use crate::boards::{dealt, play_randomly, random_board, recipe, special_recipe};

/// One position from each random game, spread over its middle half. Stuck ones are left out.
fn mid_game(shift: Shift) -> impl Iterator<Item = Board> {
    let recipe = recipe(16, 9, 36, shift);
    (0..).filter_map(move |n| {
        let mut board = dealt(&recipe, n).board;
        play_randomly(&mut board, 18 + n % 37, n);
        (!board.pairs().is_empty()).then_some(board)
    })
}

/// Random play soon lets a fuse run out. So these follow the dealer's solution for up to 23 moves,
/// and then stray for three. Stuck ones are left out.
fn among_specials(shift: Shift) -> impl Iterator<Item = Board> {
    let recipe = special_recipe(shift);
    (0..).filter_map(move |n| {
        let Deal { mut board, solution } = dealt(&recipe, n);
        for &pair in &solution[..n % 24] {
            board.remove(pair).expect("a deal's solution is legal");
        }
        play_randomly(&mut board, 3, n);
        board.has_pair().then_some(board)
    })
}

pub(crate) fn run(samples: usize, shifts: &[Shift]) {
    table("mid-game 16x9", samples, shifts, mid_game);
    // These take longer each, so there are fewer of them.
    table("16x9 with specials", samples.div_ceil(4), shifts, among_specials);
    let whole = |shift| (0..).map(move |n| random_board(shift, n));
    table("whole random 18x8", samples.div_ceil(20), shifts, whole);
}

fn table<I: Iterator<Item = Board>>(
    title: &str,
    samples: usize,
    shifts: &[Shift],
    positions: impl Fn(Shift) -> I,
) {
    let title = format!("Verdict, {title}, of {samples}");
    heading(&[&title, "In 100 ms", "In all", "Lost", "Median", "p99", "Slowest"]);
    for &shift in shifts {
        let (verdicts, times): (Vec<_>, Vec<_>) = positions(shift).take(samples).map(judge).unzip();
        let share = |counts: fn(&Verdict, f64) -> bool| {
            let count = verdicts.iter().zip(&times).filter(|&(v, &time)| counts(v, time)).count();
            format!("{:.2}%", 100.0 * count as f64 / samples as f64)
        };
        let spread: Samples = times.iter().copied().collect();
        row(&[
            shift.name(),
            &share(|verdict, seconds| *verdict != Verdict::Unknown && seconds <= 0.1),
            &share(|verdict, _| *verdict != Verdict::Unknown),
            &share(|verdict, _| *verdict == Verdict::Lost),
            &duration(spread.median()),
            &duration(spread.percentile(99.0)),
            &duration(spread.percentile(100.0)),
        ]);
    }
}

/// The verdict that the game would give, checked, and the seconds that it took.
fn judge(board: Board) -> (Verdict, f64) {
    let (verdict, seconds) = timed(|| solve(&board, &mut budgets::link_verdict()));
    if let Verdict::Winnable(solution) = &verdict {
        assert!(board.is_cleared_by(solution), "{board}");
    }
    (verdict, seconds)
}
