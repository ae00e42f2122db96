//! Cards, the custom board and the settings: the last word holds, and a card deals what it shows.

use lianlian_controller::Config;

use crate::player::*;

/// The title, the time and the shift of the card that has the focus after a reload.
fn dealt_after_reload(home: &Home) -> [String; 3] {
    dealt(home.reload().choose("Lianliankan").keys("enter"))
}

fn dealt(player: &Player) -> [String; 3] {
    [
        player.game.view().title,
        player.figure("Time"),
        player.json()["shift"].as_str().unwrap().into(),
    ]
}

fn classic_then_settings(home: &Home) -> Player {
    let mut player = home.reload();
    player.choose("Lianliankan").choose("Classic").keys("esc").choose("Settings").keys("tab");
    player
}

#[test]
fn a_preset_that_is_widened_keeps_its_time() {
    let home = Home::new();
    classic_then_settings(&home).choose("Width").keys("1 8 enter");
    assert_eq!(dealt_after_reload(&home), ["Lianliankan 18x9", "7:00", "none"]);
}

#[test]
fn a_saved_board_beats_the_last_preset_and_another_setting_does_not() {
    let home = Home::new();
    classic_then_settings(&home).choose("Hints").keys("5 enter");
    assert_eq!(dealt_after_reload(&home), ["Lianliankan 16x9", "7:00", "none"]);
    let mut player = classic_then_settings(&home);
    for (setting, keys) in
        [("Width", "1 0"), ("Height", "1 0"), ("Kinds", "8"), ("Time limit", "1 8 0")]
    {
        player.choose(setting).keys(keys).keys("enter");
    }
    assert_eq!(dealt_after_reload(&home), ["Lianliankan 10x10", "3:00", "none"]);
}

#[test]
fn a_custom_board_outlasts_a_reload_and_leaks_into_no_other_card() {
    let home = Home::new();
    let mut player = home.reload();
    player.choose("Lianliankan").choose("Custom").choose("Width").keys("1 2 enter");
    player.choose("Shift").choose("Fill").keys("5 0 enter").choose("Start");
    assert_eq!(dealt_after_reload(&home), ["Lianliankan 12x10", "3:00", "down"]);

    player.keys("esc").choose("Lianliankan").is_told("Shift: Down").choose("Classic");
    assert_eq!(dealt(&player), ["Lianliankan 16x9", "7:00", "none"]);
    assert_eq!(player.figure("Pairs"), "72");
    let mut player = home.reload();
    assert_eq!(dealt(player.choose("Lianliankan").choose("Your own"))[2], "down");
}

#[test]
fn a_board_that_is_set_later_is_dealt_and_the_custom_one_keeps_its_card() {
    let home = Home::new();
    let mut player = home.reload();
    player.choose("Lianliankan").choose("Custom").choose("Width").keys("1 2 enter");
    player.choose("Shift").choose("Start").keys("esc").choose("Settings").keys("tab");
    player.choose("Width").keys("1 4 enter");
    assert_eq!(dealt_after_reload(&home), ["Lianliankan 14x10", "3:00", "none"]);
    let own = dealt(home.reload().choose("Lianliankan").choose("Your own"));
    assert_eq!(own, ["Lianliankan 12x10", "3:00", "down"]);
}

#[test]
fn names_are_read_in_any_case() {
    let mut shouted = config("link.shift = 'Down'\nlink.hints = 'Unlimited'\nui.theme = 'LIGHT'");
    shouted.set("mines.logic", "Chains").unwrap();
    let plain: Config = config(
        "link.shift = 'down'\nlink.hints = 'unlimited'\nui.theme = 'light'\nmines.logic = 'chains'",
    );
    assert_eq!(shouted.to_toml(), plain.to_toml());
}
