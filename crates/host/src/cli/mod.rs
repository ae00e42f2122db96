//! The command line that both binaries share. Doc comments here are its help text.

mod games;
mod launch;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, CommandFactory, Parser, Subcommand, ValueEnum};

pub use self::games::{
    GameCommand, LinkOptions, MinesOptions, PathOptions, parse_cell, split_size,
};
pub use self::launch::{fresh_seed, impersonal_setup};
use crate::{Failure, Host};

#[derive(Args)]
#[command(next_help_heading = "Global options")]
pub struct Globals {
    /// Lay this config file over your own
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Keep games and scores in this folder
    #[arg(long, global = true, value_name = "DIR", env = "LIANLIAN_DATA_DIR")]
    data_dir: Option<PathBuf>,
    /// Speak this language
    #[arg(long, global = true, value_parser = ["en", "zh"])]
    lang: Option<String>,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(flatten)]
    Game(Box<GameCommand>),
    /// Play the Lianliankan levels
    Campaign {
        /// Start this level, won or not
        #[arg(long, value_name = "N")]
        level: Option<usize>,
        /// Play this level pack in place of the campaign
        #[arg(long, value_name = "FILE")]
        pack: Option<PathBuf>,
    },
    /// Play today's puzzle
    Daily { game: DailyGame },
    /// Play the board of a share code
    Open { code: String },
    /// Go on with the newest unfinished game
    Resume,
    /// Watch a recorded game, by default the last
    Replay { file: Option<PathBuf> },
    /// Find, write, show or check the config
    #[command(subcommand)]
    Config(ConfigCommand),
    /// Print completions for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the manual page
    Man,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum DailyGame {
    Link,
    Mines,
}

#[derive(Clone, Copy, Subcommand)]
pub enum ConfigCommand {
    /// Print where your config file is
    Path,
    /// Write your config file, with every key commented out
    Init,
    /// Print the settings in force
    Show,
    /// Check the config, and name what is wrong
    Check,
}

/// Reads the arguments, or ends the process with help or an error.
pub fn parse<Arguments: Parser>() -> Arguments {
    Arguments::try_parse().unwrap_or_else(|error| {
        if error.use_stderr() {
            // The message quotes the arguments, which may hold anything.
            let message =
                error.to_string().replace(|c: char| c.is_control() && c != '\n', "\u{fffd}");
            let _ = io::stderr().write_all(message.as_bytes());
        } else {
            let _ = error.print();
        }
        std::process::exit(error.exit_code())
    })
}

/// Lianliankan and Minesweeper in a window. With no command, it opens the menu.
#[derive(Parser)]
#[command(name = "lianlian-gui", version)]
struct WindowArguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    globals: Globals,
}

/// The whole of the window's `main`, but for `play`.
pub fn run_window(play: impl FnOnce(Host) -> Result<(), Failure>) -> ExitCode {
    let WindowArguments { command, globals } = parse();
    let host = globals.launch(command, false, WindowArguments::command);
    globals.conclude(host.and_then(|host| host.map_or(Ok(()), play)))
}
