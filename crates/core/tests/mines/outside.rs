//! Files from other programs, and ours in another program. These tests need things from outside
//! the repository, so they run only when asked for with `--ignored`.

use std::path::Path;
use std::process::Command;

use lianlian_core::mines::replay::{LayoutFigures, Replay};
use lianlian_core::mines::{BoardFile, Outcome, is_guess_free};
use rand::RngExt;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::reference::*;

#[expect(clippy::disallowed_methods, reason = "the library reads no files, but this test must")]
fn file(name: &str) -> Vec<u8> {
    let folder = std::env::var("MINES_CASES").expect("MINES_CASES names the folder of cases");
    std::fs::read(Path::new(&folder).join(name)).expect(name)
}

/// The cases in a file with a JSON object on each line.
fn cases<T: DeserializeOwned>(name: &str) -> Vec<T> {
    let text = String::from_utf8(file(name)).expect(name);
    let cases: Vec<T> = text.lines().map(|line| serde_json::from_str(line).expect(line)).collect();
    assert!(!cases.is_empty(), "{name} is empty");
    cases
}

#[test]
#[ignore = "needs mines-boards.jsonl in the folder $MINES_CASES"]
fn the_3bv_of_played_boards_is_as_recorded() {
    #[derive(Deserialize)]
    struct Played {
        board: Vec<String>,
        bbbv: usize,
    }
    for Played { board, bbbv } in cases("mines-boards.jsonl") {
        assert_eq!(BoardFile::parse(&board.join("\n")).unwrap().layout.bbbv(), bbbv, "{board:#?}");
    }
}

#[test]
#[ignore = "needs tatham-ids.jsonl in the folder $MINES_CASES"]
fn game_ids_from_sgt_mines_are_read_and_need_no_guess() {
    #[derive(Deserialize)]
    struct Generated {
        id: String,
        plain: String,
        first: (usize, usize),
        board: Vec<String>,
    }
    for Generated { id, plain, first: (row, col), board } in cases("tatham-ids.jsonl") {
        let file = BoardFile::parse(&id).unwrap();
        assert_eq!((file.layout.rows(), file.first), (board, Some(at(row, col))), "{id}");
        assert_eq!(is_guess_free(&file.layout, at(row, col), &mut budget()), Some(true), "{id}");
        assert_eq!(file.to_tatham(), plain);
        assert_eq!(BoardFile::parse(&plain), Ok(file));
    }
}

#[test]
#[ignore = "needs replays/ in the folder $MINES_CASES"]
fn played_replays_give_exactly_their_figures() {
    for expected in cases::<Value>("replays/expected.jsonl") {
        let name = expected["file"].as_str().unwrap();
        let replay = Replay::read(&file(&format!("replays/{name}"))).expect(name);
        let (end, layout) = (replay.end(), LayoutFigures::of(replay.layout()));
        let figures = end.figures();
        let found = json!({
            "file": name, "source": expected["source"], "board": replay.layout().rows(),
            "millis": figures.millis, "won": end.outcome() == Outcome::Won,
            "bbbv": layout.bbbv, "bbbv_solved": figures.bbbv_solved,
            "left": figures.clicks.left, "right": figures.clicks.right,
            "double": figures.clicks.double,
            "openings": layout.openings, "islands": layout.islands, "zini": layout.zini,
        });
        assert_eq!(found, expected);
        assert_ne!(end.outcome(), Outcome::Playing, "{name}");
        assert_eq!(replay.format().to_string(), name[name.len() - 3..].to_uppercase());
    }
}

#[test]
#[ignore = "needs replays/ in the folder $MINES_CASES"]
fn played_rawvf_replays_are_won_at_their_last_click() {
    for (name, millis) in [("replays/01.rawvf", 11_500), ("replays/02.rawvf", 10_612)] {
        let end = Replay::read(&file(name)).expect(name).end();
        assert_eq!((end.outcome(), end.figures().millis), (Outcome::Won, millis), "{name}");
    }
}

/// The game ID as `sgt-mines` prints it back, if it accepts it.
fn echoed_by_sgt_mines(id: &str) -> Option<String> {
    let output = Command::new("/usr/games/sgt-mines").args(["--generate", "1", id]).output();
    let output = output.expect("sgt-mines is installed");
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

#[test]
#[ignore = "needs Debian's sgt-puzzles"]
fn sgt_mines_accepts_our_game_ids() {
    let mut random = random(14);
    // It refuses any board with fewer than nine cells.
    let sizes = [(3, 3), (1, 9), (5, 2), (7, 5), (9, 9), (16, 16), (30, 16), (30, 20), (255, 255)];
    for size in sizes.map(|(width, height)| size(width, height)) {
        for names_first in [true, false] {
            let first = any_cell(size, &mut random);
            let layout = any_layout(size, random.random_range(0..size.area()), first, &mut random);
            let id = BoardFile::new(layout, names_first.then_some(first)).unwrap().to_tatham();
            assert_eq!(echoed_by_sgt_mines(&id).as_ref(), Some(&id));
            assert_eq!(echoed_by_sgt_mines(&(id + "0")), None, "it does check the layout");
        }
    }
}
