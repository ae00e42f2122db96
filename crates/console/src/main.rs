//! Lianlian in a terminal: the full screen, line mode, and tools for boards and bots.

mod clipboard;
mod colours;
mod device;
mod draw;
mod full_screen;
mod keyboard;
mod line_mode;
#[cfg(test)]
mod monkey;
mod mouse;
mod reader;
mod renderer;
mod terminal;
mod tools;
mod width_probe;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use lianlian_host::Failure;
use lianlian_host::cli::{self, Globals};

use crate::colours::Depth;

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
    #[arg(long, global = true)]
    brief: bool,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Shared(cli::Command),
    #[command(flatten)]
    Tool(Box<tools::Tool>),
}

fn main() -> ExitCode {
    let Arguments { command, globals, plain, json, brief } = cli::parse();
    let can_draw = || io::stdin().is_terminal() && io::stdout().is_terminal();
    let depth = (!plain && !json && !brief && can_draw()).then(Depth::of_terminal).flatten();
    let style = || line_mode::Style::new(json, brief);
    let play = |command: Option<cli::Command>| -> Result<(), Failure> {
        let is_replay = matches!(command, Some(cli::Command::Replay { .. }));
        match (globals.launch(command, depth.is_none(), cli::described::<Arguments>)?, depth) {
            (None, _) => Ok(()),
            (Some(host), None) if is_replay => line_mode::replay(host, style()),
            (Some(host), None) => line_mode::play(host, style()),
            (Some(host), Some(depth)) => full_screen::play(host, depth),
        }
    };
    globals.conclude(match command {
        Some(Command::Tool(tool)) => tool.run(&globals, json),
        Some(Command::Shared(command)) => play(Some(command)),
        None => play(None),
    })
}
