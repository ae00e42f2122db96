//! Deals and shuffles with special tiles: each has what was asked for, and the reference clears it.

use lianlian_core::Seed;
use lianlian_core::link::{Deal, Difficulty, Error, Recipe, deal, shuffle};

use super::special_reference::Model;
use super::*;

fn seed(n: u64) -> Seed {
    Seed::new("test").nth(n)
}

fn with_counts(mut recipe: Recipe, counts: [usize; 4]) -> Recipe {
    let it = &mut recipe.specials;
    [it.ice, it.crates, it.locks, it.bombs] = counts;
    recipe
}

fn counts(board: &Board) -> [usize; 4] {
    ["ice", "crate", "lock", "bomb"].map(|name| cells_of(board, name).len())
}

fn proved(Deal { board, solution }: Deal) -> Board {
    assert!(Model::of(&board).is_cleared_by(&solution), "{board}");
    board
}

fn kinds(board: &Board) -> Vec<u32> {
    let tiles = board.squares().iter().filter_map(|(_, square)| square.kind());
    let mut kinds: Vec<_> = tiles.map(|kind| kind.number()).collect();
    kinds.sort_unstable();
    kinds
}

/// Plays up to so many random `moves`, and then shuffles.
fn play_and_shuffle(mut board: Board, moves: usize, random: &mut Random) -> (Board, Option<Board>) {
    for _ in 0..moves {
        let Some(&pair) = board.pairs().choose(random) else { break };
        board.remove(pair).unwrap();
    }
    let shuffled = shuffle(&board, seed(random.random())).map(proved);
    if let Some(shuffled) = &shuffled {
        assert_eq!(kinds(shuffled), kinds(&board));
        for name in ["key", "bomb"] {
            assert_eq!(cells_of(shuffled, name).len(), cells_of(&board, name).len(), "{board}");
        }
    }
    (board, shuffled)
}

fn deal_and_shuffle(count: u64) {
    let (random, mut had, mut kept) = (&mut random(17), 0, 0);
    for shift in Shift::ALL {
        for n in 0..count {
            let asked = [24, 12, 12, 4].map(|most| random.random_range(0..=most));
            let mut recipe = with_counts(Recipe::new(size(16, 9), 36), asked);
            (recipe.rules.shift, recipe.difficulty) = (shift, Difficulty::ALL[n as usize % 3]);
            let board = proved(deal(&recipe, seed(n)).unwrap());
            assert_eq!((counts(&board), board.tiles()), (asked, (144 - asked[1]) / 2 * 2));
            assert_eq!(cells_of(&board, "key").len(), 2 * asked[2].min(1));
            let mut fuses = board.specials().into_iter().filter_map(|placed| placed.special.fuse());
            assert!(fuses.all(|fuse| (4..=20).contains(&fuse)), "{board}");

            let (before, after) = play_and_shuffle(board, random.random_range(0..72), random);
            had += before.specials().len();
            kept += after.unwrap().specials().len();
        }
    }
    assert!(kept * 100 >= had * 99, "shuffles kept {kept} of {had} specials");
}

#[test]
fn deals_and_shuffles_replay_under_each_shift() {
    deal_and_shuffle(15);
}

#[test]
#[ignore = "slow"]
fn full_size_a_thousand_deals_and_shuffles_replay_under_each_shift() {
    deal_and_shuffle(1000);
}

#[test]
fn any_recipe_is_dealt_as_asked_or_refused() {
    let (random, mut dealt) = (&mut random(18), 0);
    for n in 0..1000 {
        let model = random_board(random, 8, 32);
        let asked = [5, 8, 5, 5].map(|part| random.random_range(0..=model.tiles() / part));
        let mut recipe = with_counts(Recipe::shaped(model.squares().clone(), 1), asked);
        recipe.rules = model.rules();
        recipe.kinds = random.random_range(1..=recipe.pairs().max(1));
        recipe.difficulty = *Difficulty::ALL.choose(random).unwrap();
        let Ok(board) = deal(&recipe, seed(n)).map(proved) else { continue };
        assert_eq!((counts(&board), board.tiles()), (asked, 2 * recipe.pairs()));
        let is_wall = |cell| model.squares()[cell] == Square::Wall;
        assert!(!cells_of(&board, "crate").into_iter().any(is_wall));
        let (before, after) = play_and_shuffle(board, random.random_range(0..32), random);
        assert!(after.is_some(), "{before}");
        dealt += 1;
    }
    assert!(dealt > 800, "only {dealt} recipes were dealt");
}

#[test]
fn impossible_counts_name_their_cause() {
    let refusal = |counts| deal(&with_counts(Recipe::new(size(4, 2), 1), counts), seed(0)).err();
    assert_eq!(refusal([0, 7, 0, 0]), Some(Error::TooManyCrates { crates: 7, max: 6 }));
    assert_eq!(refusal([0, 0, 7, 0]), Some(Error::TooManySpecials { specials: 9, tiles: 8 }));
    let specials = usize::MAX;
    assert_eq!(refusal([specials, 0, 1, 1]), Some(Error::TooManySpecials { specials, tiles: 8 }));
    assert_eq!(refusal([7, 0, 0, 0]), Some(Error::TooMuchIce { ice: 7, most: 6 }));
    assert_eq!([[6, 0, 0, 2], [0, 0, 6, 0], [0, 0, 0, 8]].map(refusal), [None, None, None]);

    let mut parted = Recipe::shaped(board("A#A#A").squares().clone(), 1);
    parted.rules.border = false;
    let refused = deal(&with_counts(parted, [0, 1, 0, 0]), seed(0));
    assert_eq!(refused, Err(Error::CratesPreventDeal { crates: 1 }));
}

#[test]
fn a_shuffle_leads_out_of_any_dead_end() {
    let shuffled = |board: Board| proved(shuffle(&board, seed(0)).unwrap());
    assert_eq!(shuffled(board("ice: 1,1 1,2 / AA")), board("AA"));
    assert_eq!(counts(&shuffled(board("ice: 1,1 1,2 1,3 1,4 / AABB"))), [2, 0, 0, 0]);
    assert_eq!(counts(&shuffled(board("keys: 1,1 / locks: 1,2 1,3 / AABB"))), [0, 0, 2, 0]);
    assert_eq!(shuffled(board("border: false / crates: 1,2 / A#A")), board("border: false / A.A"));

    let mut burnt = board("bombs: 1,3=1 / AABB");
    burnt.remove(pair([1, 1, 1, 2])).unwrap();
    assert_eq!(shuffled(burnt), board("bombs: 1,3=5 / ..22"));
    assert_eq!(shuffled(board("bombs: 1,1=40 / AA")), board("bombs: 1,1=40 / AA"));
}

#[test]
fn specials_lie_apart_and_mostly_in_mirror_images() {
    let (mut touching, mut mirrored) = (0, 0);
    for n in 0..50 {
        let recipe = with_counts(Recipe::new(size(16, 9), 36), [10, 0, 0, 0]);
        let ice = cells_of(&deal(&recipe, seed(n)).unwrap().board, "ice");
        let count =
            |other: fn(Cell) -> Cell| ice.iter().filter(|&&at| ice.contains(&other(at))).count();
        touching +=
            count(|at| Cell::new(at.row + 1, at.col)) + count(|at| Cell::new(at.row, at.col + 1));
        mirrored += count(|at| Cell::new(at.row, 15 - at.col));
    }
    // By chance there would be about 58 and 31.
    assert!(touching < 5 && mirrored > 480, "{touching} touch, and {mirrored} are mirrored");
}
