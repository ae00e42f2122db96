//! The solver among special tiles, against exhaustive search.

use lianlian_core::Budget;
use lianlian_core::link::{Verdict, solve, solve_after};

use super::special_reference::Model;
use super::*;

/// Whether `verdict` calls the board winnable, after checking any solution that it gives.
fn wins(board: &Board, verdict: Verdict) -> bool {
    match verdict {
        Verdict::Winnable(solution) => {
            assert!(Model::of(board).is_cleared_by(&solution), "{board}")
        }
        Verdict::Lost => return false,
        Verdict::Unknown => panic!("undecided:\n{board}"),
    }
    true
}

fn is_winnable(board: &Board) -> bool {
    wins(board, solve(board, &mut Budget::millis(1000)))
}

#[test]
fn a_key_is_not_mistaken_for_a_plain_tile_of_its_kind() {
    let headers = "shift: inward / border: false / locks: 3,1 / keys: 1,1";
    assert!(is_winnable(&board(&format!("{headers} / 117521 / 315763 / 544532 / 443622"))));
}

#[test]
fn a_gap_may_yet_be_filled_through_a_crate() {
    let headers = "shift: split-vertical / ice: 1,4 5,4 / crates: 1,3 2,4 6,4";
    let start = board(&format!("{headers} / 26#7 / 275# / 5334 / 43#4 / 1415 / 365#"));
    let budget = || Budget::millis(1000);
    let Verdict::Winnable(solution) = solve(&start, &mut budget()) else { panic!("{start}") };
    let (mut after, played) = (start.clone(), pair([3, 2, 3, 3]));
    after.remove(played).unwrap();
    assert!(wins(&after, solve_after(&start, &solution, &[played], &mut budget())));
}

fn small_boards(count: usize) {
    let (random, mut spoilt) = (&mut random(14), 0);
    let boards =
        std::iter::repeat_with(|| with_random_specials(random_board(random, 6, 8), random));
    for board in
        boards.filter(|board| board.tiles() >= 6 && !board.specials().is_empty()).take(count)
    {
        let expected = Model::of(&board).is_winnable();
        assert_eq!(is_winnable(&board), expected, "{board}");
        spoilt += usize::from(!expected && is_winnable(&board.with_specials(&[]).unwrap()));
    }
    assert!((count / 10..count / 2).contains(&spoilt), "specials spoilt {spoilt} boards");
}

#[test]
fn verdicts_equal_the_reference() {
    small_boards(1000);
}

#[test]
#[ignore = "slow"]
fn full_size_ten_thousand_verdicts_equal_the_reference() {
    small_boards(10_000);
}

/// Wrong pruning shows only where few orders of moves win. So this looks at each position of a
/// random game, on boards with room for moves that have nothing to do with each other.
fn games(count: usize) {
    let (random, mut verdicts) = (&mut random(15), [0, 0]);
    for shift in Shift::ALL.into_iter().cycle().take(count) {
        let size = *[size(6, 4), size(4, 6), size(8, 3), size(3, 8)].choose(random).unwrap();
        let (walls, kinds) = (2 * random.random_range(0..3), random.random_range(5..=10));
        let code = |tile: i64| if tile < walls { -1 } else { tile / 2 % kinds + 1 };
        let mut codes: Vec<_> = (0..24).map(code).collect();
        codes.shuffle(random);
        let squares = Grid::from_vec(size, codes).unwrap();
        let squares = squares.map(|&code| Square::from_code(code).unwrap());
        let start = Board::new(squares, Rules { shift, border: random.random_bool(0.8) }).unwrap();
        let start = with_random_specials(start, random);
        let solution = match solve(&start, &mut Budget::millis(1000)) {
            Verdict::Winnable(solution) => solution,
            _ => Vec::new(),
        };
        let (mut board, mut played) = (start.clone(), Vec::new());
        loop {
            let expected = reference::is_winnable(&board);
            assert_eq!(is_winnable(&board), expected, "{board}");
            let repaired = solve_after(&start, &solution, &played, &mut Budget::millis(1000));
            assert_eq!(wins(&board, repaired), expected, "{start}{played:?}");
            verdicts[usize::from(expected)] += 1;
            let Some(&pair) = board.pairs().choose(random).filter(|_| expected) else { break };
            played.push(board.remove(pair).unwrap().pair);
        }
    }
    assert!(verdicts.iter().all(|&seen| seen > count / 3), "{verdicts:?}");
}

#[test]
fn verdicts_through_a_game_equal_exhaustive_search() {
    games(2600);
}

#[test]
#[ignore = "slow"]
fn full_size_verdicts_through_many_games_equal_exhaustive_search() {
    games(39_000);
}
