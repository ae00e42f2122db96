//! The boards that are measured.

use lianlian_core::link::{Board, Deal, Pair, Recipe, Rules, Shift, Square, deal};
use lianlian_core::{Grid, Seed, Size};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};

pub(crate) fn recipe(width: usize, height: usize, kinds: usize, shift: Shift) -> Recipe {
    let mut recipe = Recipe::new(Size::new(width, height).expect("a valid size"), kinds);
    recipe.rules.shift = shift;
    recipe
}

/// A 16x9 board with every sort of special tile.
pub(crate) fn special_recipe(shift: Shift) -> Recipe {
    let mut recipe = recipe(16, 9, 36, shift);
    let counts = &mut recipe.specials;
    (counts.ice, counts.crates, counts.locks, counts.bombs) = (12, 6, 6, 3);
    recipe
}

/// The `n`th 18x8 board whose 36 kinds lie wholly at random, so that it may well be lost.
pub(crate) fn random_board(shift: Shift, n: usize) -> Board {
    let mut tiles: Vec<_> = (0..144).filter_map(|tile| Square::from_code(tile / 4 + 1)).collect();
    tiles.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(n as u64));
    let squares = Size::new(18, 8).and_then(|size| Grid::from_vec(size, tiles));
    Board::new(squares.expect("144 cells"), Rules { shift, border: true }).expect("a valid size")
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
