//! Files from other programs, and ours in another program. These tests need things from outside
//! the repository, so they run only when asked for with `--ignored`.

use std::path::Path;
use std::process::Command;

use lianlian_core::mines::{BoardFile, is_guess_free};
use rand::RngExt;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::reference::*;

/// The cases in a file with a JSON object on each line.
#[expect(clippy::disallowed_methods, reason = "the library reads no files, but this test must")]
fn cases<T: DeserializeOwned>(name: &str) -> Vec<T> {
    let folder = std::env::var("MINES_CASES").expect("MINES_CASES names the folder of cases");
    let text = std::fs::read_to_string(Path::new(&folder).join(name)).expect(name);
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
