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

use clap::{CommandFactory, Parser, Subcommand};
use lianlian_host::Failure;
use lianlian_host::cli::{self, Globals};

/// Lianliankan and Minesweeper in a terminal. With no command, it opens the menu.
#[derive(Parser)]
#[command(name = "lianlian-console", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    globals: Globals,
    /// Play line by line, with no escape codes
    #[arg(long, global = true, help_heading = "Global options")]
    plain: bool,
    /// Print one JSON object a line
    #[arg(long, global = true, help_heading = "Global options")]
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
        match globals.launch(command, by_lines, Arguments::command)? {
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
