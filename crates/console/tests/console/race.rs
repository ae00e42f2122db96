//! Races in line mode, on the real clock and on loopback.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::time::Duration;

use serde_json::Value;

use crate::home::{Home, run};

#[track_caller]
pub(crate) fn until(what: &str, mut has_come: impl FnMut() -> bool) {
    let rest = || std::thread::sleep(Duration::from_millis(50));
    assert!((0..1200).any(|_| has_come() || (rest(), false).1), "waited in vain for {what}");
}

pub(crate) fn of_each(report: &Value, field: &str) -> Vec<Value> {
    report["race"]["players"].as_array().unwrap().iter().map(|each| each[field].clone()).collect()
}

#[test]
fn a_solo_race_is_started_won_and_kept() {
    let home = Home::new();
    let mut bot = home.bot("race --name 小明 --rivals 2 solo link --size 12x8 --shift down");
    let race = &bot.last["race"];
    assert_eq!((&race["phase"], &race["players"][0]["name"]), (&"lobby".into(), &"小明".into()));
    assert_eq!(bot.ask("start")["race"]["phase"], "countdown");
    until("the start", || bot.ask("status")["race"]["phase"] == "running");
    let own = &bot.link(&home, usize::MAX)["race"]["players"][0];
    assert_eq!((&own["left"], &own["place"]), (&0.into(), &1.into()));
    drop(bot);
    assert_eq!(home.json("scores", "")[0]["ranked"], false);
    assert_eq!(home.json("replay", "").last().unwrap()["state"], "won");
}

#[test]
fn a_player_who_reads_lines_is_told_unasked_that_the_race_has_begun() {
    let home = Home::new();
    let mut command = home.command("--plain race --items solo link");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    writeln!(input, "start").unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let before = Vec::from_iter(lines.take_while(|line| line != "Items: none")).concat();
    assert!(before.contains("types start") && before.contains("begins in 3 s"), "{before}");
    assert!(before.contains("Tiger 50"), "{before}");
    drop(input);
    child.wait().unwrap();
}

#[test]
fn a_guest_who_is_killed_comes_back_and_keeps_the_game_when_the_host_quits() {
    let (home, away) = (Home::new(), Home::new());
    let mut host = home.bot("race --name Ann --listen 127.0.0.1:0 host link --size 8x6");
    let joining = format!("race --name Bo join {}", host.last["race"]["url"].as_str().unwrap());
    let mut guest = away.bot(&joining);
    assert_eq!(of_each(&guest.last, "name"), ["Ann", "Bo"]);
    assert_eq!(host.ask("start")["race"]["phase"], "countdown");
    until("the start", || guest.ask("status")["state"] == "playing");
    let board = guest.link(&away, 5)["board"].clone();
    drop(guest);
    until("the cut", || of_each(host.ask("status"), "connected") == [true, false]);

    let mut guest = away.bot(&joining);
    assert_eq!(guest.last["board"], board);
    until("the moves", || of_each(host.ask("status"), "left") == [24, 19]);
    host.tell("quit");
    until("the news", || guest.ask("status")["warning"].to_string().contains("server has stopped"));
    assert_eq!(guest.link(&away, usize::MAX)["state"], "won");
    assert_eq!((away.files("finished").len(), away.files("unfinished").len()), (1, 0));
}

#[test]
fn a_room_that_cannot_be_reached_says_why() {
    let home = Home::new();
    assert!(home.refusal("race join http://127.0.0.1/", "").contains("not the link to a room"));
    let host = home.bot("race --listen 127.0.0.1:0 host mines");
    let site = host.last["race"]["url"].as_str().unwrap().split('#').next().unwrap();
    let address = site.split('/').nth(2).unwrap();
    for (arguments, words) in [
        (format!("race join {site}#race=aaaaaaaaaaaaaaaa"), "or the link is wrong"),
        (format!("race --server {site}elsewhere host link"), "no race server at"),
        (format!("race --listen {address} host link"), "No port can be opened"),
    ] {
        let output = run(&mut home.command(&arguments), "");
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8(output.stderr).unwrap().contains(words), "{arguments}");
    }
}

#[test]
fn a_race_that_cannot_be_held_says_why() {
    let home = Home::new();
    assert!(home.refusal("race --items solo mines", "").contains("Only Lianliankan"));
    assert!(home.refusal("race --rivals 6 solo link", "").contains("from 1 to 5"));
    assert!(
        home.write("b.txt", "A A").refusal("race solo link --board b.txt", "").contains("--board")
    );
    assert!(home.text("race solo mines --size 3x4 --mines 3", "start").contains("whole board"));
    assert!(home.text("race solo mines --size 99x99", "start").contains("at most 900 cells"));
}
