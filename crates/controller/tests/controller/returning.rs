//! Players who leave a race or a room, in one way or another, and come back.

use lianlian_controller::internal::Reason;
use lianlian_controller::{
    Device, Event, GameKind, Listener, NetCommand, NetEvent, Setup, Shelf, Start, State,
};
use serde_json::{Value, json};

use crate::network::Network;
use crate::player::{Home, Player, config};
use crate::race::of_each;
use crate::rooms::{SMALL, duel, make_a_move, warning};

const LINK: &str = "http://race.test/#race=abcdefghijklmnop";

/// Ends the guest's program, and gives its data folder.
fn drop_out(network: &mut Network) -> Home {
    network.wait(100).cut(1, 0, [true, false]);
    network.wait(50).clients.pop().unwrap().player.home
}

/// The one stored game: its own moves, its state, and its result's `won`, `place` and `millis`.
fn stored(home: &Home) -> Value {
    let ([game], [result]) = (&home.history()[..], &home.results()[..]) else {
        panic!("{:?} {:?}", home.history(), home.results())
    };
    let file = home.newest(Shelf::Finished);
    let moves = file.lines().filter(|line| line.contains("remove") && !line.contains("\"by\""));
    assert_eq!((&game["id"], &game["millis"]), (&result["id"], &result["millis"]));
    json!([moves.count(), game["state"], result["won"], result["place"], result["millis"]])
}

#[test]
fn a_board_that_was_finished_alone_keeps_every_move_when_its_link_is_opened_again() {
    let mut network = duel(0);
    make_a_move(network.player(1), 0);
    let home = drop_out(&mut network);
    let millis = home.start("", Start::Resume).types("pause").wait(700).clear_board().millis();
    assert_eq!(stored(&home), json!([12, "lost", false, null, millis]), "no win without a place");
    network.player(0).clear_board();
    network.wait(40_000).join_from(home.clone(), "P1");
    assert_eq!(stored(&home), json!([12, "lost", false, 2, millis]));
}

#[test]
fn a_finish_on_a_clock_that_stood_still_counts_from_when_it_reaches_the_room() {
    let mut network = duel(0);
    let home = drop_out(&mut network);
    home.start("", Start::Resume).types("pause").clear_board();
    network.wait(20_000).player(0).clear_board();
    network.wait(1000).join_from(home.clone(), "P1");
    let places = network.wait(200).player(0).card().unwrap().places;
    assert_eq!(network.player(1).card().unwrap().places, places);
    assert!(places[1][1].starts_with("0:21."), "{places:?}");
    assert!(stored(&home)[4].as_u64() > Some(21_000));
}

#[test]
fn a_player_who_stalls_catches_up_with_the_rooms_clock() {
    let mut network = Network::new(SMALL, GameKind::Link, 0, 0);
    network.join("P1");
    network.clients[1].stalled_until = network.now + 7000;
    network.start().wait(4200);
    assert!(network.player(0).millis().abs_diff(network.player(1).millis()) <= 100);
}

#[test]
fn a_late_place_leaves_the_time_of_the_finish_as_it_was() {
    let mut network = duel(0);
    network.cut(1, 50_000, [true, true]);
    network.player(0).clear_board();
    let millis = network.wait(5000).player(1).clear_board().millis();
    assert_eq!(network.player(1).headline(), "Finished!");
    let guest = network.wait(50_000).player(1);
    assert_eq!((guest.headline(), guest.millis()), ("Second place".into(), millis));
    assert_eq!(stored(&guest.home), json!([12, "lost", false, 2, millis]));
    assert_eq!(guest.keys("v end").millis(), millis);
}

#[test]
fn a_place_that_was_given_in_the_players_absence_is_stored_even_after_a_rematch() {
    let mut network = duel(0);
    make_a_move(network.player(1), 0);
    let home = drop_out(&mut network);
    network.player(0).clear_board();
    network.wait(130_000).join("P2");
    network.start().join_from(home.clone(), "P1");
    assert_eq!(
        stored(&home).as_array().unwrap()[..4],
        [json!(1), json!("lost"), json!(false), json!(2)]
    );
}

#[test]
fn a_lobby_waits_for_its_sleeping_host_as_long_as_an_idle_room_lives() {
    let mut network = Network::new(SMALL, GameKind::Link, 0, 0);
    network.clients[0].stalled_until = 25 * 60_000;
    assert!(!network.wait(20 * 60_000).room.is_empty());
    network.join("P1");
    let host = network.wait(5 * 60_000 + 3000).player(0);
    assert_eq!((warning(host), of_each(host, "name")), ("".into(), vec![json!("P0"), json!("P1")]));
    assert_eq!(network.start().player(1).state(), State::Playing);
}

#[test]
fn a_lobby_that_is_gone_speaks_of_no_game() {
    let mut network = Network::new(SMALL, GameKind::Link, 0, 0);
    network.room.close(Reason::Closing);
    assert_eq!(warning(network.wait(200).player(0)), "The server has stopped.");
}

#[test]
fn one_who_leaves_and_comes_back_is_listed_once_and_races_on() {
    let mut network = duel(0);
    make_a_move(network.player(1), 0);
    let (home, board) = (network.player(1).home.clone(), network.player(1).json()["board"].take());
    network.wait(100).player(1).keys("esc").wait(1000).keys("enter");
    network.wait(200).clients.pop();
    assert_eq!(network.join_from(home, "P1").json()["board"], board);
    assert_eq!(of_each(network.player(0), "name"), ["P0", "P1"]);
}

#[test]
fn the_lobby_drops_a_message_that_an_arrival_has_made_untrue() {
    let mut network = Network::new(SMALL, GameKind::Link, 0, 0);
    network.player(0).types("start");
    network.wait(200).player(0).is_told("needs a rival");
    network.join("P1");
    assert!(!network.player(0).message().contains("needs a rival"));
}

#[test]
fn a_link_or_a_file_that_is_opened_in_mid_race_asks_first() {
    let code = Player::new("", Start::Link).types("share").message();
    let board = Event::File { name: "board.txt".into(), content: "A A".into() };
    for event in [Event::Code(code), Event::Code(LINK.into()), board] {
        let mut network = duel(0);
        network.player(1).send(event).is_told("Leave the race?");
        assert_eq!(of_each(network.wait(200).player(0), "connected"), [true, true]);
        network.player(1).wait(1000).keys("enter");
        assert!(network.player(1).game.take_net_commands().contains(&NetCommand::HangUp));
    }
}

#[test]
fn a_page_that_is_loaded_offline_holds_on_to_its_room() {
    let (mut page, mut device) = (Player::new("", Start::Menu), Device::default());
    device.site = Some("http://race.test/".into());
    page.send(Event::Device(device)).send(Event::Code(LINK.into()));
    for _ in 0..3 {
        let Some(NetCommand::Connect { id, .. }) = page.game.take_net_commands().pop() else {
            panic!()
        };
        page.send(Event::Net(NetEvent::Ended { id, cause: String::new() })).wait(2000);
        assert_eq!(page.game.room_link().unwrap(), LINK);
        assert!(warning(&page).contains("tried again"));
    }
}

#[test]
fn a_host_who_takes_the_seat_in_another_window_keeps_the_room_running() {
    let setup = Setup::new(config(""), "");
    let mut host = Home::new().try_start(setup, Start::HostRace(GameKind::Link)).unwrap();
    let Some(NetCommand::Listen { id, .. }) = host.game.take_net_commands().pop() else { panic!() };
    let listener =
        Listener { own: ([127, 0, 0, 1], 1).into(), shared: Vec::new(), has_page: false };
    host.send(Event::Net(NetEvent::Listening { id, listener }));
    let Some(NetCommand::Connect { id, first, .. }) = host.game.take_net_commands().pop() else {
        panic!()
    };
    let mut room = lianlian_controller::internal::Room::default();
    (0..2).for_each(|wire| room.hear(wire, &first, std::time::Duration::ZERO));
    for (_, letter) in room.take_mail().into_iter().filter(|(wire, _)| *wire == 0) {
        if let lianlian_controller::internal::Outgoing::Text(text) = letter {
            host.send(Event::Net(NetEvent::Heard { id, text }));
        }
    }
    assert!(warning(&host).contains("leave it open"));
    assert_eq!(host.game.take_net_commands(), [NetCommand::HangUp]);
    host.keys("esc").is_told("closes for everyone");
}
