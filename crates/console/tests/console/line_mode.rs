//! Line mode, for people and for bots.

use serde_json::json;

use crate::home::{FIELD, Home, TRAP, succeed};

#[test]
fn a_link_game_in_plain_text() {
    let home = Home::new();
    home.write("board.txt", TRAP).write("ascii.toml", "ui.tiles = 'ascii'");
    let text = home.text("link --board board.txt --config ascii.toml", "1 1\nhnit\n");
    // The status line holds the real clock.
    let boards: Vec<_> = text.lines().filter(|line| !line.starts_with("Lianliankan")).collect();
    insta::assert_snapshot!(boards.join("\n"), @r#"
        1    2    3    4    5    6
    1   A    B    .    A    .    C
    2   B    A    .    A    .    C
    This board can be cleared.

        1    2    3    4    5    6
    1  <A>   B    .    A    .    C
    2   B    A    .    A    .    C

        1    2    3    4    5    6
    1  <A>   B    .    A    .    C
    2   B    A    .    A    .    C
    "hnit" is not a command. Did you mean hint?
    "#);
}

#[test]
fn json_has_one_object_at_the_start_and_one_for_each_line_but_quit() {
    let home = Home::new();
    home.write("board.txt", TRAP);
    let lines = "1，6\n2,6\nnonsense\npause\npause\n1 4 2 4\nquit\nundo\n";
    let answers = home.json("link --board board.txt", lines);
    let fields = |name| json!(answers.iter().map(|answer| &answer[name]).collect::<Vec<_>>());
    let playing = "playing";
    assert_eq!(
        fields("state"),
        json!([playing, playing, playing, playing, "paused", playing, "stuck"])
    );
    assert_eq!(fields("ok"), json!([true, true, true, false, true, true, true]));
    assert_eq!(answers[0]["board"], json!([[1, 2, 0, 1, 0, 3], [2, 1, 0, 1, 0, 3]]));
    assert_eq!((&answers[1]["selected"], &answers[2]["score"]), (&json!([1, 6]), &json!(10)));
    assert!(answers[4]["board"].is_null() && answers[4]["millis"].is_u64());
    assert!(answers[6]["message"].as_str().unwrap().contains("lost the game"));
}

#[test]
fn a_lost_mines_board_shows_its_mines_and_input_goes_on() {
    let home = Home::new();
    let answers =
        home.write("board.txt", FIELD).json("mines --board board.txt", "f 2 5\n1 4\n1 6\n");
    assert_eq!(answers[1]["board"], json!(["001???", "0011F?", "0001??", "1101??", "?101??"]));
    assert_eq!(answers[2]["board"], json!(["001X??", "0011x?", "0001??", "1101*?", "*101??"]));
    assert_eq!((&answers[3]["state"], &answers[3]["ok"]), (&json!("lost"), &json!(false)));
}

#[test]
fn a_bot_wins_both_games_and_scores_lists_them() {
    let home = Home::new();
    let link = home.bot("link --hints unlimited --shift down").follow_hints().clone();
    assert_eq!(home.bot("mines --preset intermediate").follow_hints()["state"], "won");

    let records = home.json("scores", "");
    assert_eq!(records.iter().map(|record| &record["game"]).collect::<Vec<_>>(), ["link", "mines"]);
    assert_eq!((&records[0]["name"], &records[0]["won"]), (&json!("tester"), &json!(true)));
    for field in ["score", "millis", "assisted"] {
        assert_eq!(records[0][field], link[field]);
    }
    assert!(home.text("scores", "").contains("tester  Minesweeper 16x16/40  Won (assisted)"));
}

#[test]
fn the_end_of_input_saves_and_resume_plays_on() {
    let home = Home::new();
    let left = home.write("board.txt", TRAP).json("link --board board.txt", "1 6 2 6");
    let resumed = home.json("resume", "undo");
    assert_eq!(
        (&resumed[0]["state"], &resumed[0]["board"]),
        (&json!("playing"), &left[1]["board"])
    );
    assert_eq!(resumed[1]["board"], left[0]["board"]);
}

#[test]
fn replay_prints_every_step() {
    let home = Home::new();
    let played = home.write("board.txt", "AABB").json("link --board board.txt", "1 1 1 2\n1 3 1 4");
    let boards = |answers: &[serde_json::Value]| {
        Vec::from_iter(answers.iter().map(|answer| answer["board"].clone()))
    };
    let file = std::fs::read(&home.files("finished")[0]).unwrap();
    assert_eq!(boards(&home.json("replay", "")), boards(&played));
    assert_eq!(boards(&Home::new().json("replay -", file)), boards(&played));
}

#[test]
fn two_games_begun_at_once_differ() {
    let home = Home::new();
    assert_ne!(home.bot("").last["board"], home.bot("").last["board"]);
}

#[test]
#[cfg(target_os = "linux")]
fn the_locale_chooses_the_language() {
    let home = Home::new();
    assert!(succeed(home.command("mines").env("LANG", "zh_CN.UTF-8"), "").starts_with("扫雷"));
}
