//! Grading boards, and dealing boards of a grade.

use std::collections::BTreeSet;

use lianlian_core::mines::*;
use lianlian_core::{Budget, Cell, Seed, Watch};

use crate::reasoner::reference_grade;
use crate::reference::*;

pub(crate) fn graded(
    recipe: &Recipe,
    logic: Logic,
    first: Cell,
    seed: u64,
) -> Result<Layout, Error> {
    deal_graded(recipe, logic..=logic, first, Seed::new("graded").nth(seed), &mut budget())
}

#[test]
fn any_layout_is_graded_as_by_the_reference() {
    let mut random = random(20);
    let mut grades = BTreeSet::new();
    for round in 0..3000 {
        let size = size(3 + round % 7, 2 + round % 5);
        let first = any_cell(size, &mut random);
        let layout = any_layout(size, size.area() / (4 + round % 4), first, &mut random);
        let found = grade(&layout, first, &mut budget());
        assert_eq!(found, reference_grade(&layout, first), "{first} {:#?}", layout.rows());
        assert_eq!(is_guess_free(&layout, first, &mut budget()), Some(found.is_some()));
        grades.insert(found);
    }
    assert_eq!(grades.len(), 5);
}

#[test]
fn a_first_cell_that_cannot_be_opened_has_no_grade() {
    let layout = BoardFile::parse("..*").unwrap().layout;
    assert_eq!(grade(&layout, at(1, 3), &mut budget()), None);
    assert_eq!(grade(&layout, at(2, 1), &mut budget()), None);
}

fn deals_have_their_grade(recipe: &Recipe, seeds: u64) {
    let mut random = random(21);
    for (logic, seed) in Logic::ALL.into_iter().flat_map(|it| (0..seeds).map(move |n| (it, n))) {
        let first = any_cell(recipe.size, &mut random);
        let layout = graded(recipe, logic, first, seed).unwrap();
        assert_eq!(layout.mines(), recipe.mines);
        assert!(!recipe.size.neighbours(first).any(|cell| layout.is_mine(cell)));
        assert_eq!(reference_grade(&layout, first), Some(logic), "{first} {:#?}", layout.rows());
        let crowd =
            |cell| recipe.size.neighbours(cell).chain([cell]).filter(|&at| layout.is_mine(at));
        assert!(!recipe.even_spread || recipe.size.cells().all(|cell| crowd(cell).count() <= 3));
    }
}

#[test]
fn deals_have_exactly_the_grade_asked_for() {
    for (width, height, mines, seeds) in
        [(9, 9, 10, 25), (16, 16, 40, 10), (30, 16, 99, 10), (24, 16, 110, 2)]
    {
        deals_have_their_grade(&Recipe::new(size(width, height), mines), seeds);
    }
    let mut even = Recipe::new(size(16, 16), 45);
    even.even_spread = true;
    deals_have_their_grade(&even, 5);
}

#[test]
#[ignore = "slow"]
fn full_size_expert_deals_have_their_grade() {
    deals_have_their_grade(&Recipe::new(size(30, 16), 99), 1000);
}

#[test]
fn a_grade_that_a_size_cannot_give_is_an_error() {
    for (width, height, mines, logic) in
        [(3, 3, 0, Logic::Pairs), (9, 9, 1, Logic::Chains), (1, 9, 2, Logic::Chains)]
    {
        let size = size(width, height);
        let result = graded(&Recipe::new(size, mines), logic, at(1, 1), 0);
        assert_eq!(result, Err(Error::NoBoardOfGrade { size: size.to_string(), mines, logic }));
    }
}

#[test]
fn bad_requests_and_cancelled_deals_give_no_board() {
    let recipe = Recipe::new(size(9, 9), 10);
    let deal = |grades, budget: &mut Budget| {
        deal_graded(&Recipe::new(size(255, 255), 13_400), grades, at(1, 1), Seed::new(""), budget)
    };
    let watch = Watch::default();
    watch.cancel();
    assert!(deal(Logic::Basic..=Logic::Counting, &mut budget().watched(&watch)).is_err());
    assert!(deal(Logic::Counting..=Logic::Basic, &mut budget()).is_err());
    assert!(matches!(
        graded(&recipe, Logic::Basic, at(10, 1), 0),
        Err(Error::FirstOffBoard { .. })
    ));
    let crowded = Recipe::new(recipe.size, 73);
    assert!(matches!(graded(&crowded, Logic::Basic, at(1, 1), 0), Err(Error::TooManyMines { .. })));
}

/// A shared seed must give every player the same board.
#[test]
fn a_seed_gives_the_same_graded_board_everywhere() {
    let ids = Logic::ALL.map(|logic| {
        let layout = graded(&Recipe::new(size(9, 9), 20), logic, at(4, 4), 0).unwrap();
        BoardFile::new(layout, None).unwrap().to_tatham()
    });
    assert_eq!(
        ids,
        [
            "9x9:u220400a020142020e1e70",
            "9x9:u060b10008820010cab1c0",
            "9x9:u30d0616004002e1010a20",
            "9x9:uc4211100d021b02006018"
        ]
    );
}
