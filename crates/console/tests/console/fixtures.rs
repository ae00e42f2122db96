//! What each release stored must open whole. The folders in `tests/fixtures` never change: a new
//! format version gets a new one.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::home::Home;

/// For each version, homes with its data folder or its export, and what that version made of its own files.
fn versions() -> Vec<(Home, PathBuf, Value)> {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let mut homes = Vec::new();
    for folder in ["v1", "v2", "070a5d6"].map(|name| fixtures.join(name)) {
        let expected = fs::read(folder.join("expected.json")).unwrap();
        let expected: Value = serde_json::from_slice(&expected).unwrap();
        homes.push((copy_of(&folder), folder.clone(), expected.clone()));
        if let Ok(export) = fs::read(folder.join("export.jsonl")) {
            let home = Home::new();
            home.write("export.jsonl", export).text("import export.jsonl", "");
            homes.push((home, folder, expected));
        }
    }
    homes
}

fn copy_of(folder: &Path) -> Home {
    let home = Home::new();
    for shelf in ["unfinished", "finished", "scores", "notes"] {
        for file in fs::read_dir(folder.join(shelf)).into_iter().flatten().map(Result::unwrap) {
            let copy = Path::new("data").join(shelf).join(file.file_name());
            home.write(copy, fs::read(file.path()).unwrap());
        }
    }
    home
}

/// A later version may add fields.
#[track_caller]
fn assert_holds(found: &Value, expected: &Value) {
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(&found[field], value, "{field} of {found}");
    }
}

#[test]
fn games_replay_to_the_same_end() {
    for (home, _, expected) in versions() {
        let games = expected["games"].as_object().unwrap();
        assert_eq!(games.len(), home.files("finished").len() + home.files("unfinished").len());
        for (file, end) in games {
            assert_holds(home.json(&format!("replay data/{file}"), "").last().unwrap(), end);
        }
    }
}

#[test]
fn unfinished_games_are_played_to_a_win() {
    for (home, ..) in versions() {
        for _ in home.files("unfinished") {
            let mut bot = home.bot("resume");
            assert_eq!(bot.ask("undo")["ok"], true);
            assert_eq!(bot.follow_hints()["state"], "won");
        }
        assert!(home.files("unfinished").is_empty());
    }
}

#[test]
fn scores_and_campaign_progress_are_kept() {
    for (home, _, expected) in versions() {
        let (found, records) = (home.json("scores", ""), expected["scores"].as_array().unwrap());
        assert_eq!(found.len(), records.len());
        found.iter().zip(records).for_each(|(found, record)| assert_holds(found, record));
        assert!(home.text("campaign", "").starts_with("2. "), "the first level was won");
    }
}

#[test]
fn the_history_keeps_its_ids_states_and_order() {
    for (home, _, expected) in versions() {
        if let Some(games) = expected["history"].as_array() {
            assert_eq!(&home.json("history", ""), games);
        }
    }
}

#[test]
fn share_codes_open_the_same_boards_under_the_same_rules() {
    for (_, _, expected) in versions() {
        for (code, board) in expected["codes"].as_object().unwrap() {
            let home = Home::new();
            assert_eq!(&home.bot(&format!("open {code}")).last["board"], board);
            let game = fs::read_to_string(home.files("unfinished").pop().unwrap()).unwrap();
            let header: Value = serde_json::from_str(game.lines().next().unwrap()).unwrap();
            let start = header["start"].as_object().unwrap().values().next().unwrap();
            assert_holds(&start["rules"], &expected["rules"][code]);
        }
    }
}

#[test]
fn every_setting_keeps_its_value() {
    for (home, folder, _) in versions() {
        let config = fs::read_to_string(folder.join("config.toml")).unwrap();
        let shown = home.write(home.config_file(), &config).text("config show", "");
        for line in config.lines() {
            assert!(shown.lines().any(|shown| shown == line), "{line} is not in:\n{shown}");
        }
    }
}
