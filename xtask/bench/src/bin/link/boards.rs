//! The boards that are measured.

use lianlian_core::link::{Board, Deal, Pair, Recipe, Shift, deal};
use lianlian_core::{Seed, Size};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

pub(crate) fn recipe(width: usize, height: usize, kinds: usize, shift: Shift) -> Recipe {
    let mut recipe = Recipe::new(Size::new(width, height).expect("a valid size"), kinds);
    recipe.rules.shift = shift;
    recipe
}

/// The `n`th deal of a recipe.
pub(crate) fn dealt(recipe: &Recipe, n: usize) -> Deal {
    deal(recipe, Seed::new("bench").nth(n as u64)).expect("a valid recipe")
}

/// Plays up to `moves` uniformly random moves, and says which they were.
pub(crate) fn play_randomly(board: &mut Board, moves: usize, n: usize) -> Vec<Pair> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(n as u64);
    let play = || Some(board.remove(*board.pairs().choose(&mut random)?).ok()?.pair);
    std::iter::from_fn(play).take(moves).collect()
}
