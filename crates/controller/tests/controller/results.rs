//! The card of a result.

use lianlian_controller::view::{Block, Body, Face};
use lianlian_controller::{Action, Event, MouseButton, Records, Start, State, Target};

use crate::player::{Home, Player, ROWS, TRAP, cell, link_board};

const NAMED: &str = "ui.player_name = 'Jo'\nlink.width = 2\nlink.height = 1";

fn figures(player: &Player) -> Vec<String> {
    let figures = player.card().unwrap().figures.into_iter();
    figures.map(|figure| format!("{} {}", figure.label, figure.value)).collect()
}

#[test]
fn a_card_tells_the_rank_and_the_previous_best() {
    let home = Home::new();
    home.start(NAMED, Start::Link).wait(10_000).types("1 1 1 2");
    let mut player = home.start(NAMED, Start::Link);
    player.wait(20_500).types("1 1 1 2");
    let expected = [
        "Time taken 0:20.50",
        "Score 330",
        "Time bonus 320",
        "Longest streak 1",
        "Rank 2/2",
        "Previous best 352",
    ];
    assert_eq!(figures(&player), expected);
}

#[test]
fn enter_takes_the_obvious_way_on_but_not_by_a_slip_of_the_hand() {
    let mut player = Player::new(NAMED, Start::Link);
    assert_eq!(player.keys("enter right enter").wait(200).keys("enter").state(), State::Won);
    assert_eq!(player.wait(600).keys("enter").state(), State::Playing);

    // A click that was aimed at a tile as the time ran out.
    let click = || Event::Press(MouseButton::Left, Target::Button(Action::Restart));
    assert_eq!(player.wait(180_000).send(click()).headline(), "Time's up");
    assert_eq!(player.wait(600).send(click()).state(), State::Playing);
}

#[test]
fn a_stuck_board_has_a_card_that_can_be_put_aside_and_enter_shuffles() {
    let mut player = Player::new("", link_board(TRAP));
    assert_eq!(player.types("1 4 2 4; 1 6 2 6").headline(), "No move left");
    assert!(player.press(MouseButton::Left, cell(1, 1)).card().is_none());
    assert!(player.keys("tab").card().is_some());
    assert_eq!(player.keys("enter").state(), State::Playing);
}

#[test]
fn a_first_record_asks_for_a_name_and_keeps_it() {
    let mut player = Player::new("", link_board(ROWS));
    player
        .clear_board()
        .keys("enter")
        .send(Event::Text(" 小明 ".into()))
        .keys("enter")
        .is_told("yours, 小明");
    let records = Records::read(&player.home);
    let lines = Vec::from_iter(records.iter().map(|record| record.describe().to_string()));
    assert!(lines.len() == 1 && lines[0].contains("  小明  "), "{lines:?}");
    assert_eq!(player.wait(600).keys("enter").state(), State::Playing);
}

#[test]
fn the_share_screen_shows_faces_and_the_result_only_once_the_game_is_over() {
    let shown = |player: &Player| {
        let Body::Text(blocks) = player.game.view().body else { panic!("no page") };
        let [Block::Heading(caption), Block::Sketch(sketch), ..] = &blocks[..] else {
            panic!("no board")
        };
        (caption.clone(), sketch.board().square(cell(1, 1)).face)
    };
    let mut player = Player::new("", link_board("A A"));
    assert_eq!(shown(player.keys("c")), ("Lianliankan 2x1".into(), Face::Covered));
    player.keys("esc p").wait(2000).types("1 1 1 2").keys("c");
    assert_eq!(
        shown(&player),
        ("Lianliankan 2x1 · To beat: 368 points in 0:02.00".into(), Face::Tile(0))
    );
}
