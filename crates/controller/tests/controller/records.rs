//! The leaderboard, statistics and dailies.

use std::collections::BTreeSet;

use lianlian_controller::{GameKind, Records, Setup, Shelf, Start, State, Store};

use crate::player::{FIELD, Home, Player, config, link_board, mines_board};

/// Wins or loses a one-pair game after `seconds`.
fn finish(home: &Home, settings: &str, seconds: u64, moves: &str) -> Player {
    let mut player = home.start(&format!("{settings}\n[link]\nwidth = 2\nheight = 1"), Start::Link);
    player.wait(seconds * 1000).types(moves);
    player
}

fn index(home: &Home) -> Player {
    let mut player = home.start("", Start::Menu);
    player.choose("Leaderboard");
    player
}

/// The table that was played last.
fn leaderboard(home: &Home) -> Player {
    let mut player = index(home);
    player.keys("enter");
    player
}

#[test]
fn wins_rank_by_score_with_assisted_ones_apart() {
    let home = Home::new();
    finish(&home, "ui.player_name = '小明'", 20, "1 1 1 2");
    finish(&home, "ui.player_name = 'Zoë'", 10, "1 1 1 2").is_told("A new best!");
    finish(&home, "ui.player_name = 'slow'", 999, "");
    finish(&home, "ui.player_name = 'helped'", 0, "hint; 1 1 1 2").is_told("sets no record");
    finish(&home, "ui.player_name = 'third'", 30, "1 1 1 2").is_told("ranks 3 of 3");

    let board = leaderboard(&home);
    let places: Vec<_> = board.rows().iter().map(|row| row[..3].join(" ")).collect();
    assert_eq!(places, ["1 Zoë 352", "2 小明 332", "3 third 312", "1 (assisted) helped 372"]);
    assert_eq!(board.rows()[0][4], "2026-02-17 12:00");
    let statistics = ["Played", "Won", "Best", "Median", "Streak"].map(|name| board.figure(name));
    assert_eq!(statistics, ["5", "4", "352", "332", "2 (best 2)"]);
}

#[test]
fn a_loss_is_never_a_best() {
    let mut player = Player::new("", mines_board(FIELD));
    assert!(!player.types("1 4").message().contains("best"));
    assert!(leaderboard(&player.home).rows().is_empty());
}

#[test]
fn other_rules_have_another_table() {
    let home = Home::new();
    finish(&home, "", 1, "1 1 1 2");
    home.start("[link]\nwidth = 2\nheight = 1\nscoring.time_bonus = 9", Start::Link)
        .types("1 1 1 2");
    assert_eq!(leaderboard(&home).rows()[0][2], "1639");
    assert_eq!(leaderboard(&home).keys("right").rows().len(), 1);
}

#[test]
fn a_game_has_one_record_its_best() {
    let mut player = Player::new("", mines_board(FIELD));
    player.types("1 4; undo").follow_hints();
    let records: Vec<_> =
        Records::read(&player.home).iter().map(|record| record.describe()).collect();
    assert_eq!(records.len(), 1);
    assert!(records[0].to_string().contains("Won (assisted)"));
}

#[test]
fn a_damaged_score_file_is_named_and_new_results_go_elsewhere() {
    let home = Home::new();
    home.start("", link_board("A A")).types("1 1 1 2");
    home.add_score("1", b"nonsense\n").unwrap();
    let damaged = home.read(Shelf::Scores, "1");
    home.start("", link_board("A A")).types("1 1 1 2");
    assert_eq!(home.read(Shelf::Scores, "1"), damaged);
    assert_eq!(index(&home).is_told("scores/1 is damaged at line 2").keys("enter").rows().len(), 1);
    assert_eq!(Records::read(&home).iter().count(), 2);
}

#[test]
fn the_daily_depends_on_the_date_alone() {
    for game in [GameKind::Link, GameKind::Mines] {
        let board = |day, settings, seed| {
            let mut home = Home::new();
            home.day = day;
            let setup = Setup::new(config(settings), seed);
            home.try_start(setup, Start::Daily(game)).unwrap().json()["board"].clone()
        };
        assert_eq!(board(0, "", "a"), board(0, "link.width = 5\nmines.width = 5", "b"));
        assert_ne!(board(0, "", "a"), board(1, "", "a"));
    }
}

#[test]
fn a_daily_streak_counts_days_in_a_row() {
    let mut home = Home::new();
    for day in [0, 2, 3] {
        home.day = day;
        assert_eq!(
            home.start("", Start::Daily(GameKind::Mines)).follow_hints().state(),
            State::Won
        );
    }
    home.day = 4;
    home.start("", Start::Daily(GameKind::Mines)).is_told("Your streak: 2 days");
    home.day = 5;
    assert_eq!(leaderboard(&home).figure("Days running"), "0");
}

#[test]
fn the_median_of_an_even_count_lies_between_the_middle_two() {
    let home = Home::new();
    finish(&home, "", 10, "1 1 1 2");
    finish(&home, "", 20, "1 1 1 2");
    assert_eq!(leaderboard(&home).figure("Median"), "342");
}

#[test]
fn a_date_before_1970_is_a_date_like_any_other() {
    let mut home = Home::new();
    home.day = -30_000;
    assert_eq!(home.start("", Start::Daily(GameKind::Mines)).follow_hints().state(), State::Won);
    assert!(home.newest(Shelf::Scores).contains("1943-12-30"));
}

#[test]
fn tables_that_differ_have_titles_that_differ() {
    let home = Home::new();
    let rules = ["", "first_click = 'safe'", "win_by_flags = false", "no_guess = false"];
    for rule in rules {
        home.start(&format!("[mines]\n{rule}"), Start::Mines).types("5 5").follow_hints();
    }
    let mut player = leaderboard(&home);
    let titles = rules.map(|_| player.keys("right").game.view().tab.unwrap().label);
    assert_eq!(BTreeSet::from_iter(&titles).len(), rules.len(), "{titles:?}");
}

#[test]
fn the_index_is_grouped_and_can_leave_out_the_tables_that_rank_apart() {
    let home = Home::new();
    finish(&home, "", 1, "1 1 1 2; restart; 1 1 1 2");
    home.start("", mines_board(FIELD)).types("1 4");
    home.start("", Start::Level(Some(1))).clear_board();
    let mut player = index(&home);
    let counts = [(); 6].map(|()| player.keys("right").rows().len());
    assert_eq!(counts, [2, 1, 0, 1, 0, 4]);
    assert_eq!(player.keys("right /").rows(), [["Lianliankan 2x1", "1/1", "370"]]);
}

#[test]
fn a_score_opens_its_replay_for_as_long_as_the_game_is_kept() {
    let home = Home::new();
    finish(&home, "", 1, "1 1 1 2");
    assert_eq!(leaderboard(&home).keys("enter").game.view().title, "Replay: Lianliankan 2x1");
    home.start("", Start::Menu).choose("History").keys("d").wait(1000).keys("enter");
    leaderboard(&home).keys("enter").is_told("has been deleted");
}
