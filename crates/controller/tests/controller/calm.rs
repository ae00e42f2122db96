//! Calm play: no countdown, and stars and tables of its own.

use lianlian_controller::view::ItemValue;
use lianlian_controller::{Action, GameKind, Setup, Shelf, Start, State};

use crate::player::*;

const CALM: &str = "ui.calm = true\nui.player_name = 'Mei'";

#[test]
fn the_switch_is_on_a_newcomers_title_and_is_kept() {
    let home = Home::new();
    assert!(home.reload().choose("Calm play").game.look().is_calm);
    assert!(home.reload().game.look().is_calm);
}

#[test]
fn a_game_stays_calm_when_the_switch_goes_off_and_ranks_apart() {
    let home = Home::new();
    home.start(CALM, link_board(ROWS)).wait(3_600_000).types("1 1 1 2; quit");
    let other = Home::new();
    other.import(&home);
    for home in [home, other] {
        let mut player = home.start("ui.player_name = 'Mei'", Start::Resume);
        assert_eq!(player.types("pause").wait(3_600_000).clear_board().state(), State::Won);
        assert!(!player.message().contains("record"), "{}", player.message());
        let result = &home.results()[0];
        assert_eq!((&result["calm"], &result["score"]), (&true.into(), &player.score().into()));
        assert!(home.reload().choose("Leaderboard").rows()[0][0].contains("calm play"));
        let watched = player.button(Action::Replay).keys("end");
        assert_eq!(watched.state(), State::Won);
    }
}

#[test]
fn switching_it_on_in_a_game_stops_the_countdown_but_revives_no_loss() {
    for (millis, state) in [(1000, State::Playing), (999_000, State::Lost)] {
        let home = Home::new();
        let mut player = home.start("", link_board(ROWS));
        player.types("1 1 1 2").wait(millis).keys("esc").choose("Settings").choose("Calm play");

        drop(player);
        match state {
            State::Lost => assert_eq!(home.history()[0]["state"], "lost"),
            _ => assert_eq!(
                home.start(CALM, Start::Resume).types("pause").wait(999_000).state(),
                state
            ),
        }
    }
}

#[test]
fn a_copy_that_was_only_opened_in_calm_play_is_still_the_same_game() {
    let (home, other) = (Home::new(), Home::on(Setup::new(config(""), "").store.into(), 100));
    home.start("", link_board(ROWS)).types("1 1 1 2; quit");
    other.import(&home);
    other.start(CALM, Start::Resume).types("pause; quit");
    assert!(other.newest(Shelf::Unfinished).contains("calm"));
    home.start("", Start::Resume).types("pause; 1 3 1 4; quit");
    home.import(&other);
    assert_eq!(home.history().len(), 1);
}

#[test]
fn its_stars_need_no_speed_and_only_the_win_counts_outside_it() {
    let home = Home::new();
    let level =
        |settings, number| home.start(settings, Start::LevelOf(GameKind::Link, Some(number)));
    let stars = |player: &Player| player.game.view().message.unwrap().stars;
    level(CALM, 1).clear_board();
    assert_eq!(stars(level(CALM, 2).wait(3_600_000).clear_board()), Some(3));
    assert_eq!(stars(level(CALM, 3).types("shuffle").clear_board()), Some(2));
    for (settings, earned) in [(CALM, 3), ("", 1)] {
        let map = home.start(settings, Start::Menu).choose("Campaign").items();
        assert_eq!(map[1].value, ItemValue::Stars(earned));
        assert!(map[3].enabled);
    }
}
