//! Item battles, between people and against computers.

use std::collections::BTreeSet;

use lianlian_controller::internal::{Outgoing, Reason};
use lianlian_controller::view::{Body, Face, Mark, Narrator};
use lianlian_controller::{
    Action, BattleItem, Cue, Device, Event, GameKind, MouseButton, Shelf, Start, State, Store,
    Target,
};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::network::Network;
use crate::player::{Home, Player, cell};
use crate::race::of_each;
use crate::rooms::{make_a_move, race_through_trouble};

const BOARD: &str = "link.width = 8\nlink.height = 6\nlink.kinds = 6";

fn lobby(settings: &str, delay: u64, seed: u64) -> Network {
    let mut network = Network::new(settings, GameKind::Link, delay, seed);
    network.player(0).choose("Items");
    network
}

fn held(player: &Player) -> Vec<String> {
    let buttons = player.game.view().buttons.into_iter();
    let items = buttons.filter(|button| Action::ITEMS.contains(&button.action) && button.enabled);
    items.map(|button| button.label.to_lowercase()).collect()
}

fn link_a_pair(player: &mut Player) -> &mut Player {
    let pair = player.solution()[0];
    player.types(&format!("{} {}", pair.0, pair.1))
}

fn pairs_left(player: &Player) -> usize {
    player.figure("Pairs").parse().unwrap()
}

/// Uses an item now and then, on any rival, and else links any pair.
fn fight(player: &mut Player, draw: usize) {
    match held(player).get(draw % 4) {
        Some(item) if draw % 8 < 4 => _ = player.types(&format!("use {item}")),
        Some(_) => _ = player.keys(["a 1", "a a 2", "3"][draw % 3]),
        None => make_a_move(player, draw),
    }
}

/// A battle of three, in which `P0` leads and holds what `leader` asks for, and `P1` holds `item`.
fn armed(item: &str, leader: fn(&[String]) -> bool, delay: u64) -> Network {
    let tries = (0..200).map(|seed| {
        let mut network = lobby(BOARD, delay, seed);
        (1..3).for_each(|index| _ = network.join(&format!("P{index}")));
        network.start();
        for turn in 0..32 {
            link_a_pair(network.wait(2 * delay + 100).player(turn % 2));
        }
        link_a_pair(network.player(0));
        network.wait(5000);
        network
    });
    let mut fitting = tries.filter(|network| {
        let [first, second] = [0, 1].map(|index| held(&network.clients[index].player));
        // The leader's next pair must bring no shield.
        let first_player = &network.clients[0].player;
        let (gifts, next) = (first_player.json()["gifts"].take(), first_player.solution()[0]);
        let has_gift =
            [next.0, next.1].iter().any(|cell| gifts.as_array().unwrap().contains(&json!(cell)));
        !has_gift && leader(&first) && second.iter().any(|it| it == item)
    });
    fitting.next().expect("no seed gives those items")
}

fn has_no_shield(items: &[String]) -> bool {
    items.iter().all(|item| item != "shield")
}

/// What each racer did in a player's stored battle, with the room's numbers for the seats.
fn story(player: &Player, you: u64) -> Vec<Vec<String>> {
    let racer = |seat: &Value| match seat.as_u64().unwrap_or(0) {
        0 => you,
        seat => seat - u64::from(seat <= you),
    };
    let mut stories = vec![Vec::new(); 6];
    for line in player.home.newest(Shelf::Finished).lines().skip(1) {
        let entry: Value = serde_json::from_str(line).unwrap();
        let told = match entry["do"].as_str().unwrap() {
            "attack" => format!("{} on {}", entry["item"], racer(&entry["on"])),
            "hit" => format!("hit {}", entry["blocked"]),
            "remove" | "compass" | "shuffle" => format!("{} {}", entry["do"], entry["pair"]),
            _ => continue,
        };
        stories[racer(&entry["by"]) as usize].push(told);
    }
    stories
}

/// `LIANLIAN_FUZZ` multiplies the number of seeds.
#[test]
fn with_items_delay_cuts_and_kills_all_sides_end_up_agreeing() {
    let scale: u64 = std::env::var("LIANLIAN_FUZZ").map_or(1, |scale| scale.parse().unwrap());
    let mut seen = BTreeSet::new();
    for seed in 0..20 * scale {
        let shift = ["none", "inward"][seed as usize / 2 % 2];
        let specials = ["", "link.ice = 2\nlink.bombs = 1"][seed as usize / 4 % 2];
        let settings =
            format!("link.width = 6\nlink.height = 4\nlink.shift = '{shift}'\n{specials}");
        let mut network = lobby(&settings, [0, 200, 900][seed as usize % 3], seed);
        race_through_trouble(&mut network, seed, fight);
        let stories = (0..).zip(&network.clients).map(|(you, client)| story(&client.player, you));
        let stories = Vec::from_iter(stories);
        for (you, own) in stories.iter().enumerate() {
            // One's own last moves may have come too late for the room.
            let mut agreed = stories[(you + 1) % stories.len()].clone();
            assert!(own[you].starts_with(&agreed[you]), "seed {seed}");
            let other = (you + 1) % stories.len();
            agreed[you] = own[you].clone();
            agreed[other].truncate(own[other].len());
            assert_eq!(*own, agreed, "seed {seed}");
        }
        seen.extend(
            stories[0].iter().flatten().map(|it| it.split([' ']).next().unwrap().to_owned()),
        );
        seen.extend(stories[0].iter().flatten().filter(|it| it.starts_with("hit")).cloned());
    }
    for kind in [r#""freeze""#, r#""fog""#, r#""mirror""#, r#""compass""#, "hit true", "hit false"]
    {
        assert!(seen.contains(kind), "{kind} is not among {seen:?}");
    }
}

#[test]
fn a_freeze_goes_to_the_leader_and_both_sides_are_told() {
    let mut network = armed("freeze", has_no_shield, 200);
    let place = held(network.player(1)).iter().position(|item| item == "freeze").unwrap();
    network.player(1).keys(&(place + 1).to_string()).is_told("Freeze is on its way to P0.");
    // A move that crosses the attack stands.
    let left = pairs_left(link_a_pair(network.player(0)));
    network.wait(1000).player(1).is_told("You froze P0 for 3 s.");
    assert_eq!(of_each(network.player(2), "effects"), [json!(["freeze"]), json!([]), json!([])]);
    let hit = Cue::Hit { item: BattleItem::Freeze, from: 1, on: 0, is_blocked: false };
    assert!(network.player(0).game.take_cues().contains(&hit));

    let victim = link_a_pair(network.player(0)).is_told("P1 froze you for 3 s.");
    assert_eq!((pairs_left(victim), victim.figure("Effect")), (left, "Frozen".into()));
    let victim = link_a_pair(network.wait(2600).player(0));
    assert_eq!((pairs_left(victim), victim.figure("Effect")), (left - 1, "None".into()));
    assert_eq!(of_each(network.wait(500).player(2), "left")[0], left - 1);
}

#[test]
fn a_pick_that_a_freeze_refused_does_not_hide_that_the_race_is_closing() {
    let mut network = armed("freeze", has_no_shield, 0);
    network.player(2).clear_board();
    network.player(1).types("use freeze P0");
    link_a_pair(network.wait(300).player(0)).is_told("froze you").is_told("to take a place");
    network.wait(4000).player(0).is_told("to take a place");
}

#[test]
fn a_tap_or_a_name_picks_another_rival() {
    let mut network = armed("fog", has_no_shield, 0);
    let aimed = |player: &Player| {
        player.game.view().rivals.iter().position(|it| it.is_aimed_at == Some(true))
    };
    let tap = |rival| Event::Press(MouseButton::Left, Target::Rival(rival));
    let player = network.player(1);
    assert_eq!((aimed(player), aimed(player.send(tap(1)).is_told("go to P2"))), (Some(0), Some(1)));
    assert_eq!(aimed(player.send(tap(1)).is_told("leading rival")), Some(0));
    player.types("use fog P7").is_told("No rival called");
    player.types("use frost").is_told("The items are compass");
    player.types("use 迷雾 p2");
    assert_eq!(
        of_each(network.wait(300).player(0), "effects"),
        [json!([]), json!([]), json!(["fog"])]
    );
    network.player(1).types("use fog").is_told("do not hold");
}

#[test]
fn fog_hides_patches_from_every_reader_but_a_picked_tile_shows() {
    let mut network = armed("fog", has_no_shield, 0);
    let mut narrator = Narrator::new(200);
    let mut narrate = |player: &Player| narrator.changes(&player.game.view(), player.game.look());
    narrate(network.player(2));
    network.player(1).types("use fog P2");
    let victim = network.wait(300).player(2);
    let fogged = Vec::from_iter(victim.squares().into_iter().filter(|it| it.1.is_fogged));
    assert_eq!(fogged.len(), 24);
    assert!(fogged.iter().all(|it| it.1.face == Face::Covered));
    assert!(narrate(victim).is_some_and(|said| said.contains("fog") && !said.contains("inked")));
    victim.types("find 1 1").is_told("in fog").types("1 1");
    assert!(matches!(victim.squares()[0].1.face, Face::Tile(_)));
    assert!(network.wait(5000).player(2).squares().iter().all(|it| !it.1.is_fogged));
}

#[test]
fn a_mirror_flips_the_screen_whichever_way_up_but_no_typed_line() {
    let mut network = armed("mirror", has_no_shield, 0);
    let faces = |player: &Player| Vec::from_iter(player.squares().into_iter().map(|it| it.1.face));
    let mut phone = Device::default();
    phone.tall = true;
    let wide = faces(network.player(2).looks());
    let tall = faces(network.player(2).send(Event::Device(phone)));
    network.player(1).types("use mirror P2");
    let victim = network.wait(300).player(2);
    let flipped = |faces: &[Face], width| {
        Vec::from_iter(faces.chunks(width).flat_map(|row| row.iter().rev().copied()))
    };
    assert_eq!(faces(victim), flipped(&tall, 6));
    assert_eq!(victim.press(MouseButton::Left, cell(1, 1)).marked(Mark::Selected), [cell(1, 1)]);
    assert_eq!(faces(victim.send(Event::Device(Device::default()))), flipped(&wide, 8));
    assert_eq!(victim.keys("home right enter").marked(Mark::Selected), [cell(1, 2)]);

    assert_eq!(faces(victim.types("row 1").is_told("from its last column")), wide);
    assert_eq!(pairs_left(link_a_pair(victim)), 23);
}

#[test]
fn a_shield_stops_one_attack_by_being_held() {
    let mut network = armed("freeze", |items| !has_no_shield(items), 200);
    network.player(1).types("use freeze");
    network.wait(1000).player(1).is_told("P0's shield stopped");
    let victim = network.player(0).is_told("Your shield stopped P1's");
    assert!(has_no_shield(&held(victim)) && link_a_pair(victim).json()["ok"] == true);
}

#[test]
fn a_compass_shows_a_sound_pair_and_a_shuffle_leaves_a_board_that_can_be_cleared() {
    for item in ["compass", "shuffle"] {
        let mut network = armed(item, |_| true, 0);
        let player = network.player(1);
        let before = player.json()["board"].take();
        player.types(&format!("use {item}"));
        assert!(!held(player).contains(&item.into()));
        assert_eq!(player.marked(Mark::Hint).len() == 2, player.json()["board"] == before);
        if item == "compass" {
            let pair = player.json()["hint"].to_string();
            assert_eq!(player.types(pair.trim_matches(['[', ']'])).json()["ok"], true);
        }
        player.clear_board();
        assert_eq!(of_each(network.wait(300).player(0), "place")[1], 1);
    }
}

/// Sends `entry` to the room as the move of the player `index`, and gives whether it is refused.
fn is_refused(network: &mut Network, index: usize, entry: Value) -> bool {
    let (wire, call) =
        (network.clients[index].line.unwrap().0, json!({ "move": { "round": 1, "entry": entry } }));
    network.room.hear(wire, &call.to_string(), network.clock());
    network.room.take_mail().contains(&(wire, Outgoing::Text(Reason::Broken.refusal())))
}

#[test]
fn the_referee_takes_no_item_that_was_not_earned() {
    let entries = [
        (1, json!({ "do": "attack", "item": "freeze", "on": 0 }), false),
        (2, json!({ "do": "attack", "item": "freeze", "on": 0 }), true),
        (1, json!({ "do": "attack", "item": "freeze", "on": 1 }), true),
        (1, json!({ "do": "attack", "item": "freeze", "on": 3 }), true),
        (2, json!({ "do": "gain", "item": "freeze" }), true),
        (2, json!({ "do": "hit", "blocked": true }), true),
        (2, json!({ "do": "incoming", "item": "fog", "from": 0, "due": 0 }), true),
    ];
    for (index, mut entry, is_wrong) in entries {
        let mut network = armed("freeze", has_no_shield, 0);
        entry["at"] = network.player(index).millis().into();
        assert_eq!(is_refused(&mut network, index, entry.clone()), is_wrong, "{entry}");
    }
}

/// The milliseconds from an attack on the leader until the room counts that player's finish.
fn finish_after(item: &str, hit: Option<u64>) -> Option<u64> {
    let mut network = armed(item, has_no_shield, 0);
    let (pairs, at) = (network.player(0).solution(), network.player(0).millis());
    network.clients[0].stalled_until = u64::MAX;
    network.player(1).types(&format!("use {item}"));
    // It plays on at a pair a second, and dates its entries as suits it.
    for (second, pair) in (0..).zip(pairs) {
        network.wait(1000);
        let at = at + 300;
        if second == 5 && hit.is_some() {
            assert!(!is_refused(
                &mut network,
                0,
                json!({ "at": at, "do": "hit", "blocked": false })
            ));
        }
        let at = at + hit.filter(|_| second >= 5).unwrap_or(0);
        if is_refused(&mut network, 0, json!({ "at": at, "do": "remove", "pair": pair })) {
            return None;
        }
    }
    let has_place = |network: &mut Network| {
        network.wait(100).notices.last().is_some_and(|last| last.contains(r#""place":1"#))
    };
    // The last pair's own answer was taken above, so a beat brings the roster.
    (0..80)
        .find(|_| {
            network.room.hear(network.clients[1].line.unwrap().0, r#""beat""#, network.clock());
            has_place(&mut network)
        })
        .map(|tenths| tenths * 100)
}

#[test]
fn a_client_that_ignores_a_freeze_gains_nothing() {
    let held_back = |item, hit| finish_after(item, hit).map(|millis| (millis + 500) / 1000);
    assert_eq!(held_back("fog", None), Some(0));
    assert_eq!(held_back("freeze", None), Some(3), "it never takes the hit");
    assert_eq!(held_back("freeze", Some(0)), None, "it moves while frozen");
    assert_eq!(held_back("freeze", Some(3000)), Some(2), "it dates the hit back, and waited 1 s");
}

#[test]
fn items_and_effects_survive_a_kill_and_a_replay_shows_them() {
    let mut network = armed("freeze", has_no_shield, 200);
    let items = held(network.player(1));
    network.kill(1);
    assert_eq!(held(network.wait(1000).player(1)), items);
    network.player(1).types("use freeze");
    network.wait(600).kill(0);
    assert_eq!(network.wait(1000).player(0).figure("Effect"), "Frozen");
    network.wait(3000).player(0).clear_board();
    assert_eq!(network.wait(500).player(0).headline(), "You win!");

    let copy = Home::new();
    copy.import(&network.player(0).home);
    let mut watcher = copy.start("", Start::ReplayLast);
    let frozen = (0..200).find(|_| watcher.keys("right").game.view().effect.is_some());
    assert!(frozen.is_some() && watcher.game.view().title.contains("Battle"));
    watcher.is_told("P1 froze you for 3 s.").keys("g").is_told("with no items");
}

#[test]
fn a_player_who_finishes_alone_keeps_an_attack_and_is_told_why() {
    let mut network = armed("freeze", has_no_shield, 0);
    let home = network.player(1).types("quit").home.clone();
    let mut player = home.start("", Start::Resume);
    let before = player.types("pause").game.view().items;
    assert!(!held(&player).contains(&"freeze".into()) && !player.offers(Action::Aim));
    assert_eq!(
        player.types("use freeze").is_told("so you cannot attack").game.view().items,
        before
    );
    player.keys("a").is_told("so you cannot attack");
    assert!(player.game.view().rivals.iter().all(|rival| rival.is_aimed_at != Some(true)));
}

#[test]
fn a_second_tab_takes_over_a_seat_with_its_items() {
    let mut network = armed("freeze", has_no_shield, 0);
    let (items, home) = (held(network.player(1)), network.player(1).home.clone());
    assert_eq!(held(network.join_from(home, "P1")), items);
    network.wait(500).player(1).types("use freeze");
    assert_eq!(network.wait(500).player(0).figure("Effect"), "None");
    network.player(3).types("use freeze");
    assert_eq!(network.wait(500).player(0).figure("Effect"), "Frozen");
}

#[test]
fn a_battles_code_opens_its_board_with_no_items() {
    let mut player = against_computers(1);
    let board = player.json()["board"].take();
    let code = player.wait(100).clear_board().types("share").message();
    let mut friend = Player::new("", Start::Code(code));
    assert_eq!(friend.json()["board"], board);
    assert!(friend.squares().iter().all(|(_, square)| !square.has_gift));
    assert_eq!(
        friend.types("use fog").is_told("Only an item battle").clear_board().state(),
        State::Won
    );
}

fn against_computers(seed: u64) -> Player {
    let mut player = Player::seeded("", Start::SoloBattle { rivals: 5 }, seed);
    player.types("start").wait(3000);
    player
}

#[test]
fn under_fire_from_five_a_player_has_a_rest_after_each_short_effect() {
    let mut hits = 0;
    for seed in 0..3 {
        let (mut player, mut states) = (against_computers(seed), Vec::new());
        // It leads from the start, and so draws the attacks.
        (0..40).for_each(|_| _ = link_a_pair(&mut player));
        (0..400).for_each(|_| states.push(player.wait(250).game.view().effect.is_some()));
        let runs = Vec::from_iter(states.chunk_by(PartialEq::eq));
        for run in &runs[1..runs.len() - 1] {
            assert!(if run[0] { run.len() <= 20 } else { run.len() >= 20 }, "seed {seed}");
            hits += usize::from(run[0]);
        }
    }
    assert!(hits >= 9, "{hits}");
}

#[test]
fn a_battle_against_computers_waits_for_its_player_and_ends_as_it_would_have() {
    let [mut steady, mut player] = [1, 1].map(against_computers);
    for player in [&mut steady, &mut player] {
        (0..30).for_each(|_| _ = link_a_pair(player));
        (0..160).for_each(|_| _ = player.wait(250));
    }
    let home = player.types("quit").home.clone();
    let mut later = home.start("", Start::Resume);
    assert_eq!(held(later.types("pause")), held(&steady));
    assert!(!held(&steady).is_empty());
    assert_eq!(
        later.wait(3_600_000).card().unwrap().places,
        steady.wait(3_600_000).card().unwrap().places
    );
}

/// A phone that is turned, left and killed at random, with calm play on or off.
#[test]
fn thumbs_in_any_order_leave_a_battle_that_opens() {
    for seed in 0..12 {
        let settings = format!("ui.calm = {}\nlink.shift = 'left'\n{BOARD}", seed % 2 == 0);
        let mut player = Player::seeded(&settings, Start::SoloBattle { rivals: 4 }, seed);
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        player.types("start").wait(3000);
        for _ in 0..200 {
            let (mut phone, tap) =
                (Device::default(), |target| Event::Press(MouseButton::Left, target));
            (phone.touch, phone.tall) = (true, random.random());
            let button = player.game.view().buttons.choose(&mut random).map(|it| it.action);
            let at = cell(random.random_range(1..9), random.random_range(1..9));
            match random.random_range(0..16) {
                0 => _ = player.send(Event::Device(phone)),
                1 => _ = player.send(tap(Target::Rival(random.random_range(0..6)))),
                2 => _ = player.send(button.map_or(Event::Away, |it| tap(Target::Button(it)))),
                3 if player.game.depth() > 0 && !player.home.is_empty(Shelf::Unfinished) => {
                    let home = player.home.clone();
                    drop(player);
                    player = home.start(&settings, Start::Resume);
                    player.types("pause");
                }
                4..7 => _ = player.press(MouseButton::Left, at).send(Event::Hold(at)),
                _ => fight(&mut player, random.random_range(0..1000)),
            }
            assert!(player.wait(random.random_range(0..1200)).game.view().warning.is_none());
        }
        let home = player.home.clone();
        drop(player);
        assert!(!home.history().is_empty());
        assert!(home.start("", Start::ReplayLast).keys("end").game.view().title.contains("Battle"));
    }
}

#[test]
fn a_battle_is_two_taps_away_ranks_apart_and_leads_to_its_lobby() {
    let mut player =
        Player::new("ui.player_name = 'Jo'\nlink.width = 6\nlink.height = 4", Start::Menu);
    player.tap("Race").tap("Item battle").wait(3000);
    assert_eq!(player.wait(100).clear_board().headline(), "You win!");
    player.wait(600).button(Action::Back).choose("Items").choose("Start").wait(3000);
    assert!(held(&player).is_empty() && player.game.view().title.starts_with("Race"));
    player.types("use fog").is_told("Only an item battle");
    assert_eq!(player.wait(100).clear_board().state(), State::Won);
    assert!(matches!(player.wait(600).button(Action::Back).game.view().body, Body::Menu(_)));

    let tables = player.home.start("", Start::Menu).choose("Leaderboard").rows().concat().concat();
    assert!(tables.contains("Battle: ") && tables.contains("Race: "), "{tables}");
    assert_eq!(player.home.list(Shelf::Finished).len(), 2);
}
