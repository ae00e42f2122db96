//! `deal`: the boards that games with the same options and seed would start on.

use std::io::{self, IsTerminal};

use clap::{Args, Subcommand, ValueEnum};
use lianlian_controller::internal::LAST_LEVEL;
use lianlian_controller::{Config, Phrase, Start, say};
use lianlian_core::{Cell, Grid, Seed, Size, link, mines};
use lianlian_host::cli::{LinkOptions, MinesOptions, fresh_seed, parse_cell};
use lianlian_host::{Failure, print};
use serde_json::json;

use super::Output;

/// A puzzle's number says all that these would.
const LINK_RULES: [&str; 17] = [
    "preset",
    "size",
    "kinds",
    "fill",
    "shift",
    "no_border",
    "difficulty",
    "map",
    "ice",
    "crates",
    "locks",
    "bombs",
    "time_limit",
    "hints",
    "shuffles",
    "seed",
    "board",
];
const MINES_RULES: [&str; 11] = [
    "preset",
    "size",
    "mines",
    "allow_guessing",
    "logic",
    "strict",
    "time_limit",
    "seed",
    "board",
    "first",
    "format",
];

#[derive(Subcommand)]
pub(crate) enum Deal {
    Link {
        #[command(flatten)]
        options: Box<LinkOptions>,
        #[arg(long, value_name = "N", conflicts_with_all = LINK_RULES)]
        puzzle: Option<usize>,
        #[command(flatten)]
        batch: Batch,
    },
    Mines {
        #[command(flatten)]
        options: MinesOptions,
        #[arg(long, value_name = "R,C")]
        first: Option<String>,
        #[arg(long, value_name = "N", conflicts_with_all = MINES_RULES)]
        puzzle: Option<usize>,
        #[command(flatten)]
        batch: Batch,
        #[arg(long, default_value = "text")]
        format: Format,
    },
}

#[derive(Args)]
pub(crate) struct Batch {
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Format {
    Text,
    Mbf,
    Tatham,
}

impl Batch {
    /// Each board's seed, and the blank line, if any, to print before it.
    fn seeds(&self, seed: Option<String>) -> impl Iterator<Item = (Seed, &'static str)> + use<> {
        let first = Seed::new(&seed.unwrap_or_else(fresh_seed));
        (0..self.count).map(move |n| if n == 0 { (first, "") } else { (first.nth(n.into()), "\n") })
    }

    /// The same for the levels of the puzzles from `first` on.
    fn levels(
        &self,
        first: usize,
    ) -> Result<impl Iterator<Item = (u32, &'static str)> + use<>, Phrase> {
        let last = first.saturating_add((self.count as usize).saturating_sub(1));
        if let Some(number) = [first, last].into_iter().find(|it| !(1..=LAST_LEVEL).contains(it)) {
            return Err(say!("levels.no-such-level", number, max = LAST_LEVEL));
        }
        Ok((0..self.count).map(move |n| (first as u32 + n, if n == 0 { "" } else { "\n" })))
    }
}

impl Deal {
    pub(super) fn run(self, (mut config, output): (Config, Output)) -> Result<(), Failure> {
        match self {
            Self::Link { puzzle: Some(first), batch, .. } => {
                batch.levels(first)?.try_for_each(|(level, gap)| {
                    let link::Puzzle { board, solution, .. } = link::puzzle(level);
                    print_link(&board, &solution, gap, output)
                })
            }
            Self::Mines { puzzle: Some(first), batch, .. } => {
                batch.levels(first)?.try_for_each(|(level, gap)| {
                    print_mines_puzzle(&mines::puzzle(level), gap, output)
                })
            }
            Self::Link { options, batch, .. } => {
                let Start::Link = options.apply(&mut config)? else {
                    return Err(say!("error.deal-given").into());
                };
                batch.seeds(options.seed).try_for_each(|(seed, gap)| {
                    let link::Deal { board, solution, .. } =
                        link::deal(&config.link_recipe_for(seed), seed)?;
                    print_link(&board, &solution, gap, output)
                })
            }
            Self::Mines { options, first, batch, format, .. } => {
                if format == Format::Mbf && (batch.count > 1 || output.json) {
                    return Err(say!("error.one-mbf").into());
                }
                let first = first.as_deref().map(parse_cell).transpose()?;
                if let Start::MinesBoard(file) = options.apply(&mut config)? {
                    format.warn_of_size(file.layout.size(), output);
                    return format.print(&with_first(file, first)?, "", output);
                }
                let recipe = config.mines_recipe();
                format.warn_of_size(recipe.size, output);
                let first = first.unwrap_or(recipe.size.centre());
                batch.seeds(options.seed).try_for_each(|(seed, gap)| {
                    let layout = config.deal_mines(first, seed)?;
                    format.print(&mines::BoardFile::new(layout, Some(first))?, gap, output)
                })
            }
        }
    }
}

fn print_link(
    board: &link::Board,
    solution: &[link::Pair],
    gap: &str,
    output: Output,
) -> Result<(), Failure> {
    let (link::Rules { shift, border, .. }, squares) = (board.rules(), board.squares());
    let json = json!({ "board": squares, "shift": shift, "border": border, "specials": board.specials(), "solution": solution });
    output.print(json, || format!("{gap}{board}"))
}

/// For people it is the position, as `odds` and `explain` read one, since a layout would give it away.
fn print_mines_puzzle(puzzle: &mines::Puzzle, gap: &str, output: Output) -> Result<(), Failure> {
    let (mines::Puzzle { layout, open, effort, .. }, field) = (puzzle, puzzle.field());
    let json = json!({ "board": layout, "first": null, "bbbv": layout.bbbv(), "open": open, "steps": effort.steps, "hard_steps": effort.hard_steps });
    output.print(json, || {
        let seen = Grid::from_fn(field.size(), |cell| field.seen(cell).symbol());
        let rows = Vec::from_iter(seen.rows().map(String::from_iter)).join("\n");
        format!("{gap}{}x{}\n{rows}\n", field.size(), field.mines())
    })
}

/// `--first` overrides the first cell in the file's header.
pub(super) fn with_first(
    file: mines::BoardFile,
    first: Option<Cell>,
) -> Result<mines::BoardFile, mines::Error> {
    let mut changed = mines::BoardFile::new(file.layout, first.or(file.first))?;
    changed.title = file.title;
    Ok(changed)
}

impl Format {
    fn warn_of_size(self, size: Size, output: Output) {
        /// Tatham's Mines wants room for a first cell and all its neighbours.
        const FEWEST_CELLS: usize = 9;
        if self == Self::Tatham && size.area() < FEWEST_CELLS {
            output.warn(say!("tatham.too-small", size, fewest = FEWEST_CELLS));
        }
    }

    fn print(self, file: &mines::BoardFile, gap: &str, output: Output) -> Result<(), Failure> {
        let mut json =
            json!({ "board": file.layout, "first": file.first, "bbbv": file.layout.bbbv() });
        match self {
            Self::Text => output.print(json, || format!("{gap}{file}")),
            Self::Tatham => {
                json["id"] = file.to_tatham().into();
                output.print(json, || file.to_tatham() + "\n")
            }
            Self::Mbf if io::stdout().is_terminal() => Err(say!("error.mbf-terminal").into()),
            Self::Mbf => print(file.to_mbf()),
        }
    }
}
