//! The commands for puzzles.

use serde_json::Value;

use crate::home::{Home, typed};

#[test]
fn deal_prints_the_board_that_the_puzzle_starts_on() {
    let home = Home::new();
    for (level, dealt) in (99..).zip(home.json("deal link --puzzle 99 --count 2", "")) {
        let mut bot = home.bot(&format!("puzzles link --level {level}"));
        for field in ["board", "shift", "border", "specials"] {
            assert_eq!(bot.last[field], dealt[field], "{field}");
        }
        dealt["solution"].as_array().unwrap().iter().for_each(|pair| _ = bot.ask(&typed(pair)));
        assert_eq!(bot.last["state"], "won");
    }
    let dealt = &home.json("deal mines --puzzle 100", "")[0];
    let shown = home.bot("puzzles mines --level 100").last["board"].take();
    let rows: Vec<String> = serde_json::from_value(shown).unwrap();
    let open = (1..).zip(&rows).flat_map(|(row, text)| {
        (1..)
            .zip(text.chars())
            .filter(|(_, it)| *it != '?')
            .map(move |(column, _)| vec![row, column])
    });
    assert_eq!(dealt["open"], Value::from_iter(open));
    let position = home.text("deal mines --puzzle 100", "");
    assert_eq!(position, format!("8x8x18\n{}\n", rows.join("\n")));
    assert_ne!(home.json("explain -", position)[0]["steps"][0], Value::Null);
}

#[test]
fn a_ladder_is_climbed_in_line_mode_through_kills() {
    for game in ["link", "mines"] {
        let home = Home::new();
        for number in [1, 4] {
            let mut bot = home.bot(&format!("puzzles {game}"));
            assert_eq!(bot.last["puzzle"]["number"], number);
            let hint = typed(&bot.ask("hint")["hint"]);
            let board = bot.ask(&hint)["board"].clone();
            drop(bot);
            let mut bot = home.bot(&format!("puzzles {game}"));
            assert_eq!(bot.last["board"], board);
            assert_eq!(bot.follow_hints()["state"], "won");
            assert_eq!(bot.ask("next")["puzzle"]["number"], number + 1);
            assert_eq!(bot.ask("skip")["puzzle"]["number"], number + 2);
            assert_eq!(bot.follow_hints()["state"], "won");
        }
        let stars = Vec::from_iter(home.json("scores", "").iter().map(|it| it["stars"].clone()));
        assert_eq!(stars, [2; 4]);
        assert!(home.bot(&format!("puzzles {game} --today")).last["puzzle"]["day"].is_string());
    }
}

#[test]
fn a_puzzle_that_there_is_not_is_refused() {
    for (arguments, words) in [
        ("puzzles link --level 0", "from 1 to 1000000"),
        ("puzzles mines --level 1000001", "from 1 to 1000000"),
        ("puzzles mines --level 1 --today", "--today"),
        ("puzzles chess", "link, mines"),
        ("deal link --puzzle 0", "from 1 to 1000000"),
        ("deal mines --puzzle 1000000 --count 2", "no level 1000001"),
        ("deal link --puzzle 1 --shift down", "--shift"),
        ("deal mines --puzzle 1 --first 1,1", "--first"),
    ] {
        assert!(Home::new().refusal(arguments, "").contains(words), "{arguments}");
    }
}
