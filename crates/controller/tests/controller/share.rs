//! Share codes.

use lianlian_controller::{Config, Setup, Start, State};

use crate::player::{Home, Player};

fn refusal(code: &str) -> String {
    let opened = Home::new().try_start(Setup::new(Config::default(), ""), Start::Code(code.into()));
    opened.err().expect(code).to_string()
}

#[test]
fn a_link_code_carries_rules_and_board_whatever_the_config() {
    let rules = "[link]\nshift = 'outward'\nborder = false\nfill = 0.8\nhints = 'unlimited'
                 time_limit = 77\nscoring.pair_points = 3\nscoring.time_per_pair = 0.25";
    let mut sender = Player::new(rules, Start::Link);
    let code = sender.types("share").message();
    let mut friend = Player::new("link.shift = 'up'", Start::Code(code));
    assert_eq!(friend.json()["board"], sender.json()["board"]);
    assert_eq!(friend.follow_hints().score(), sender.follow_hints().score());
    assert_eq!((friend.state(), friend.figure("Time")), (State::Won, sender.figure("Time")));
}

#[test]
fn a_mines_code_begins_with_the_first_cell_open() {
    let mut sender = Player::new("", Start::Mines);
    sender.types("share").is_told("until the first cell is open");
    let friend = Player::new("", Start::Code(sender.types("3 8; share").message()));
    assert_eq!(friend.json()["board"], sender.json()["board"]);
}

#[test]
fn the_largest_boards_have_codes() {
    let link = "[link]\nwidth = 60\nheight = 60\nkinds = 42";
    let mines = "[mines]\nwidth = 255\nheight = 255\nmines = 9000\nno_guess = false";
    for (rules, start) in [(link, Start::Link), (mines, Start::Mines)] {
        let mut sender = Player::new(rules, start);
        let friend = Player::new("", Start::Code(sender.types("9 9; share").message()));
        assert_eq!(friend.json()["board"], sender.json()["board"]);
    }
}

#[test]
fn a_code_survives_being_retyped_but_not_a_wrong_character() {
    let mut sender = Player::new("", Start::Mines);
    let code = sender.types("1 1; share").message();
    let retyped = format!(" {}-\n{}", code[..9].to_lowercase(), code[9..].replace('0', "O"));
    assert_eq!(Player::new("", Start::Code(retyped)).json()["board"], sender.json()["board"]);

    for at in 2..code.len() {
        let other = if &code[at..=at] == "7" { "8" } else { "7" };
        assert!(refusal(&[&code[..at], other, &code[at + 1..]].concat()).contains("mistyped"));
        assert!(refusal(&code[..at]).contains("mistyped"));
    }
    assert!(refusal("连连看").contains("not a share code"));
    assert!(refusal(&"L".repeat(40_001)).contains("at most 40000"));
}
