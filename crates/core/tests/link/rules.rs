//! Links, refusals and shifts: pictures of each rule, then random boards against the reference.

use lianlian_core::link::{Error, Path, Point, Refusal, Slide};

use super::*;

/// The corners of a path as players count them, so 0 is the outer ring.
fn corners(path: &Path) -> Vec<(i16, i16)> {
    path.corners().iter().map(|point| (point.row + 1, point.col + 1)).collect()
}

/// What the rules say of the first two like tiles.
fn link(picture: &str) -> Result<Path, Refusal> {
    let board = board(picture);
    board.link(reference::like_pairs(&board)[0])
}

#[test]
fn a_path_has_the_fewest_turns_then_the_fewest_cells() {
    let path = |picture| corners(&link(picture).unwrap());
    assert_eq!(path("AA"), [(1, 1), (1, 2)]);
    assert_eq!(path("A..A"), [(1, 1), (1, 4)]);
    assert_eq!(path("A.. / #.A"), [(1, 1), (1, 3), (2, 3)]);
    assert_eq!(path("A.# / #.A"), [(1, 1), (1, 2), (2, 2), (2, 3)]);
    assert_eq!(path("A#A / .#. / ..."), [(1, 1), (0, 1), (0, 3), (1, 3)]);
    assert_eq!(path("border: false / A#A / .#. / ..."), [(1, 1), (3, 1), (3, 3), (1, 3)]);
}

#[test]
fn a_refusal_says_why() {
    let tiles = board("AB / .#");
    assert_eq!(tiles.link(pair([1, 1, 1, 2])), Err(Refusal::DifferentKinds));
    assert_eq!(tiles.link(pair([1, 1, 1, 1])), Err(Refusal::SameTile));
    for (row, col) in [(2, 1), (2, 2), (3, 1), (255, 255)] {
        assert_eq!(tiles.link(pair([1, 1, row, col])), Err(Refusal::NoTile(cell(row, col))));
        assert!(!tiles.can_link(pair([row, col, row, col])));
    }
    let Err(Refusal::TooManyTurns(route)) = link("border: false / A.# / #.. / ##A") else {
        panic!()
    };
    assert_eq!(corners(&route), [(1, 1), (1, 2), (2, 2), (2, 3), (3, 3)]);

    let by = vec![cell(1, 2), cell(1, 3), cell(2, 1), cell(2, 4), cell(3, 2), cell(3, 3)];
    assert_eq!(link("A### / B.A# / .##."), Err(Refusal::WalledIn { tile: cell(2, 3), by }));
}

#[test]
fn each_shift_moves_tiles_its_own_way() {
    for (shift, expected) in [
        ("none", ".... / .12. / .34. / ...."),
        ("down", ".... / .... / .12. / .34."),
        ("up", ".12. / .34. / .... / ...."),
        ("left", ".... / 12.. / 34.. / ...."),
        ("right", ".... / ..12 / ..34 / ...."),
        ("split-vertical", ".12. / .... / .... / .34."),
        ("split-horizontal", ".... / 1..2 / 3..4 / ...."),
        ("gather-vertical", ".... / .12. / .34. / ...."),
        ("shear-horizontal", ".... / 12.. / ..34 / ...."),
        ("shear-vertical", "..2. / ..4. / .1.. / .3.."),
        ("outward", "1..2 / .... / .... / 3..4"),
    ] {
        let mut tiles = board(&format!("shift: {shift} / 99.. / .12. / .34. / ...."));
        tiles.remove(pair([1, 1, 1, 2])).unwrap();
        assert_eq!(tiles.squares(), board(expected).squares(), "{shift}");
    }
}

#[test]
fn a_tile_that_slides_twice_is_reported_once() {
    let mut tiles = board("shift: inward / 1... / .... / 99.. / ....");
    let slides = tiles.remove(pair([3, 1, 3, 2])).unwrap().slides;
    assert_eq!(slides, [Slide { from: cell(1, 1), to: cell(2, 2) }]);
}

#[test]
fn the_largest_board_links_around_its_far_sides() {
    let ends = [cell(1, 60), cell(60, 60), cell(60, 1)];
    let square = |cell| Square::from_code(if ends.contains(&cell) { 1 } else { -1 }).unwrap();
    let largest = Board::new(Grid::from_fn(size(60, 60), square), Rules::default()).unwrap();
    assert_eq!(largest.pairs(), [pair([1, 60, 60, 60]), pair([60, 1, 60, 60])]);
    assert_eq!(largest.check_even(), Err(Error::OddKind { kind: 1, count: 3 }));
    let too_large = Board::new(Grid::from_fn(size(61, 2), square), Rules::default());
    assert_eq!(too_large, Err(Error::TooLarge { width: 61, height: 2, max: 60 }));
}

/// The turns and steps of a path, after checking that it joins `pair` through open cells.
fn walk(board: &Board, pair: Pair, path: &Path) -> (usize, usize) {
    let (mut at, mut steps) = (Point::from(pair.0), 0);
    assert_eq!(path.corners()[0], at);
    for &corner in &path.corners()[1..] {
        assert!((corner.row == at.row) != (corner.col == at.col));
        while at != corner {
            assert!(steps == 0 || reference::is_open(board, at));
            at.row += (corner.row - at.row).signum();
            at.col += (corner.col - at.col).signum();
            steps += 1;
        }
    }
    assert_eq!(at, pair.1.into());
    (path.turns(), steps)
}

#[test]
fn links_paths_and_move_lists_equal_a_breadth_first_search() {
    compare_links(600, 9, 24);
}

#[test]
#[ignore = "slow"]
fn full_size_links_equal_a_breadth_first_search_on_many_and_large_boards() {
    compare_links(10_000, 9, 24);
    compare_links(300, 18, 72);
    compare_links(10, 60, 400);
}

fn compare_links(boards: usize, max_side: usize, max_pairs: usize) {
    let random = &mut random(1);
    for _ in 0..boards {
        let board = random_board(random, max_side, max_pairs);
        let mut legal = Vec::new();
        for pair in reference::like_pairs(&board) {
            let best = reference::route(&board, pair);
            let links = best.is_some_and(|(turns, _)| turns <= 2);
            legal.extend(links.then_some(pair));
            assert_eq!(board.can_link(pair), links, "{board}{pair:?}");
            assert_eq!(board.can_link(Pair(pair.1, pair.0)), links, "{board}{pair:?}");
            assert_eq!(board.link(pair).is_ok(), links, "{board}{pair:?}");
            let found = match board.link(pair) {
                Ok(path) | Err(Refusal::TooManyTurns(path)) => Some(walk(&board, pair, &path)),
                Err(_) => None,
            };
            assert_eq!(found, best, "{board}{pair:?}");
        }
        assert_eq!(board.pairs(), legal, "{board}");
    }
}

#[test]
fn shifts_equal_single_steps_and_are_undone_exactly() {
    let random = &mut random(2);
    for _ in 0..1500 {
        let mut board = random_board(random, 8, 32);
        while let Some(&pair) = board.pairs().choose(random) {
            let before = board.clone();
            let removal = board.remove(pair).unwrap();
            let expected = Board::new(reference::after(&before, pair), before.rules()).unwrap();
            assert_eq!(board, expected, "{before}{pair:?}");
            assert_eq!(board.pairs(), expected.pairs(), "{before}{pair:?}");
            let mut restored = board.clone();
            restored.restore(&removal);
            assert_eq!(restored, before, "{before}{pair:?}");
            assert_eq!((restored.pairs(), restored.tiles()), (before.pairs(), before.tiles()));
        }
    }
}
