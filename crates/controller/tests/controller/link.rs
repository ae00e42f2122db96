//! Selecting, scoring, undo and shuffles.

use lianlian_controller::view::{Body, Face, Mark, Square};
use lianlian_controller::{Action, MouseButton, Start, State};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use crate::player::{Player, ROWS, TRAP, cell, link_board};

#[test]
fn picking_selects_deselects_and_ignores_gaps() {
    let mut player = Player::new("", link_board(TRAP));
    assert_eq!(player.types("1 1").json()["selected"], json!([1, 1]));
    assert_eq!(player.types("1 3").json()["selected"], json!([1, 1]));
    assert_eq!(player.types("1 1").json()["selected"], json!(null));
}

#[test]
fn a_refused_pair_is_explained_and_its_second_tile_selected() {
    let mut player = Player::new("", link_board(TRAP));
    player.types("1 1; 1 2").is_told("different kinds");
    assert_eq!(player.json()["selected"], json!([1, 2]));

    player.types("2 1").is_told("needs 3 turns");
    let Body::Board(board) = player.game.view().body else { panic!() };
    assert!(board.route.is_some_and(|route| !route.legal && route.corners.len() == 5));
}

#[test]
fn a_refusal_is_quiet_and_names_cells_only_to_those_who_see_no_board() {
    let mut player = Player::new("", link_board(". B . .\nB A C A\n. C . ."));
    player.types("2 2 2 4").is_told("2,2 is walled in");
    player.press(MouseButton::Left, cell(2, 2)).press(MouseButton::Left, cell(2, 4));
    assert_eq!(player.message(), "No path joins those two yet.");
    assert_eq!(player.marked(Mark::Danger), []);
    assert!(player.json()["message"].to_string().contains("2,2 is walled in"));
}

#[test]
fn a_right_click_marks_a_kind() {
    let mut player = Player::new("", link_board(TRAP));
    player.press(MouseButton::Right, cell(1, 2));
    assert_eq!(player.marked(Mark::Related), [cell(1, 2), cell(2, 1)]);
    assert_eq!(player.press(MouseButton::Right, cell(2, 1)).marked(Mark::Related), []);
}

#[test]
fn a_combo_grows_inside_its_window_up_to_the_cap() {
    let mut player = Player::new("link.scoring.combo_cap = 3", link_board(ROWS));
    let pairs =
        [(0, "1 1 1 2"), (3999, "1 3 1 4"), (0, "2 1 2 2"), (0, "2 3 2 4"), (4001, "3 1 3 2")];
    let scores = pairs.map(|(pause, pair)| player.wait(pause).types(pair).score());
    assert_eq!(scores, [10, 30, 60, 90, 100]);
}

#[test]
fn time_left_is_a_bonus_and_a_penalty_at_zero_leaves_no_debt() {
    let mut player = Player::new("link.time_limit = 60", link_board("A A"));
    assert_eq!(player.types("hint").score(), 0);
    assert_eq!(player.wait(11_000).types("1 1 1 2").score(), 10 + 2 * 50);
}

#[test]
fn undo_and_redo_gain_neither_points_nor_time() {
    let mut player = Player::new("", link_board(ROWS));
    player.types("1 1 1 2; 1 3 1 4");
    let before = (player.score(), player.figure("Time"), player.json()["board"].clone());
    player.types("undo");
    assert_eq!((player.score(), player.figure("Time")), (10, "3:01".into()));
    player.types("undo; undo").is_told("nothing to undo");
    player.types("redo; redo; redo").is_told("nothing to redo");
    assert_eq!((player.score(), player.figure("Time"), player.json()["board"].clone()), before);
    assert_eq!(player.types("2 1 2 2").score(), 40, "undo ends the combo");
    assert_eq!(player.json()["assisted"], true);
}

#[test]
fn spent_hints_and_shuffles_stay_spent() {
    let mut player = Player::new("[link]\nhints = 1\nshuffles = 1", link_board(ROWS));
    player.types("shuffle; undo; shuffle").is_told("No shuffles are left");
    player.types("hint; 1 1 1 2; undo; hint").is_told("No hints are left");
}

#[test]
fn a_stuck_game_says_so_at_once_and_offers_a_way_on() {
    let mut player = Player::new("", link_board(TRAP));
    assert_eq!(player.types("1 4 2 4; 1 6 2 6").state(), State::Stuck);
    assert!([Action::Shuffle, Action::Undo, Action::Rewind].iter().all(|&way| player.offers(way)));
    assert_eq!(player.button(Action::Shuffle).follow_hints().state(), State::Won);
}

#[test]
fn the_end_of_a_game_is_judged_on_the_settled_board() {
    let board = "
        B . . #
        A # . B
        A # # #";
    // Once the left B has fallen, its path needs a third turn.
    let mut still = Player::new("link.border = false", link_board(board));
    let mut falling = Player::new("[link]\nborder = false\nshift = 'down'", link_board(board));
    assert_eq!(still.types("2 1 3 1").figure("Can link"), "1");
    assert_eq!(falling.types("2 1 3 1").state(), State::Stuck);
}

#[test]
fn relaxed_play_is_one_step_from_the_menu_and_shuffles_by_itself() {
    let mut player = Player::new("link.hints = 0", Start::Menu);
    assert_eq!(player.choose("Relaxed").wait(9_000_000).follow_hints().state(), State::Won);

    let mut player = Player::new("link.time_limit = 0", link_board(TRAP));
    player.types("1 4 2 4; 1 6 2 6").is_told("the tiles were shuffled");
    assert_eq!((player.state(), player.score()), (State::Playing, 30));
}

#[test]
fn a_shuffle_that_walls_forbid_costs_nothing() {
    let mut player = Player::new("link.border = false", link_board("A # A # B B"));
    player.types("1 5 1 6");
    let mut walled = Player::new("link.border = false", link_board("A # A"));
    walled.types("shuffle").is_told("cost nothing");
    assert_eq!(walled.json()["ok"], false);
    assert_eq!(
        player.types("shuffle").state(),
        State::Playing,
        "the tiles move to where they link"
    );
}

#[test]
fn wild_clicking_keeps_every_kind_even_and_the_selection_on_a_tile() {
    let rules = "[link]\nwidth = 5\nheight = 4\nkinds = 3\nshift = 'inward'";
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut wins = 0;
    for seed in 0..20 {
        let mut player = Player::seeded(rules, Start::Link, seed);
        for _ in 0..400 {
            let at = cell(random.random_range(1..=4), random.random_range(1..=5));
            let report = player.press(MouseButton::Left, at).json();
            let board: Vec<Vec<i64>> = serde_json::from_value(report["board"].clone()).unwrap();
            for kind in 1..=3 {
                assert_eq!(board.iter().flatten().filter(|&&code| code == kind).count() % 2, 0);
            }
            if let Some(cell) = player.game.report().unwrap().selected {
                assert!(board[usize::from(cell.row)][usize::from(cell.col)] > 0);
            }
        }
        wins += u32::from(player.state() == State::Won);
    }
    assert!(wins > 0, "the clicks must get somewhere");
}

#[test]
fn a_streak_outgrows_the_combo_earns_praise_and_drains() {
    let mut player = Player::new("link.scoring.combo_cap = 2", link_board(ROWS));
    player.types("1 1 1 2; 1 3 1 4; 2 1 2 2; 2 3 2 4").is_told("Nice! 4 in a row.");
    assert_eq!((player.figure("Combo"), player.score()), ("×2".into(), 70));
    let streak = |cue| match cue {
        lianlian_controller::Cue::Linked { streak, praise, .. } => Some((streak, praise.is_some())),
        _ => None,
    };
    let streaks = Vec::from_iter(player.game.take_cues().into_iter().filter_map(streak));
    assert_eq!(streaks, [(1, false), (2, false), (3, true), (4, false)]);
    let timer = |player: &Player| player.game.view().status.iter().find_map(|figure| figure.timer);
    assert_eq!(timer(player.wait(3000)), Some(0.25));
    assert_eq!((timer(player.wait(1000)), player.message()), (None, String::new()));
}

#[test]
fn small_boards_vary_their_faces_but_for_letters() {
    let lowest = |settings, seed| {
        let squares = Player::seeded(settings, Start::Link, seed).squares().into_iter();
        let face = |(_, square): (_, Square)| {
            if let Face::Tile(face) = square.face { Some(face) } else { None }
        };
        let faces = std::collections::BTreeSet::from_iter(squares.filter_map(face));
        assert!(faces.len() == 8 && faces.last() < Some(&42), "{faces:?}");
        faces.first().copied()
    };
    assert!((1..9).any(|seed| lowest("", seed) != lowest("", 0)));
    assert!((0..9).all(|seed| lowest("ui.tiles = 'ascii'", seed) == Some(0)));
}
