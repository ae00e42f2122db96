//! What a phone needs of the controller: few buttons, long presses, its own words and easy forms.

use lianlian_controller::view::{Body, Face, ItemValue};
use lianlian_controller::{Action, Device, Event, Key, MouseButton, Start, State};

use crate::player::*;

fn on_a_phone(player: &mut Player) -> &mut Player {
    let mut device = Device::default();
    (device.touch, device.tall, device.keyboard, device.quits) = (true, true, false, false);
    device.files = true;
    player.send(Event::Device(device))
}

fn face(player: &Player, row: usize, column: usize) -> Face {
    player.squares().into_iter().find(|(at, _)| *at == cell(row, column)).unwrap().1.face
}

#[test]
fn the_title_has_at_most_eight_buttons_and_leads_a_newcomer_to_the_first_level() {
    for (game, first) in [("Lianliankan", "1. First steps"), ("Minesweeper", "1. Find a mine")] {
        let home = Home::new();
        let count = |player: &Player| player.items().len() + player.game.view().buttons.len();
        let mut player = home.reload();
        assert!(count(&player) <= 8);
        assert_eq!(player.tap(game).game.view().title, first);
        drop(player);
        let mut player = home.reload();
        assert!(count(&player) <= 8 && count(on_a_phone(&mut player)) <= 8);
        assert_eq!(player.tap(game).game.view().title, game);
    }
}

#[test]
fn what_play_has_no_button_for_is_behind_pause() {
    let mut player = Player::new("", mines_board(WIDE));
    player.button(Action::Pause).choose("Odds of mines");
    assert!(player.squares().iter().any(|(_, square)| square.odds.is_some()));
    player.types("f 1 4; undo").button(Action::Pause).choose("Redo");
    assert_eq!((player.state(), face(&player, 1, 4)), (State::Playing, Face::Flag));
}

#[test]
fn a_hold_does_what_a_tap_does_not() {
    let mut player = Player::new("", mines_board(WIDE));
    assert_eq!(face(player.send(Event::Hold(cell(1, 4))), 1, 4), Face::Flag);
    player.button(Action::Mark).send(Event::Hold(cell(1, 5)));
    assert_eq!(face(&player, 1, 5), Face::Number(1));
    // It never opens a flag, which would be a mine.
    assert_eq!(face(player.send(Event::Hold(cell(1, 4))), 1, 4), Face::Covered);
}

#[test]
fn two_slow_presses_link_a_pair() {
    let mut player = Player::new("", link_board(ROWS));
    assert_eq!(player.send(Event::Hold(cell(1, 1))).send(Event::Hold(cell(1, 2))).score(), 10);
}

#[test]
fn a_number_flags_its_forced_neighbours_and_that_counts_as_help() {
    for (settings, expected) in [("", Face::Covered), ("mines.click_flags = true", Face::Flag)] {
        let mut player = Player::new(settings, mines_board(WIDE));
        assert_eq!(player.types("2 4").json()["assisted"], false, "that number has a choice");
        player.press(MouseButton::Left, cell(1, 3)).release(MouseButton::Left, cell(1, 3));
        assert_eq!(face(&player, 1, 4), expected);
        assert_eq!(player.json()["assisted"], expected == Face::Flag);
    }
}

#[test]
fn a_number_dims_by_its_flags_and_so_tells_nothing_of_the_mines() {
    for (settings, is_on) in [("", false), ("mines.dim_satisfied = true", true)] {
        for (flag, count) in [("f 1 4", 3), ("f 1 5", 1)] {
            let mut player = Player::new(settings, mines_board(WIDE));
            let dimmed = player.types(flag).squares().into_iter().filter(|(_, it)| it.is_dimmed);
            assert_eq!(dimmed.count(), if is_on { count } else { 0 }, "{flag}");
            assert_eq!(player.json()["assisted"], false);
        }
    }
}

#[test]
fn forms_take_a_clock_time_and_full_width_digits_and_name_no_key() {
    let mut player = Player::new("", Start::Menu);
    player.choose("Settings").keys("tab");
    let enter = |player: &mut Player, label: &str, text: &str| {
        text.chars()
            .fold(player.choose(label), |player, it| player.send(Event::Key(Key::Char(it))));
        player.keys("enter").items().into_iter().find(|item| item.label == label).unwrap()
    };
    for (text, shown) in [
        ("4:30", "4:30"),
        ("５：００", "5:00"),
        ("９０", "1:30"),
        ("2.30", "2:30"),
        ("1:00:00", "1:00:00"),
    ] {
        let item = enter(&mut player, "Time limit", text);
        assert_eq!((item.value, item.is_figure), (ItemValue::Choice(shown.into()), true), "{text}");
    }
    for (label, text) in [
        ("Time limit", "3:99"),
        ("Time limit", "1.5"),
        ("Width", "999"),
        ("Fill", "120"),
        ("Kinds", "0"),
    ] {
        enter(&mut player, label, text);
        let message = player.message();
        assert!(message.starts_with(label) && !message.contains("link."), "{message}");
    }
}

#[test]
fn a_shift_is_named_as_the_upright_board_will_show_it() {
    let mut player = Player::new("[link]\nwidth = 16\nheight = 9\nshift = 'down'", Start::Menu);
    let items = on_a_phone(&mut player).choose("Settings").keys("tab").items();
    let set = items.into_iter().find(|item| item.label == "Shift").unwrap().value;
    player.keys("esc").choose("Lianliankan").choose("As set");
    let shown = player.game.view().status.pop().unwrap().value;
    assert_eq!((set, &*shown), (ItemValue::Choice("Left".into()), "Left ←"));
}

#[test]
fn a_phone_is_told_nothing_of_keys_clicks_or_the_wheel() {
    let mut player = Player::new("", Start::Menu);
    let mut words = String::new();
    let mut read = |player: &Player| {
        let view = player.game.view();
        assert!(view.buttons.iter().all(|button| button.label != "Choose"), "{}", view.title);
        words += &player.message();
        words.extend(view.buttons.iter().map(|button| format!(" {} ", button.label)));
        match view.body {
            Body::Menu(menu) => {
                words += &format!(
                    "{:?}",
                    Vec::from_iter(menu.items.iter().map(|it| (&it.label, &it.about)))
                )
            }
            Body::Text(blocks) => {
                words += &format!(
                    "{:?}",
                    Vec::from_iter(blocks.iter().filter_map(|block| match block {
                        lianlian_controller::view::Block::Paragraph(text) => Some(text),
                        _ => None,
                    }))
                )
            }
            _ => {}
        }
    };
    on_a_phone(&mut player);
    for screen in ["Settings", "Help", "Lessons", "Campaign", "Race", "Leaderboard", "History"] {
        read(player.choose(screen));
        (0..12).for_each(|_| read(player.keys("tab")));
        while !player.keys("esc").is_at_title() {}
    }
    let mut loser = Player::new("", mines_board(FIELD));
    let buttons = on_a_phone(&mut loser).types("1 4").keys("v").game.view().buttons;
    read(loser.button(buttons.iter().find(|button| button.label == "More").unwrap().action));
    assert!(words.len() > 10_000);
    let words = words.to_lowercase();
    // A lock's key is none of a keyboard.
    let banned = ["click", "clicks", "key", "keys", "wheel", "mouse", "enter"];
    let found = words
        .split(['.', '"'])
        .filter(|it| !it.contains("lock") || it.contains("clock"))
        .filter(|it| it.split([' ', '-', ',']).any(|word| banned.contains(&word)));
    assert_eq!(std::collections::BTreeSet::from_iter(found), [].into());
}

#[test]
fn the_theme_follows_the_system_unless_one_is_chosen() {
    let mut light = Device::default();
    light.is_light = true;
    for (settings, follows) in [("", true), ("ui.theme = 'dark'", false)] {
        let mut player = Player::new(settings, Start::Menu);
        let dark = player.game.look().theme.background;
        let now = player.send(Event::Device(light.clone())).game.look().theme.background;
        assert_eq!(now != dark, follows);
    }
}

#[test]
fn the_screen_stays_on_only_in_play_and_in_a_room() {
    let mut player = Player::new("", link_board(ROWS));
    assert!(player.game.keeps_awake());
    assert!(!player.keys("p").game.keeps_awake());
    assert!(!player.keys("p esc").game.keeps_awake());
    assert!(player.choose("Race").choose("Race computers").game.keeps_awake());
}
