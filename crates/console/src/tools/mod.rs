//! The commands that print something and end. Doc comments on the arguments are their help text.

mod deal;
mod frame;
mod odds;
mod solve;

use clap::Subcommand;
use lianlian_controller::{Config, Language, Phrase, Records};
use lianlian_host::cli::Globals;
use lianlian_host::{Failure, print, warn};
use serde_json::{Value, json};

#[derive(Subcommand)]
pub(crate) enum Tool {
    /// Print new boards
    #[command(subcommand)]
    Deal(deal::Deal),
    /// Judge a board
    #[command(subcommand)]
    Solve(solve::Solve),
    /// Print each cell's chance of a mine, for a Minesweeper position
    Odds(odds::Odds),
    /// Print the recorded results
    Scores,
    /// Print the full screen as it looks after a script of input
    Frame(frame::Frame),
}

impl Tool {
    pub(crate) fn run(self, globals: &Globals, json: bool) -> Result<(), Failure> {
        let prepare = || -> Result<(Config, Output), Phrase> {
            let config = globals.config()?;
            let language = globals.language(&config);
            Ok((config, Output { json, language }))
        };
        match self {
            Self::Deal(deal) => deal.run(prepare()?),
            Self::Solve(solve) => solve.run(prepare()?),
            Self::Odds(odds) => odds.run(prepare()?.1),
            Self::Scores => scores(globals, prepare()?.1),
            Self::Frame(frame) => frame.run(globals),
        }
    }
}

/// Prints for people or for programs, whichever was asked for.
#[derive(Clone, Copy)]
struct Output {
    json: bool,
    language: Language,
}

impl Output {
    fn print(self, json: Value, text: impl FnOnce() -> String) -> Result<(), Failure> {
        print(if self.json { format!("{json}\n") } else { text() })
    }

    fn line(self, phrase: Phrase) -> String {
        phrase.in_language(self.language) + "\n"
    }

    fn warn(self, problem: Phrase) {
        warn(&problem.in_language(self.language));
    }
}

/// A damaged file is named, and the other records are still printed.
fn scores(globals: &Globals, output: Output) -> Result<(), Failure> {
    let records = Records::read(&globals.disk()?);
    records.problems().iter().for_each(|problem| output.warn(problem.clone()));
    records
        .iter()
        .try_for_each(|record| output.print(json!(record), || output.line(record.describe())))
}
