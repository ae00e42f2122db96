//! Playing Mines: the mouse, chords, the ways to win, and what the game explains.

use lianlian_controller::MouseButton::{Left, Middle, Right};
use lianlian_controller::view::{Face, Mark};
use lianlian_controller::{Event, Start, State, Target};
use serde_json::json;

use crate::player::{FIELD, Player, TOSS, cell, mines_board};

fn field() -> Player {
    Player::new("", mines_board(FIELD))
}

fn face(player: &Player, row: usize, column: usize) -> Face {
    player.squares().iter().find(|(at, _)| *at == cell(row, column)).unwrap().1.face
}

#[test]
fn a_cell_opens_on_the_release_and_is_flagged_on_the_press() {
    let mut player = field();
    assert_eq!(player.press(Left, cell(2, 5)).marked(Mark::Pressed), [cell(2, 5)]);
    assert_eq!(face(&player, 2, 5), Face::Covered);
    assert_eq!(face(player.release(Left, cell(2, 5)), 2, 5), Face::Number(1));
    assert_eq!(face(player.press(Right, cell(1, 4)), 1, 4), Face::Flag);
    assert_eq!(player.figure("Mines"), "2");
    player.types("1 4").is_told("is flagged");
}

#[test]
fn a_press_ends_on_release_on_leaving_and_on_losing_focus() {
    let endings: [fn(&mut Player) -> &mut Player; 3] = [
        |player| player.send(Event::Release(Right, Target::Nothing)),
        |player| player.send(Event::Hover(Target::Nothing)),
        |player| player.send(Event::Away).keys("p"),
    ];
    for end in endings {
        let mut player = field();
        player.types("f 5 1").press(Left, cell(2, 3)).press(Right, cell(2, 3));
        assert_ne!(player.marked(Mark::Pressed), []);
        assert_eq!(end(&mut player).marked(Mark::Pressed), []);
    }
}

#[test]
fn a_click_the_middle_button_and_both_buttons_all_chord() {
    for buttons in [&[Left][..], &[Middle], &[Left, Right], &[Right, Left]] {
        let mut player = field();
        player.types("f 1 4");
        buttons.iter().for_each(|&button| _ = player.press(button, cell(2, 4)));
        buttons.iter().for_each(|&button| _ = player.release(button, cell(2, 4)));
        assert_eq!(face(&player, 2, 5), Face::Number(1), "{buttons:?}");
    }
}

#[test]
fn a_chord_that_fails_or_explodes_is_explained() {
    let mut player = field();
    player.types("2 4").is_told("has 0 flags around it");
    player.types("f 2 5; 2 4").is_told("The flag at 2,5 was wrong");
    assert_eq!([face(&player, 1, 4), face(&player, 2, 5)], [Face::Exploded, Face::WrongFlag]);
    assert_eq!(face(&player, 5, 1), Face::Mine);
}

#[test]
fn flags_win_only_on_all_the_mines_and_nowhere_else() {
    let mut player = field();
    assert_eq!(player.types("f 1 6; f 1 4; f 4 5; f 5 1").state(), State::Playing);
    assert_eq!(player.types("f 1 6").is_told("3BV").state(), State::Won);
    let mut strict = Player::new("mines.win_by_flags = false", mines_board(FIELD));
    assert_eq!(strict.types("f 1 4; f 4 5; f 5 1").state(), State::Playing);
}

#[test]
fn trying_both_sides_of_a_guess_with_flags_is_assisted() {
    let mut player = Player::new("", mines_board(TOSS));
    assert_eq!(player.types("f 2 4; f 2 4; f 1 4").state(), State::Won);
    assert_eq!(player.json()["assisted"], true);
    assert_eq!(Player::new("", mines_board(TOSS)).types("f 1 4").json()["assisted"], false);
}

#[test]
fn question_marks_are_optional() {
    assert_eq!(face(field().types("f 1 6; f 1 6"), 1, 6), Face::Covered);
    let mut player = Player::new("mines.question_marks = true", mines_board(FIELD));
    assert_eq!(face(player.types("f 1 6; f 1 6"), 1, 6), Face::Question);
}

#[test]
fn a_loss_can_be_undone() {
    let mut player = field();
    let before = player.json()["board"].clone();
    assert_eq!(player.types("1 4").state(), State::Lost);
    assert_eq!(player.types("undo").json()["board"], before);
}

#[test]
fn a_hint_says_when_its_cell_has_a_flag() {
    field().types("f 1 5; hint; hint; hint; hint").is_told("A flag there is wrong");
}

#[test]
fn a_hint_names_the_mine_total_when_that_is_the_reason() {
    let mut player = Player::new("", mines_board("first: 1,1\n...*.."));
    player.types("hint; hint; hint").is_told("That leaves 0. Every mine is found");
}

#[test]
fn a_hint_admits_a_guess_and_the_odds_agree() {
    let mut player = Player::new("", mines_board(TOSS));
    player.is_told("needs a guess").types("hint").is_told("a mine is 50%");
    assert_eq!(player.json()["certain"], json!(false));
    let odds = player.types("odds").squares().into_iter().filter_map(|(_, square)| square.odds);
    assert_eq!(odds.collect::<Vec<_>>(), [50, 50]);
}

#[test]
fn hints_alone_win_every_preset() {
    for (width, height, mines) in [(9, 9, 10), (16, 16, 40), (30, 16, 99), (30, 20, 130)] {
        let rules = format!("[mines]\nwidth = {width}\nheight = {height}\nmines = {mines}");
        for seed in 0..3 {
            let state = Player::seeded(&rules, Start::Mines, seed).follow_hints().state();
            assert_eq!(state, State::Won, "{width}x{height}, seed {seed}");
        }
    }
}

#[test]
fn a_fair_board_that_cannot_be_dealt_is_not_replaced_by_another_sort() {
    // On two rows, a single mine is always a toss-up.
    let mut player = Player::new("[mines]\nwidth = 4\nheight = 2\nmines = 1", Start::Mines);
    player.types("1 1").is_told("no guess was found");
    assert_eq!(player.json()["board"], json!(["????", "????"]));
}

#[test]
fn clicks_made_during_the_deal_are_kept() {
    let mut player = Player::new("[mines]\nwidth = 30\nheight = 16\nmines = 170", Start::Mines);
    player.send_only(Event::Line("1 1".into())).types("f 16 30");
    assert_eq!([face(&player, 1, 1), face(&player, 16, 30)], [Face::Number(0), Face::Flag]);
}

#[test]
fn a_long_deal_shows_progress_and_can_be_cancelled() {
    let mut player = Player::new("", Start::Mines);
    let jobs = player.send_only(Event::Line("1 1".into())).game.take_jobs();
    player.wait(200).is_told("Laying the mines").keys("esc");
    for job in jobs {
        player.send(Event::Answer(job.run()));
    }
    assert_eq!(face(&player, 1, 1), Face::Covered);
    assert_eq!(face(player.types("9 9"), 9, 9), Face::Number(0));
}

#[test]
fn a_retry_has_the_same_mines_with_the_first_cell_open() {
    let mut player = Player::new("", Start::Mines);
    let opened = player.types("2 7").json()["board"].clone();
    assert_eq!(player.follow_hints().types("restart").json()["board"], opened);
}
