//! Lianlian in a terminal: the full screen, line mode, and tools for boards and bots.

mod colours;
mod draw;
mod full_screen;
mod input;
mod line_mode;
#[cfg(test)]
mod monkey;
mod reader;
mod screen;
mod terminal;
mod tools;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use lianlian_host::Failure;
use lianlian_host::cli::{self, Globals};

#[derive(Parser)]
#[command(name = "lianlian-console", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    globals: Globals,
    #[arg(long, global = true)]
    plain: bool,
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Shared(cli::Command),
    #[command(flatten)]
    Tool(Box<tools::Tool>),
}

fn main() -> ExitCode {
    let Arguments { command, globals, plain, json } = cli::parse();
    let by_lines = plain || json || !io::stdin().is_terminal() || !io::stdout().is_terminal();
    let play = |command: Option<cli::Command>| -> Result<(), Failure> {
        let is_replay = matches!(command, Some(cli::Command::Replay { .. }));
        match globals.launch(command, by_lines, cli::described::<Arguments>)? {
            None => Ok(()),
            Some(host) if by_lines && is_replay => line_mode::replay(host, json),
            Some(host) if by_lines => line_mode::play(host, json),
            Some(host) => full_screen::play(host),
        }
    };
    globals.conclude(match command {
        Some(Command::Tool(tool)) => tool.run(&globals, json),
        Some(Command::Shared(command)) => play(Some(command)),
        None => play(None),
    })
}
