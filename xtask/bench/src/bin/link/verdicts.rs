//! How many mid-game positions the solver decides within 100 ms, and within the game's budget.

use lianlian_bench::{Samples, duration, heading, row, timed};
use lianlian_controller::internal::budgets;
use lianlian_core::link::{Board, Shift, Verdict, solve};

use crate::boards::{dealt, play_randomly, recipe};

/// One position from each random game, spread over its middle half. Stuck ones are left out.
fn positions(shift: Shift) -> impl Iterator<Item = Board> {
    let recipe = recipe(16, 9, 36, shift);
    (0..).filter_map(move |n| {
        let mut board = dealt(&recipe, n).board;
        play_randomly(&mut board, 18 + n % 37, n);
        (!board.pairs().is_empty()).then_some(board)
    })
}

pub(crate) fn run(samples: usize, shifts: &[Shift]) {
    heading(&["Verdict, mid-game 16x9", "In 100 ms", "In all", "Lost", "Median", "p99", "Slowest"]);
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
