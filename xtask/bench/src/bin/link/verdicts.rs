//! How many mid-game positions the solver decides within 100 ms.

use lianlian_bench::{Samples, duration, heading, row, timed};
use lianlian_core::Budget;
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
    heading(&["Verdict, mid-game 16x9", "Decided", "Lost", "Unknown", "Median", "p99", "Slowest"]);
    for &shift in shifts {
        let (mut lost, mut unknown) = (0, 0);
        let time = |board: Board| {
            // A budget counts work, so this one has room to spare and the clock decides.
            let (verdict, seconds) = timed(|| solve(&board, &mut Budget::millis(200)));
            match verdict {
                Verdict::Winnable(solution) if seconds <= 0.1 => {
                    assert!(board.is_cleared_by(&solution));
                }
                Verdict::Lost if seconds <= 0.1 => lost += 1,
                _ => unknown += 1,
            }
            seconds
        };
        let times: Samples = positions(shift).take(samples).map(time).collect();
        row(&[
            shift.name(),
            &format!("{:.2}%", 100.0 * (samples - unknown) as f64 / samples as f64),
            &lost.to_string(),
            &unknown.to_string(),
            &duration(times.median()),
            &duration(times.percentile(99.0)),
            &duration(times.percentile(100.0)),
        ]);
    }
}
