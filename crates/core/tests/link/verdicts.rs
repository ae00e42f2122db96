//! The solver: known positions, random ones against exhaustive search, and its budget.

use lianlian_core::link::{Deal, Recipe, Verdict, deal, solve, solve_after};
use lianlian_core::{Budget, Seed};

use super::*;

/// Whether `verdict` calls the board winnable, after checking any solution that it gives.
fn wins(board: &Board, verdict: Verdict) -> bool {
    match verdict {
        Verdict::Winnable(solution) => assert!(board.is_cleared_by(&solution), "{board}"),
        Verdict::Lost => return false,
        Verdict::Unknown => panic!("undecided:\n{board}"),
    }
    true
}

fn is_winnable(board: &Board) -> bool {
    wins(board, solve(board, &mut Budget::millis(1000)))
}

fn classic(shift: Shift, n: u64) -> Deal {
    let mut recipe = Recipe::new(size(16, 9), 36);
    recipe.rules.shift = shift;
    deal(&recipe, Seed::new("test").nth(n)).unwrap()
}

#[test]
fn small_positions_get_their_verdicts() {
    assert!(is_winnable(&board("..")));
    assert!(is_winnable(&board("ABAB")));
    assert!(!is_winnable(&board("border: false / ABAB")));
    assert!(!is_winnable(&board("AB / BA")));
    assert!(!is_winnable(&board("AAA")));
}

#[test]
fn a_last_pair_is_safe_to_take_only_if_nothing_slides() {
    // Taking the Cs first drops the other tiles into a cross.
    for picture in ["shift: down / A. / B. / CB / CA", "shift: down / AB.C / B... / .A.C"] {
        let mut tiles = board(picture);
        assert!(is_winnable(&tiles), "{picture}");
        let last_of_the_cs =
            *tiles.pairs().iter().find(|pair| tiles.squares()[pair.0].code() == 3).unwrap();
        tiles.remove(last_of_the_cs).unwrap();
        assert!(!is_winnable(&tiles), "{picture}");
    }
}

#[test]
fn verdicts_equal_exhaustive_search() {
    let (random, mut lost) = (&mut random(7), 0);
    let boards = std::iter::repeat_with(|| random_board(random, 6, 10));
    // Crowded boards are the ones that can be lost.
    let is_crowded = |board: &Board| board.tiles() >= (board.size().area() / 2).max(6);
    for board in boards.filter(is_crowded).take(10_000) {
        let expected = reference::is_winnable(&board);
        assert_eq!(is_winnable(&board), expected, "{board}");
        lost += usize::from(!expected);
    }
    assert!(lost > 500, "only {lost} positions were lost");
}

/// Only boards as large as these have many moves that commute, which the solver tries in one order.
#[test]
fn verdicts_among_many_moves_equal_exhaustive_search_under_every_shift() {
    let (random, mut lost) = (&mut random(11), 0);
    for shift in Shift::ALL {
        for _ in 0..40 {
            let mut codes: Vec<_> = (0..30).map(|tile| tile / 2 % 11 + 1).collect();
            codes.shuffle(random);
            let squares = Grid::from_vec(size(6, 5), codes).unwrap();
            let squares = squares.map(|&code| Square::from_code(code).unwrap());
            let board = Board::new(squares, Rules { shift, border: random.random() }).unwrap();
            let expected = reference::is_winnable(&board);
            assert_eq!(is_winnable(&board), expected, "{board}");
            lost += usize::from(!expected);
        }
    }
    assert!(lost > 50, "only {lost} positions were lost");
}

#[test]
#[ignore = "slow"]
fn full_size_verdicts_late_in_real_games_equal_exhaustive_search() {
    let (random, mut lost) = (&mut random(10), 0);
    for (n, shift) in (0..3900).zip(Shift::ALL.into_iter().cycle()) {
        let mut board = classic(shift, n).board;
        while let (37.., Some(&pair)) = (board.tiles(), board.pairs().choose(random)) {
            board.remove(pair).unwrap();
        }
        let expected = reference::is_winnable(&board);
        assert_eq!(is_winnable(&board), expected, "{board}");
        lost += usize::from(!expected && !board.pairs().is_empty());
    }
    assert!(lost > 100, "only {lost} positions were lost with moves left");
}

#[test]
fn repaired_verdicts_equal_exhaustive_search() {
    let random = &mut random(8);
    for _ in 0..3000 {
        let before = random_board(random, 6, 10);
        let Verdict::Winnable(solution) = solve(&before, &mut Budget::millis(100)) else {
            continue;
        };
        let (mut board, mut played) = (before.clone(), Vec::new());
        while let Some(&pair) = board.pairs().choose(random) {
            played.push(board.remove(pair).unwrap().pair);
            let verdict = solve_after(&before, &solution, &played, &mut Budget::millis(100));
            assert_eq!(wins(&board, verdict), reference::is_winnable(&board), "{before}{played:?}");
        }
    }
}

#[test]
fn following_a_solution_needs_no_budget() {
    for shift in Shift::ALL {
        let Deal { board, solution } = classic(shift, 0);
        for (played, rest) in (0..=solution.len()).map(|moves| solution.split_at(moves)) {
            let verdict = solve_after(&board, &solution, played, &mut Budget::millis(0));
            assert_eq!(verdict, Verdict::Winnable(rest.to_vec()));
        }
    }
}

#[test]
fn an_empty_budget_or_an_illegal_move_gives_no_verdict() {
    let Deal { board, solution } = classic(Shift::Down, 0);
    assert_eq!(solve(&board, &mut Budget::millis(0)), Verdict::Unknown);
    let played = [pair([1, 1, 200, 200])];
    assert_eq!(solve_after(&board, &solution, &played, &mut Budget::millis(9)), Verdict::Unknown);
}
