//! `export` and `import`.

use std::fs;

use crate::home::{FIELD, Home, run};

fn played() -> Home {
    let home = Home::new();
    home.text("link --size 2x1 --kinds 1", "1 1 1 2");
    home.text("mines --preset expert --seed 1", "8 8");
    home
}

#[test]
fn an_import_merges_and_can_be_repeated() {
    let (from, to) = (played(), played());
    let backup = from.text("export -", "");
    assert!(to.text("import -", &backup).contains("2 games and 1 result"));
    assert!(to.text("import -", &backup).contains("0 games and 0 results"));
    for tool in ["history", "scores"] {
        let merged = to.json(tool, "");
        assert!(from.json(tool, "").iter().all(|line| merged.contains(line)), "{tool}");
        assert_eq!(merged.len(), 2 * from.json(tool, "").len());
    }
}

#[test]
fn the_copy_that_was_played_further_wins_and_two_that_differ_both_stay() {
    let (first, second) = (played(), Home::new());
    second.text("import -", first.text("export -", ""));
    let board = second.json("resume", "f 1 1").pop().unwrap()["board"].clone();
    first.text("import -", second.text("export -", ""));
    assert_eq!((first.files("unfinished").len(), &first.bot("resume").last["board"]), (1, &board));

    first.text("resume", "f 1 2");
    second.text("resume", "f 1 3");
    first.text("import -", second.text("export -", ""));
    assert_eq!(first.files("unfinished").len(), 2);
}

#[test]
fn a_file_that_an_editor_saved_imports_whole() {
    let (from, to) = (played(), Home::new());
    from.text("export backup.jsonl", "");
    let backup = fs::read_to_string(from.path("backup.jsonl")).unwrap();
    to.text("import -", format!("\u{feff}{}", backup.replace('\n', "\r\n")));
    assert_eq!(to.json("history", ""), from.json("history", ""));
}

#[test]
fn a_bad_export_is_named_and_writes_nothing_outside_the_data_folder() {
    let (backup, home) = (played().text("export -", ""), Home::new());
    for (file, cause) in [
        ("hello".into(), "not a file that export wrote"),
        (backup.replacen("\"version\":1", "\"version\":9", 1), "newer version"),
        (backup[..backup.len() - 20].into(), "cut short"),
        (backup.replace("\"name\":\"2", "\"name\":\"../../2"), "cannot be the name"),
    ] {
        let refusal = home.refusal("import -", file);
        assert!(refusal.contains(cause), "{refusal}");
    }
    assert!(home.files("..").iter().all(|path| path.is_dir()));
    assert_eq!(
        run(&mut home.write("file", "").command("export file/x"), "").status.code(),
        Some(1)
    );
}

#[test]
fn an_export_replaces_a_file_only_by_force() {
    let home = played();
    home.text("export backup", "");
    let backup = fs::read(home.path("backup")).unwrap();
    assert!(home.refusal("--data-dir empty export backup", "").contains("--force"));
    assert_eq!(fs::read(home.path("backup")).unwrap(), backup);
    home.text("--data-dir empty export backup --force", "");
    assert!(home.text("import backup", "").contains("0 games"));
}

#[test]
fn an_export_names_what_is_damaged_and_holds_only_what_an_import_takes() {
    let (home, other) = (played(), Home::new());
    let game = fs::read(&home.files("unfinished")[0]).unwrap();
    home.write("data/unfinished/Jo's copy, 副本.jsonl", game)
        .write("data/finished/empty.jsonl", "");
    home.write("data/finished/folder.jsonl/file", "").write("data/scores/2.jsonl", "nonsense\n");
    let output = run(&mut home.command("export -"), "");
    let warnings = String::from_utf8(output.stderr).unwrap();
    assert!(["empty.jsonl", "folder.jsonl", "2.jsonl"].iter().all(|name| warnings.contains(name)));
    assert!(other.text("import -", output.stdout).contains("3 games and 1 result"));
}

#[test]
fn a_game_that_was_lost_and_then_won_counts_as_one_result() {
    let (home, other) = (Home::new(), Home::new());
    home.write("field.txt", FIELD)
        .text("mines --board field.txt", "1 4\nundo\nf 1 4\nf 4 5\nf 5 1");
    assert!(other.text("import -", home.text("export -", "")).contains("1 game and 1 result."));
}

/// The older copies are what the release stored, and its results say nothing of their moves.
#[test]
fn copies_that_end_differently_are_two_games_with_their_own_results() {
    for is_old in [false, true] {
        let (one, other) = (Home::new(), Home::new());
        one.write("field.txt", FIELD).text("mines --board field.txt", "2 4");
        other.text("import -", one.text("export -", ""));
        one.text("resume", "f 1 4\nf 4 5\nf 5 1");
        other.text("resume", "1 4");
        for home in [&one, &other].into_iter().filter(|_| is_old) {
            let mut result = home.json("scores", "").remove(0);
            let is_new = |key: &str| ["played", "revision", "board_key", "ranked"].contains(&key);
            result.as_object_mut().unwrap().retain(|key, _| !is_new(key));
            result["version"] = 2.into();
            home.write("data/scores/1.jsonl", format!("{result}\n"));
        }
        for (to, from) in [(&one, &other), (&other, &one), (&one, &other), (&other, &one)] {
            to.text("import -", from.text("export -", ""));
        }
        let (games, results) = (one.json("history", ""), one.json("scores", ""));
        assert_eq!((&games, games.len(), results.len()), (&other.json("history", ""), 2, 2));
        for result in results.iter().chain(&other.json("scores", "")) {
            let game = games.iter().find(|game| game["id"] == result["id"]).unwrap();
            assert_eq!(game["state"] == "won", result["won"] == true);
        }
    }
}
