//! Whole proofs: each step holds, none is harder than need be, and following them wins.

use std::collections::{BTreeSet, HashSet};

use lianlian_core::mines::*;
use lianlian_core::{Budget, Grid};
use rand::RngExt;

use crate::checker::check;
use crate::grades::graded;
use crate::reasoner::easiest_logic;
use crate::reference::*;

/// Wins a board of this grade by proofs alone, and shows `visit` each. Proved mines get flags.
pub(crate) fn play_by_proofs(
    recipe: &Recipe,
    logic: Logic,
    seed: u64,
    mut visit: impl FnMut(&Field, &Proof),
) {
    let first = any_cell(recipe.size, &mut random(seed));
    let mut field = field_of(&graded(recipe, logic, first, seed).unwrap());
    field.open(first).unwrap();
    let mut hardest = None;
    while field.outcome() == Outcome::Playing {
        let proof = prove(&field.position(), &mut budget()).unwrap();
        assert!(!proof.safe().is_empty(), "{}", picture(&field));
        visit(&field, &proof);
        hardest = hardest.max(proof.logic());
        let mines = proof.steps.iter().flat_map(|step| &step.mines);
        mines.for_each(|&cell| _ = field.mark(cell, Mark::Flag));
        proof.safe().iter().for_each(|&cell| _ = field.open(cell));
    }
    assert_eq!(field.outcome(), Outcome::Won);
    assert_eq!(hardest.unwrap_or(Logic::Basic), logic);
}

#[test]
fn a_safe_cell_is_proved_by_the_easiest_grade_whenever_there_is_one() {
    let mut random = random(22);
    let mut grades = BTreeSet::new();
    for round in 0..3000 {
        let mut field = small_game(&mut random);
        for _ in 0..round % 3 {
            _ = field.mark(any_cell(field.size(), &mut random), Mark::Flag);
        }
        let proof = prove(&field.position(), &mut budget()).unwrap();
        check(&field, &proof);
        let truth = arrangements(&field, &open(&field), Some(field.mines()));
        assert!(proof.exact);
        assert_eq!(proof.steps.is_empty(), truth.safe().is_empty(), "{}", picture(&field));
        assert_eq!(proof.steps.is_empty(), proof.safe().is_empty());
        assert_eq!(proof.logic(), easiest_logic(&field), "{proof:?}\n{}", picture(&field));
        grades.insert(proof.logic());
    }
    assert_eq!(grades.len(), 5);
}

#[test]
fn a_proof_starts_from_just_the_flags_that_are_sure_to_be_right() {
    let (mut random, mut trusted) = (random(27), 0);
    for _ in 0..1000 {
        let mut field = small_game(&mut random);
        let mut flags = covered(&field);
        flags.retain(|&cell| random.random_bool(0.4) && field.mark(cell, Mark::Flag).is_ok());
        let truth = arrangements(&field, &open(&field), Some(field.mines()));
        flags.retain(|&cell| truth.risk(cell) == 1.0);
        let position = field.position().with_proved_flags(&mut budget()).unwrap();
        let proof = prove(&position, &mut budget()).unwrap();
        assert_eq!(proof.flags, flags, "{}", picture(&field));
        assert_eq!(proof.steps.is_empty(), truth.safe().is_empty(), "{}", picture(&field));
        check(&field, &proof);
        let why = prove_cells(&position, &flags, &mut budget()).unwrap();
        assert!(flags.iter().all(|flag| why.steps.iter().any(|step| step.mines.contains(flag))));
        check(&field, &why);
        trusted += flags.len();
    }
    assert!(trusted > 100);
}

#[test]
fn a_cell_has_a_proof_or_else_a_layout_with_a_mine_there() {
    let mut random = random(23);
    for _ in 0..1000 {
        let field = small_game(&mut random);
        let truth = arrangements(&field, &open(&field), Some(field.mines()));
        let (position, layouts) = (field.position(), truth.layouts());
        for cell in field.size().cells().chain([at(200, 200)]) {
            let (risk, board) = (truth.risk(cell), picture(&field));
            let proof = prove_cell(&position, cell, &mut budget()).unwrap();
            check(&field, &proof);
            let last = proof.steps.last();
            let is_safe = risk == 0.0 && covered(&field).contains(&cell);
            assert_eq!(last.is_some_and(|last| last.mines.contains(&cell)), risk == 1.0, "{board}");
            assert_eq!(proof.safe().contains(&cell), is_safe, "{cell}\n{board}");
            assert_eq!(last.is_some(), is_safe || risk == 1.0);
            match safety(&position, cell, &mut budget()).unwrap() {
                Safety::Unproved(layout) => {
                    let mines: Vec<_> =
                        field.size().cells().filter(|&at| layout.is_mine(at)).collect();
                    assert!(mines.contains(&cell) && layouts.contains(&mines), "{cell}\n{board}");
                }
                verdict => assert_eq!((verdict, risk), (Safety::Proved, 0.0)),
            }
        }
    }
}

#[test]
fn the_layout_for_an_unproved_cell_fits_an_expert_position() {
    let mut random = random(24);
    for seed in 0..4 {
        play_by_proofs(&Recipe::new(size(30, 16), 99), Logic::Chains, seed, |field, _| {
            let (cell, position) = (any_cell(field.size(), &mut random), field.position());
            match safety(&position, cell, &mut budget()).unwrap() {
                Safety::Unproved(layout) => {
                    assert!(layout.is_mine(cell) && layout.mines() == 99);
                    for number in open(field) {
                        let mines =
                            field.size().neighbours(number).filter(|&at| layout.is_mine(at));
                        assert_eq!(mines.count(), shown(field, number));
                        assert!(!layout.is_mine(number));
                    }
                }
                _ => assert_eq!(odds(&position, &mut budget()).unwrap().grid()[cell], 0.0),
            }
        });
    }
}

#[test]
fn proofs_win_boards_of_every_grade_and_use_every_sort_of_step() {
    let (mut patterns, mut arguments) = (BTreeSet::new(), HashSet::new());
    for (width, height, mines, games) in [(9, 9, 20, 100), (30, 16, 99, 8)] {
        for (logic, seed) in Logic::ALL.into_iter().flat_map(|it| (0..games).map(move |n| (it, n)))
        {
            play_by_proofs(
                &Recipe::new(size(width, height), mines),
                logic,
                seed,
                |field, proof| {
                    check(field, proof);
                    patterns.extend(proof.steps.iter().map(|step| step.pattern));
                    arguments
                        .extend(proof.steps.iter().map(|it| std::mem::discriminant(&it.argument)));
                },
            );
        }
    }
    assert_eq!(Vec::from_iter(patterns), Pattern::ALL);
    assert!(arguments.len() >= 4, "one number, two, a contradiction and a sum");
}

#[test]
#[ignore = "slow"]
fn full_size_expert_proofs_hold_and_are_small() {
    for logic in Logic::ALL {
        let (mut hints, mut small) = (0, 0);
        for seed in 0..1000 {
            play_by_proofs(&Recipe::new(size(30, 16), 99), logic, seed, |field, proof| {
                check(field, proof);
                hints += 1;
                small += usize::from(proof.steps.iter().all(|step| step.numbers.len() <= 4));
            });
        }
        println!("{}: {small} of {hints} hints have at most four numbers a step", logic.name());
        assert!(100 * small >= 99 * hints);
    }
}

#[test]
fn patterns_have_the_names_that_players_use() {
    for (rows, mines, (row, col), pattern) in [
        ("1?1??", 2, (1, 2), Pattern::AllMines),
        ("1?1??", 2, (1, 4), Pattern::AllSafe),
        ("1??", 1, (1, 3), Pattern::AllFound),
        ("????\n11??", 3, (1, 3), Pattern::OneOne),
        ("?????\n?123?", 4, (1, 4), Pattern::OneTwo),
        ("?????\n?121?", 2, (1, 1), Pattern::OneTwoOne),
        ("??????\n?1221?", 2, (1, 1), Pattern::OneTwoTwoOne),
        ("?????\n??1??\n?212?", 4, (1, 3), Pattern::Hole),
        ("???\n11?\n2??\n???", 3, (1, 3), Pattern::Triangle),
        ("???\n22?\n???", 2, (1, 3), Pattern::Pair),
        ("?1??", 1, (1, 4), Pattern::Counting),
    ] {
        let proof = prove_cell(&Position::parse(rows, mines).unwrap(), at(row, col), &mut budget());
        assert_eq!(proof.unwrap().pattern(), Some(pattern), "{rows}");
    }
}

#[test]
fn without_budget_a_hard_position_is_unknown() {
    let (position, none) = (Position::parse("?1??", 1).unwrap(), &mut Budget::millis(0));
    let proof = prove(&position, none).unwrap();
    assert!(proof.steps.is_empty() && !proof.exact);
    assert_eq!(safety(&position, at(1, 4), none), Ok(Safety::Unknown));
}

#[test]
fn a_position_that_no_layout_fits_has_no_proof() {
    let mut random = random(25);
    for _ in 0..20_000 {
        let size = size(random.random_range(1..=6), random.random_range(1..=5));
        let symbols =
            Grid::from_fn(size, |_| b"?????????F111223"[random.random_range(0..16)] as char);
        let text = symbols.rows().map(String::from_iter).collect::<Vec<_>>().join("\n");
        let position = Position::parse(&text, random.random_range(0..size.area())).unwrap();
        let (fits, cell) = (odds(&position, &mut budget()).is_ok(), any_cell(size, &mut random));
        assert_eq!(prove(&position, &mut budget()).is_ok(), fits, "{text}");
        let proof = prove_cell(&position, cell, &mut budget());
        assert!(proof.map_or(!fits, |proof| fits || proof.steps.is_empty()), "{text}");
        assert!(safety(&position, cell, &mut budget()).is_ok() || !fits, "{text}");
    }
}
