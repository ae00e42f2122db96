//! Boards as people, spreadsheets and other programs write them.

use serde_json::{Value, json};

use crate::home::{Home, run};

fn link_board(home: &Home, text: &str) -> Value {
    home.write("b.txt", text).bot("link --board b.txt").last["board"].clone()
}

#[test]
fn punctuation_and_numbers_mean_what_they_look_like() {
    let home = Home::new();
    assert_eq!(link_board(&home, "猫，狗，鱼\n鱼，狗，猫\n"), json!([[1, 2, 3], [3, 2, 1]]));
    for text in [
        "A。。A\nB＃＃B\n",
        "1.0,0.0,0.0,1.0\n2.0,-1.0,-1.0,2.0\n",
        "１、０、０、1\n２，－１，−1,2\n",
        "“猫”；；；猫\n狗；＃；#；“狗”",
        "1.000e+00 -0.000e+00 0. 1.\n2.00E+00 -1.000e+00 -1. +2",
        "1,0;0,0;0,00;1\n2,0;-1,0;-1;2,0",
        "ｓｈｉｆｔ：ｎｏｎｅ\nＡ..A\nB##Ｂ",
        "My pets\n1,0,0,1\n2,-1,-1,2",
        "宠物,,,\n\"Level 1, easy\",,,\n,,,\n猫,.,.,猫\n狗,#,#,狗",
        "Pets;;;\ncat;;;cat\ndog;#;#;dog",
        "2 4\n1 0 0 1\n2 -1 -1 2",
        "4 2\nA..A\nB##B\n0 0\n",
    ] {
        assert_eq!(link_board(&home, text), json!([[1, 0, 0, 1], [2, -1, -1, 2]]), "{text}");
    }
}

#[test]
fn what_could_be_a_row_or_a_name_stays_one() {
    let home = Home::new();
    for (text, board) in [
        ("2 2\n1 1\n3 3", json!([[2, 2], [1, 1], [3, 3]])),
        ("cat,,\n,,cat", json!([[1, 0, 0], [0, 0, 1]])),
        ("1,2,3\n3,2,1", json!([[1, 2, 3], [3, 2, 1]])),
        ("0E1 1.5 ① 1\n0E1 1.5 ① 1", json!([[2, 3, 4, 1], [2, 3, 4, 1]])),
        ("1.0\n1.0", json!([[1, 0, 0], [1, 0, 0]])),
        ("A,;\n;,A", json!([[1, 2], [2, 1]])),
    ] {
        assert_eq!(link_board(&home, text), board, "{text}");
    }
}

#[test]
fn a_minefield_reads_alike_from_any_source() {
    let home = Home::new();
    for text in [
        ",,\n,,*\n",
        ".,,\n,0.0,*\n",
        "。。。\n。。＊",
        "Field one,,\n,,\n,,*",
        ",,,,\n,.,.,.,\n,.,.,*,\n,,,,",
        "2 3\n...\n..*\n",
        "3 2 1\n. . .\n. . *\n0 0\n",
        "3x2\n...\n..*",
        "https://example.org/puzzles/js/mines.html#3x2:0,0,u04",
        "https://example.org:8080/play?id=3x2n1%3A0%2C0%2Cu04\n",
    ] {
        assert_eq!(home.json("solve mines -", text)[0]["board"], json!(["...", "..*"]), "{text}");
    }
    let solve = |id| home.json(&format!("solve mines {id}"), "");
    for id in ["3:0,0,u008", "3n1:0,0,u008", "https://example.org/mines.html#3:0,0,u008"] {
        assert_eq!(solve(id), solve("3x3:0,0,u008"));
    }
}

#[test]
fn a_jsminesweeper_position_brings_its_mine_total() {
    let (home, position) = (Home::new(), "3x2x2\n1HH\n1HH\n");
    assert_eq!(home.json("odds -", position), home.json("odds - --mines 2", "1??\n1??"));
    let overruled = home.json("odds - --mines 3", position);
    assert_eq!(overruled[0]["odds"], json!([[0.0, 0.5, 1.0], [0.0, 0.5, 1.0]]));
}

#[test]
fn a_refusal_names_what_is_odd_about_the_file() {
    let home = Home::new();
    for (arguments, input, cause) in [
        ("solve link -", "My board\nAB\nBA", "line 1, \"My board\", is not as long"),
        ("solve link -", "c1,c2,c3\n1,0,1", "line 1 looks like column headings"),
        ("solve link -", "0,1,2\n1.0,0.0,1.0", "line 1 looks like column headings"),
        ("solve mines -", "3 3\n*.\n..", "the grid has 2 rows of 2 cells"),
        ("solve mines -", "1 2\n*.\n2 2\n*.\n..\n0 0", "line 3 begins a second board"),
        ("solve mines -", ",,\n,.,x", "line 2, column 3"),
        ("solve mines -", "3x2x2\n1HH\n1HH", "The odds command reads it"),
        ("solve mines https://example.org/mines.html", "", "does not end in a game ID"),
        ("solve mines https://example.org/mines.html#9x9n10%2312", "", "no layout"),
        ("odds -", "1??\n1??", "Give --mines"),
        ("odds -", "3x3x2\n1HH\n1HH", "the grid has 2 rows of 3 cells"),
    ] {
        let refusal = home.refusal(arguments, input);
        assert!(refusal.contains(cause), "{input}: {refusal}");
    }
}

#[test]
fn an_id_that_tatham_refuses_is_written_with_a_warning() {
    let (home, export) = (Home::new(), "deal mines --board - --format tatham");
    let small = run(&mut home.command(export), "first: 1,1\n..*\n...");
    assert_eq!((small.status.code(), &small.stdout[..]), (Some(0), &b"3x2:0,0,u20\n"[..]));
    assert!(String::from_utf8_lossy(&small.stderr).contains("will refuse this ID"));
    assert_eq!(home.text(export, "..*\n...\n..."), "3x3:u200\n");
}
