//! Progress that leaves a browser by a link, and what is said of files that may never be saved.

use lianlian_controller::view::{Block, Body};
use lianlian_controller::{Action, Config, Cue, Device, Event, NetCommand, Setup, Start, Storage};

use crate::player::*;

const SITE: &str = "https://games.test/lianlian/";

fn page(home: &Home, storage: Storage) -> Player {
    let (mut player, mut device) = (home.reload(), Device::default());
    (device.site, device.files, device.quits) = (Some(SITE.into()), true, false);
    device.storage = storage;
    player.send(Event::Device(device));
    player
}

/// With so many wins, the first 40 in the campaign, and a game under way.
fn veteran(wins: usize) -> Home {
    let home = Home::new();
    (1..=wins.min(40))
        .for_each(|level| _ = home.start("", Start::Level(Some(level))).clear_board());
    (40..wins).for_each(|_| _ = home.start("", link_board("A A")).clear_board());
    home.start("", Start::Link).types("hint");
    home
}

fn link_of(home: &Home) -> (String, String) {
    let mut player = page(home, Storage::Expiring);
    player.tap("Keep progress");
    let Body::Text(blocks) = player.game.view().body else { panic!("it is no page") };
    let words = blocks.into_iter().filter_map(|block| match block {
        Block::Paragraph(words) => Some(words),
        _ => None,
    });
    (player.game.address().unwrap(), words.collect())
}

#[test]
fn a_link_carries_every_game_while_that_keeps_it_short_and_else_says_what_stays() {
    for (wins, has_replays) in [(10, true), (40, false), (101, false)] {
        let (old, new) = (veteran(wins), Home::new());
        let (link, words) = link_of(&old);
        assert!(link.starts_with(SITE) && link.len() <= 32_000, "{}", link.len());
        assert_eq!(words.contains("Replays and settings stay here"), !has_replays);
        let mut player = page(&new, Storage::Lasting);
        player.send(Event::Code(link[SITE.len() + 1..].into())).is_told("Added");
        assert_eq!(player.tap("Lianliankan").game.view().title, "Lianliankan", "it is no newcomer");
        assert_eq!(new.results(), old.results());
        assert_eq!(old.results().len(), wins);
        assert_eq!(new.history().len(), if has_replays { wins + 1 } else { 1 });
    }
}

#[test]
fn a_link_asks_before_it_mixes_with_what_is_there_and_can_be_pasted_in_any_frontend() {
    let ((link, _), home) = (link_of(&veteran(2)), Home::new());
    home.start("", link_board("A A")).clear_board();
    let mut player = home.reload();
    player.tap("More").tap("Open a code").send(Event::Paste(format!("（{link}）。"))).keys("enter");
    player.is_told("Add them to yours?");
    assert_eq!(home.results().len(), 1);
    player.wait(1000).button(Action::Confirm).is_told("Added 3 games and 2 results");
    player.send(Event::Code(link)).wait(1000).button(Action::Confirm).is_told("Added 0 games");
}

#[test]
fn a_link_that_is_cut_or_changed_adds_nothing() {
    let ((link, _), home) = (link_of(&veteran(1)), Home::new());
    let middle = link.len() / 2;
    let other = if &link[middle..=middle] == "A" { "B" } else { "A" };
    for damaged in [link[..middle].into(), [&link[..middle], other, &link[middle + 1..]].concat()] {
        page(&home, Storage::Lasting).send(Event::Code(damaged)).is_told("cut short or damaged");
    }
    assert!(home.results().is_empty());
}

#[test]
fn the_title_leads_to_safety_only_where_there_is_something_to_lose_and_a_way() {
    let leads = |home: &Home, storage| {
        let items = page(home, storage).items();
        assert!(items.len() <= 8);
        items.iter().any(|item| item.label == "Keep progress")
    };
    let all = [
        Storage::Lasting,
        Storage::Evictable,
        Storage::Installable,
        Storage::Expiring,
        Storage::InApp,
    ];
    let home = veteran(1);
    assert_eq!(all.map(|storage| leads(&home, storage)), [false, false, true, true, true]);
    assert!(!leads(&Home::new(), Storage::Expiring));
}

#[test]
fn nothing_is_called_exported_until_the_frontend_says_so() {
    let saves = |player: &mut Player| {
        player.game.take_cues().iter().any(|cue| matches!(cue, Cue::SaveFile { .. }))
    };
    let mut player = page(&veteran(1), Storage::Evictable);
    assert!(saves(player.tap("More").tap("Export").is_told("was asked to download")));
    player.send(Event::Saved("here".into())).is_told("Exported to here");

    let (mut player, mut device) = (Player::new("", mines_board(WIDE)), Device::default());
    device.storage = Storage::InApp;
    player.send(Event::Device(device)).follow_hints().keys("v e");
    assert!(!saves(player.is_told("cannot save files")));
}

#[test]
fn a_site_with_its_server_elsewhere_gives_links_that_any_frontend_can_follow() {
    let socket = |player: &mut Player| match player.game.take_net_commands().pop() {
        Some(NetCommand::Connect { url, .. }) => url,
        other => panic!("{other:?}"),
    };
    let (mut setup, mut device) = (Setup::new(Config::default(), "seed"), Device::default());
    (setup.network.server, device.site) =
        (Some("https://race.test/rooms".into()), Some(SITE.into()));
    let mut host = Home::new().try_start(setup, Start::Menu).unwrap();
    host.send(Event::Device(device)).tap("Race").tap("Host a race");
    let (url, link) = (socket(&mut host), host.game.address().unwrap());
    assert!(
        url.starts_with("wss://race.test/rooms/race/") && link.starts_with(SITE),
        "{url} {link}"
    );

    let in_a_chat = format!("来玩：{link}。");
    assert_eq!(socket(Home::new().reload().send(Event::Code(in_a_chat))), url);
    let after_a_reload = link[SITE.len() + 1..].into();
    assert_eq!(socket(page(&Home::new(), Storage::Lasting).send(Event::Code(after_a_reload))), url);
}
