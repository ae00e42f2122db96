//! One button, held keys, other alphabets, and buttons that keep their places.

use lianlian_controller::view::{Body, Face};
use lianlian_controller::{Action, Device, Event, Key, MouseButton, State, Target};

use crate::player::{FIELD, Player, ROWS, TRAP, cell, link_board, mines_board};

fn face(player: &Player, row: usize, column: usize) -> Face {
    player.squares().into_iter().find(|square| square.0 == cell(row, column)).unwrap().1.face
}

fn click(player: &mut Player, row: usize, column: usize) {
    player
        .press(MouseButton::Left, cell(row, column))
        .release(MouseButton::Left, cell(row, column));
}

/// As a terminal sends it: once, and after a delay in a rush.
fn hold(player: &mut Player, key: &str) {
    player.keys(key).wait(500);
    (0..40).for_each(|_| _ = player.keys(key).wait(33));
}

#[test]
fn the_flag_button_is_a_mode_that_shows() {
    let mut player = Player::new("", mines_board(FIELD));
    let is_on = |player: &Player| player.game.view().buttons.iter().any(|button| button.active);
    assert!(!is_on(&player) && is_on(player.button(Action::Mark)));
    click(&mut player, 1, 4);
    assert_eq!(face(&player, 1, 4), Face::Flag);
    assert!(!is_on(player.button(Action::Mark)));
    click(&mut player, 2, 4);
    assert_eq!(face(&player, 2, 4), Face::Number(1));
}

#[test]
fn keys_act_on_whichever_of_pointer_and_cursor_moved_last() {
    let mut player = Player::new("", mines_board(FIELD));
    let cursor = |player: &Player| match player.game.view().body {
        Body::Board(board) => board.cursor,
        _ => panic!("no board is on screen"),
    };
    assert_eq!(cursor(&player), None);
    player.send(Event::Hover(Target::Cell(cell(1, 4)))).keys("f");
    assert_eq!((face(&player, 1, 4), cursor(&player)), (Face::Flag, None));
    player.keys("end pagedown f");
    assert_eq!((face(&player, 5, 6), cursor(&player)), (Face::Flag, Some(cell(5, 6))));
}

#[test]
fn a_click_chords_unless_that_is_switched_off() {
    for (settings, expected) in
        [("", Face::Number(1)), ("mines.click_chords = false", Face::Covered)]
    {
        let mut player = Player::new(settings, mines_board(FIELD));
        click(player.types("f 1 4"), 2, 4);
        assert_eq!(face(&player, 2, 5), expected);
    }
}

#[test]
fn a_held_key_flags_or_shuffles_once() {
    let mut player = Player::new("", mines_board(FIELD));
    hold(player.send(Event::Hover(Target::Cell(cell(1, 4)))), "f");
    assert_eq!(
        player.home.newest(lianlian_controller::Shelf::Unfinished).matches("\"cell\"").count(),
        1
    );

    let mut player = Player::new("", link_board(ROWS));
    let shuffles = |player: &Player| {
        player.home.newest(lianlian_controller::Shelf::Unfinished).matches("\"shuffle\"").count()
    };
    hold(&mut player, "s");
    assert_eq!(shuffles(&player), 1);
    assert_eq!(shuffles(player.keys("enter")), 2);
}

#[test]
fn play_has_four_buttons_and_rewind_only_while_the_position_is_lost() {
    use Action::{Back, Hint, Pause, Rewind, Shuffle, Undo};
    let mut player = Player::new("", link_board(TRAP));
    for (lines, millis, state, bar) in [
        ("", 0, State::Playing, [Hint, Shuffle, Undo, Pause]),
        ("1 4 2 4; 1 6 2 6", 0, State::Stuck, [Rewind, Shuffle, Undo, Pause]),
        ("pause", 0, State::Paused, [Rewind, Shuffle, Undo, Pause]),
        ("pause; rewind", 0, State::Playing, [Hint, Shuffle, Undo, Pause]),
        ("", 999_000, State::Lost, [Hint, Shuffle, Undo, Back]),
    ] {
        let buttons = player.types(lines).wait(millis).game.view().buttons;
        assert_eq!(player.state(), state);
        assert_eq!(Vec::from_iter(buttons.iter().map(|button| button.action)), bar, "{lines}");
    }
}

#[test]
fn letters_of_other_layouts_act_as_the_latin_ones_on_their_keys() {
    for hint_key in ['t', 'T', 'е', 'Е', 'τ', 'ｔ'] {
        let mut player = Player::new("", link_board(ROWS));
        assert!(
            player.send(Event::Key(Key::Char(hint_key))).json()["hint"].is_array(),
            "{hint_key}"
        );
    }
}

#[test]
fn an_upright_board_is_played_as_it_is_seen_and_saved_as_it_was_dealt() {
    let (mut player, mut device) =
        (Player::new("", link_board("A A B C C B\nD D E E F F")), Device::default());
    let (dealt, code) = (player.json()["board"].clone(), player.types("share").message());
    device.tall = true;
    player.send(Event::Device(device));
    assert_eq!(player.squares().last().unwrap().0, cell(6, 2));
    assert_eq!((player.json()["board"].clone(), player.types("share").message()), (dealt, code));

    click(&mut player, 1, 1);
    player.keys("down enter");
    assert_eq!([face(&player, 1, 1), face(&player, 2, 1)], [Face::Empty; 2]);
}

#[test]
fn two_presses_that_a_slow_line_brings_together_both_count() {
    let mut player = Player::new("", lianlian_controller::Start::Menu);
    player.keys("enter").wait(20).keys("enter");
    assert!(matches!(player.game.view().body, Body::Board(_)));
}
