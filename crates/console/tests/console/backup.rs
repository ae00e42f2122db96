//! `export` and `import`.

use std::fs;

use crate::home::{Home, run};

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
