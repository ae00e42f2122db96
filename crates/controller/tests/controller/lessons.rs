//! The Minesweeper course, and players' own lessons.

use lianlian_controller::view::{ItemValue, Mark};
use lianlian_controller::{Action, Config, Event, MouseButton, Pack, Setup, Start, State, Target};
use lianlian_core::Cell;
use lianlian_core::mines::{self, Pattern, Position};
use serde_json::json;

use crate::coach::do_as_told;
use crate::player::{Home, Player};
use lianlian_controller::GameKind;

const LESSONS: &str = lianlian_assets::LESSONS;

fn number_of(id: &str) -> usize {
    LESSONS.split("[[level]]").position(|level| level.contains(&format!("id = \"{id}\""))).unwrap()
}

fn lesson(id: &str) -> Player {
    Player::new("", Start::LevelOf(GameKind::Mines, Some(number_of(id))))
}

#[test]
fn a_program_that_opens_what_hints_say_wins_every_lesson() {
    for number in 1..=LESSONS.matches("[[level]]").count() {
        let mut player = Player::new("", Start::LevelOf(GameKind::Mines, Some(number)));
        while player.state() == State::Playing {
            let cell = player.types("hint").json()["hint"].to_string();
            assert_eq!(player.types(cell.trim_matches(['[', ']'])).json()["ok"], true);
        }
        assert_eq!(player.state(), State::Won, "lesson {number}");
    }
}

#[test]
fn every_pattern_that_a_review_can_name_has_a_lesson_of_its_own() {
    for topic in Pattern::ALL.map(Pattern::name).into_iter().chain(["guess"]) {
        assert!(LESSONS.contains(&format!("topics = [\"{topic}\"]")), "{topic}");
    }
}

/// A covered cell that is not sure to be safe, though it may be.
fn unproved(player: &Player) -> Cell {
    let rows: Vec<String> = serde_json::from_value(player.json()["board"].take()).unwrap();
    let position = Position::parse(&rows.join("\n"), 12).unwrap();
    let odds = mines::odds(&position, &mut lianlian_core::Budget::millis(100)).unwrap();
    odds.grid().iter().find(|&(_, &risk)| risk > 0.0 && risk < 1.0).unwrap().0
}

#[test]
fn an_unproved_cell_is_a_mistake_and_the_third_ends_the_lesson() {
    let mut player = lesson("one-two");
    for mistakes in 1..=3 {
        let cell = unproved(&player);
        player.types(&cell.to_string()).is_told("Nothing proved");
        assert_eq!(
            (&player.json()["lesson"]["mistakes"], &player.json()["ok"]),
            (&json!(mistakes), &json!(false))
        );
        assert_eq!(player.types("undo").json()["ok"], false);
        player.types("next");
    }
    assert_eq!((player.state(), player.headline()), (State::Lost, "Three mistakes".into()));
}

#[test]
fn a_poor_guess_is_shown_by_the_odds() {
    let mut player = lesson("best-guess");
    let riskiest =
        player.squares().into_iter().filter(|it| it.1.odds < Some(100)).max_by_key(|it| it.1.odds);
    player.types(&riskiest.unwrap().0.to_string()).is_told("not the safest").is_told("and only");
    assert!(player.squares().iter().any(|it| it.1.odds.is_some()));
    assert!(player.types("next").squares().iter().all(|it| it.1.odds.is_none()));
    assert_eq!(player.json()["assisted"], false);
}

#[test]
fn the_first_position_is_explained_for_free_and_the_stars_are_kept() {
    let mut player = lesson("one-one");
    assert!(!player.marked(Mark::Related).is_empty());
    assert_eq!(player.types("hint; hint").json()["assisted"], false);
    do_as_told(&mut player);
    assert_eq!(player.game.view().message.unwrap().stars, Some(2));
    let mut later = player.home.start("", Start::LevelsOf(GameKind::Mines));
    assert_eq!(later.keys("tab").items()[0].value, ItemValue::Stars(2));
    assert!(later.items().iter().all(|item| item.enabled));
}

#[test]
fn a_lesson_that_is_left_half_way_goes_on_from_there() {
    let mut player = lesson("one-one");
    let safe = player.json()["hint"].to_string();
    let before = player.types(safe.trim_matches(['[', ']'])).types("next").json();
    let home = player.home.clone();
    drop(player);
    let mut later = home.start("", Start::Resume);
    let after = later.types("pause").json();
    assert_eq!((&after["board"], &after["lesson"]["solved"]), (&before["board"], &json!(1)));
}

#[test]
fn wasted_clicks_solve_a_position_but_cost_a_star() {
    let mut player = lesson("flag-and-chord");
    while player.json()["lesson"]["waits"] == false {
        let safe = player.types("hint").json()["hint"].to_string();
        player.types(safe.trim_matches(['[', ']']));
    }
    player.is_told("3 moves where 2 would do");
    do_as_told(&mut player);
    assert!(!player.card().unwrap().goals[1].1);
}

#[test]
fn a_flag_that_nothing_proves_is_refused_where_flags_are_taught() {
    let mut player = lesson("find-a-mine");
    let safe = player.json()["hint"].to_string();
    player.types(&format!("f {}", safe.trim_matches(['[', ']']))).is_told("Nothing proves");
}

fn own_pack(level: &str) -> Result<Pack, String> {
    let text = format!(
        "id = 'own'\ntitle = 'Own'\ngame = 'mines'\n[[level]]\nid = 'a'\ntitle = 'A'\n{level}"
    );
    Pack::parse(&text, "own.toml".as_ref()).map_err(|problem| problem.to_string())
}

#[test]
fn players_write_lessons_of_their_own() {
    for level in [
        "mines = 14\ndrill = { topics = ['hole'], count = 2 }",
        "board = \"first: 1,1\\n...*..\\n......\\n......\\n....*.\\n*.....\"",
    ] {
        let mut setup = Setup::new(Config::default(), "seed");
        setup.pack = Some(own_pack(level).unwrap());
        let mut player = Home::new().try_start(setup, Start::Level(None)).unwrap();
        assert_eq!(player.follow_hints().state(), State::Won, "{level}");
    }
    for (level, complaint) in [
        ("drill = { topics = ['one-tow'] }", "Did you mean one-two?"),
        ("drill = { count = 0 }", "a count from 1 to 20"),
        ("drill = { goal = 'win' }", "unknown variant `win`"),
        ("shape = 'A A'", "has no shape"),
        ("board = \"first: 1,1\\n...*\\n....\"", "cannot be won"),
        ("board = \"first: 1,1\\n...\\n..*\\n\\n\"", "own.toml, line 4"),
        ("mines = 99", "too many"),
    ] {
        let problem = own_pack(level).unwrap_err();
        assert!(problem.contains(complaint), "{level}: {problem}");
    }
}

#[test]
fn a_tap_on_the_mine_that_should_be_flagged_says_how_to_flag() {
    let mut player = lesson("find-a-mine");
    let mine = player.types("hint").marked(Mark::Danger)[0];
    player
        .press(MouseButton::Left, mine)
        .release(MouseButton::Left, mine)
        .is_told("To flag a cell");
    assert_eq!(player.json()["lesson"]["mistakes"], 0);
}

#[test]
fn the_task_stays_on_show_with_flag_on() {
    let mut player = lesson("find-a-mine");
    player.button(Action::Mark).is_told("Flag a cell that is sure").is_told("Flag mode");
    let mine = player.types("hint").marked(Mark::Danger)[0];
    player.press(MouseButton::Left, mine).release(MouseButton::Left, mine).is_told("Right!");
    player.button(Action::Turn).is_told("Flag a cell that is sure").is_told("Flag mode");
}

#[test]
fn a_number_that_has_its_flags_is_only_to_be_picked() {
    lesson("chords").keys("backspace").is_told("has all its flags. Pick it");
}

#[test]
fn a_review_covers_each_position_with_its_mistakes_and_wasted_clicks() {
    let mut player = lesson("one-two");
    for _ in 0..2 {
        player.types(&unproved(&player).to_string()).types("next");
    }
    do_as_told(&mut player);
    player.wait(1000).keys("v").is_told("Found: 2 needless guesses");
    let first = player.game.view().pins[0].place;
    player
        .send(Event::Press(MouseButton::Left, Target::Gauge(first)))
        .is_told("counted as a mistake");

    let mut player = lesson("flag-and-chord");
    player.follow_hints().wait(1000).keys("v").is_told("4 positions with wasted moves");
}
