//! The arcade run.

use lianlian_controller::{Action, Records, Shelf, Start, State, Store};
use lianlian_core::link::{Board, Pair, Rules, Shift};

use crate::player::{Home, Player};

fn label(player: &Player, action: Action) -> String {
    player.game.view().buttons.into_iter().find(|button| button.action == action).unwrap().label
}

#[test]
fn a_run_passes_every_shift_and_is_one_game_with_one_result() {
    let mut player = Player::new("", Start::Arcade);
    for (stage, shift) in (1..).zip(Shift::ALL) {
        assert_eq!(
            (&player.json()["stage"], &player.json()["shift"]),
            (&stage.into(), &shift.name().into())
        );
        assert_eq!(player.types("next").json()["ok"], false);
        let score = player.wait(1000).clear_board().score();
        assert_eq!(player.state(), State::Won);
        assert_eq!(player.types("next").json()["ok"], stage < 13);
        assert_eq!(player.score(), score);
    }
    assert!(player.card().unwrap().is_finale);
    assert_eq!((player.millis(), player.home.list(Shelf::Finished).len()), (13_000, 1));
    assert_eq!(Records::read(&player.home).iter().count(), 1);
}

#[test]
fn hints_and_shuffles_carry_over_and_a_hint_is_no_assistance() {
    let mut player = Player::new("", Start::Arcade);
    player.types("hint; shuffle; hint").clear_board().types("next");
    assert_eq!(
        [Action::Hint, Action::Shuffle].map(|action| label(&player, action)),
        ["Hint 2", "Shuffle 2"]
    );
    assert_eq!(player.types("undo").is_told("nothing to undo").json()["assisted"], false);
    player.clear_board().types("next");
    assert_eq!(
        [Action::Hint, Action::Shuffle].map(|action| label(&player, action)),
        ["Hint 3", "Shuffle 3"]
    );
}

#[test]
fn each_stage_has_its_own_countdown_and_none_runs_between_stages() {
    let mut player = Player::new("", Start::Arcade);
    player.wait(100_000).clear_board().wait(900_000).keys("enter");
    assert_eq!(
        (player.figure("Time"), player.game.view().gauge.unwrap().fill),
        ("2:45".into(), 1.0)
    );
    assert_eq!(player.wait(165_000).state(), State::Lost);

    let mut reader = player.home.start("", Start::Menu);
    let rows = reader.choose("Leaderboard").keys("enter").rows();
    assert_eq!(rows[0][2..4], ["2".into(), player.score().to_string()]);
}

#[test]
fn the_title_goes_on_with_a_run_that_was_left_between_stages() {
    let home = Home::new();
    let score = home.start("", Start::Arcade).clear_board().score();
    home.start("", Start::Mines).types("5 5");
    let mut player = home.start("", Start::Menu);
    assert_eq!(player.choose("Arcade").headline(), "Stage 1 cleared!");
    assert_eq!(
        (player.wait(600).keys("enter").json()["stage"].take(), player.score()),
        (2.into(), score)
    );
    assert_eq!(player.keys("n").is_told("Begin again").keys("esc").json()["stage"], 2);
}

#[test]
fn being_stuck_with_no_shuffle_ends_the_run() {
    let ends_stuck = |seed| {
        let mut player = Player::seeded("", Start::Arcade, seed);
        player.types("shuffle; shuffle; shuffle");
        while player.state() == State::Playing {
            let squares = serde_json::from_value(player.json()["board"].take()).unwrap();
            let Pair(first, second) = Board::new(squares, Rules::default()).unwrap().pairs()[0];
            player.types(&format!("{first} {second}"));
        }
        (player.state() != State::Won).then_some(player)
    };
    let player = (0..500).find_map(ends_stuck).unwrap();
    assert_eq!((player.state(), player.headline()), (State::Lost, "Run over".into()));
    assert_eq!(Records::read(&player.home).iter().count(), 1);
}
