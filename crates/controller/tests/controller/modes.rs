//! Every mode against everything that can be done to a game, and what is each mode's own.

use std::time::Duration;

use lianlian_controller::view::{Block, Body, ItemValue, Tick};
use lianlian_controller::{Action, Event, GameKind, Shelf, Start, State, Store};
use serde_json::Value;

use crate::player::*;

const SMALL: &str = "ui.player_name = 'Mei'\nlink.width = 6\nlink.height = 4\n";

#[derive(Clone, Copy, Debug, PartialEq)]
enum Restart {
    SameBoard,
    /// And the try that was under way ends.
    SameBoardInItsPlace,
    NewBoardInItsPlace,
    Refused,
}

struct Mode {
    name: &'static str,
    /// From the title screen.
    way: &'static [&'static str],
    /// Whether that way leads back to a game that was left.
    goes_on: bool,
    restart: Restart,
    can_undo: bool,
    /// Whether Skip has the place of its button.
    hides_undo: bool,
    can_share: bool,
}

const FREE: Mode = Mode {
    name: "",
    way: &[],
    goes_on: false,
    restart: Restart::SameBoard,
    can_undo: true,
    hides_undo: false,
    can_share: true,
};
const SINGLE: Mode = Mode { goes_on: true, restart: Restart::SameBoardInItsPlace, ..FREE };

const MODES: [Mode; 15] = [
    Mode { name: "dealt", way: &["Lianliankan", "As set"], ..FREE },
    Mode { name: "dealt", way: &["Minesweeper", "Expert"], ..FREE },
    Mode { name: "dealt", way: &["Relaxed"], ..FREE },
    Mode { name: "dealt", way: &["Strict"], ..FREE },
    Mode { name: "given", ..FREE },
    Mode { name: "daily", way: &["Daily tiles"], ..SINGLE },
    Mode { name: "daily", way: &["Daily mines"], ..SINGLE },
    Mode { name: "level", way: &["Campaign", "1. First steps"], ..SINGLE },
    Mode {
        name: "level",
        way: &["Lessons", "2. Enough mines"],
        restart: Restart::NewBoardInItsPlace,
        can_undo: false,
        can_share: false,
        ..SINGLE
    },
    Mode { name: "puzzle", way: &["Puzzles", "Tile puzzles"], ..SINGLE },
    Mode { name: "puzzle", way: &["Puzzles", "Today's tile puzzle"], ..SINGLE },
    Mode { name: "puzzle", way: &["Puzzles", "Mine puzzles"], hides_undo: true, ..SINGLE },
    Mode { name: "puzzle", way: &["Puzzles", "Today's mine puzzle"], hides_undo: true, ..SINGLE },
    Mode { name: "arcade", way: &["Arcade"], ..SINGLE },
    Mode {
        name: "race",
        way: &["Race", "Race computers", "Start"],
        restart: Restart::Refused,
        can_undo: false,
        ..FREE
    },
];

impl Mode {
    fn open(&self, home: &Home) -> Player {
        self.open_with(SMALL, home)
    }

    fn open_with(&self, settings: &str, home: &Home) -> Player {
        let mut player =
            home.start(settings, if self.way.is_empty() { link_board(ROWS) } else { Start::Menu });
        self.way.iter().fold(&mut player, |player, label| player.choose(label)).wait(3000);
        player
    }

    /// Half-way through a game, with the board before the last move.
    fn played(&self, home: &Home) -> (Player, Value) {
        let mut player = self.open(home);
        if board(&player)
            .as_array()
            .unwrap()
            .iter()
            .all(|row| row.as_str().is_some_and(|row| row.chars().all(|cell| cell == '?')))
        {
            player.types("5 5");
        }
        let before = board(&player);
        if player.json()["shift"].is_null() {
            player.types("hint");
            let cell = player.json()["hint"].to_string();
            player.types(cell.trim_matches(['[', ']']));
        } else {
            let pair = player.solution()[0];
            player.types(&format!("{} {}", pair.0, pair.1));
        }
        assert_ne!(board(&player), before, "{:?}", self.way);
        (player, before)
    }
}

fn board(player: &Player) -> Value {
    player.json()["board"].take()
}

fn unpaused(player: &mut Player) -> &mut Player {
    if player.state() == State::Paused { player.types("pause") } else { player }
}

fn header(home: &Home, shelf: Shelf) -> Value {
    serde_json::from_str(home.newest(shelf).lines().next().unwrap()).unwrap()
}

fn for_each_mode(check: impl Fn(&Mode, Player, Value)) {
    for mode in &MODES {
        println!("{} by {:?}", mode.name, mode.way);
        let (player, before) = mode.played(&Home::new());
        check(mode, player, before);
    }
}

#[test]
fn the_table_has_every_mode_that_the_source_has() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/src/modes");
    let files = std::fs::read_dir(folder)
        .unwrap()
        .map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap());
    let mut names = MODES.map(|mode| mode.name).to_vec();
    names.dedup();
    assert_eq!(files.filter(|text| text.contains("impl Mode for")).count(), names.len());
    for_each_mode(|mode, player, _| {
        let origin = header(&player.home, Shelf::Unfinished)["origin"].to_string();
        assert!(
            origin.trim_start_matches('{').starts_with(&format!("\"{}\"", mode.name)),
            "{origin}"
        );
    });
}

#[test]
fn no_mode_has_more_than_four_buttons_or_in_calm_play_a_countdown() {
    for mode in &MODES {
        let settings = format!("{SMALL}ui.calm = true\nmines.time_limit = 60");
        let mut player = mode.open_with(&settings, &Home::new());
        assert!(player.game.view().buttons.len() <= 4, "{:?}", mode.way);
        if mode.name == "race" {
            continue;
        }
        player.types("2 2; undo").wait(86_400_000);
        assert!(player.json()["millis_left"].is_null(), "{:?}", mode.way);
        assert!(player.game.view().gauge.is_none(), "{:?}", mode.way);
        assert!(!player.home.newest(Shelf::Unfinished).contains("time-up"), "{:?}", mode.way);
        assert!(!player.game.look().animation && player.game.look().tiles.name() == "shapes");
    }
}

#[test]
fn every_mode_resumes_and_is_imported() {
    for_each_mode(|mode, player, _| {
        let (left, title, home) = (board(&player), player.game.view().title, player.home.clone());
        drop(player);
        let other = Home::new();
        other.import(&home);
        for home in [home, other] {
            let mut resumed = home.start(SMALL, Start::Resume);
            assert_eq!(
                (board(unpaused(&mut resumed)), resumed.game.view().title),
                (left.clone(), title.clone())
            );
            drop(resumed);
            assert_eq!(board(unpaused(&mut mode.open(&home))) == left, mode.goes_on);
        }
    });
}

#[test]
fn every_mode_restarts_as_its_rules_say() {
    for_each_mode(|mode, mut player, before| {
        let left = board(&player);
        player.types("restart");
        let is_same = board(&player) == before;
        let unfinished = player.home.list(Shelf::Unfinished).len();
        let seen = match (player.json()["ok"] == true, is_same, unfinished) {
            (false, ..) if board(&player) == left => Restart::Refused,
            (true, true, 2) => Restart::SameBoard,
            (true, true, 1) => Restart::SameBoardInItsPlace,
            (true, false, 1) => Restart::NewBoardInItsPlace,
            other => panic!("{other:?}"),
        };
        assert_eq!(seen, mode.restart);
        let results = player.home.results();
        assert_eq!(results.len(), usize::from(mode.goes_on), "a try that ends has its result");
    });
}

#[test]
fn every_mode_undoes_or_refuses() {
    for_each_mode(|mode, mut player, before| {
        assert_eq!(player.offers(Action::Undo), mode.can_undo && !mode.hides_undo);
        assert_eq!(board(player.types("undo")) == before, mode.can_undo);
    });
}

fn code(player: &mut Player) -> Option<String> {
    let Body::Text(blocks) = player.keys("c").game.view().body else { return None };
    blocks
        .into_iter()
        .rev()
        .find_map(|block| if let Block::Paragraph(text) = block { Some(text) } else { None })
}

#[test]
fn every_mode_shares_its_board_or_refuses() {
    for_each_mode(|mode, mut player, before| {
        let is_strict = player.game.view().title.contains("Strict");
        assert_eq!(is_strict, mode.way == ["Strict"]);
        let code = code(&mut player);
        assert_eq!(code.is_some(), mode.can_share);
        for wrapped in code
            .iter()
            .flat_map(|code| [format!("(https://a.example/#{code})."), format!("「{code}」。")])
        {
            let friend = Player::new("", Start::Code(wrapped));
            assert_eq!(
                (board(&friend), friend.game.view().title.contains("Strict")),
                (before.clone(), is_strict)
            );
        }
    });
}

#[test]
fn every_mode_replays_to_where_it_was_left() {
    for_each_mode(|_, player, _| {
        let mut viewer = player.home.start("", Start::ReplayLast);
        assert_eq!(board(viewer.keys("end")), board(&player));
    });
}

fn tick(home: &Home) -> ItemValue {
    let mut player = home.start("", Start::Menu);
    player.choose("Calendar").items().swap_remove(16).value
}

#[test]
fn a_daily_that_was_only_looked_at_mends_no_streak_when_won_later() {
    let mut home = Home::new();
    drop(home.start(SMALL, Start::Daily(GameKind::Link)));
    home.day = 1;
    let mut player = home.start(SMALL, Start::Resume);
    player.is_told("mends no streak").types("pause").clear_board();
    assert!(!player.message().contains("streak"));
    assert_eq!(tick(&home), ItemValue::Tick(Tick::Late));
}

#[test]
fn a_daily_that_is_played_across_midnight_is_in_time() {
    let home = Home::new();
    let mut player = home.start(SMALL, Start::Daily(GameKind::Link));
    player.wall = NOON + 12 * 3600 + 60;
    player.wait(120_000).clear_board();
    assert_eq!(tick(&home), ItemValue::Tick(Tick::Won));
}

#[test]
fn a_daily_asks_before_it_is_left_and_shows_its_result_once_won() {
    let home = Home::new();
    let mut player = home.start(SMALL, Start::Daily(GameKind::Link));
    player
        .keys("n")
        .is_told("waits for you")
        .keys("esc r")
        .is_told("Only a first try")
        .keys("enter");
    player.clear_board();
    let again = home.start(SMALL, Start::Daily(GameKind::Link));
    drop((player, again));
    let again = home.start(SMALL, Start::Daily(GameKind::Link));
    assert_eq!((again.state(), again.card().is_some()), (State::Won, true));
    assert_eq!((home.list(Shelf::Unfinished).len(), home.results().len()), (0, 2));
}

#[test]
fn the_title_wakes_at_midnight() {
    let player = Player::new("", Start::Menu);
    assert_eq!(player.game.deadline(), Some(Duration::from_secs(12 * 3600)));
}

#[test]
fn a_half_played_level_goes_on_though_it_was_won_before_or_is_the_next() {
    let home = Home::new();
    home.start(SMALL, Start::Level(Some(1))).clear_board();
    let half = |number| {
        let mut player = home.start(SMALL, Start::Level(Some(number)));
        let pair = player.solution()[0];
        board(player.types(&format!("{} {}", pair.0, pair.1)))
    };
    let (second, first) = (half(2), half(1));
    let mut player = home.start(SMALL, Start::Levels);
    assert_eq!(board(unpaused(player.choose(MODES[7].way[1]))), first);
    assert_eq!(board(player.clear_board().types("new")), second);
}

#[test]
fn a_run_that_is_over_or_given_up_stays_so() {
    let home = Home::new();
    let mut player = home.start(SMALL, Start::Arcade);
    player.clear_board().wait(1000).keys("n").is_told("ends here").keys("enter").wait(200_000);
    assert_eq!((player.state(), home.list(Shelf::Unfinished).len()), (State::Lost, 0));
    let given_up = &home.results()[0];
    assert!(given_up["score"].as_u64() > Some(0) && given_up["stage"] == 1);

    // This stage gets stuck after one pair, with no shuffle to help.
    let stuck = home.newest(Shelf::Finished);
    let mut header: Value = serde_json::from_str(stuck.lines().next().unwrap()).unwrap();
    let start = &mut header["start"]["link"];
    (start["board"], start["solution"]) = (serde_json::json!([[1, 2, 3], [2, 1, 3]]), Value::Null);
    start["rules"]["shuffles"] = 0.into();
    home.put_game("stuck-arcade", format!("{header}\n").as_bytes());
    let mut player = home.start(SMALL, Start::Arcade);
    assert_eq!(player.types("pause;1 3 2 3").headline(), "Run over");
    assert!(!player.offers(Action::Undo));
    assert_eq!(player.types("undo").state(), State::Lost);
}

#[test]
fn a_link_to_a_room_may_end_a_sentence() {
    let mut player = Player::new("", Start::Menu);
    player.send(Event::Code("(http://127.0.0.1:7373/#race=abcdefghijklmnop).".into()));
    let commands = format!("{:?}", player.game.take_net_commands());
    assert!(commands.contains("\"ws://127.0.0.1:7373/race/abcdefghijklmnop\""), "{commands}");
}
