//! A result, once earned, stays.

use std::fs;

use serde_json::{Value, json};

use crate::home::{FIELD, Home, run};

const PACK: &str = "id = 'p'\ntitle = 'P'
    [[level]]\nid = 'a'\ntitle = 'A'\ntime_limit = 60\nboard = 'AA'
    [[level]]\nid = 'b'\ntitle = 'B'\nboard = 'BB'";

fn only_result(home: &Home) -> Value {
    let [result] = home.json("scores", "").try_into().expect("one game has one result");
    result
}

#[test]
fn undo_and_redo_keep_the_stars_and_the_next_level() {
    for after_the_win in ["undo", "undo\nredo", "undo\nhint\n1 1 1 2"] {
        let home = Home::new();
        home.write("pack.toml", PACK)
            .text("campaign --pack pack.toml", format!("1 1 1 2\n{after_the_win}"));
        let result = only_result(&home);
        assert_eq!([&result["stars"], &result["ranked"]], [&json!(3), &json!(true)]);
        assert_eq!(home.bot("campaign --pack pack.toml").ask("1 1 1 2")["state"], "won");
        assert_eq!(home.json("scores", "")[1]["origin"]["level"]["id"], "b");
    }
}

#[test]
fn a_mine_after_an_undone_win_leaves_the_win() {
    let home = Home::new();
    let mut bot = home.write("field.txt", FIELD).bot("mines --board field.txt");
    assert_eq!(bot.follow_hints()["state"], "won");
    assert!(bot.ask("undo")["message"].as_str().unwrap().contains("win stays"));
    assert_eq!(bot.ask("1 4")["state"], "lost");
    assert_eq!(only_result(&home)["won"], true);
    assert_eq!(home.json("history", "")[0]["state"], "won");
}

#[test]
fn a_win_that_a_later_line_hid_comes_back() {
    let home = Home::new();
    home.write("pack.toml", PACK).text("campaign --pack pack.toml", "1 1 1 2");
    let mut win: Value =
        serde_json::from_slice(&fs::read(&home.files("scores")[0]).unwrap()).unwrap();
    win["version"] = 1.into();
    win.as_object_mut().unwrap().remove("seeded");
    let mut loss = win.clone();
    (loss["won"], loss["stars"], loss["assisted"]) = (false.into(), Value::Null, true.into());
    home.write("data/scores/1.jsonl", format!("{win}\n{loss}\n"));
    assert_eq!(only_result(&home)["stars"], 3);
}

#[test]
fn a_win_on_a_bad_disk_outlasts_the_next_game() {
    let home = Home::new();
    let mut bot = home.write("data", "").bot("link --size 2x1 --kinds 1");
    assert_eq!(bot.ask("1 1 1 2")["state"], "won");
    assert!(bot.ask("new")["warning"].is_string());
    fs::remove_file(home.path("data")).unwrap();
    assert!(bot.ask("1 1")["warning"].is_null());
    assert_eq!(
        (only_result(&home)["won"].as_bool(), home.files("finished").len()),
        (Some(true), 1)
    );
}

#[test]
fn ending_with_unsaved_play_is_a_failure() {
    let home = Home::new();
    let output =
        run(&mut home.write("data", "").command("link --size 2x1 --kinds 1"), "1 1 1 2\nquit");
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("was not saved"));
}

#[test]
fn the_history_lists_each_game_and_names_a_damaged_one() {
    let home = Home::new();
    home.text("link --size 2x1 --kinds 1", "1 1 1 2");
    home.text("mines --preset expert --seed 1", "8 8");
    let games = home.json("history", "");
    let facts = games.iter().map(|game| format!("{} {}", game["game"], game["state"]));
    assert_eq!(Vec::from_iter(facts), [r#""mines" "playing""#, r#""link" "won""#]);
    let result = only_result(&home);
    ["id", "millis"].into_iter().for_each(|field| assert_eq!(games[1][field], result[field]));

    let output = run(&mut home.write("data/finished/torn.jsonl", "{").command("history"), "");
    assert!(String::from_utf8_lossy(&output.stderr).contains("torn.jsonl is damaged"));
    assert_eq!(String::from_utf8_lossy(&output.stdout).lines().count(), 2);
}

#[test]
fn json_escapes_what_a_terminal_would_obey() {
    let (home, id) = (Home::new(), "\u{9b}1m\u{202e}\u{2066}\u{7f}\u{2028}\u{85}");
    let pack = PACK.replace("'p'", r#""\u009b1m\u202e\u2066\u007f\u2028\u0085""#);
    home.write("pack.toml", pack).text("campaign --pack pack.toml", "1 1 1 2");
    assert!(
        !home.text("scores --json", "").contains(|c: char| id.contains(c) && !c.is_ascii_graphic())
    );
    assert_eq!(only_result(&home)["origin"]["level"]["pack"], id);
}
