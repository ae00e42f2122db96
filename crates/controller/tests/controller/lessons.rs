//! The Minesweeper course, and players' own lessons.

use lianlian_controller::view::{ItemValue, Mark};
use lianlian_controller::{Action, Config, Pack, Setup, Start, State};
use lianlian_core::Cell;
use lianlian_core::mines::{self, Pattern, Position};
use serde_json::json;

use crate::player::{Home, Player};
use lianlian_controller::GameKind;

const LESSONS: &str = lianlian_assets::LESSONS;

fn number_of(id: &str) -> usize {
    LESSONS.split("[[level]]").position(|level| level.contains(&format!("id = \"{id}\""))).unwrap()
}

fn lesson(id: &str) -> Player {
    Player::new("", Start::LevelOf(GameKind::Mines, Some(number_of(id))))
}

fn pick(player: &mut Player, verb: &str, cells: &[Cell]) {
    cells.iter().for_each(|cell| _ = player.types(&format!("{verb} {cell}")));
}

/// Reads each hint to its last page, and does what that says.
fn do_as_told(player: &mut Player) {
    for _ in 0..2000 {
        if player.state() != State::Playing {
            return;
        } else if player.json()["lesson"]["waits"] == true {
            player.button(Action::Turn);
        }
        let endings = ["to open", "Flag ", "chord", "best guess"];
        let is_last =
            |player: &Player| endings.iter().any(|words| player.message().contains(words));
        assert!((0..200).any(|_| is_last(player.types("hint"))), "{}", player.message());
        let told = player.message();
        let [green, red, yellow] =
            [Mark::Hint, Mark::Danger, Mark::Selected].map(|it| player.marked(it));
        if told.starts_with("Flag ") {
            pick(player, "f", &red[..1]);
        } else if told.contains("So chord") || told.contains("one chord") {
            pick(player, "f", &red);
            pick(player, "", &yellow);
        } else if told.contains("best guess") {
            pick(player, "", &yellow);
        } else {
            pick(
                player,
                "",
                &green[..if told.contains("skip the flags") { green.len() } else { 1 }],
            );
        }
    }
}

#[test]
fn every_lesson_is_won_with_no_mistake_on_20_seeds() {
    let lessons = LESSONS.matches("[[level]]").count();
    assert!(lessons >= 30);
    for (number, seed) in (1..=lessons).flat_map(|number| (0..20).map(move |seed| (number, seed))) {
        let mut player = Player::seeded("", Start::LevelOf(GameKind::Mines, Some(number)), seed);
        do_as_told(&mut player);
        let goals = player.card().map(|card| card.goals).unwrap_or_default();
        assert!(goals.len() == 3 && goals[1].1, "lesson {number}, seed {seed}: {goals:?}");
    }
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
        player.types(&cell.to_string()).is_told("was not proved safe");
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
    player.is_told("So chord");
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
