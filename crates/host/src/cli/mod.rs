//! The command line that both binaries share. Its help text is in the catalogues.

mod backup;
mod games;
mod help;
mod launch;

use std::io::{self, Write};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{Args, Parser, Subcommand, ValueEnum};
use lianlian_controller::{GameKind, Phrase};

pub use self::games::{
    GameCommand, LinkOptions, MinesOptions, PathOptions, parse_cell, split_size,
};
pub use self::help::described;
pub use self::launch::{fresh_seed, impersonal_setup};
use crate::{Failure, Host};

#[derive(Args)]
pub struct Globals {
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,
    #[arg(long, global = true, value_name = "DIR", env = "LIANLIAN_DATA_DIR")]
    data_dir: Option<PathBuf>,
    #[arg(long, global = true, value_parser = ["en", "zh"])]
    lang: Option<String>,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(flatten)]
    Play(PlayCommand),
    Resume,
    Replay {
        file: Option<PathBuf>,
        #[arg(long, value_name = "OUT")]
        evf: Option<PathBuf>,
    },
    Export {
        file: PathBuf,
        #[arg(long)]
        force: bool,
    },
    Import {
        file: PathBuf,
    },
    #[command(subcommand)]
    Config(ConfigCommand),
    Completions {
        shell: clap_complete::Shell,
    },
    Man,
}

/// The commands that begin a game with nothing stored.
#[derive(Subcommand)]
pub enum PlayCommand {
    #[command(flatten)]
    Game(Box<GameCommand>),
    Campaign(LevelOptions),
    Lessons(LevelOptions),
    Arcade {
        #[arg(long, value_name = "S", allow_hyphen_values = true)]
        seed: Option<String>,
    },
    Race {
        #[arg(long, value_name = "N")]
        name: Option<String>,
        #[arg(long, value_name = "N", default_value_t = 3)]
        rivals: usize,
        #[arg(long)]
        items: bool,
        #[arg(long, value_name = "ADDR")]
        listen: Option<SocketAddr>,
        #[arg(long, value_name = "URL", conflicts_with = "listen")]
        server: Option<String>,
        #[command(subcommand)]
        command: RaceCommand,
    },
    Daily {
        game: GameName,
    },
    Puzzles {
        game: GameName,
        #[arg(long, value_name = "N")]
        level: Option<usize>,
        #[arg(long, conflicts_with = "level")]
        today: bool,
    },
    Open {
        code: String,
    },
}

#[derive(Args)]
pub struct LevelOptions {
    #[arg(long, value_name = "N")]
    level: Option<usize>,
    #[arg(long, value_name = "FILE")]
    pack: Option<PathBuf>,
}

#[derive(Subcommand)]
pub enum RaceCommand {
    #[command(subcommand)]
    Host(Box<GameCommand>),
    Join {
        url: String,
    },
    #[command(subcommand)]
    Solo(Box<GameCommand>),
}

#[derive(Clone, Copy, ValueEnum)]
pub enum GameName {
    Link,
    Mines,
}

impl From<GameName> for GameKind {
    fn from(name: GameName) -> Self {
        match name {
            GameName::Link => Self::Link,
            GameName::Mines => Self::Mines,
        }
    }
}

#[derive(Clone, Copy, Subcommand)]
pub enum ConfigCommand {
    Path,
    Init,
    Show,
    Check,
}

/// Reads the arguments, or ends the process with help or an error.
pub fn parse<Arguments: Parser>() -> Arguments {
    Arguments::try_parse().unwrap_or_else(|error| {
        let error = match error.kind() {
            ErrorKind::DisplayHelp | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
                described::<Arguments>().try_get_matches().err().unwrap_or(error)
            }
            _ => error,
        };
        if error.use_stderr() {
            // The message quotes the arguments, which may hold anything.
            let printable = |line| format!("{}\n", Phrase::from(line));
            let message: String = error.to_string().lines().map(printable).collect();
            let _ = io::stderr().write_all(message.as_bytes());
        } else {
            let _ = error.print();
        }
        std::process::exit(error.exit_code())
    })
}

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
    let host = globals.launch(command, false, described::<WindowArguments>);
    globals.conclude(host.and_then(|host| host.map_or(Ok(()), play)))
}
