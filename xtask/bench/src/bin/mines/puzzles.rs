//! The time to deal a puzzle, and what solving it takes.

use lianlian_bench::{Samples, duration, heading, row, timed};
use lianlian_core::Seed;
use lianlian_core::mines::{Effort, puzzle};

/// These are the ladder's own puzzles, so no seed changes them. It goes on to level `last`.
pub(crate) fn ladder(last: u64, _: Seed) {
    heading(&["Puzzles", "Steps", "Hard steps", "Easy cells", "Deal: median, p99, longest"]);
    let last = u32::try_from(last).unwrap_or(u32::MAX);
    for bounds in [0, 9, 39, 99, 189, 300, u32::MAX].windows(2).filter(|bounds| bounds[0] < last) {
        let (from, to) = (bounds[0] + 1, bounds[1].min(last));
        let dealt = Vec::from_iter((from..=to).map(|level| timed(|| puzzle(level).effort)));
        let range = |figure: fn(&Effort) -> usize| {
            let all: Samples = dealt.iter().map(|(effort, _)| figure(effort) as f64).collect();
            format!("{} to {}", all.percentile(0.0), all.percentile(100.0))
        };
        let times: Samples = dealt.iter().map(|&(_, seconds)| seconds).collect();
        row(&[
            &format!("{from} to {to}"),
            &range(|effort| effort.steps),
            &range(|effort| effort.hard_steps),
            &range(|effort| effort.easy_cells),
            &[50.0, 99.0, 100.0].map(|percent| duration(times.percentile(percent))).join(", "),
        ]);
    }
}
