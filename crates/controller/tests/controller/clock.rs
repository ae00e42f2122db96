//! The clock follows the state machine alone.

use std::time::Duration;

use lianlian_controller::view::Body;
use lianlian_controller::{Event, Start, State};

use crate::player::{FIELD, Player, ROWS, TRAP, link_board, mines_board};

#[test]
fn it_ticks_without_a_move_and_asks_to_be_woken_once_a_second() {
    let mut player = Player::new("", link_board(ROWS));
    assert_eq!(player.wait(1500).figure("Time"), "2:59");
    assert_eq!(player.game.deadline(), Some(Duration::from_secs(2)));
}

#[test]
fn a_pause_stops_it_and_hides_the_board() {
    let mut player = Player::new("", link_board(ROWS));
    player.wait(1000).types("pause").wait(60_000).types("1 1 1 2").is_told("paused");
    assert!(player.json()["board"].is_null() && player.game.deadline().is_none());
    assert!(matches!(player.game.view().body, Body::Menu(_)));
    assert_eq!(player.types("pause").wait(500).millis(), 1500);
}

#[test]
fn going_away_pauses() {
    let mut player = Player::new("", link_board(ROWS));
    player.send(Event::Away).wait(999_000);
    assert_eq!((player.state(), player.millis()), (State::Paused, 0));
    assert_eq!(player.keys("p ?").wait(5000).keys("esc").millis(), 0, "so does reading the help");
}

#[test]
fn it_stops_while_stuck_and_starts_again() {
    let mut player = Player::new("", link_board(TRAP));
    assert_eq!(player.wait(2000).types("1 4 2 4; 1 6 2 6").wait(999_000).millis(), 2000);
    assert_eq!(player.types("undo").wait(1000).millis(), 3000);
}

#[test]
fn a_restart_has_the_same_board_and_a_fresh_clock() {
    let mut player = Player::new("", Start::Link);
    let board = player.json()["board"].clone();
    player.wait(7000).types("shuffle; restart");
    assert_eq!((player.millis(), &player.json()["board"]), (0, &board));
    assert_ne!(player.types("new").json()["board"], board);
}

#[test]
fn time_runs_out_at_the_limit_however_late_the_tick() {
    let mut player = Player::new("link.time_limit = 10", link_board(ROWS));
    assert_eq!(player.types("1 1 1 2").wait(10_999).state(), State::Playing);
    player.wait(60_000).is_told("7 pairs to go");
    assert_eq!((player.state(), player.millis()), (State::Lost, 11_000));
    assert_eq!(player.types("undo; 1 3 1 4").state(), State::Lost);
}

#[test]
fn mines_starts_it_at_the_first_opening_and_may_have_a_limit() {
    let mut player = Player::new("", Start::Mines);
    assert_eq!(player.wait(5000).types("5 5").wait(1000).millis(), 1000);
    let mut timed = Player::new("mines.time_limit = 5", mines_board(FIELD));
    assert_eq!(timed.types("f 1 4").wait(5000).is_told("Time ran out").state(), State::Lost);
}
