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
    player.button(Action::Turn).is_told("A pause of 6.0 s. What there was to find: Finding a mine");
    player.button(Action::Turn).is_told("A wrong flag");
    assert_eq!(player.marked(Mark::Danger), [cell(1, 6)]);
    player.button(Action::Turn).is_told("A needless guess").is_told("It went well");
    player.button(Action::Turn).is_told("the × cell");
    assert_eq!(player.state(), State::Playing, "a mark stands before its move");
    player.button(Action::Turn).is_told("A pause");
}

#[test]
fn a_click_near_a_mark_goes_there_and_its_proof_and_odds_change_nothing() {
    let mut player = sloppy_game();
    let place = player.game.view().pins[2].place;
    player.send(Event::Press(MouseButton::Left, Target::Gauge(place + 0.01))).is_told("needless");
    let before = board(&player);
    player.button(Action::Odds).button(Action::Hint).is_told("The next move was at the × cell");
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

#[test]
fn a_lost_strict_game_did_not_go_well_even_if_the_slip_is_undone() {
    let mut player = Player::new("mines.strict = true", mines_board(WIDE));
    player.types("5 8; undo; 4 5").keys("v").is_told("2 needless guesses");
    player.button(Action::Turn).is_told("That counted as a mistake");
}

#[test]
fn a_proof_is_of_the_move_that_comes_next() {
    let mut player = Player::new("", mines_board(FIELD));
    player.wait(100).types("f 1 4").wait(100).types("3 5").wait(100).types("4 5").keys("v");
    player.button(Action::Hint).button(Action::Hint).is_told("So the × cell is a mine");
    assert_eq!(player.marked(Mark::Danger), [cell(1, 4)]);
    player.keys("right").button(Action::Hint).is_told("It was sure to be safe");
    let played = player.squares().into_iter().filter(|(_, square)| square.is_played);
    assert!(played.map(|(cell, _)| cell).eq([cell(3, 5)]));
}

#[test]
fn the_timeline_is_dragged_and_the_replay_plays_from_the_start() {
    let mut player = sloppy_game();
    let drag =
        |player: &mut Player, share| player.send(Event::Hover(Target::Gauge(share))).millis();
    assert_eq!(drag(&mut player, 0.5), 0, "nothing is held yet");
    player.send(Event::Press(MouseButton::Left, Target::Gauge(0.1)));
    assert_eq!([drag(&mut player, 0.5), player.wait(500).millis()], [4500; 2]);
    player.send(Event::Release(MouseButton::Left, Target::Nothing));
    assert_eq!(drag(&mut player, 0.2), 4500);
    assert_eq!(player.button(Action::Restart).wait(700).millis(), 700);
}

#[test]
fn a_replay_does_not_say_who_won() {
    let mut player = Player::new("", mines_board(FIELD));
    assert_eq!(player.follow_hints().keys("v end").headline(), "Cleared");
}
