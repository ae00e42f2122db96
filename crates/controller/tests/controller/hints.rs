//! Link's hints, warnings and rewinds, which must never lead astray.

use lianlian_controller::view::Mark;
use lianlian_controller::{Action, Event, Start, State};
use lianlian_core::link::Shift;
use serde_json::json;

use crate::player::{Player, TRAP, cell, link_board};

const UNLIMITED: &str = "[link]\nhints = 'unlimited'\nwidth = 16\nheight = 9\nkinds = 36";

fn hints_clear(deals: u64) {
    for shift in Shift::ALL {
        for seed in 0..deals {
            let rules = format!("{UNLIMITED}\nshift = '{}'", shift.name());
            let mut player = Player::seeded(&rules, Start::Link, seed);
            assert_eq!(player.follow_hints().state(), State::Won, "{shift:?}, seed {seed}");
        }
    }
}

#[test]
fn hints_alone_clear_deals_under_every_shift() {
    hints_clear(3);
}

#[test]
#[ignore = "slow"]
fn full_size_hints_alone_clear_100_deals_under_every_shift() {
    hints_clear(100);
}

#[test]
fn hints_find_a_way_after_the_player_leaves_the_solution() {
    let rules = "[link]\nhints = 'unlimited'\nshift = 'down'";
    let mut strayed = 0;
    for seed in 0..10 {
        let mut player = Player::seeded(rules, Start::Link, seed);
        for column in 1..10 {
            player.types(&format!("10 {column} 10 {}", column + 1));
        }
        strayed += u32::from(player.score() > 0);
        assert_eq!(player.follow_hints().state(), State::Won, "seed {seed}");
    }
    assert!(strayed > 0);
}

#[test]
fn a_hint_in_a_lost_position_says_so_and_is_free() {
    let mut player = Player::new("", link_board(TRAP));
    player.types("1 4 2 4; hint").is_told("This position is lost");
    assert_eq!((player.score(), &player.json()["hint"]), (10, &json!(null)));
    assert!(player.offers(Action::Rewind) && player.offers(Action::Shuffle));
}

#[test]
fn the_move_that_lost_is_named_and_rewind_goes_back_to_it() {
    let mut player = Player::new("link.hints = 4", link_board(TRAP));
    let start = player.json()["board"].clone();
    player.types("1 4 2 4; 1 6 2 6").is_told("Linking 1,4 and 2,4 (move 1) lost the game");
    player.button(Action::Rewind).is_told("Rewound 2 moves");
    assert_eq!(player.json()["board"], start);
    assert_eq!(player.marked(Mark::Danger), [cell(1, 4), cell(2, 4)]);
    assert_eq!(player.follow_hints().state(), State::Won);
}

#[test]
fn the_dead_end_warning_is_optional_and_assists() {
    let mut unwarned = Player::new("", link_board(TRAP));
    assert_eq!(unwarned.types("1 4 2 4").message(), "");
    let mut warned = Player::new("link.warn_dead_end = true", link_board(TRAP));
    assert_eq!(warned.types("1 6 2 6").json()["assisted"], false);
    let mut warned = Player::new("link.warn_dead_end = true", link_board(TRAP));
    warned.types("1 4 2 4").is_told("This position is lost");
    assert_eq!(warned.json()["assisted"], true);
}

#[test]
fn a_players_own_board_gets_a_verdict() {
    Player::new("", link_board(TRAP)).is_told("can be cleared");
    Player::new("", link_board("A B . C\nB A . C")).is_told("This position is lost");
}

#[test]
fn play_goes_on_while_the_solver_runs_and_its_stale_answer_is_dropped() {
    let mut player = Player::new("link.warn_dead_end = true\nlink.hints = 4", link_board(TRAP));
    player.send_only(Event::Line("1 4 2 4".into()));
    let jobs = player.game.take_jobs();
    assert_eq!(jobs.len(), 1);
    assert_eq!(player.send_only(Event::Line("undo".into())).score(), 0);
    for job in jobs {
        player.send(Event::Answer(job.run()));
    }
    assert_eq!(player.message(), "");
    assert_eq!(player.follow_hints().state(), State::Won);
}
