//! The review in a replay: its marks, proofs, practice and the way to a lesson.

use lianlian_controller::view::{Mark, Tone};
use lianlian_controller::{Action, Event, MouseButton, Start, State, Target};
use serde_json::json;

use crate::player::{FIELD, Player, TOSS, TRAP, WIDE, cell, link_board, mines_board};

/// A pause, a wrong flag, a lucky click and a mine, a second apart.
fn sloppy_game() -> Player {
    let mut player = Player::new("", mines_board(WIDE));
    player.wait(6000).types("f 1 4").wait(1000).types("f 1 6").wait(1000).types("2 8");
    player.wait(1000).types("4 5").wait(1000).keys("v");
    player
}

fn board(player: &Player) -> serde_json::Value {
    player.json()["board"].take()
}

#[test]
fn the_timeline_marks_pauses_wrong_flags_and_guesses() {
    let mut player = sloppy_game();
    player.is_told("2 needless guesses, 1 wrong flag. What cost most: ");
    let tones = Vec::from_iter(player.game.view().pins.iter().map(|pin| pin.tone));
    assert_eq!(tones, [Tone::Plain, Tone::Bad, Tone::Bad, Tone::Bad]);
    player.button(Action::Turn).is_told("A pause of 6.0 s. What there was to find: Seeing that");
    player.button(Action::Turn).is_told("A wrong flag");
    assert_eq!(player.marked(Mark::Danger), [cell(1, 6)]);
    player.button(Action::Turn).is_told("A needless guess").is_told("It went well");
    player.button(Action::Turn).is_told("the red cell");
    assert_eq!(player.state(), State::Playing, "a mark stands before its move");
    player.button(Action::Turn).is_told("A pause");
}

#[test]
fn a_click_near_a_mark_goes_there_and_its_proof_and_odds_change_nothing() {
    let mut player = sloppy_game();
    let place = player.game.view().pins[2].place;
    player.send(Event::Press(MouseButton::Left, Target::Gauge(place + 0.01))).is_told("needless");
    let before = board(&player);
    player.button(Action::Odds).button(Action::Hint).is_told("Look at");
    assert!(player.squares().iter().any(|(_, square)| square.odds == Some(0)));
    assert_eq!((board(&player), &player.json()["assisted"]), (before, &json!(false)));
    player.keys("left").is_told("Step");
    assert!(player.squares().iter().any(|(_, square)| square.odds.is_some()));
}

#[test]
fn practice_begins_at_the_position_on_show_and_ranks_apart() {
    let mut player = sloppy_game();
    let before = board(player.button(Action::Turn).button(Action::Turn));
    assert_eq!(board(player.button(Action::New)), before);
    assert!(player.game.view().title.starts_with("Practice"));
    assert_eq!(player.types("1 8").state(), State::Lost);
    let records = lianlian_controller::Records::read(&player.home);
    assert!(records.iter().last().is_some_and(|record| !record.is_ranked()));
}

#[test]
fn the_list_leads_to_the_lesson_for_what_cost_most() {
    let mut player = sloppy_game();
    let lesson = player.button(Action::Replay).items().remove(0).label;
    let title = lesson.strip_prefix("Lesson: ").unwrap();
    assert!(player.choose(&lesson).game.view().title.contains(title));
    assert_eq!(player.json()["lesson"]["solved"], 0);
}

#[test]
fn a_forced_guess_is_no_fault() {
    let mut player = Player::new("", mines_board(TOSS));
    player.types("1 4").keys("v").is_told("1 forced guess");
    assert_eq!(player.game.view().pins[0].tone, Tone::Plain);
}

#[test]
fn a_mine_that_was_taken_back_is_still_marked() {
    let mut player = Player::new("", mines_board(FIELD));
    player.types("1 4; undo").follow_hints().keys("v").is_told("1 needless guess");
    player.button(Action::Turn).is_told("A mine that could be known");
}

#[test]
fn a_link_replay_marks_its_pauses_and_the_move_that_lost_even_before_a_shuffle() {
    let mut player = Player::new("link.hints = 9", link_board(TRAP));
    player.wait(5000).types("1 6 2 6").wait(300).types("1 4 2 4; shuffle").follow_hints();
    player.keys("v").is_told("1 losing move");
    player.button(Action::Turn).is_told("A pause of 5.0 s");
    assert_eq!(player.marked(Mark::Related), [cell(1, 6), cell(2, 6)]);
    player.button(Action::Turn).is_told("The move that lost");
    assert_eq!(player.marked(Mark::Danger), [cell(1, 4), cell(2, 4)]);
    assert_eq!(player.button(Action::New).follow_hints().state(), State::Won);
}

#[test]
fn a_review_is_a_job_and_the_replay_runs_meanwhile() {
    let player = sloppy_game();
    let mut game = player.home.start("", Start::Menu);
    let content = game.home.newest(lianlian_controller::Shelf::Finished).into();
    game.send_only(Event::File { name: "game".into(), content }).is_told("Step 0 of");
    assert!(game.game.view().pins.is_empty());
    assert_eq!(game.send(Event::Tick).game.view().pins.len(), 4);
}
