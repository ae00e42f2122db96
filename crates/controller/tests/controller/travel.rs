//! Devices and their tabs play, race, fail and exchange exports in any order, and nothing is lost.
//!
//! A feature joins this test with a line in `STARTS`, or an arm in `World::step`.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::rc::Rc;

use lianlian_controller::internal::Backup;
use lianlian_controller::{Event, GameKind, Setup, Shelf, Start, State, Store};
use lianlian_core::{Budget, link, mines};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::disk::Disk;
use crate::network::Network;
use crate::player::{FIELD, Home, NOON, Player, TRAP, config, link_board, mines_board};
use crate::rooms::make_a_move;

const SETTINGS: &str = "link.width = 4\nlink.height = 3\nlink.kinds = 6\n\
                        mines.width = 7\nmines.height = 6\nmines.mines = 6";

const STARTS: [fn() -> Start; 13] = [
    || Start::Link,
    || Start::Mines,
    || link_board(TRAP),
    || mines_board(FIELD),
    || Start::Daily(GameKind::Mines),
    || Start::Level(Some(1)),
    || Start::LevelOf(GameKind::Mines, Some(3)),
    || Start::Arcade,
    || Start::SoloRace { game: GameKind::Link, rivals: 1 },
    || Start::Resume,
    || Start::Resume,
    || Start::Resume,
    || Start::Resume,
];

/// A game's first line and its moves.
type Moves = Vec<String>;

/// What the player has been shown, and so must never lose.
#[derive(Clone, Default)]
struct Shown {
    games: BTreeSet<Moves>,
    /// The time of each end that no undo has led to, and whether it was a win.
    ends: BTreeMap<u64, bool>,
    /// By the level's title.
    stars: BTreeMap<String, u8>,
}

struct Device {
    disk: Disk,
    home: Home,
    /// The one in front comes last.
    tabs: Vec<Player>,
    /// How far its clock is off, in seconds.
    skew: i64,
    shown: Shown,
    /// Whether a result may be without its game, or the reverse, until imports are repeated.
    has_gaps: bool,
}

struct World {
    devices: Vec<Device>,
    random: Xoshiro256PlusPlus,
    seconds: i64,
    /// The board at the end of each file that has been replayed.
    boards: HashMap<Vec<u8>, Value>,
}

fn files(home: &Home) -> Vec<(String, Vec<u8>)> {
    let on = |shelf| home.list(shelf).into_iter().map(move |name| (shelf, name));
    let read = |(shelf, name): (_, String)| (name.clone(), home.read(shelf, &name).unwrap());
    on(Shelf::Unfinished).chain(on(Shelf::Finished)).map(read).collect()
}

fn moves(file: &[u8]) -> Moves {
    let is_move = |line: &&str| {
        ![r#""do":"wait""#, r#""do":"seen""#, r#""by":"#].iter().any(|it| line.contains(it))
    };
    str::from_utf8(file).unwrap().lines().filter(is_move).map(String::from).collect()
}

fn parse(line: &str) -> Value {
    serde_json::from_str(line).unwrap()
}

/// A line that goes on towards a win with no help, where the test can tell one.
fn good_move(player: &Player) -> Option<String> {
    let report = player.json();
    if let Ok(shift) = serde_json::from_value(report["shift"].clone()) {
        let squares = serde_json::from_value(report["board"].clone()).ok()?;
        let board = link::Board::new(squares, link::Rules { shift, border: true }).ok()?;
        let link::Verdict::Winnable(pairs) = link::solve(&board, &mut Budget::millis(50)) else {
            return None;
        };
        return Some(format!("{} {}", pairs[0].0, pairs[0].1));
    }
    let rows =
        Vec::from_iter(report["board"].as_array()?.iter().flat_map(Value::as_str)).join("\n");
    let total = player.figure("Mines").parse::<usize>().ok()? + rows.matches('F').count();
    let proof =
        mines::prove(&mines::Position::parse(&rows, total).ok()?, &mut Budget::millis(50)).ok()?;
    Some(proof.safe().first()?.to_string())
}

impl World {
    fn new(seed: u64) -> Self {
        let device = |number: u32| {
            let disk = Disk::new(number == 0);
            let home = Home::on(Rc::new(disk.clone()), number << 16);
            let (tabs, skew, shown, has_gaps) = Default::default();
            Device { disk, home, tabs, skew, shown, has_gaps }
        };
        let (devices, random) = ((0..3).map(device).collect(), SeedableRng::seed_from_u64(seed));
        Self { devices, random, seconds: 0, boards: HashMap::new() }
    }

    fn step(&mut self) {
        let (at, other) = (self.random.random_range(0..3), self.random.random_range(0..3));
        self.seconds += self.random.random_range(1..100);
        let device = &mut self.devices[at];
        if let Some(index) =
            device.tabs.len().checked_sub(1).map(|last| self.random.random_range(0..=last))
        {
            device.tabs.iter_mut().for_each(|tab| _ = tab.send(Event::Away));
            device.tabs[index..].rotate_left(1);
        }
        device.tabs.iter_mut().for_each(|tab| tab.wall = NOON + self.seconds + device.skew);
        match self.random.random_range(0..100) {
            _ if device.tabs.is_empty() => self.open_tab(at),
            0..14 => self.open_tab(at),
            14..56 => {
                (0..*[1, 1, 2, 3, 8].choose(&mut self.random).unwrap()).for_each(|_| self.play(at))
            }
            56..64 => {
                let line =
                    ["undo", "undo", "restart", "new", "hint", "next"].choose(&mut self.random);
                self.types(at, line.unwrap())
            }
            64..80 => self.import(at, other),
            80..85 => drop(device.tabs.pop()),
            85..88 => {
                device.disk.leave_room(Some(self.random.random_range(0..4)));
                device.has_gaps = true;
            }
            88..94 => device.disk.leave_room(None),
            94..96 => device.skew -= 100_000,
            96 => {
                device.tabs.clear();
                device.disk.cut_power();
                device.shown.games.clear();
            }
            97 => self.delete_a_game(at),
            _ => self.race(at),
        }
        self.check(at);
    }

    fn open_tab(&mut self, at: usize) {
        let (device, start) = (&mut self.devices[at], STARTS.choose(&mut self.random).unwrap()());
        let setup = Setup::new(config(SETTINGS), &self.random.random::<u64>().to_string());
        let Ok(mut tab) = device.home.try_start(setup, start) else { return };
        if tab.game.report().is_some_and(|it| json!(it)["race"]["phase"] == "lobby") {
            tab.types("start").wait(3000);
        }
        device.tabs.truncate(2);
        device.tabs.push(tab);
    }

    fn play(&mut self, at: usize) {
        let (draw, tab) =
            (self.random.random::<u32>() as usize, self.devices[at].tabs.last_mut().unwrap());
        if tab.game.report().is_some_and(|report| report.state == State::Paused) {
            tab.types("pause");
        }
        // No two games are to end at the same time.
        if tab
            .wait(self.random.random_range(1..2000))
            .game
            .report()
            .is_some_and(|it| it.state == State::Playing)
        {
            match good_move(tab).filter(|_| draw % 8 > 0) {
                Some(line) => _ = tab.types(&line),
                None => make_a_move(tab, draw / 8),
            }
            self.look(at);
        }
    }

    fn types(&mut self, at: usize, line: &str) {
        self.devices[at]
            .tabs
            .last_mut()
            .unwrap()
            .wait(self.random.random_range(1..2000))
            .types(line);
    }

    /// Takes note of what the tab in front shows after a move, unless it warns that this is not saved.
    fn look(&mut self, at: usize) {
        let Device { home, tabs, shown, .. } = &mut self.devices[at];
        let tab = tabs.last().unwrap();
        let Some(report) = tab.game.report().filter(|it| it.ok && it.warning.is_none()) else {
            return;
        };
        let mut board_at_end = |file: Vec<u8>| {
            let replay = |file: &Vec<u8>| {
                let start = Start::Replay { path: "game".into(), file: file.clone() };
                Player::new("", start).keys("end").json()["board"].take()
            };
            self.boards.entry(file).or_insert_with_key(replay).clone()
        };
        let has_move = |file: &Vec<u8>| {
            let last = moves(file).pop().unwrap();
            last.contains(&format!(r#"{{"at":{},"#, report.millis))
        };
        let mut stored = files(home).into_iter().map(|(_, file)| file).filter(has_move);
        assert!(
            stored.any(|file| board_at_end(file) == tab.json()["board"]),
            "the move is not stored"
        );

        let is_over =
            matches!(report.state, State::Won | State::Lost) && !tab.headline().contains("Stage");
        if is_over && !report.assisted {
            shown.ends.insert(
                report.millis,
                tab.headline().contains(['!']) && report.state == State::Won,
            );
        }
        if let Some(stars) = tab.game.view().message.and_then(|message| message.stars) {
            let title = tab.game.view().title.split([' ', ',']).nth(1).unwrap().to_owned();
            shown.stars.entry(title).and_modify(|most| *most = stars.max(*most)).or_insert(stars);
        }
    }

    fn import(&mut self, at: usize, from: usize) {
        let Device { home, shown, has_gaps, .. } = &self.devices[from];
        let (content, sent, had_gaps) = (Backup::of(home).content, shown.clone(), *has_gaps);
        let Device { home, tabs, shown, has_gaps, .. } = &mut self.devices[at];
        let mut tab = home.start("", Start::Menu);
        // A tab with a game in play can import too.
        let tab = if self.random.random() { tabs.last_mut().unwrap_or(&mut tab) } else { &mut tab };
        let told = tab.send(Event::File { name: "backup".into(), content }).message();
        *has_gaps |= had_gaps;
        if told.starts_with("Added") {
            shown.games.extend(sent.games);
            shown.ends.extend(sent.ends);
        }
        // An untouched game goes when it is closed, and one that was imported must not be missed then.
        shown.games.retain(|game| game.len() > 1);
    }

    fn delete_a_game(&mut self, at: usize) {
        let Device { home, shown, has_gaps, .. } = &mut self.devices[at];
        let name = home.list(Shelf::Finished).choose(&mut self.random).cloned();
        if name.is_some_and(|name| home.remove(Shelf::Finished, &name).is_ok()) {
            (shown.games, *has_gaps) = (BTreeSet::new(), true);
        }
    }

    /// A race with a stranger, from which the player drops out, plays on alone, and comes back.
    fn race(&mut self, at: usize) {
        let mut network =
            Network::new(SETTINGS, GameKind::Link, 0, self.random.random::<u32>().into());
        let home = self.devices[at].home.clone();
        network.join_from(home.clone(), "P1");
        make_a_move(network.start().wait(self.random.random_range(0..900)).player(1), 0);
        network.wait(100).clients.truncate(1);
        self.check(at);
        let setup = Setup::new(config(SETTINGS), "");
        if let Ok(tab) = home.try_start(setup, Start::Resume) {
            self.devices[at].tabs.push(tab);
            (0..self.random.random_range(0..7)).for_each(|_| self.play(at));
            self.devices[at].tabs.pop();
        }
        // Its place may yet put another time and another winner on a board that was cleared alone.
        let results = home.results();
        let raced = results.iter().filter(|it| it["origin"] == "race" && it["place"].is_null());
        raced
            .for_each(|it| _ = self.devices[at].shown.ends.remove(&it["millis"].as_u64().unwrap()));
        self.check(at);
        if self.random.random() {
            (0..6).for_each(|draw| make_a_move(network.player(0), draw));
            network.wait(*[100, 40_000].choose(&mut self.random).unwrap());
        }
        network.join_from(home, "P1");
        network.wait(300);
    }

    fn check(&mut self, at: usize) {
        let Device { home, shown, has_gaps, .. } = &mut self.devices[at];
        let games =
            BTreeMap::from_iter(files(home).into_iter().map(|(name, it)| (name, moves(&it))));
        for old in &shown.games {
            assert!(games.values().any(|game| game.starts_with(old)), "moves are gone: {old:?}");
        }
        shown.games = games.values().filter(|game| game.len() > 1).cloned().collect();

        let results = home.results();
        let ends_at = |game: &Moves, millis: &Value| {
            let line = format!(r#"{{"at":{millis},"#);
            game.iter().any(|own| own.starts_with(&line)) || (game.len() == 1 && millis == 0)
        };
        for (millis, is_win) in &shown.ends {
            let is_kept = results.iter().any(|result| result["millis"] == *millis);
            // Undo can lead from a loss to a better result of the same game.
            let is_bettered = !is_win && results.iter().any(|it| it["first_end"].is_array());
            assert!(is_kept || is_bettered, "the result of {millis} ms is gone");
        }
        for (title, &stars) in &shown.stars {
            let of_level = results.iter().filter(|it| it["origin"].to_string().contains(title));
            assert!(
                of_level.flat_map(|it| it["stars"].as_u64()).max() >= Some(stars.into()),
                "stars are gone"
            );
        }
        let mut first_tries = BTreeSet::new();
        for result in &results {
            let Some(game) = games.get(result["id"].as_str().unwrap()) else {
                assert!(*has_gaps, "{result} has no game");
                continue;
            };
            // A full disk may have taken the result, and not the last moves.
            let is_cut_short =
                *has_gaps && result["revision"][0].as_u64() >= Some(game.len() as u64);
            assert!(ends_at(game, &result["millis"]) || is_cut_short, "{result} names {game:?}");
            let laid = game
                .iter()
                .find(|line| line.contains(r#""do":"lay""#))
                .map(|it| parse(it)["layout"].take());
            let board = json!([parse(&game[0])["start"], laid]).to_string();
            let is_first = result["retry"] == false && result["origin"].get("level").is_none();
            assert!(!is_first || first_tries.insert(board), "{result} is a second first try");
        }
        for name in home.list(Shelf::Finished).iter().filter(|_| !*has_gaps) {
            assert!(results.iter().any(|result| result["id"] == *name), "{name} has no result");
        }
    }

    fn exchange_everything(&mut self) {
        for device in &mut self.devices {
            device.tabs.clear();
            device.disk.leave_room(None);
        }
        for (at, from) in [(0, 1), (0, 2), (1, 0), (2, 0)] {
            self.import(at, from);
            self.check(at);
        }
        let [first, rest @ ..] = &self.devices[..] else { return };
        for Device { home, .. } in rest {
            assert_eq!(
                (home.history(), home.results()),
                (first.home.history(), first.home.results())
            );
            assert_eq!(first.home.import(home), "Added 0 games and 0 results.");
        }
        let games = Vec::from_iter(files(&first.home).iter().map(|(_, file)| moves(file)));
        for game in games.iter().filter(|game| game.len() > 1) {
            assert_eq!(
                games.iter().filter(|other| other.starts_with(game)).count(),
                1,
                "{game:?} is doubled"
            );
        }
    }
}

fn travel(seeds: std::ops::Range<u64>) {
    let (mut forks, mut results) = (0, 0);
    for seed in seeds.clone() {
        println!("seed {seed}");
        let mut world = World::new(seed);
        (0..80).for_each(|_| world.step());
        world.exchange_everything();
        let home = &world.devices[0].home;
        forks += files(home).iter().filter(|(name, _)| name.contains("-fork")).count();
        results += home.results().len();
    }
    assert!(forks >= seeds.clone().count() / 2 && results >= seeds.count(), "{forks} {results}");
}

#[test]
fn nothing_is_lost_or_doubled_and_all_devices_end_up_agreeing() {
    travel(0..20);
}

#[test]
#[ignore = "slow"]
fn full_size_nothing_is_lost_on_a_thousand_seeds() {
    travel(0..1000);
}
