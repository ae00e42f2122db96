//! Minesweeper's hints as a player reads them, the explanation of a loss, grades and the strict mode.

use lianlian_controller::internal::explain;
use lianlian_controller::view::{Body, Face, Mark};
use lianlian_controller::{Action, Event, Phrase, Start, State};
use lianlian_core::Budget;
use lianlian_core::mines::{Position, prove};
use serde_json::{Value, json};

use crate::player::{FIELD, Player, TOSS, WIDE, cell, mines_board};

/// The first cell opens the lower rows, and shows 1 1 2 1 1 along the wall.
const WALL: &str = "
    first: 4,1
    .....
    .*.*.
    .....
    .....";

#[test]
fn a_hint_shows_where_to_look_then_each_step_and_then_the_cell() {
    let mut player = Player::new("", mines_board(FIELD));
    player.button(Action::Hint).is_told("Look at the numbers with a dot");
    assert!(player.marked(Mark::Hint).is_empty() && player.marked(Mark::Danger).is_empty());
    player.button(Action::Hint).is_told("needs 1 mine, and has only 1 covered cell");
    assert_eq!(player.marked(Mark::Danger), [cell(1, 4)]);
    player.button(Action::Hint).is_told("already has its 1 mine");
    assert_eq!(player.marked(Mark::KnownMine), [cell(1, 4)]);
    player.button(Action::Hint).is_told("Open the ✓ cell");
    assert_eq!(player.label(Action::Hint), "Hint 4/4");
    assert_eq!(player.keys("enter").state(), State::Playing);
    assert_eq!(player.label(Action::Hint), "Hint");
}

#[test]
fn enter_opens_the_hinted_cell_though_the_cursor_does_not_give_it_away() {
    let mut player = Player::new("", mines_board(FIELD));
    let Body::Board(board) = player.keys("right t").game.view().body else { panic!("no board") };
    assert_eq!(board.cursor, None);
    drop(board);
    assert_eq!(player.keys("enter").json()["board"][0], "001?1?");
}

#[test]
fn a_hint_passes_over_the_mines_that_are_flagged() {
    let mut player = Player::new("", mines_board(FIELD));
    assert_eq!(player.types("f 1 4; hint").label(Action::Hint), "Hint 1/3");
    assert_eq!(player.types("f 1 4").label(Action::Hint), "Hint", "it rested on that flag");
}

#[test]
fn line_mode_names_the_cells_that_others_see_marked() {
    let mut player = Player::new("", mines_board(WALL));
    player
        .keys("t")
        .wait(1000)
        .keys("t")
        .is_told("1-1: The 1 at B must have 1 mine in the cells marked ab");
    let named = player.json()["message"].to_string();
    assert!(named.contains("The 1 at 3,1 must have 1 mine in 2,1 and 2,2"), "{named}");
}

#[test]
fn a_count_is_added_up_number_by_number() {
    let position = Position::parse("?1????1?", 2).unwrap();
    let steps = prove(&position, &mut Budget::millis(100)).unwrap().steps;
    let text = Phrase::of_step(&steps[0]).to_string();
    assert!(
        text.contains("The 1 at 1,7 needs 1 mine in 1,6 and 1,8. They share no cell"),
        "{text}"
    );
    assert!(text.ends_with("so 1,4 and 1,5 are safe."), "{text}");
}

#[test]
fn a_mine_that_could_be_known_is_proved_and_odds_leave_that_on_show() {
    let mut player = Player::new("", mines_board(FIELD));
    player.types("1 4").is_told("The numbers gave it away. The 1 at");
    let explanation = player.message();
    assert_eq!(player.types("odds").message(), explanation);
    let odds = |player: &Player| player.squares()[3].1.odds;
    assert_eq!((odds(&player), &player.json()["assisted"]), (Some(100), &json!(false)));
    assert_eq!(odds(player.types("undo")), None, "those odds were free");
}

#[test]
fn a_fatal_guess_is_set_beside_the_best_choice() {
    let mut needless = Player::new("", mines_board(WIDE));
    needless.types("1 8").is_told("%, while").is_told("was sure to be safe");
    assert_eq!(needless.types("hint").state(), State::Lost);
    needless.is_told("needs 1 mine");
    assert!(needless.squares().iter().all(|(_, square)| square.face != Face::Mine));
    assert!(needless.squares().iter().all(|&(at, square)| square.is_played == (at == cell(1, 8))));
    Player::new("", mines_board(TOSS)).types("1 4").is_told("at 50% 1,4 was as safe as any");
}

#[test]
fn a_strict_game_is_lost_by_a_lucky_click_and_shows_a_layout_with_a_mine_there() {
    let mut player = Player::new("mines.strict = true", mines_board(WIDE));
    player.types("5 8").is_told("Nothing proved 5,8 safe");
    assert_eq!((player.state(), player.headline()), (State::Lost, "Not proved!".into()));
    let squares = player.squares();
    let is_mine = |face| matches!(face, Face::Mine | Face::Exploded);
    let mines = Vec::from_iter(squares.iter().filter(|it| is_mine(it.1.face)).map(|it| it.0));
    assert!(mines.len() == 5 && mines.contains(&cell(5, 8)));
    for (at, square) in &squares {
        let touches = |mine: &&_| {
            lianlian_core::Size::new(8, 5).unwrap().neighbours(*at).any(|near| near == **mine)
        };
        if let Face::Number(number) = square.face {
            assert_eq!(mines.iter().filter(touches).count(), usize::from(number), "{at}");
        }
    }
    assert_eq!(player.home.start("", Start::ReplayLast).keys("end").state(), State::Lost);
    assert_eq!(player.types("undo; 1 5").state(), State::Playing);
}

#[test]
fn a_strict_game_allows_a_guess_that_is_forced() {
    let mut player = Player::new("mines.strict = true", mines_board(TOSS));
    assert_eq!(player.types("2 4").state(), State::Won);
}

#[test]
fn clicks_made_while_a_strict_move_is_judged_are_all_played() {
    let settings = "[mines]\nwidth = 16\nheight = 16\nmines = 40\nstrict = true";
    let (mut guide, mut cells) = (Player::new(settings, Start::Mines), Vec::new());
    while guide.state() == State::Playing {
        cells.push(guide.types("hint").json()["hint"].to_string().replace(['[', ']'], ""));
        guide.types(cells.last().unwrap());
    }
    let mut hasty = Player::new(settings, Start::Mines);
    cells.into_iter().for_each(|line| _ = hasty.send_only(Event::Line(line)));
    assert_eq!(hasty.send(Event::Tick).state(), State::Won);
}

#[test]
fn a_size_that_cannot_give_a_grade_says_so() {
    let mut player = Player::new("[mines]\nmines = 1\nlogic = 'counting'", Start::Mines);
    player.types("5 5").is_told("No 9x9 board with 1 mine needs the grade counting");
}

#[test]
fn a_given_board_is_graded() {
    Player::new("", mines_board(FIELD)).is_told("Its grade is");
    Player::new("", mines_board(WALL)).is_told("Its grade is pairs");
}

#[test]
fn a_hint_pages_back() {
    let mut player = Player::new("", mines_board(FIELD));
    let can_go_back = |player: &Player| player.game.view().message.unwrap().back.is_some();
    player.types("hint");
    assert!(!can_go_back(&player) && can_go_back(player.types("hint")));
    player.keys("backspace").is_told("Look at");
    assert_eq!(player.types("back").json()["ok"], false);
}

#[test]
fn odds_before_the_first_click_are_no_help() {
    let mut player = Player::new("", Start::Mines);
    assert_eq!(player.types("odds").is_told("no odds yet").json()["assisted"], false);
}

#[test]
fn explain_tells_the_flags_and_each_run_of_plain_mines_in_one_step() {
    let steps = |rows: &str| json!(explain(&Position::parse(rows, 4).unwrap()).unwrap().0);
    for rows in ["01F101F101F101???", "01?101?101?101???"] {
        let steps = steps(rows);
        let mines = |step: &Value| step["mines"].as_array().unwrap().len();
        assert_eq!(steps.as_array().unwrap().iter().map(mines).sum::<usize>(), 4);
        assert!(
            steps[3].is_null() && steps[0]["numbers"].as_array().unwrap().len() >= 3,
            "{steps}"
        );
    }
}
