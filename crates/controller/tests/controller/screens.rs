//! Menus, settings, help and the keymap.

use lianlian_controller::view::{Block, Body, ItemValue};
use lianlian_controller::{Action, Event, Language, Start, State};

use crate::player::{FIELD, Player, ROWS, link_board, mines_board};

fn value(player: &Player, label: &str) -> ItemValue {
    player.items().into_iter().find(|item| item.label == label).expect(label).value
}

#[test]
fn a_new_game_takes_the_options_on_its_form() {
    let mut player = Player::new("", Start::Menu);
    player.choose("Minesweeper").choose("Custom").choose("Preset").choose("Preset");
    assert_eq!(value(&player, "Preset"), ItemValue::Choice("Expert".into()));
    player.choose("Mines").keys("5 0 enter").choose("Start");
    assert_eq!(player.game.view().title, "Minesweeper 30x16/50");
}

#[test]
fn a_bad_value_on_a_form_is_refused_with_its_cause() {
    let mut player = Player::new("", Start::Menu);
    player
        .choose("Minesweeper")
        .choose("Custom")
        .choose("Mines")
        .keys("8 1 enter")
        .is_told("the maximum is 72");
    assert_eq!(value(&player, "Mines"), ItemValue::Choice("10".into()));
}

#[test]
fn settings_take_effect_at_once() {
    let mut player = Player::new("", Start::Menu);
    player.choose("Settings").choose("Your name").keys("q").send(Event::Paste("李\x1b雷".into()));
    assert_eq!(value(player.keys("enter"), "Your name"), ItemValue::Text("q李雷".into()));
    assert_eq!(
        player.choose("Language").choose("Language").game.look().language,
        Language::Chinese
    );
    assert_eq!(player.keys("m").game.look().volume, 0.0);
}

#[test]
fn a_key_can_be_rebound_unless_it_is_taken() {
    let mut player = Player::new("", link_board(ROWS));
    player
        .keys("p")
        .choose("Settings")
        .keys("tab tab tab tab")
        .choose("Hint")
        .keys("u")
        .is_told("conflict");
    player.choose("Hint").keys("x esc p t");
    assert!(player.json()["hint"].is_null());
    assert!(player.keys("x").json()["hint"].is_array());
}

#[test]
fn help_and_buttons_show_the_keys_in_force() {
    let mut player = Player::new("keys.hint = ['ctrl+g', 'f2']", link_board(ROWS));
    let hint = player.game.view().buttons.into_iter().find(|button| button.action == Action::Hint);
    assert_eq!(hint.unwrap().key.as_deref(), Some("Ctrl+G"));

    let Body::Text(blocks) = player.keys("? right right").game.view().body else { panic!() };
    let Block::Keys(keys) = &blocks[0] else { panic!() };
    assert!(keys.contains(&("Ctrl+G F2".into(), "Hint".into())), "{keys:?}");
}

#[test]
fn the_board_stays_on_show_when_a_game_ends() {
    let mut player = Player::new("", mines_board(FIELD));
    assert_eq!(player.types("1 4").keys("f right").state(), State::Lost);
    assert!(player.card().is_none());
    assert_eq!(player.is_told("There was a mine").squares().len(), 30);
}

#[test]
fn line_mode_takes_commas_full_width_text_and_any_case() {
    for line in ["1 1 1 2", " 1,1  1,2 ", "１，１　１，２", "1，1;1 2\r"] {
        assert_eq!(Player::new("", link_board(ROWS)).types(line).score(), 10, "{line}");
    }
    let mut player = Player::new("", link_board(ROWS));
    assert_eq!(player.types("HINT").json()["ok"], true);
    for (line, complaint) in [
        ("hnit", "Did you mean hint?"),
        ("1 2 3", "is not a command"),
        ("0 1", "count from 1"),
        ("5 1", "has 4 rows and 4 columns"),
        ("99999999999999999999999 1", "off the board"),
        ("odds", "the other game"),
    ] {
        assert_eq!(player.types(line).is_told(complaint).json()["ok"], false);
    }
}

#[test]
fn a_changed_setting_applies_from_the_next_game() {
    let mut player = Player::new("", Start::Mines);
    player.keys("p").choose("Settings").keys("tab tab tab").choose("Height").keys("1 2 enter");
    assert_eq!(player.keys("esc p n").game.view().title, "Minesweeper 9x12/10");
}

#[test]
fn only_the_result_says_that_help_sets_no_record() {
    let mut player = Player::new("", Start::Mines);
    assert!(!player.types("5 5").types("hint").message().contains("record"));
    assert_eq!(player.game.view().title, "Minesweeper 9x9/10");
    player.follow_hints().is_told("With help, it sets no record.");
}

#[test]
fn a_stray_click_leaves_a_win_looking_like_one() {
    let mut player = Player::new("", Start::Mines);
    let message = player.types("5 5").follow_hints().types("1 1").game.view().message.unwrap();
    assert_eq!(message.tone, lianlian_controller::view::Tone::Good);
}

#[test]
fn a_preset_is_two_clicks_from_the_title() {
    let mut player = Player::new("", Start::Menu);
    player.choose("Lianliankan").choose("Shisen-Sho");
    assert_eq!(player.game.view().title, "Lianliankan 18x8");
    assert_eq!(player.game.look().tiles.name(), "mahjong");
}

#[test]
fn the_board_of_the_config_has_a_card_that_outlasts_a_preset() {
    let mut player = Player::new("[link]\nwidth = 6\nheight = 4\ntime_limit = 50", Start::Menu);
    player
        .choose("Lianliankan")
        .choose("Classic")
        .keys("esc")
        .choose("Lianliankan")
        .choose("As set");
    assert_eq!(
        (player.game.view().title, player.figure("Time")),
        ("Lianliankan 6x4".into(), "0:50".into())
    );

    let mut player = Player::new("link.time_limit = 50", Start::Menu);
    assert_eq!(player.choose("Lianliankan").choose("Small").figure("Time"), "0:50");
}

#[test]
fn settings_show_their_units_and_a_share_is_typed_in_percent() {
    let mut player = Player::new("", Start::Menu);
    player.choose("Settings").keys("tab").choose("Fill").keys("8 0 enter");
    assert_eq!(value(&player, "Fill"), ItemValue::Choice("80%".into()));
    assert_eq!(value(player.keys("tab"), "Combo window"), ItemValue::Choice("4 s".into()));
}
