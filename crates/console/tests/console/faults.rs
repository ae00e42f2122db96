//! Nothing is lost: not to a kill, a second program or a bad disk.

use std::fs;
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

use crate::home::{Home, TRAP, run, typed};

/// Plays part of a scripted game, sends the rest without waiting, and kills the process.
fn survive_kills(kills: u64) {
    let games = ["link --size 6x4 --shift down --time-limit 0", "mines --size 9x9 --mines 16"];
    for seed in 0..kills {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let game = format!("{} --seed {seed}", games.choose(&mut random).unwrap());

        // A rehearsal gives the script, and the board after each of its lines.
        let (stage, mut script) = (Home::new(), Vec::new());
        let mut bot = stage.bot(&game);
        let mut boards = vec![bot.last["board"].clone()];
        while bot.last["state"] == "playing" {
            let line = match &bot.last["hint"] {
                Value::Null => "hint".into(),
                hint => typed(hint),
            };
            boards.push(bot.ask(&line)["board"].clone());
            script.push(line);
        }

        let (home, answered) = (Home::new(), random.random_range(0..=script.len()));
        let mut bot = home.bot(&game);
        script[..answered].iter().for_each(|line| _ = bot.ask(line));
        bot.tell(&script[answered..].join("\n"));
        std::thread::sleep(Duration::from_micros(random.random_range(0..3000)));
        drop(bot);

        assert_eq!(home.files("unfinished").len() + home.files("finished").len(), 1);
        let reopened = if home.files("finished").is_empty() { "resume" } else { "replay" };
        let last = home.json(reopened, "").pop().unwrap();
        assert!(boards[answered..].contains(&last["board"]), "seed {seed} lost a move");
        assert_eq!(home.json("scores", "").len(), usize::from(last["state"] == "won"));
    }
}

#[test]
fn kills_lose_no_answered_move() {
    survive_kills(12);
}

#[test]
#[ignore = "slow"]
fn full_size_two_hundred_kills_lose_no_answered_move() {
    survive_kills(200);
}

#[test]
fn two_programs_never_share_a_game() {
    let home = Home::new();
    let mut first = home.write("board.txt", TRAP).bot("link --board board.txt");
    first.ask("1 6 2 6");
    assert!(home.refusal("resume", "").contains("is open in another Lianlian"));
    drop(first);
    assert_eq!(home.bot("resume").last["score"], 10);
}

#[test]
fn programs_running_at_once_lose_no_score() {
    let home = Home::new();
    let play = || home.text("link --size 2x1 --kinds 1", "1 1 1 2\nnew\n".repeat(25));
    std::thread::scope(|scope| (0..4).for_each(|_| drop(scope.spawn(play))));
    assert_eq!((home.json("scores", "").len(), home.files("finished").len()), (100, 100));
}

#[test]
fn play_goes_on_with_a_warning_until_the_folder_can_be_written() {
    let home = Home::new();
    // Not even root can make a folder where a file stands.
    let mut bot = home.write("data", "").write("board.txt", TRAP).bot("link --board board.txt");
    assert_eq!(bot.ask("1 6 2 6")["score"], 10);
    assert!(bot.last["warning"].as_str().unwrap().contains("not being saved"));

    fs::remove_file(home.path("data")).unwrap();
    let board = bot.ask("2 2 2 4")["board"].clone();
    assert!(bot.last["warning"].is_null());
    drop(bot);
    assert_eq!(home.bot("resume").last["board"], board);
}

#[test]
#[cfg(unix)]
fn a_disk_that_fills_up_leaves_a_game_that_opens() {
    let home = Home::new();
    let script = "trap '' XFSZ; ulimit -f 2; exec \"$0\" --json mines --preset expert --seed 1";
    let mut bot =
        crate::home::Bot::new(home.program("/bin/sh").args(["-c", script, crate::home::BINARY]));
    assert!(bot.ask("8 8")["warning"].is_null());
    assert_eq!(bot.follow_hints()["state"], "won");
    assert!(bot.last["warning"].as_str().unwrap().contains("not being saved"));
    drop(bot);
    assert_eq!(home.bot("resume").follow_hints()["state"], "won");
}

#[test]
fn a_damaged_score_file_is_named_and_the_rest_is_printed() {
    let home = Home::new();
    home.write("data/scores/1.jsonl", "{\"version\":9}\n")
        .text("link --size 2x1 --kinds 1", "1 1 1 2");
    let output = run(&mut home.command("scores"), "");
    assert!(String::from_utf8_lossy(&output.stderr).contains("1.jsonl comes from a newer version"));
    assert!(output.status.success() && String::from_utf8_lossy(&output.stdout).contains("Won"));
    assert_eq!(fs::read(home.path("data/scores/1.jsonl")).unwrap(), b"{\"version\":9}\n");
}

#[test]
fn the_game_played_last_is_resumed_whatever_the_dates_of_the_files() {
    let home = Home::new();
    home.text("mines --preset expert --seed 1", "8 8");
    let next_year = std::time::SystemTime::now() + Duration::from_secs(365 * 86_400);
    let older = fs::File::options().write(true).open(&home.files("unfinished")[0]).unwrap();
    home.write("board.txt", TRAP).text("link --board board.txt", "1 6 2 6");
    older.set_modified(next_year).unwrap();
    assert_eq!(home.bot("resume").last["score"], 10);
}

#[test]
fn a_game_whose_file_is_taken_away_is_written_anew() {
    let home = Home::new();
    let mut bot = home.write("board.txt", TRAP).bot("link --board board.txt");
    bot.ask("1 6 2 6");
    fs::remove_dir_all(home.path("data")).unwrap();
    let board = bot.ask("2 2 2 4")["board"].clone();
    drop(bot);
    assert_eq!(home.bot("resume").last["board"], board);
}

#[test]
#[cfg(unix)]
fn a_game_resumed_from_a_read_only_disk_is_saved_once_it_can_be() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;

    let home = Home::new();
    home.write("board.txt", TRAP).text("link --board board.txt", "1 6 2 6");
    let permit = |path: &std::path::Path, mode| {
        fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap()
    };
    let (game, copy) = (&home.files("unfinished")[0], home.path("console"));
    permit(game, 0o444);
    // Root may write anything, so another user plays, with a copy that is within reach.
    crate::home::succeed(home.program("/bin/cp").arg(crate::home::BINARY).arg(&copy), "");
    let mut command = home.program(copy.to_str().unwrap());
    if fs::metadata(&copy).unwrap().uid() == 0 {
        permit(&home.path(""), 0o755);
        command.uid(65_534);
    }
    let mut bot = crate::home::Bot::new(command.args(["--json", "resume"]));
    assert!(bot.ask("2 2 2 4")["warning"].is_string());
    assert!(home.refusal("resume", "").contains("is open in another Lianlian"));
    permit(game, 0o666);
    let board = bot.ask("1 2 2 1")["board"].clone();
    assert!(bot.last["warning"].is_null());
    drop(bot);
    assert_eq!(home.bot("resume").last["board"], board);
}
