//! The dealer's promises, and telling whether a layout needs a guess.

use std::collections::{BTreeMap, BTreeSet};

use lianlian_core::mines::*;
use lianlian_core::{Budget, Cell, Seed, Size, Watch};

use crate::reference::*;

fn dealt(recipe: &Recipe, first: Cell, seed: u64) -> Result<Layout, Error> {
    deal(recipe, first, Seed::new("deal").nth(seed), &mut budget())
}

fn corner_edge_and_middle(size: Size) -> [Cell; 3] {
    let (row, col) = (size.height().div_ceil(2), size.width().div_ceil(2));
    [at(1, 1), at(size.height(), col), at(row, col)]
}

/// Whether opening all the cells that `safe` names, again and again, wins.
fn is_won_by(layout: &Layout, first: Cell, safe: impl Fn(&Field) -> Vec<Cell>) -> bool {
    let mut field = field_of(layout);
    let mut clicks = vec![first];
    while !clicks.is_empty() {
        clicks.iter().for_each(|&cell| _ = field.open(cell));
        clicks = if field.outcome() == Outcome::Playing { safe(&field) } else { Vec::new() };
    }
    field.outcome() == Outcome::Won
}

fn safe_by_peer(field: &Field) -> Vec<Cell> {
    let odds = peer_odds(field);
    covered(field).into_iter().filter(|&cell| odds[cell] == 0.0).collect()
}

#[test]
fn an_independent_engine_finishes_every_deal_without_a_guess() {
    for (width, height, mines, seeds) in
        [(9, 9, 10, 20), (16, 16, 40, 10), (30, 16, 99, 10), (30, 16, 170, 3)]
    {
        let recipe = Recipe::new(size(width, height), mines);
        for first in corner_edge_and_middle(recipe.size) {
            for seed in 0..seeds {
                let layout = dealt(&recipe, first, seed).unwrap();
                assert_eq!(layout.mines(), mines);
                assert!(!recipe.size.neighbours(first).any(|cell| layout.is_mine(cell)));
                assert!(is_won_by(&layout, first, safe_by_peer), "{first} {:#?}", layout.rows());
            }
        }
    }
}

#[test]
fn needing_a_guess_is_judged_as_by_brute_force() {
    let mut random = random(7);
    let mut verdicts = BTreeSet::new();
    for round in 0..600 {
        let first = any_cell(size(5, 3), &mut random);
        let layout = any_layout(size(5, 3), 1 + round % 5, first, &mut random);
        let safe = |field: &Field| arrangements(field, &open(field), Some(field.mines())).safe();
        let verdict = is_won_by(&layout, first, safe);
        assert_eq!(
            is_guess_free(&layout, first, &mut budget()),
            Some(verdict),
            "{:#?}",
            layout.rows()
        );
        verdicts.insert(verdict);
    }
    assert_eq!(verdicts.len(), 2);
}

#[test]
fn running_out_of_budget_is_not_a_verdict() {
    let layout = BoardFile::parse("*..\n...").unwrap().layout;
    assert_eq!(is_guess_free(&layout, at(1, 3), &mut budget()), Some(false));
    assert_eq!(is_guess_free(&layout, at(1, 3), &mut Budget::millis(0)), None);
}

#[test]
fn too_many_mines_are_refused_with_the_maximum() {
    let mut recipe = Recipe::new(size(9, 9), 81);
    let refusal = |max| Error::TooManyMines { size: "9x9".into(), mines: 81, max };
    assert_eq!(dealt(&recipe, at(1, 1), 0), Err(refusal(72)));
    recipe.first_click = FirstClick::Safe;
    assert_eq!(recipe.check(), Err(refusal(72)), "a no-guess board always begins with an opening");
    recipe.no_guess = false;
    assert_eq!(recipe.check(), Err(refusal(80)));
}

#[test]
fn any_density_ends_with_a_fair_board_or_says_that_it_found_none() {
    for (width, height) in [(1, 1), (1, 7), (2, 5), (4, 4), (9, 9)] {
        let size = size(width, height);
        let recipes = (0..size.area()).map(|mines| Recipe::new(size, mines));
        for recipe in recipes.filter(|recipe| recipe.check().is_ok()) {
            for first in corner_edge_and_middle(size) {
                match dealt(&recipe, first, 0) {
                    Ok(layout) => {
                        assert_eq!(layout.mines(), recipe.mines);
                        assert_eq!(is_guess_free(&layout, first, &mut budget()), Some(true));
                    }
                    Err(error) => {
                        assert!(width <= 2, "{recipe:?} from {first}");
                        assert_eq!(
                            error,
                            Error::NoGuessFreeBoard { size: size.to_string(), mines: recipe.mines }
                        );
                    }
                }
            }
        }
    }
}

#[test]
fn a_first_cell_off_the_board_is_refused() {
    let result = dealt(&Recipe::new(size(3, 2), 0), at(3, 1), 0);
    assert_eq!(result, Err(Error::FirstOffBoard { cell: "3,1".into(), size: "3x2".into() }));
}

#[test]
fn a_cancelled_deal_ends_without_a_board() {
    let watch = Watch::default();
    watch.cancel();
    let recipe = Recipe::new(size(255, 255), 13_400);
    let result = deal(&recipe, at(1, 1), Seed::new("deal"), &mut budget().watched(&watch));
    assert!(matches!(result, Err(Error::NoGuessFreeBoard { .. })));
}

#[test]
fn where_every_board_ends_in_a_coin_toss_none_is_dealt() {
    let result = dealt(&Recipe::new(size(4, 2), 1), at(1, 1), 0);
    assert_eq!(result, Err(Error::NoGuessFreeBoard { size: "4x2".into(), mines: 1 }));
}

#[test]
fn the_largest_board_is_dealt() {
    let layout = dealt(&Recipe::new(size(255, 255), 13_400), at(255, 255), 0).unwrap();
    assert_eq!(layout.mines(), 13_400);
    assert_eq!(is_guess_free(&layout, at(255, 255), &mut budget()), Some(true));
}

#[test]
fn where_guessing_is_allowed_every_layout_is_equally_likely() {
    // Chi-squared stays below these limits 999 times in 1,000.
    for (first_click, layouts, limit) in
        [(FirstClick::Opening, 28, 55.5), (FirstClick::Safe, 55, 91.9)]
    {
        let mut recipe = Recipe::new(size(4, 3), 2);
        (recipe.no_guess, recipe.first_click) = (false, first_click);
        let mut counts = BTreeMap::new();
        for seed in 0..200 * layouts {
            *counts.entry(dealt(&recipe, at(1, 1), seed).unwrap().rows()).or_insert(0.0) += 1.0;
        }
        assert_eq!(counts.len() as u64, layouts);
        let chi_squared: f64 =
            counts.values().map(|count| (count - 200.0) * (count - 200.0) / 200.0).sum();
        assert!(chi_squared < limit, "{chi_squared}");
    }
}

#[test]
fn an_even_spread_has_at_most_three_mines_in_any_block() {
    for (mines, no_guess) in [(99, true), (110, true), (99, false), (140, false)] {
        let mut recipe = Recipe::new(size(30, 16), mines);
        (recipe.no_guess, recipe.even_spread) = (no_guess, true);
        for seed in 0..10 {
            let layout = dealt(&recipe, at(8, 8), seed).unwrap();
            assert_eq!(layout.mines(), mines);
            for centre in recipe.size.cells() {
                let block = recipe.size.neighbours(centre).chain([centre]);
                assert!(block.filter(|&cell| layout.is_mine(cell)).count() <= 3);
            }
            assert!(!no_guess || is_guess_free(&layout, at(8, 8), &mut budget()) == Some(true));
        }
    }
}

#[test]
fn an_even_spread_that_cannot_be_had_says_so() {
    let mut recipe = Recipe::new(size(9, 9), 28);
    recipe.even_spread = true;
    assert_eq!(
        dealt(&recipe, at(5, 5), 0),
        Err(Error::EvenSpreadFailed { size: "9x9".into(), mines: 28 })
    );
}

/// Daily puzzles rely on this. If a change to the dealer or to rand alters these, players of
/// different releases get different boards on the same day.
#[test]
fn a_seed_gives_the_same_board_everywhere() {
    let id = |recipe: Recipe| {
        let layout = deal(&recipe, at(4, 4), Seed::new("春节"), &mut budget()).unwrap();
        BoardFile::new(layout, None).unwrap().to_tatham()
    };
    let mut recipe = Recipe::new(size(9, 9), 22);
    assert_eq!(id(Recipe::new(size(9, 9), 10)), "9x9:u040000004c00680002240");
    assert_eq!(
        id(Recipe::new(size(16, 16), 80)),
        "16x16:u150004820292c000c01ca104d6f7021c6a132f66e14000402081003e2eb02790"
    );
    recipe.even_spread = true;
    assert_eq!(id(recipe), "9x9:u25d4010044214a4202a48");
    (recipe.no_guess, recipe.even_spread) = (false, false);
    assert_eq!(id(recipe), "9x9:u254401006c03686802a40");
}
