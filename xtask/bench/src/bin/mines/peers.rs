//! The other engines: Simon Tatham's Mines as a program, and ms_toollib as a library.

use std::process::Command;

use lianlian_core::mines::{BoardFile, Field, Recipe, Seen};
use lianlian_core::{Cell, Grid};

/// Boards from `sgt-mines`, and its CPU seconds for each without its start-up. `None` where it is
/// not installed (Debian's package is `sgt-puzzles`).
pub(crate) fn tatham_deals(recipe: &Recipe, count: u64) -> Option<(Vec<BoardFile>, f64)> {
    let (_, start_up) = run_tatham(1, "9x9n10")?;
    let (ids, seconds) = run_tatham(count, &format!("{}n{}", recipe.size, recipe.mines))?;
    let boards = ids.lines().map(|id| BoardFile::parse(id).expect("it prints game IDs"));
    Some((boards.collect(), (seconds - start_up) / count as f64))
}

fn run_tatham(count: u64, settings: &str) -> Option<(String, f64)> {
    let script = r#"PATH=$PATH:/usr/games; TIMEFORMAT='%3U %3S'; time sgt-mines --generate "$@""#;
    let mut shell = Command::new("bash");
    shell.env("LC_ALL", "C").args(["-c", script, "bash", &count.to_string(), settings]);
    let output = shell.output().ok().filter(|output| output.status.success())?;
    let times = String::from_utf8(output.stderr).ok()?;
    let (user, system) = times.lines().last()?.split_once(' ')?;
    let seconds = user.parse::<f64>().ok()? + system.parse::<f64>().ok()?;
    Some((String::from_utf8(output.stdout).ok()?, seconds))
}

/// A no-guess board from ms_toollib, if it finds one. It deals afresh until a board is solvable,
/// which is hopeless beyond expert, so there it is asked to repair instead.
pub(crate) fn toollib_deal(recipe: &Recipe, first: Cell) -> Option<Vec<Vec<i32>>> {
    let (rows, cols, mines) = (recipe.size.height(), recipe.size.width(), recipe.mines);
    let (row, col) = (first.row.into(), first.col.into());
    let (board, is_solvable) = if mines <= 99 {
        ms_toollib::laymine_solvable(rows, cols, mines, row, col, 1_000_000)
    } else {
        ms_toollib::laymine_solvable_adjust(rows, cols, mines, row, col)
    };
    is_solvable.then_some(board)
}

/// What the player sees, as ms_toollib takes it.
pub(crate) fn toollib_position(field: &Field) -> Vec<Vec<i32>> {
    let code = |cell| if let Seen::Open(number) = field.seen(cell) { number.into() } else { 10 };
    Grid::from_fn(field.size(), code).rows().map(<[i32]>::to_vec).collect()
}

/// The chance of a mine under each covered cell.
pub(crate) fn toollib_odds(mut position: Vec<Vec<i32>>, mines: usize) -> Vec<Vec<f64>> {
    ms_toollib::mark_board(&mut position, false).expect("the position is real");
    ms_toollib::cal_probability_onboard(&position, mines as f64).expect("the position is real").0
}
