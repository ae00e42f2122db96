//! `deal`, `solve` and `odds`.

use std::io::Read;

use serde_json::json;

use crate::home::{FIELD, Home, TRAP, run, typed};

#[test]
fn a_game_starts_on_the_first_deal_and_its_solution_wins() {
    let (home, options) =
        (Home::new(), "link --preset classic --shift inward --fill 0.9 --seed 种子");
    let deals = home.json(&format!("deal {options} --count 2"), "");
    assert_eq!((&deals[0]["shift"], &deals[0]["border"]), (&json!("inward"), &json!(true)));
    assert_ne!(deals[0]["board"], deals[1]["board"]);

    let moves: Vec<_> = deals[0]["solution"].as_array().unwrap().iter().map(typed).collect();
    let answers = home.json(options, moves.join("\n"));
    assert_eq!(answers[0]["board"], deals[0]["board"]);
    assert_eq!(answers.last().unwrap()["state"], "won");
}

#[test]
fn a_printed_link_deal_reads_back_with_its_rules() {
    let (home, deal) = (Home::new(), "deal link --shift left --no-border --size 6x4 --seed 1");
    home.write("board.txt", home.text(deal, ""));
    assert_eq!(home.bot("link --board board.txt").last["board"], home.json(deal, "")[0]["board"]);
    let solve = |flags| home.json(&format!("solve link board.txt {flags}"), "");
    assert_eq!(solve("")[0]["verdict"], "winnable");
    assert_eq!(solve(""), solve("--shift left --no-border"));
    assert_ne!(solve(""), solve("--shift up"), "a flag beats the header");
}

#[test]
fn solve_link_lists_the_moves_and_judges_any_position() {
    let home = Home::new();
    let solved = &home.json("solve link -", TRAP)[0];
    assert_eq!(solved["solution"].as_array().unwrap().len(), 4);
    let odd = run(&mut home.command("solve link - --json"), "A A\nA .");
    assert!(odd.status.success());
    assert!(String::from_utf8_lossy(&odd.stderr).contains("odd number of tiles (3)"));
    assert_eq!(
        serde_json::from_slice::<serde_json::Value>(&odd.stdout).unwrap(),
        json!({ "moves": [[1, 1, 1, 2], [1, 1, 2, 1], [1, 2, 2, 1]], "verdict": "lost", "solution": null })
    );
    assert_eq!(home.json("solve link -", "A#A")[0]["verdict"], "winnable");
    assert_eq!(home.json("solve link - --no-border", "A#A")[0]["verdict"], "lost");
}

#[test]
fn a_mines_deal_reads_back_in_every_format() {
    let (home, deal) = (Home::new(), "deal mines --preset expert --first 3,4 --seed 7");
    let dealt = &home.json(deal, "")[0];
    let solved = json!({ "board": dealt["board"], "first": [3, 4], "bbbv": dealt["bbbv"], "no_guess": true, "logic": "pairs" });
    let written = |format| run(&mut home.command(&format!("{deal} --format {format}")), "").stdout;

    assert_eq!(home.json("solve mines -", written("text"))[0], solved);
    let id = String::from_utf8(written("tatham")).unwrap();
    assert_eq!(home.json(&format!("solve mines {id}"), "")[0], solved);
    home.write("board.mbf", written("mbf"));
    assert_eq!(home.json("solve mines board.mbf --first 3,4", "")[0], solved);
    assert_eq!(home.json("solve mines board.mbf", "")[0]["no_guess"], json!(null));

    let clicked = home.bot("mines --preset expert --seed 7").ask("3 4")["board"].clone();
    assert_eq!(home.bot(&format!("mines --board {id}")).last["board"], clicked);
}

#[test]
fn solve_mines_says_whether_a_guess_is_needed() {
    let home = Home::new();
    assert!(home.text("solve mines -", FIELD).contains("without a guess"));
    assert!(home.text("solve mines - --first 1,1", "...*\n....").contains("needs a guess"));
}

#[test]
fn odds_weigh_the_mine_total() {
    let odds = |mines| Home::new().json(&format!("odds - --mines {mines}"), "?1?F?").remove(0);
    assert_eq!(odds(1)["odds"], json!([[0.5, 0.0, 0.5, 0.0, 0.0]]));
    assert_eq!((&odds(1)["best"][0], &odds(1)["exact"]), (&json!(1), &json!(true)));
    assert_eq!(odds(3)["odds"], json!([[0.5, 0.0, 0.5, 1.0, 1.0]]));
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let home = Home::new();
    let mut child = home.command("deal link --count 4000000000").spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
