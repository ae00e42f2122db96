//! The commands that print something and end.

mod deal;
mod explain;
mod frame;
mod odds;
mod solve;

use std::path::{Path, PathBuf};

use clap::Subcommand;
use lianlian_controller::internal::{Summary, printable_json};
use lianlian_controller::{Config, Language, Phrase, Records};
use lianlian_host::cli::Globals;
use lianlian_host::{Failure, files, print, warn};
use serde_json::{Value, json};

#[derive(Subcommand)]
pub(crate) enum Tool {
    #[command(subcommand)]
    Deal(deal::Deal),
    #[command(subcommand)]
    Solve(solve::Solve),
    Odds(odds::PositionFile),
    Explain(odds::PositionFile),
    Review {
        file: PathBuf,
    },
    Scores,
    History,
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
            Self::Odds(file) => odds::run(&file, prepare()?.1),
            Self::Explain(file) => explain::run(&file, prepare()?.1),
            Self::Review { file } => review(&file, prepare()?.1),
            Self::Scores => scores(globals, prepare()?.1),
            Self::History => history(globals, prepare()?.1),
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
        print(if self.json { printable_json(&json) + "\n" } else { text() })
    }

    fn line(self, phrase: Phrase) -> String {
        phrase.in_language(self.language) + "\n"
    }

    fn warn(self, problem: Phrase) {
        warn(&problem.in_language(self.language));
    }
}

fn review(file: &Path, output: Output) -> Result<(), Failure> {
    let (json, lines) = files::read_recording(file)?.review();
    output.print(json, || lines.into_iter().map(|line| output.line(line)).collect())
}

/// A damaged file is named, and the other records are still printed.
fn scores(globals: &Globals, output: Output) -> Result<(), Failure> {
    let records = Records::read(&globals.disk()?);
    records.problems().iter().for_each(|problem| output.warn(problem.clone()));
    records.iter().try_for_each(|record| {
        let mut fields = json!(record);
        fields["ranked"] = record.is_ranked().into();
        output.print(fields, || output.line(record.describe()))
    })
}

/// A damaged file is named, and the other games are still printed.
fn history(globals: &Globals, output: Output) -> Result<(), Failure> {
    for summary in Summary::of_all(&globals.disk()?) {
        match summary {
            Ok(game) => output.print(game.to_json(), || output.line(game.describe()))?,
            Err(problem) => output.warn(problem),
        }
    }
    Ok(())
}
