//! Imports, second tabs and power cuts, one case at a time. `travel` tries them in any order.

use std::rc::Rc;

use lianlian_controller::internal::Backup;
use lianlian_controller::{Event, GameKind, Shelf, Start, State, Store};
use serde_json::{Value, json};

use crate::disk::Disk;
use crate::network::Network;
use crate::player::{FIELD, Home, Player, ROWS, link_board, mines_board};

fn device(number: u32) -> Home {
    Home::on(Rc::new(Disk::new(false)), number << 16)
}

fn resume(home: &Home) -> Player {
    let mut player = home.start("", Start::Resume);
    player.types("pause");
    player
}

/// For each result, whether it is a win and how the game that it names has ended.
fn verdicts(home: &Home) -> Vec<(Value, Value)> {
    let history = home.history();
    let state = |id: &Value| history.iter().find(|game| game["id"] == *id).map(|it| &it["state"]);
    home.results().iter().map(|it| (it["won"].clone(), json!(state(&it["id"])))).collect()
}

fn win_and_lose(winner: &mut Player, loser: &mut Player) {
    assert_eq!(winner.wait(700).types("f 1 4; f 4 5; f 5 1").state(), State::Won);
    loser.wall += 60;
    assert_eq!(loser.wait(900).types("1 4").state(), State::Lost);
}

#[test]
fn a_copy_that_is_won_and_one_that_is_lost_are_two_games_each_with_its_result() {
    // Which of the two keeps its name goes by a checksum.
    for millis in 0..8 {
        let (one, other) = (device(1), device(2));
        one.start("", mines_board(FIELD)).types("2 4").wait(millis).types("2 5");
        other.import(&one);
        win_and_lose(&mut resume(&one), &mut resume(&other));
        assert_eq!(one.import(&other), "Added 1 game and 1 result.");
        assert_eq!(other.import(&one), "Added 1 game and 1 result.");
        for (home, from) in [(&one, &other), (&other, &one)] {
            assert_eq!(home.import(from), "Added 0 games and 0 results.");
            assert_eq!(
                verdicts(home),
                [(json!(true), json!("won")), (json!(false), json!("lost"))]
            );
            assert_eq!((home.history(), home.history().len()), (from.history(), 2));
        }
    }
}

#[test]
fn two_tabs_that_finish_one_game_each_keep_their_result() {
    for millis in 0..8 {
        let home = device(1);
        home.start("", mines_board(FIELD)).types("2 4").wait(millis).types("2 5");
        win_and_lose(&mut resume(&home), &mut resume(&home));
        assert_eq!(verdicts(&home), [(json!(true), json!("won")), (json!(false), json!("lost"))]);
        assert_eq!(
            Vec::from_iter(home.results().iter().map(|it| it["retry"].clone())),
            [false, true]
        );
    }
}

#[test]
fn a_tab_that_only_looks_on_makes_no_second_game() {
    let home = device(1);
    home.start("", link_board(ROWS)).types("1 1 1 2");
    let mut idle = resume(&home);
    resume(&home).clear_board();
    idle.wait(20_000).types("quit");
    assert_eq!(verdicts(&home), [(json!(true), json!("won"))]);
    assert_eq!(home.history().len(), 1);
}

#[test]
fn a_result_outlives_its_game_and_names_no_other() {
    let (one, other) = (device(1), device(2));
    one.start("", mines_board(FIELD)).types("2 4");
    other.import(&one);
    win_and_lose(&mut resume(&one), &mut resume(&other));
    one.remove(Shelf::Finished, &one.list(Shelf::Finished)[0]).unwrap();
    one.import(&other);
    assert_eq!(verdicts(&one), [(json!(true), Value::Null), (json!(false), json!("lost"))]);
}

#[test]
fn what_was_played_long_ago_does_not_become_the_newest() {
    let (mut old, home) = (device(1), device(2));
    old.day = -30;
    old.start("", Start::Arcade).types("hint");
    old.start("", link_board("A A")).wait(999_000);
    home.start("", Start::Arcade).clear_board().types("next");
    home.start("", link_board("A A")).types("1 1 1 2");
    home.import(&old);
    assert_eq!(Vec::from_iter(home.results().iter().map(|it| it["won"].clone())), [false, true]);
    home.start("", Start::Menu).choose("History").keys("x").wait(1000).keys("enter");
    assert_eq!(home.start("", Start::Arcade).json()["stage"], 2);
    assert_eq!(home.list(Shelf::Unfinished).len(), 1);
}

#[test]
fn what_is_played_after_the_clock_has_gone_back_is_still_the_newest() {
    let mut home = device(1);
    for (day, score) in [(400, 10), (0, 30)] {
        home.day = day;
        home.start("", link_board("A A")).wait(score * 1000).types("1 1 1 2");
        home.start("", link_board(ROWS)).types(if day > 0 {
            "1 1 1 2"
        } else {
            "1 1 1 2; 2 1 2 2"
        });
        assert_eq!(home.start("", Start::Resume).score(), score);
        assert_eq!(home.results().pop().unwrap()["millis"], score * 1000);
    }
}

#[test]
fn a_daily_has_one_first_try_whatever_is_imported() {
    let (winner, looker, second) = (device(1), device(2), device(3));
    let daily = |home: &Home| home.start("", Start::Daily(GameKind::Link));
    daily(&winner).clear_board();
    daily(&looker);
    winner.import(&looker);
    resume(&winner).clear_board().is_told("You had seen this board");
    daily(&second).wait(60_000).clear_board();
    winner.import(&second);
    let results = winner.results();
    assert_eq!((results.len(), results.iter().filter(|it| it["retry"] == false).count()), (3, 1));
}

#[test]
fn no_export_holds_a_seat_and_no_import_takes_one() {
    let mut network = Network::new("", GameKind::Link, 0, 0);
    let home = network.player(0).home.clone();
    let seats = String::from_utf8(home.read(Shelf::Notes, "seats").unwrap()).unwrap();
    assert!(!String::from_utf8(Backup::of(&home).content).unwrap().contains("race="));

    let label = json!({ "lianlian": "export", "version": 1, "files": 1 });
    let content =
        format!("{label}\n{}\n", json!({ "shelf": "notes", "name": "seats", "text": seats }));
    let mut player = Player::new("", Start::Menu);
    player
        .send(Event::File { name: "old".into(), content: content.into() })
        .is_told("Added 0 games");
    assert!(player.home.is_empty(Shelf::Notes));
}

#[test]
fn what_was_earned_outlasts_a_power_cut_and_a_move_waits_for_no_sync() {
    let disk = Disk::new(true);
    let home = Home::on(Rc::new(disk.clone()), 0);
    home.start("", link_board(ROWS)).types("1 1 1 2").wait(6000).types("1 3 1 4");
    assert_eq!(disk.syncs(), 0);
    home.start("", Start::Level(Some(1))).clear_board();
    disk.cut_power();
    assert_eq!(home.results()[0]["stars"], 3);
    home.start("", Start::Arcade).clear_board();
    disk.cut_power();
    assert_eq!(home.start("", Start::Arcade).state(), State::Won);
}
