//! A board that has been seen is not a first try, however it was reached.

use serde_json::Value;

use crate::home::{Bot, FIELD, Home, typed};

const SMALL: &str = "link --size 4x2 --kinds 4 --time-limit 0";

/// Wins with no help, by asking the solver in another program.
fn clear(bot: &mut Bot, home: &Home) {
    let rows = bot.last["board"].as_array().unwrap().iter().map(typed);
    let solved = home.json("solve link -", Vec::from_iter(rows).join("\n"));
    solved[0]["solution"].as_array().unwrap().iter().for_each(|pair| _ = bot.ask(&typed(pair)));
    assert_eq!(bot.last["state"], "won");
}

fn last_result(home: &Home) -> Value {
    home.json("scores", "").pop().unwrap()
}

#[track_caller]
fn assert_is_told(answer: &Value) {
    assert!(answer["message"].as_str().unwrap().contains("sets no record"), "{answer}");
}

/// A game with one pair gone, so that it is kept, and its code.
fn begin(home: &Home) -> (Bot, String) {
    let mut bot = home.bot(SMALL);
    let rows = bot.last["board"].as_array().unwrap().iter().map(typed);
    let pair = typed(&home.json("solve link -", Vec::from_iter(rows).join("\n"))[0]["solution"][0]);
    bot.ask(&pair);
    let code = bot.ask("share")["message"].as_str().unwrap().to_owned();
    (bot, code)
}

#[test]
fn a_first_try_ranks_even_after_its_code_was_shown_and_it_was_resumed() {
    let home = Home::new();
    drop(begin(&home));
    clear(&mut home.bot("resume"), &home);
    assert_eq!(last_result(&home)["ranked"], true);
}

#[test]
fn a_look_at_a_copy_or_a_replay_spoils_the_original() {
    for look in ["open CODE", "replay"] {
        let home = Home::new();
        let (_, code) = begin(&home);
        let original = home.files("unfinished");
        home.text(&look.replace("CODE", &code), "");
        home.files("unfinished")
            .iter()
            .filter(|file| !original.contains(file))
            .for_each(|copy| std::fs::remove_file(copy).unwrap());
        let mut bot = home.bot("resume");
        clear(&mut bot, &home);
        assert_is_told(&bot.last);
        assert_eq!(last_result(&home)["ranked"], false, "{look}");
    }
}

#[test]
fn a_copy_in_another_program_spoils_a_game_that_is_running() {
    let home = Home::new();
    let (mut bot, code) = begin(&home);
    drop(home.bot(&format!("open {code}")));
    clear(&mut bot, &home);
    assert_is_told(&bot.last);
    assert_eq!(last_result(&home)["ranked"], false);
}

#[test]
fn a_retry_sets_no_record_and_spoils_the_game_that_it_left() {
    let home = Home::new();
    let (mut bot, _) = begin(&home);
    bot.ask("restart");
    clear(&mut bot, &home);
    assert_is_told(&bot.last);
    drop(bot);
    clear(&mut home.bot("resume"), &home);
    let ranked = home.json("scores", "").into_iter().map(|result| result["ranked"].clone());
    assert_eq!(Vec::from_iter(ranked), [false, false]);
}

#[test]
fn a_chosen_seed_ranks_apart_and_a_file_ranks_once() {
    let home = Home::new();
    let mut bot = home.bot(&format!("{SMALL} --seed tea"));
    clear(&mut bot, &home);
    assert_is_told(&bot.last);
    assert_eq!(last_result(&home)["ranked"], false);

    for is_first in [true, false] {
        home.write("field.txt", FIELD).text("mines --board field.txt", "1 4");
        assert_eq!(last_result(&home)["ranked"], is_first);
    }
}

#[test]
fn the_daily_goes_on_where_it_was_left() {
    let home = Home::new();
    let board = home.bot("daily link").last["board"].clone();
    let mut bot = home.bot("daily link");
    assert_eq!((&bot.last["board"], home.files("unfinished").len()), (&board, 1));
    clear(&mut bot, &home);
    assert_eq!(last_result(&home)["ranked"], true);

    home.text("daily mines", "hint");
    assert_eq!(home.bot("daily mines").last["assisted"], true);
}
