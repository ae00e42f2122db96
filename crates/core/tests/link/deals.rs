//! Deals and shuffles: each has the tiles asked for, and a solution that replays.

use lianlian_core::Seed;
use lianlian_core::link::{Deal, Difficulty, Error, Recipe, deal, shuffle};

use super::*;

fn seed(n: u64) -> Seed {
    Seed::new("test").nth(n)
}

fn sorted_codes(board: &Board) -> Vec<i64> {
    let mut codes: Vec<_> = board.squares().iter().map(|(_, square)| square.code()).collect();
    codes.sort_unstable();
    codes
}

/// Which cells hold walls, tiles and nothing.
fn outline(board: &Board) -> Grid<i64> {
    board.squares().map(|square| square.code().signum())
}

fn proved(Deal { board, solution }: Deal) -> Board {
    assert!(board.is_cleared_by(&solution), "{board}");
    board
}

#[test]
fn only_a_whole_legal_solution_clears_a_board() {
    let tiles = board("border: false / ABBA");
    let (inner, outer) = (pair([1, 2, 1, 3]), pair([1, 1, 1, 4]));
    assert!(tiles.is_cleared_by(&[inner, outer]));
    for wrong in [&[outer, inner][..], &[inner], &[inner, inner], &[inner, outer, outer]] {
        assert!(!tiles.is_cleared_by(wrong));
    }
}

/// Deals 16x9 boards under each shift, and shuffles each at some point of its game.
fn deal_and_shuffle(difficulty: Difficulty, count: u64) {
    let mut recipe = Recipe::new(size(16, 9), 36);
    recipe.difficulty = difficulty;
    for shift in Shift::ALL {
        recipe.rules.shift = shift;
        for n in 0..count {
            let dealt = deal(&recipe, seed(n)).unwrap();
            let mut board = proved(dealt.clone());
            assert_eq!(board.tiles(), 144);
            for &pair in &dealt.solution[..n as usize % 72] {
                board.remove(pair).unwrap();
            }
            let shuffled = proved(shuffle(&board, seed(n)).unwrap());
            assert_eq!(outline(&shuffled), outline(&board));
            assert_eq!(sorted_codes(&shuffled), sorted_codes(&board));
        }
    }
}

#[test]
fn deals_and_shuffles_replay_under_each_shift() {
    deal_and_shuffle(Difficulty::Easy, 72);
    deal_and_shuffle(Difficulty::Normal, 288);
    deal_and_shuffle(Difficulty::Hard, 3);
}

#[test]
#[ignore = "slow"]
fn full_size_a_thousand_deals_and_shuffles_replay_under_each_shift() {
    Difficulty::ALL.into_iter().for_each(|difficulty| deal_and_shuffle(difficulty, 1000));
}

/// Daily puzzles and shared seeds depend on this. A hard deal also depends on the order in which
/// the solver searches, and on how it counts its work.
#[test]
fn a_seed_gives_the_same_board_everywhere() {
    let small = deal(&Recipe::new(size(6, 3), 5), Seed::new("春节")).unwrap().board;
    assert_eq!(small, board("245231 / 241134 / 321534"));

    let under_each_shift = |difficulty| {
        let mut recipe = Recipe::new(size(16, 9), 36);
        recipe.difficulty = difficulty;
        digest(Shift::ALL.map(|shift| {
            recipe.rules.shift = shift;
            deal(&recipe, Seed::new("春节")).unwrap().board
        }))
    };
    assert_eq!(Difficulty::ALL.map(under_each_shift), [3212451841, 3206028463, 241475529]);

    let random = &mut random(9);
    let shuffled = (0..50).filter_map(|n| shuffle(&random_board(random, 8, 24), seed(n)));
    assert_eq!(digest(shuffled.map(|deal| deal.board)), 1169305245);
}

fn digest(boards: impl IntoIterator<Item = Board>) -> u32 {
    let text: String = boards.into_iter().map(|board| board.to_string()).collect();
    text.bytes().fold(0, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
}

#[test]
fn any_recipe_gets_its_walls_and_an_even_spread_of_kinds() {
    let random = &mut random(5);
    for n in 0..1500 {
        let model = random_board(random, 7, 24);
        let mut recipe = Recipe::shaped(model.squares().clone(), 1);
        recipe.rules = model.rules();
        recipe.fill = *[1.0, 0.7].choose(random).unwrap();
        recipe.kinds = random.random_range(1..=recipe.pairs().max(1));
        recipe.difficulty = *Difficulty::ALL.choose(random).unwrap();
        let dealt = match deal(&recipe, seed(n)) {
            Ok(dealt) => proved(dealt),
            Err(Error::NoPairFits { .. }) if recipe.pairs() == 0 => continue,
            Err(Error::WallsPreventDeal { .. }) if sorted_codes(&model)[0] == -1 => continue,
            Err(error) => panic!("{error} for {model}"),
        };
        let walls = |board: &Board| outline(board).map(|&sign| sign < 0);
        assert_eq!(walls(&dealt), walls(&model));
        let mut expected: Vec<_> =
            (0..2 * recipe.pairs()).map(|tile| (tile / 2 % recipe.kinds + 1) as i64).collect();
        expected.sort_unstable();
        assert_eq!(sorted_codes(&dealt).split_off(dealt.size().area() - dealt.tiles()), expected);
        if recipe.rules.shift == Shift::None {
            let is_place = |cell| model.squares()[cell].kind().is_some();
            assert!(outline(&dealt).iter().all(|(cell, &sign)| sign < 1 || is_place(cell)));
        } else if let Some((gap, _)) = outline(&dealt).iter().find(|(_, sign)| **sign == 0) {
            assert_eq!(&reference::after(&dealt, Pair(gap, gap)), dealt.squares(), "not settled");
        }
    }
}

#[test]
fn a_recipe_counts_its_pairs_and_names_its_fault() {
    let recipe = |width, height, kinds, fill| {
        let mut recipe = Recipe::new(size(width, height), kinds);
        recipe.fill = fill;
        recipe
    };
    for percent in 0..=100 {
        assert_eq!(recipe(10, 10, 1, percent as f64 / 100.0).pairs(), percent / 2);
    }
    assert_eq!(recipe(3, 3, 1, 1.0).pairs(), 4);
    for (recipe, error) in [
        (recipe(61, 2, 1, 1.0), Error::TooLarge { width: 61, height: 2, max: 60 }),
        (recipe(1, 1, 1, 1.0), Error::NoPairFits { cells: 1, fill: 1.0 }),
        (recipe(4, 4, 0, 1.0), Error::NoKinds),
        (recipe(4, 4, 9, 1.0), Error::TooManyKinds { kinds: 9, pairs: 8 }),
        (recipe(4, 4, 1, 1.5), Error::BadFill { fill: 1.5 }),
    ] {
        assert_eq!(deal(&recipe, seed(0)), Err(error));
    }
    assert!(matches!(recipe(4, 4, 1, f64::NAN).check(), Err(Error::BadFill { .. })));
}

#[test]
fn a_shuffle_moves_tiles_only_where_walls_demand_it() {
    let shuffled = |picture| shuffle(&board(picture), seed(0)).map(proved);
    assert_eq!(shuffled("border: false / A#A"), None);
    assert_eq!(shuffled("border: false / A#A."), Some(board("border: false / .#AA")));
    assert_eq!(shuffled("A#A."), Some(board("A#A.")));
    assert_eq!(shuffled("AAB"), None);
}

#[test]
fn shuffles_keep_their_cells_whenever_exhaustive_search_can() {
    let (random, mut moved) = (&mut random(6), 0);
    for n in 0..2000 {
        let before = random_board(random, 6, 5);
        let can_stay = reference::can_be_arranged(before.squares(), before.rules());
        let Some(after) = shuffle(&before, seed(n)).map(proved) else {
            assert!(!can_stay, "{before}");
            continue;
        };
        assert_eq!(sorted_codes(&after), sorted_codes(&before));
        assert_eq!(outline(&after) == outline(&before), can_stay, "{before}");
        moved += usize::from(!can_stay);
    }
    assert!(moved > 20, "only {moved} boards needed tiles moved");
}
