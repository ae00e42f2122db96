//! Races against computers and ghosts.

use lianlian_controller::view::Face;
use lianlian_controller::{Event, GameKind, Records, Start, State};
use lianlian_core::link::Shift;
use serde_json::{Value, json};

use crate::player::{FIELD, Player, TRAP, link_board, mines_board};

const SMALL: &str = "ui.player_name = 'Jo'\nlink.width = 6\nlink.height = 4";

fn racing(settings: &str, game: GameKind, rivals: usize, seed: u64) -> Player {
    let mut player = Player::seeded(settings, Start::SoloRace { game, rivals }, seed);
    player.types("start").wait(3000);
    player
}

pub(crate) fn of_each(player: &Player, field: &str) -> Vec<Value> {
    player.json()["race"]["players"]
        .as_array()
        .unwrap()
        .iter()
        .map(|each| each[field].clone())
        .collect()
}

/// Wins the game in play after `millis`, and races its ghost.
fn race_its_ghost(player: &mut Player, millis: u64, moves: &str) {
    assert_eq!(player.wait(millis).types(moves).state(), State::Won);
    player.keys("v g").wait(3000);
}

#[test]
fn a_race_goes_from_its_lobby_through_a_countdown_that_hides_the_board() {
    let mut player = Player::new(SMALL, Start::SoloRace { game: GameKind::Link, rivals: 2 });
    assert_eq!(
        (of_each(&player, "name"), of_each(&player, "computer")),
        (
            vec![json!("Jo"), json!("Tiger"), json!("Panda")],
            vec![json!(false), json!(true), json!(true)]
        )
    );
    let seen =
        |player: &Player| (player.json()["race"]["phase"].take(), player.json()["board"].is_null());
    assert_eq!(seen(player.types("1 1").is_told("has not begun")), (json!("lobby"), true));
    assert_eq!(seen(player.types("start").wait(2999)), (json!("countdown"), true));
    assert_eq!(seen(player.wait(501)), (json!("running"), false));
    assert_eq!(player.millis(), 500);
}

#[test]
fn nothing_helps_and_nothing_stops_the_clock() {
    for game in [GameKind::Link, GameKind::Mines] {
        let mut player = racing("", game, 1, 0);
        for line in [
            "hint", "shuffle", "undo", "redo", "rewind", "odds", "pause", "new", "restart", "start",
        ] {
            assert_eq!(player.types(line).json()["ok"], false, "{line}");
        }
        player.send(Event::Away).keys("?").wait(4000).keys("esc");
        assert_eq!((player.state(), player.millis()), (State::Playing, 4000));
    }
}

#[test]
fn the_first_to_clear_wins_the_rest_play_on_and_a_rematch_keeps_the_tally() {
    let mut player = racing(SMALL, GameKind::Link, 2, 0);
    assert_eq!(player.wait(1000).clear_board().headline(), "You win!");
    assert_eq!(of_each(&player, "place"), [json!(1), Value::Null, Value::Null]);
    assert_eq!(player.wait(60_000).json()["race"]["phase"], "over");
    assert_eq!(player.millis(), 1000);

    player.keys("enter").wait(3000).wait(500).clear_board();
    assert_eq!(player.card().unwrap().places[0], ["1. Jo", "0:00.50", "2 wins"]);
    assert!(Records::read(&player.home).iter().all(|record| !record.is_ranked()));
}

#[test]
fn whoever_has_not_finished_when_the_race_closes_is_placed_by_what_is_left() {
    let mut player = racing(SMALL, GameKind::Link, 3, 0);
    while of_each(&player, "place").iter().all(Value::is_null) {
        player.wait(1000);
    }
    player.is_told("You have 30 s to take a place").wait(30_000);
    assert_eq!((player.state(), player.headline()), (State::Lost, "Fourth place".into()));
    assert_eq!(player.types("1 1").json()["ok"], false);
}

#[test]
fn computers_finish_under_any_rules_and_the_replay_shows_every_board() {
    let links = Shift::ALL
        .map(|shift| (GameKind::Link, format!("link.kinds = 30\nlink.shift = '{}'", shift.name())));
    let mines = ["", "[mines]\nwidth = 30\nheight = 16\nmines = 99"]
        .map(|rules| (GameKind::Mines, rules.into()));
    for (seed, (game, settings)) in (0..).zip(links.into_iter().chain(mines)) {
        let mut player = racing(&settings, game, 3, seed);
        let mut places =
            Vec::from_iter(of_each(player.wait(3_600_000), "place").iter().flat_map(Value::as_u64));
        let shown = Vec::from_iter(places[1..].iter().map(|place| format!("#{place}")));
        // The third seat is the swift one.
        assert_eq!(
            (places[0], places[3], &of_each(&player, "left")[3]),
            (4, 1, &json!(0)),
            "{settings}"
        );
        places.sort();
        assert_eq!(places, [1, 2, 3, 4]);

        let mut watcher = player.home.start("", Start::ReplayLast);
        let rivals = watcher.keys("end").game.view().rivals;
        assert_eq!(Vec::from_iter(rivals.into_iter().map(|rival| rival.standing)), shown);
    }
}

#[test]
fn a_rivals_minefield_shows_progress_and_nothing_else() {
    let mut player = racing("[mines]\nwidth = 16\nheight = 16\nmines = 40", GameKind::Mines, 1, 0);
    let before = player.game.view().rivals.remove(0);
    let after = player.wait(15_000).game.view().rivals.remove(0);
    let board = after.sketch.board();
    assert!(after.done > before.done);
    let covered = board.size.cells().filter(|&cell| board.square(cell).face == Face::Covered);
    assert!((1.0 - after.done..1.25 - after.done).contains(&(covered.count() as f32 / 256.0)));
    assert!(
        board
            .size
            .cells()
            .all(|cell| matches!(board.square(cell).face, Face::Covered | Face::Number(0)))
    );
}

#[test]
fn a_mine_is_flagged_and_costs_five_seconds() {
    let mut player = Player::new("", mines_board(FIELD));
    race_its_ghost(&mut player, 60_000, "f 1 4; f 4 5; f 5 1");
    player.types("1 4").is_told("frozen for 5 s");
    assert_eq!((player.state(), &player.json()["board"][0]), (State::Playing, &json!("001F??")));
    assert_eq!(player.wait(4999).types("2 5").json()["ok"], false);
    assert_eq!(player.wait(1).types("2 5").json()["ok"], true);
}

#[test]
fn a_stuck_board_shuffles_itself_after_a_wait_and_a_ghost_takes_its_old_time() {
    let mut player = Player::new("", link_board(TRAP));
    race_its_ghost(&mut player, 9000, "hint; 2 2 2 4; 1 2 2 1; 1 1 1 4; 1 6 2 6");
    assert_eq!(player.types("1 4 2 4; 1 6 2 6").wait(1999).state(), State::Stuck);
    assert_eq!((player.wait(1).state(), player.millis()), (State::Playing, 2000));
    assert_eq!(of_each(player.wait(6999), "place")[1], Value::Null);
    assert_eq!(player.wait(1).clear_board().headline(), "Second place");
    assert_eq!(player.card().unwrap().places[0], ["1. Ghost", "0:09.00", "1 win"]);
}

#[test]
fn a_race_against_computers_waits_for_its_player_and_ends_as_it_would_have() {
    let mut steady = racing(SMALL, GameKind::Link, 2, 0);
    let mut player = racing(SMALL, GameKind::Link, 2, 0);
    player
        .wait(9000)
        .keys("esc")
        .is_told("The computers wait")
        .wait(1000)
        .keys("enter")
        .wait(600_000);
    let mut later = player.home.start(SMALL, Start::Resume);
    assert_eq!((later.wait(5000).state(), later.millis()), (State::Paused, 10_000));
    later.types("pause").wait(3_600_000);
    assert_eq!(later.card().unwrap().places, steady.wait(3_600_000).card().unwrap().places);
    assert_eq!((later.headline(), later.home.history().len()), ("Third place".into(), 1));
}

#[test]
fn a_race_against_a_ghost_that_was_left_can_be_finished_alone() {
    let mut player = Player::new("", link_board("A A B B"));
    race_its_ghost(&mut player, 60_000, "1 1 1 2; 1 3 1 4");
    player.types("1 1 1 2").keys("esc").is_told("Leave the race?").wait(1000).keys("enter");
    let mut later = player.home.start("", Start::Resume);
    later.is_told("out of this race").types("pause; 1 3 1 4");
    assert_eq!((later.state(), later.headline()), (State::Won, "Finished!".into()));
}

#[test]
fn only_first_place_is_a_win() {
    let mut player = racing(SMALL, GameKind::Link, 1, 0);
    while of_each(&player, "place")[1].is_null() {
        player.wait(1000);
    }
    assert_eq!(player.clear_board().headline(), "Second place");
    let (result, game) = (player.home.results().remove(0), player.home.history().remove(0));
    assert_eq!(
        [&result["won"], &result["place"], &game["state"]],
        [&json!(false), &json!(2), &json!("lost")]
    );
    let mut scores = player.home.start("", Start::Menu);
    scores.choose("Leaderboard").keys("enter");
    assert_eq!((scores.figure("Streak"), scores.rows().len()), ("0 (best 0)".into(), 1));
}

#[test]
fn quitting_a_race_keeps_its_clock() {
    let mut player = racing(SMALL, GameKind::Link, 1, 0);
    player.wait(1500).types("quit");
    assert_eq!(player.home.start("", Start::Resume).millis(), 1500);
}
