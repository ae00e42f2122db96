//! Races between people, through a simulated network.

use lianlian_controller::internal::{Outgoing, Reason, Room};
use lianlian_controller::view::{Body, ItemValue};
use lianlian_controller::{Event, GameKind, NetEvent, Shelf, Start, State, Store};
use lianlian_core::link;
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use crate::network::Network;
use crate::player::Player;
use crate::race::of_each;

const GAMES: [GameKind; 2] = [GameKind::Link, GameKind::Mines];
pub(crate) const SMALL: &str =
    "link.width = 6\nlink.height = 4\n[mines]\nwidth = 7\nheight = 6\nmines = 6";

/// A race of `P0` and `P1` that has just begun.
pub(crate) fn duel(delay: u64) -> Network {
    let mut network = Network::new(SMALL, GameKind::Link, delay, 0);
    network.join("P1");
    network.start();
    network
}

pub(crate) fn warning(player: &Player) -> String {
    player.game.view().warning.unwrap_or_default()
}

/// Links any pair, or opens any cell. `draw` chooses.
pub(crate) fn make_a_move(player: &mut Player, draw: usize) {
    let Some(report) = player.game.report().filter(|report| report.state == State::Playing) else {
        return;
    };
    let report = json!(report);
    let moves: Vec<String> = match serde_json::from_value(report["shift"].clone()) {
        Ok(shift) => {
            let squares = serde_json::from_value(report["board"].clone()).unwrap();
            let board = link::Board::new(squares, link::Rules { shift, border: true }).unwrap();
            board.pairs().iter().map(|pair| format!("{} {}", pair.0, pair.1)).collect()
        }
        Err(_) => {
            let rows: Vec<String> = serde_json::from_value(report["board"].clone()).unwrap();
            let covered = |(row, text): (usize, &String)| {
                Vec::from_iter(text.match_indices('?').map(|(at, _)| format!("{row} {}", at + 1)))
            };
            (1..).zip(&rows).flat_map(covered).collect()
        }
    };
    if let Some(line) = moves.get(draw % moves.len().max(1)) {
        player.types(line);
    }
}

#[test]
fn with_delay_cuts_and_kills_all_sides_end_up_agreeing() {
    for seed in 0..24 {
        let settings =
            format!("link.shift = '{}'\n{SMALL}", ["none", "inward"][seed as usize / 2 % 2]);
        let mut network = Network::new(
            &settings,
            GAMES[seed as usize % 2],
            [0, 200, 900][seed as usize % 3],
            seed,
        );
        race_through_trouble(&mut network, seed, make_a_move);
    }
}

/// Fills the host's room, and has all `play` a race through cuts and kills. They must agree on its end.
pub(crate) fn race_through_trouble(network: &mut Network, seed: u64, play: fn(&mut Player, usize)) {
    let people = 2 + seed as usize % 5;
    // The first free seat goes to a computer.
    network.player(0).choose("Free seat");
    (1..people).for_each(|index| _ = network.join(&format!("P{index}")));
    network.player(0).types("start");
    network.wait(1000);
    // A new program that finds no network gives up, so it is killed only when it has one.
    let mut calm_from = vec![0; people];
    for _ in 0..150 {
        let (index, draw) =
            (network.random.random_range(0..people), network.random.random::<u32>());
        let (is_calm, away) = (network.now >= calm_from[index], u64::from(draw / 100 % 20_000));
        match draw % 25 {
            0 if is_calm => network.cut(index, away, [draw & 256 != 0, draw & 512 != 0]),
            1 if is_calm && index > 0 => network.kill(index),
            _ => play(network.player(index), draw as usize / 25),
        }
        if is_calm && draw % 25 < 2 {
            calm_from[index] = network.now + away + 3000;
        }
        network.wait(200);
    }
    network.wait(40_000);
    for draw in 0..400 {
        if network.player(0).json()["race"]["phase"] == "over" {
            break;
        }
        play(network.player(0), draw);
        network.wait(1000);
    }
    let race = network.wait(2000).player(0).json()["race"].take();
    let mut places =
        Vec::from_iter(of_each(network.player(0), "place").iter().flat_map(Value::as_u64));
    let in_seats = places.clone();
    places.sort();
    assert_eq!(places, Vec::from_iter(1..=(people as u64 + 1).min(6)), "seed {seed}: {race}");
    for index in 0..people {
        let player = network.player(index);
        assert_eq!((&player.json()["race"], &*warning(player)), (&race, ""), "seed {seed}");
        let games = [Shelf::Finished, Shelf::Unfinished].map(|shelf| player.home.list(shelf).len());
        assert_eq!(games, [1, 0], "seed {seed}");

        let mut others = Vec::from_iter(in_seats.iter().map(|place| format!("#{place}")));
        others.remove(index);
        let mut watcher = player.home.start("", Start::ReplayLast);
        let rivals = watcher.keys("end").game.view().rivals;
        assert_eq!(Vec::from_iter(rivals.into_iter().map(|rival| rival.standing)), others);
    }
}

#[test]
fn own_moves_resolve_at_once_and_the_room_decides_the_places() {
    let mut network = duel(2000);
    let guest = network.player(1).clear_board();
    assert_eq!((guest.state(), guest.headline()), (State::Won, "Finished!".into()));
    network.wait(1500).player(0).clear_board();
    assert_eq!(network.wait(4200).player(1).headline(), "You win!");
    assert_eq!(network.player(0).headline(), "Second place");
}

#[test]
fn of_two_with_as_much_left_the_one_who_got_there_first_is_ahead() {
    let mut network = Network::new(SMALL, GameKind::Link, 0, 0);
    (1..3).for_each(|index| _ = network.join(&format!("P{index}")));
    network.start();
    for index in [2, 1] {
        make_a_move(network.wait(1000).player(index), 0);
    }
    network.player(0).clear_board();
    assert_eq!(of_each(network.wait(40_000).player(0), "place"), [1, 3, 2]);
}

#[test]
fn one_who_comes_late_sees_how_the_race_stands() {
    let mut network = duel(0);
    network.join("P2");
    network.player(0).clear_board();
    make_a_move(network.wait(1000).player(1), 0);
    let view = network.wait(6000).player(2).game.view();
    let Body::Menu(lobby) = view.body else { panic!("no lobby is on show") };
    let remark = |name| &lobby.items.iter().find(|item| item.label == name).unwrap().value;
    assert_eq!(*remark("P0"), ItemValue::Remark("#1 · Host · 1 win".into()));
    assert_eq!(*remark("P1"), ItemValue::Remark("11 left".into()));
}

#[test]
fn only_the_host_starts_and_a_rematch_calls_everybody_and_keeps_the_tally() {
    let mut network = Network::new(SMALL, GameKind::Link, 0, 0);
    network.player(0).types("start");
    network.wait(200).player(0).is_told("needs a rival");
    network.join("P1").types("start").is_told("Only the host");
    network.start().player(0).clear_board();
    network.wait(1000).player(0).keys("n");
    network.wait(200).player(0).is_told("once everyone has a place");
    network.player(1).clear_board();
    // The guest reads the help over the lobby, and a newcomer waits there too.
    network.wait(1000).player(1).keys("enter ?");
    assert_eq!(network.join("P2").json()["race"]["phase"], "over");
    network.player(0).keys("enter");
    network.wait(3300).player(0).clear_board();
    assert!((1..3).all(|index| network.player(index).state() == State::Playing));
    assert_eq!(network.wait(200).player(0).card().unwrap().places[0][2], "2 wins");
}

#[test]
fn moves_made_while_cut_off_count_once_the_connection_is_back() {
    let mut network = duel(200);
    network.cut(1, 20_000, [true, true]);
    assert!(warning(network.wait(1000).player(1)).contains("You can play on"));
    assert_eq!(network.player(0).game.view().rivals[0].standing, "Away");
    network.player(1).clear_board();
    assert_eq!(of_each(network.wait(23_000).player(0), "place"), [Value::Null, json!(1)]);
    assert_eq!(warning(network.player(1)), "");
}

#[test]
fn a_killed_player_gets_the_seat_and_the_position_back_and_nobody_else_does() {
    let mut network = duel(200);
    make_a_move(network.player(1), 0);
    // The second move never leaves the machine.
    make_a_move(network.wait(500).player(1), 0);
    let board = network.player(1).json()["board"].take();
    network.cut(1, 0, [true, false]);
    assert_eq!(of_each(network.join("P1"), "name"), ["P0", "P1", "P1 3"]);
    network.kill(1);
    assert_eq!(network.wait(1000).player(1).json()["board"], board);
    assert_eq!(of_each(network.player(0), "left"), [json!(12), json!(10), Value::Null]);
}

#[test]
fn a_seat_goes_to_a_second_window_and_no_race_waits_for_it_after_two_minutes() {
    let mut network = duel(0);
    let home = network.player(1).home.clone();
    network.join_from(home, "P1");
    assert!(warning(network.player(1)).contains("another window"));
    network.cut(2, 600_000, [true, true]);
    network.wait(126_000).player(0).clear_board();
    assert_eq!(of_each(network.wait(200).player(0), "place"), [json!(1), Value::Null]);
    assert_eq!(of_each(network.wait(70_000).player(0), "name"), ["P0"]);
    // The place that was given meanwhile is there on the player's return.
    let away = network.wait(420_000).player(2);
    assert_eq!((warning(away), away.headline()), ("".into(), "Second place".into()));
}

#[test]
fn when_the_server_goes_players_are_told_and_keep_their_game() {
    let stops: [(fn(&mut Network), _); 2] = [
        (|network| network.room.close(Reason::Closing), "The server has stopped"),
        (|network| (network.room, _) = (Room::default(), network.cut(1, 0, [true; 2])), "is gone"),
    ];
    for (stop, words) in stops {
        let mut network = duel(0);
        stop(&mut network);
        let guest = network.wait(3000).player(1);
        assert!(warning(guest).contains(words), "{}", warning(guest));
        assert_eq!(guest.clear_board().state(), State::Won);
        assert_eq!(guest.home.list(Shelf::Finished).len(), 1);
    }
}

#[test]
fn a_seventh_is_turned_away_and_an_idle_room_closes() {
    let mut network = Network::new("", GameKind::Mines, 0, 0);
    (1..6).for_each(|index| _ = network.join(&format!("P{index}")));
    network.join("P6").is_told("already has six");
    network.clients.truncate(1);
    assert!(warning(network.wait(1_810_000).player(0)).contains("half an hour"));
    assert!(network.room.is_empty());
}

/// The room's answer to `text` from a stranger, or from the guest of a race.
fn answer(network: &mut Network, is_guest: bool, text: &str) -> Option<Outgoing> {
    let wire = if is_guest { network.clients[1].line.unwrap().0 } else { u64::MAX };
    network.room.hear(wire, text, network.clock());
    network.room.take_mail().into_iter().find(|mail| mail.0 == wire).map(|mail| mail.1)
}

#[test]
fn the_referee_takes_only_what_the_rules_and_its_clock_allow() {
    let refusal = |reason: Reason| Some(Outgoing::Text(reason.refusal()));
    let other_version = r#"{"join":{"version":1,"who":[]}}"#;
    assert_eq!(answer(&mut duel(0), false, other_version), refusal(Reason::Version));

    let mut network = duel(0);
    make_a_move(network.player(0), 0);
    let call = network.wait(100).calls.iter().rfind(|call| call.contains("remove")).unwrap();
    let fair = serde_json::from_str::<Value>(call).unwrap()["move"]["entry"].take();
    let changes = [
        json!({}),
        json!({ "at": 60_000 }),
        json!({ "by": 1 }),
        json!({ "pair": [1, 1, 1, 1] }),
        json!({ "do": "place", "place": 1 }),
        json!({ "do": "undo", "moves": 1 }),
    ];
    for change in changes {
        let mut entry = fair.clone();
        entry.as_object_mut().unwrap().extend(change.as_object().unwrap().clone());
        let call = json!({ "move": { "round": 1, "entry": entry } }).to_string();
        let is_refused = answer(&mut duel(0), true, &call) == refusal(Reason::Broken);
        assert_eq!(is_refused, entry != fair, "{entry}");
    }
}

#[test]
fn a_name_stays_text() {
    let mut network = duel(0);
    let call = json!({ "name": format!("\u{1b}[2J\u{202e}{{x}}{}", "长".repeat(500)) });
    network.room.hear(network.clients[1].line.unwrap().0, &call.to_string(), network.clock());
    let name = of_each(network.wait(100).player(0), "name").remove(1);
    assert!(
        name.as_str().unwrap().starts_with("[2J{x}长") && name.to_string().len() < 100,
        "{name}"
    );
}

/// Replaces one part of `value`, or its whole.
fn mutate(value: &mut Value, network: &mut Network) {
    let strange =
        json!([null, -1, 0, 1, 7, 255, 65_536, u64::MAX, i32::MIN, 1e300, "", "\u{1b}", [], {}]);
    let mut parts: Vec<&mut Value> = match value {
        Value::Array(parts) => parts.iter_mut().collect(),
        Value::Object(parts) => parts.values_mut().collect(),
        _ => Vec::new(),
    };
    if parts.is_empty() || network.random.random_ratio(1, 12) {
        *value = strange.as_array().unwrap().choose(&mut network.random).unwrap().clone();
    } else {
        mutate(parts.swap_remove(network.random.random_range(0..parts.len())), network);
    }
}

fn damaged(samples: &[String], network: &mut Network) -> String {
    let mut value = serde_json::from_str(samples.choose(&mut network.random).unwrap()).unwrap();
    mutate(&mut value, network);
    let mut text = value.to_string().into_bytes();
    if network.random.random_ratio(1, 8) {
        let at = network.random.random_range(0..text.len());
        text[at] = network.random.random();
    }
    String::from_utf8_lossy(&text).into()
}

/// A race of three with a few moves made, and one message of each sort and length so far.
fn under_way(game: GameKind, seed: u64) -> (Network, [Vec<String>; 2]) {
    let mut network = Network::new(SMALL, game, 0, seed);
    network.player(0).choose("Free seat");
    network.join("P1");
    network.start();
    (0..4).for_each(|draw| make_a_move(network.wait(100).player(draw % 2), draw));
    let mut samples = [network.wait(100).calls.clone(), network.notices.clone()];
    samples.iter_mut().for_each(|texts| texts.dedup_by_key(|text| text.len()));
    (network, samples)
}

#[test]
fn no_message_upsets_a_room_or_another_player_in_it() {
    for (seed, game) in (0..).zip(GAMES) {
        let (mut network, [calls, _]) = under_way(game, seed);
        let sort = |name: &str| calls.iter().find(|call| call.starts_with(name)).unwrap().clone();
        let (opening, start) = (sort(r#"{"join"#), sort(r#"{"start"#));
        let [guest, computer] = [
            calls.iter().rfind(|call| call.starts_with(r#"{"join"#)).unwrap(),
            &sort(r#"{"arrange"#),
        ];
        for wire in 0..1500 {
            // As the host of a room of its own, before the start and after it.
            let (mut room, text) = (Room::default(), damaged(&calls, &mut network));
            for text in [&opening, computer, &text, &start, &text] {
                room.hear(0, text, std::time::Duration::ZERO);
            }
            room.tick(std::time::Duration::from_secs(10));
            // As a guest. Whoever knows the host's key is the host, so no join is among these.
            if !text.contains(r#""key""#) && wire % 4 == 0 {
                network.room.hear(1 << 40 | wire, guest, network.clock());
                network.room.hear(1 << 40 | wire, &text, network.clock());
            }
        }
        let host = network.wait(200).player(0);
        assert_eq!((&*warning(host), &host.json()["race"]["phase"]), ("", &json!("running")));
    }
}

#[test]
fn no_message_from_a_server_upsets_a_player() {
    for seed in 0..60 {
        let (mut network, [_, notices]) = under_way(GAMES[seed as usize % 2], seed);
        for draw in 0..12 {
            let (text, id) = (damaged(&notices, &mut network), network.clients[1].line.unwrap().1);
            let guest = network.player(1).send(Event::Net(NetEvent::Heard { id, text }));
            make_a_move(guest.wait(700), draw);
            assert!(!guest.game.view().title.contains(char::is_control));
        }
        let home = network.player(1).home.clone();
        network.clients.clear();
        // Whatever it has stored can be read again.
        assert!(home.start("", Start::ReplayLast).keys("end").game.report().is_some());
    }
}
