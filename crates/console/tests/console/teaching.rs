//! The commands that grade, explain and review, and other programs' replays from end to end.

use std::fs;
use std::path::PathBuf;

use serde_json::{Value, json};

use crate::home::{Home, WIDE, run};

#[test]
fn a_deal_has_the_grade_that_was_asked_for_and_an_evil_one_needs_chains() {
    let home = Home::new();
    let grade = |options: &str| {
        let board = home.text(&format!("deal mines {options} --seed tea"), "");
        home.json("solve mines -", board)[0]["logic"].take()
    };
    for logic in ["basic", "pairs", "chains", "counting"] {
        assert_eq!(grade(&format!("--preset expert --logic {logic}")), logic);
    }
    assert!(["chains", "counting"].map(Value::from).contains(&grade("--preset evil")));
    assert_eq!(grade("--preset evil --logic any"), "pairs");
    assert_eq!(home.json("solve mines -", "first: 1,1\n...*\n....")[0]["logic"], Value::Null);
    assert!(home.refusal("deal mines --mines 1 --logic chains", "").contains("No 9x9 board"));
    assert!(home.refusal("mines --logic chians", "").contains("Did you mean chains?"));
}

#[test]
fn explain_prints_the_steps_or_none() {
    let home = Home::new();
    let mut steps = home.json("explain - --mines 2", "????\n11??")[0]["steps"].take();
    assert!(steps[0]["text"].take().as_str().unwrap().starts_with("1-1: The 1 at 2,1"));
    let step = json!({
        "numbers": [[2, 2], [2, 1]], "total": false, "mines": [], "safe": [[1, 3], [2, 3]],
        "pattern": "one-one", "text": null,
    });
    assert_eq!(steps, json!([step]));
    assert_eq!(home.json("explain - --mines 1", "?1?")[0]["steps"], json!([]));
    assert!(home.refusal("explain - --mines 1", "?3?").contains("No arrangement"));
}

#[test]
fn a_game_is_reviewed_the_same_before_and_after_its_export() {
    let home = Home::new();
    home.write("b.txt", WIDE).text("mines --board b.txt", "f 1 6\n2 8\n1 4\n");
    home.text("replay --evf game.evf", "");
    let own = fs::read(&home.files("finished")[0]).unwrap();
    for review in [home.json("review -", own), home.json("review game.evf", "")] {
        let findings = review[0]["findings"].as_array().unwrap();
        let kinds =
            Vec::from_iter(findings.iter().map(|finding| finding["kind"].as_str().unwrap()));
        assert_eq!(kinds, ["wrong-flag", "needless-guess", "needless-guess"]);
        assert_eq!([&review[0]["left"], &review[0]["right"]], [3, 1]);
    }
    assert!(home.text("review game.evf", "").contains("ZiNi: "));
    assert_eq!(home.json("replay game.evf", "").last().unwrap()["state"], "lost");
    assert_eq!(home.json("scores", "").len(), 1);
    assert!(home.refusal("review b.txt", "").contains("neither a game"));
    assert!(home.refusal("replay --evf b.txt", "").contains("already exists"));
    let piped = run(&mut home.command("replay --evf -"), "").stdout;
    assert_eq!(piped, fs::read(home.path("game.evf")).unwrap());
}

#[test]
#[ignore = "needs replays/ in the folder $MINES_CASES"]
fn outside_replays_give_exactly_their_figures_and_play_to_their_end() {
    let folder = PathBuf::from(std::env::var_os("MINES_CASES").unwrap()).join("replays");
    let (home, read) = (Home::new(), |name: &str| fs::read(folder.join(name)).unwrap());
    let lines = String::from_utf8(read("expected.jsonl")).unwrap();
    let texts = ["01.rawvf", "02.rawvf"].map(|name| json!({ "file": name, "won": true }));
    for expected in lines.lines().map(|line| serde_json::from_str(line).unwrap()).chain(texts) {
        let name = expected["file"].as_str().unwrap();
        let found = home.json("review -", read(name)).remove(0);
        for (field, value) in expected.as_object().unwrap() {
            assert!(
                found[field] == *value || field == "file" || field == "source",
                "{field} of {name}"
            );
        }
        let end = home.json("replay -", read(name)).pop().unwrap();
        assert_eq!(end["state"], if expected["won"] == true { "won" } else { "lost" }, "{name}");
    }
}
