//! The ladder of puzzles: how long a level takes to deal, and how hard it is.

use lianlian_bench::{Samples, duration, heading, row, timed};
use lianlian_core::link::{Puzzle, puzzle};

/// The first level of each row.
const STAGES: [usize; 6] = [1, 11, 31, 61, 100, 201];

pub(crate) fn run(levels: usize) {
    let dealt: Vec<_> = (1..=levels as u32).map(|level| timed(|| puzzle(level))).collect();
    heading(&[
        "Puzzles",
        "Mean deal",
        "Worst deal",
        "Mean tiles",
        "Random play wins",
        "Deepest trap",
        "Won by a habit",
    ]);
    let lasts = STAGES.iter().skip(1).map(|next| levels.min(next - 1)).chain([levels]);
    for (first, last) in STAGES.into_iter().zip(lasts).chain([(1, levels)]) {
        if first <= last {
            stage(&format!("{first} to {last}"), &dealt[first - 1..last]);
        }
    }
}

fn stage(name: &str, dealt: &[(Puzzle, f64)]) {
    let times: Samples = dealt.iter().map(|(_, seconds)| *seconds).collect();
    let all = |figure: fn(&Puzzle) -> f64| dealt.iter().map(move |(puzzle, _)| figure(puzzle));
    let wins = all(|it| 100.0 * it.random_wins);
    let (least, most) = (wins.clone().fold(100.0, f64::min), wins.fold(0.0, f64::max));
    let by_habit = dealt.iter().filter(|(puzzle, _)| puzzle.habits_that_win > 0).count();
    row(&[
        name,
        &duration(times.mean()),
        &duration(times.percentile(100.0)),
        &format!("{:.0}", all(|it| it.board.tiles() as f64).collect::<Samples>().mean()),
        &format!("{least:.2}% to {most:.2}%"),
        &format!("{} pairs", all(|it| it.trap_depth as f64).fold(0.0, f64::max)),
        &format!("{by_habit} of {}", dealt.len()),
    ]);
}
