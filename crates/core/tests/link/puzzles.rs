//! The ladder of puzzles.

use std::collections::HashSet;
use std::sync::LazyLock;

use lianlian_core::Seed;
use lianlian_core::link::{Feature, Puzzle, puzzle, puzzle_from};

use super::puzzle_reference::{Graph, habits_that_win};
use super::special_reference::Model;
use super::*;

/// Levels 1 to 300, each after its number.
static LADDER: LazyLock<Vec<(u32, Puzzle)>> =
    LazyLock::new(|| (1..=300).map(|level| (level, puzzle(level))).collect());

fn features(board: &Board) -> Vec<Feature> {
    let is_wall = |(cell, &square)| square == Square::Wall && board.special(cell).is_none();
    let has = |name| !cells_of(board, name).is_empty();
    let Rules { shift, border } = board.rules();
    let all = [
        (Feature::NoBorder, !border),
        (Feature::Walls, board.squares().iter().any(is_wall)),
        (Feature::Shift(shift), shift != Shift::None),
        (Feature::Ice, has("ice")),
        (Feature::Crates, has("crate")),
        (Feature::Locks, has("lock")),
        (Feature::Bombs, has("bomb")),
    ];
    all.into_iter().filter_map(|(feature, is_there)| is_there.then_some(feature)).collect()
}

/// Checks a puzzle's figures against the reference, and against what its level promises.
fn confirm(level: u32, puzzle: &Puzzle) {
    let (board, graph) = (&puzzle.board, Graph::of(&puzzle.board));
    let about = format!("level {level}: {puzzle:?}");
    assert!(board.size().width() <= 6 && board.size().height() <= 6, "{about}");
    assert!(Model::of(board).is_cleared_by(&puzzle.solution), "{about}");

    assert!((graph.chance() - puzzle.random_wins).abs() < 1e-12, "{about}");
    assert!(graph.chance() <= if level < 100 { 0.5 } else { 0.02 }, "{about}");

    let deepest = graph.traps().into_iter().map(|trap| graph.depth(trap)).max().unwrap();
    let allowed = 2 + usize::from(level >= 20) + usize::from(level >= 60);
    assert!(deepest <= puzzle.trap_depth && puzzle.trap_depth <= allowed, "{about}");
    assert!(graph.traps().into_iter().all(|trap| graph.checked_loss(trap).is_some()));

    assert_eq!(habits_that_win(board), puzzle.habits_that_win, "{about}");
    let allowed = if level < 40 || puzzle.introduces.is_some() { 4 } else { 0 };
    assert!(puzzle.habits_that_win <= allowed, "{about}");
}

#[test]
fn the_reference_confirms_the_figures_of_300_levels() {
    LADDER.iter().for_each(|(level, puzzle)| confirm(*level, puzzle));
}

#[test]
fn far_levels_and_other_seeds_are_as_hard() {
    for level in [1000, 65_536, u32::MAX] {
        confirm(level, &puzzle(level));
    }
    for (day, level) in (0..12).zip([10, 30, 60, 150].into_iter().cycle()) {
        let daily = puzzle_from(level, Seed::new("day").nth(day));
        assert_ne!(daily.board, puzzle(level).board);
        confirm(level, &daily);
    }
    assert_eq!(puzzle(0), puzzle(1));
}

#[test]
fn difficulty_rises_smoothly() {
    let usual = LADDER.iter().filter(|(_, puzzle)| puzzle.introduces.is_none());
    let chances: Vec<_> = usual.map(|(_, puzzle)| puzzle.random_wins).collect();
    for step in chances.windows(2) {
        assert!((0.55..1.7).contains(&(step[1] / step[0])), "{step:?}");
    }
    let sums = |chances: &[f64], levels| -> Vec<f64> {
        chances.chunks_exact(levels).map(|chunk| chunk.iter().sum()).collect()
    };
    for sums in [sums(&chances[..90], 10), sums(&chances[90..], 60)] {
        assert!(sums.is_sorted_by(|a, b| a > b), "{sums:?}");
    }
}

#[test]
fn a_feature_is_shown_alone_before_it_is_used() {
    let mut shown = Vec::new();
    for (level, puzzle) in LADDER.iter() {
        let mut features = features(&puzzle.board);
        assert_eq!(puzzle.introduces, Feature::introduced_at(*level));
        if let Some(new) = puzzle.introduces {
            assert!(!shown.contains(&new) && features.contains(&new), "level {level}");
            features.retain(|&feature| feature != new && feature != Feature::NoBorder);
            assert!(features.is_empty() && puzzle.board.tiles() <= 22, "level {level}");
            shown.push(new);
        }
        assert!(features.iter().all(|feature| shown.contains(feature)), "level {level}");
    }
    for feature in shown {
        let later = LADDER[100..].iter().filter(|it| features(&it.1.board).contains(&feature));
        assert!(later.count() >= 5, "{feature:?} is hardly used");
    }
}

/// Players share levels by number, so a change to the dealer must not go unnoticed.
#[test]
fn the_levels_are_pinned_and_all_differ() {
    let boards: Vec<_> = LADDER.iter().map(|(_, puzzle)| puzzle.board.to_string()).collect();
    assert_eq!(boards.iter().collect::<HashSet<_>>().len(), boards.len());
    assert_eq!(
        sha1_smol::Sha1::from(boards.concat()).digest().to_string(),
        "04545db2e5788b90541da06ba8c2bae90f0b43cd"
    );
}
