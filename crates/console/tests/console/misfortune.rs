//! Random play under kills and bad disks never takes away what was earned.

use std::collections::HashMap;
use std::fs;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

use crate::home::{BINARY, Bot, FIELD, Home, run, typed};

const PACK: &str = "id = 'p'\ntitle = 'P'
    [[level]]\nid = 'a'\ntitle = 'A'\nboard = 'AA'
    [[level]]\nid = 'b'\ntitle = 'B'\nboard = 'BB'";
const GAMES: [&str; 5] = [
    "campaign --pack pack.toml",
    "link --size 2x1 --kinds 1",
    "mines --board field.txt",
    "daily mines",
    "resume",
];
const LINES: [&str; 10] =
    ["win", "win", "1 1 1 2", "undo", "undo", "redo", "lose", "restart", "new", "hint"];

/// The stars of each level, each day whose puzzle was won, and the best of each table.
fn earnings(home: &Home) -> HashMap<String, i64> {
    let mut earnings = HashMap::new();
    for result in home.json("scores", "").into_iter().filter(|result| result["won"] == true) {
        let number = |field: &str| result[field].as_i64().unwrap_or(0);
        let table = format!("{} {} {}", result["origin"], result["rules"], result["ranked"]);
        let stars = (format!("stars of {}", result["origin"]), number("stars"));
        let best = (result["ranked"] == true)
            .then(|| (table, number("score") * 1_000_000 - number("millis")));
        for (what, value) in [stars, (format!("win {}", result["id"]), 1)].into_iter().chain(best) {
            earnings.entry(what).and_modify(|most| *most = value.max(*most)).or_insert(value);
        }
    }
    earnings
}

/// Puts a file where a shelf should be, or the shelf back. Not even root can write there then.
fn toggle_shelf(home: &Home, shelf: &str) {
    let (place, aside) = (home.path("data").join(shelf), home.path(shelf));
    if place.is_file() {
        fs::remove_file(&place).and_then(|()| fs::rename(aside, place)).unwrap();
    } else {
        fs::create_dir_all(&place).and_then(|()| fs::rename(&place, aside)).unwrap();
        fs::write(place, "").unwrap();
    }
}

/// Gives whether the player saw a win with no warning.
fn act(bot: &mut Bot, line: &str, random: &mut Xoshiro256PlusPlus) -> bool {
    for _ in 0..if matches!(line, "win" | "lose") { 300 } else { 0 } {
        let cell = match line {
            _ if bot.last["state"] != "playing" => break,
            "lose" if !bot.last["board"][0].is_string() => break,
            "lose" => format!("{} {}", random.random_range(1..6), random.random_range(1..17)),
            _ => match &bot.ask("hint")["hint"] {
                Value::Null => break,
                hint => typed(hint),
            },
        };
        bot.ask(&cell);
    }
    if !matches!(line, "win" | "lose") {
        bot.ask(line);
    }
    bot.last["state"] == "won" && bot.last["warning"].is_null()
}

fn survive(seeds: u64, runs: usize) {
    for seed in 0..seeds {
        let (home, mut random) = (Home::new(), Xoshiro256PlusPlus::seed_from_u64(seed));
        home.write("pack.toml", PACK).write("field.txt", FIELD);
        let (mut before, mut wins_seen) = (HashMap::new(), 0);
        for _ in 0..runs {
            let game = *GAMES.choose(&mut random).unwrap();
            if game == "resume" && home.files("unfinished").is_empty() {
                continue;
            }
            let room = ["unlimited", "unlimited", "1", "3"].choose(&mut random).unwrap();
            let script =
                format!("trap '' XFSZ; ulimit -f {room}; exec \"$0\" --json {game} 2>/dev/null");
            let mut bot = Bot::new(home.program("/bin/sh").args(["-c", &script, BINARY]));
            let (shelf, mut has_won) =
                (["scores", "finished", "notes"].choose(&mut random).unwrap(), false);
            for _ in 0..random.random_range(1..9) {
                if random.random_bool(0.15) {
                    toggle_shelf(&home, shelf);
                }
                has_won |= act(&mut bot, LINES.choose(&mut random).unwrap(), &mut random);
            }
            // Half of the runs are killed in the middle of a line, and half quit.
            bot.tell(["undo\nredo\nrestart", "quit"].choose(&mut random).unwrap());
            std::thread::sleep(std::time::Duration::from_micros(random.random_range(0..2000)));
            drop(bot);
            if home.path("data").join(shelf).is_file() {
                toggle_shelf(&home, shelf);
            }

            let after = earnings(&home);
            for (what, value) in &before {
                assert!(after.get(what) >= Some(value), "seed {seed} lowered {what}");
            }
            // A game that was resumed may have been counted before.
            wins_seen += usize::from(has_won && !["resume", "daily mines"].contains(&game));
            assert!(
                after.keys().filter(|what| what.starts_with("win")).count() >= wins_seen,
                "seed {seed} lost a win"
            );
            before = after;
        }
        assert!(wins_seen > 0, "seed {seed} tests nothing");
        assert!(
            run(&mut home.command("history"), "").stderr.is_empty(),
            "seed {seed} damaged a game"
        );
    }
}

#[test]
fn stars_streaks_and_best_results_never_fall() {
    survive(2, 20);
}

#[test]
#[ignore = "slow"]
fn full_size_stars_streaks_and_best_results_never_fall() {
    survive(40, 40);
}
