//! `solve`: whether a board can be won.

use std::path::{Path, PathBuf};

use clap::Subcommand;
use lianlian_controller::internal::budgets;
use lianlian_controller::{Config, Phrase, say};
use lianlian_core::link::{self, Pair, Verdict};
use lianlian_core::mines;
use lianlian_host::cli::{PathOptions, parse_cell};
use lianlian_host::{Failure, files};
use serde_json::json;

use super::Output;
use super::deal::with_first;

#[derive(Subcommand)]
pub(crate) enum Solve {
    Link {
        file: PathBuf,
        #[command(flatten)]
        paths: PathOptions,
    },
    Mines {
        #[arg(value_name = "FILE_OR_ID")]
        board: PathBuf,
        #[arg(long, value_name = "R,C")]
        first: Option<String>,
    },
}

impl Solve {
    pub(super) fn run(self, (config, output): (Config, Output)) -> Result<(), Failure> {
        match self {
            Self::Link { file, paths } => solve_link(&file, &paths, config, output),
            Self::Mines { board, first } => solve_mines(&board, first.as_deref(), output),
        }
    }
}

fn solve_link(
    path: &Path,
    flags: &PathOptions,
    mut config: Config,
    output: Output,
) -> Result<(), Failure> {
    let file = files::read_link_board(path)?;
    config.set_board_headers(&file);
    flags.apply(&mut config)?;
    let board = link::Board::new(file.squares, config.link_recipe().rules)?
        .with_specials(&file.specials)?;
    // Most often a tile was mistyped, which "lost" alone would hide.
    if let Err(odd) = board.check_even() {
        output.warn(odd.into());
    }
    let (moves, verdict) = (board.pairs(), link::solve(&board, &mut budgets::link_verdict()));
    let (name, solution, told) = match &verdict {
        Verdict::Winnable(solution) => ("winnable", Some(solution), say!("tool.winnable")),
        Verdict::Lost => ("lost", None, say!("tool.lost")),
        Verdict::Unknown => ("unknown", None, say!("tool.unknown")),
    };
    output.print(json!({ "moves": moves, "verdict": name, "solution": solution }), || {
        let count = output.line(say!("tool.moves", count = moves.len()));
        count + &typed(&moves) + &output.line(told) + &typed(solution.map_or(&[], |pairs| pairs))
    })
}

/// One pair a line, as line mode reads them.
fn typed(pairs: &[Pair]) -> String {
    pairs.iter().map(|Pair(first, second)| format!("  {first} {second}\n")).collect()
}

fn solve_mines(source: &Path, first: Option<&str>, output: Output) -> Result<(), Failure> {
    let first = first.map(parse_cell).transpose()?;
    let mines::BoardFile { layout, first, .. } =
        with_first(files::read_mines_board(source)?, first)?;
    let judge = |first| mines::is_guess_free(&layout, first, &mut budgets::mines_check());
    let (no_guess, bbbv) = (first.and_then(judge), layout.bbbv());
    let logic = first.and_then(|first| mines::grade(&layout, first, &mut budgets::mines_check()));
    let json = json!({ "board": layout, "first": first, "bbbv": bbbv, "no_guess": no_guess, "logic": logic });
    output.print(json, || {
        let verdict =
            first.map_or(say!("tool.no-first"), |_| Phrase::guess_verdict(no_guess, logic));
        let facts = say!("tool.layout", size = layout.size(), mines = layout.mines(), bbbv);
        output.line(facts) + &output.line(verdict)
    })
}
