//! The ladder of puzzles, measured again by a search that shares no code with the engine.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use lianlian_core::mines::*;
use lianlian_core::{Cell, Seed};

use crate::reasoner::{Known, mines_beside, mines_left, unsettled};
use crate::reference::*;

static LADDER: LazyLock<Vec<Puzzle>> = LazyLock::new(|| (1..=300).map(puzzle).collect());

/// Cells as bits, and how many of them are mines.
type Rule = (u128, u32);

fn bit(cell: Cell) -> u128 {
    1 << (cell.row * 10 + cell.col)
}

/// Whether all `rules` can be met with `mines` mined, and no other of the `decided` cells.
fn can_be_met(rules: &[Rule], decided: u128, mines: u128) -> bool {
    let mut tightest = None;
    for &(cells, need) in rules {
        let (free, placed) = (cells & !decided, (cells & mines).count_ones());
        let Some(need) = need.checked_sub(placed).filter(|&need| need <= free.count_ones()) else {
            return false;
        };
        let slack = (need.min(free.count_ones() - need), free.count_ones(), free);
        tightest = tightest.into_iter().chain((free != 0).then_some(slack)).min();
    }
    tightest.is_none_or(|(.., free)| {
        let cell = 1 << free.trailing_zeros();
        [0, cell].into_iter().any(|mine| can_be_met(rules, decided | cell, mines | mine))
    })
}

/// As the reasoner's, which lists every arrangement and is too slow for numbers this scattered.
fn certain(field: &Field, known: &Known, numbers: &[Cell], total: bool) -> Known {
    let rule = |cells: &[Cell], need: usize| (cells.iter().copied().map(bit).sum(), need as u32);
    let need = |at| shown(field, at) - mines_beside(field, known, at).len();
    let mut rules: Vec<Rule> =
        numbers.iter().map(|&at| rule(&unsettled(field, known, at), need(at))).collect();
    let mut cells = covered(field);
    cells.retain(|cell| !known.contains_key(cell));
    rules.extend(total.then(|| rule(&cells, mines_left(field, known))));
    cells.retain(|&cell| rules.iter().any(|rule| rule.0 & bit(cell) != 0));
    let verdict = |cell| {
        let [can_be_safe, can_be_mine] = [0, bit(cell)].map(|it| can_be_met(&rules, bit(cell), it));
        (can_be_safe != can_be_mine).then_some((cell, can_be_mine))
    };
    cells.into_iter().filter_map(verdict).collect()
}

fn frontier(field: &Field, known: &Known) -> Vec<Cell> {
    open(field).into_iter().filter(|&number| !unsettled(field, known, number).is_empty()).collect()
}

/// Settles all that one number, or two that are at most `apart`, prove with nothing opened.
fn settle(field: &Field, known: &mut Known, apart: u8) {
    loop {
        let numbers = frontier(field, known);
        let pairs = numbers.iter().flat_map(|&a| numbers.iter().map(move |&b| [a, b]));
        let is_near = |&[a, b]: &[Cell; 2]| {
            a <= b && a.row.abs_diff(b.row).max(a.col.abs_diff(b.col)) <= apart
        };
        let found: Known =
            pairs.filter(is_near).flat_map(|pair| certain(field, known, &pair, false)).collect();
        if found.is_empty() {
            return;
        }
        known.extend(found);
    }
}

fn to_open(field: &Field, known: &Known) -> Vec<Cell> {
    covered(field).into_iter().filter(|cell| known.get(cell) == Some(&false)).collect()
}

/// The steps, the hard steps and the easy cells. It fails where a guess is needed.
fn reference_effort(puzzle: &Puzzle) -> [usize; 3] {
    let (mut field, mut known) = (field_of(&puzzle.layout), Known::new());
    puzzle.open.iter().for_each(|&cell| _ = field.open(cell));
    assert_eq!(open(&field), puzzle.open);
    let [mut steps, mut hard_steps, mut easy_cells] = [0, 0, covered(&field).len() - field.mines()];
    while field.outcome() == Outcome::Playing {
        settle(&field, &mut known, 0);
        if mines_left(&field, &known) == 0 {
            known.extend(certain(&field, &known, &[], true));
        } else if to_open(&field, &known).is_empty() {
            steps += 1;
            settle(&field, &mut known, 2);
            if to_open(&field, &known).is_empty() && mines_left(&field, &known) > 0 {
                let numbers = frontier(&field, &known);
                let by_numbers = certain(&field, &known, &numbers, false);
                hard_steps += usize::from(by_numbers.values().any(|mine| !mine));
                known.extend(certain(&field, &known, &numbers, true));
                assert_ne!(to_open(&field, &known), [], "a guess:\n{}", picture(&field));
            }
            easy_cells -= to_open(&field, &known).len();
        }
        to_open(&field, &known).into_iter().for_each(|cell| _ = field.open(cell));
    }
    assert_eq!(field.outcome(), Outcome::Won);
    [steps, hard_steps, easy_cells]
}

fn assert_is_sound(puzzle: &Puzzle, level: u32) {
    let [steps, hard_steps, easy_cells] = reference_effort(puzzle);
    let (Effort { steps: own, hard_steps: hard, easy_cells: easy, .. }, layout) =
        (puzzle.effort, &puzzle.layout);
    assert_eq!([own, hard, easy], [steps, hard_steps, easy_cells], "level {level}");
    assert_eq!((layout.size(), layout.mines()), puzzle_measures(level));
    assert!(layout.size().width().max(layout.size().height()) <= 9, "level {level}");
    assert!(steps >= 2 && easy_cells <= 2 * steps, "level {level} has filler");
    assert!(level < 100 || (steps >= 8 && hard_steps >= 3), "level {level} is too easy");
}

#[test]
fn the_reference_finds_the_same_effort_and_no_guess() {
    LADDER.iter().zip(1..).for_each(|(puzzle, level)| assert_is_sound(puzzle, level));
}

#[test]
fn the_effort_rises_a_step_at_a_time() {
    for (both, level) in LADDER.windows(2).zip(2..) {
        let [before, now] = [both[0].effort, both[1].effort];
        let rise = (now.steps + now.hard_steps).checked_sub(before.steps + before.hard_steps);
        assert!(
            now.hard_steps >= before.hard_steps && matches!(rise, Some(0 | 1)),
            "level {level}"
        );
    }
    assert_eq!(LADDER[0].effort.hard_steps, 0);
}

#[test]
fn hints_solve_each_puzzle_with_reasons_that_a_player_can_follow() {
    for (puzzle, level) in LADDER.iter().zip(1..) {
        let mut field = puzzle.field();
        while field.outcome() == Outcome::Playing {
            let proof = prove(&field.position(), &mut budget()).unwrap();
            let is_opaque = |step: &Step| step.argument == Argument::Together;
            assert!(!proof.safe().is_empty(), "level {level}");
            assert!(!proof.steps.iter().any(is_opaque), "level {level}:\n{}", picture(&field));
            proof.safe().iter().for_each(|&cell| _ = field.open(cell));
        }
    }
}

#[test]
fn other_seeds_and_far_levels_are_as_sound() {
    for level in [0, 12, 100, 1_000_000, u32::MAX] {
        let puzzles = ["a", "b", "c"].map(|seed| puzzle_from(level, Seed::new(seed)));
        puzzles.iter().for_each(|puzzle| assert_is_sound(puzzle, level));
        assert!(puzzles[0] != puzzles[1] && puzzles[1] != puzzles[2]);
    }
}

/// Players compare puzzles by their numbers, so a change to the dealer must be meant.
#[test]
fn the_levels_differ_and_stay_as_they_are() {
    let texts = LADDER.iter().map(|it| it.layout.rows().concat() + &picture(&it.field()));
    let texts = Vec::from_iter(texts);
    assert_eq!(BTreeSet::from_iter(&texts).len(), texts.len());
    assert_eq!(
        sha1_smol::Sha1::from(texts.concat()).digest().to_string(),
        "abfd4c7697bb445672b0d22ff9afb8a0cbf3487a"
    );
}
