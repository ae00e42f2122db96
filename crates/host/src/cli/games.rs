//! The flags that describe a game. The config checks their values, so a rule is stated once.

use std::path::PathBuf;

use clap::{Args, Subcommand};
use lianlian_controller::{Config, GameKind, Phrase, Start, say};
use lianlian_core::Cell;

use crate::files::{self, about};

#[derive(Subcommand)]
pub enum GameCommand {
    Link(Box<LinkOptions>),
    Mines(MinesOptions),
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct LinkOptions {
    #[arg(long, value_name = "P")]
    preset: Option<String>,
    #[arg(long, value_name = "WxH")]
    size: Option<String>,
    #[arg(long, value_name = "N")]
    kinds: Option<String>,
    #[arg(long, value_name = "F")]
    fill: Option<String>,
    #[command(flatten)]
    paths: PathOptions,
    #[arg(long, value_name = "D")]
    difficulty: Option<String>,
    #[arg(long, value_name = "NAME", conflicts_with = "size")]
    map: Option<String>,
    #[arg(long, value_name = "N")]
    ice: Option<String>,
    #[arg(long, value_name = "N")]
    crates: Option<String>,
    #[arg(long, value_name = "N")]
    locks: Option<String>,
    #[arg(long, value_name = "N")]
    bombs: Option<String>,
    #[arg(long, value_name = "SECONDS")]
    time_limit: Option<String>,
    #[arg(long, value_name = "N")]
    hints: Option<String>,
    #[arg(long, value_name = "N")]
    shuffles: Option<String>,
    #[arg(long, value_name = "S")]
    pub seed: Option<String>,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["preset", "size", "kinds", "fill", "difficulty", "map", "ice", "crates", "locks", "bombs"])]
    board: Option<PathBuf>,
}

#[derive(Args)]
pub struct PathOptions {
    #[arg(long, value_name = "S")]
    shift: Option<String>,
    #[arg(long)]
    no_border: bool,
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct MinesOptions {
    #[arg(long, value_name = "P")]
    preset: Option<String>,
    #[arg(long, value_name = "WxH")]
    size: Option<String>,
    #[arg(long, value_name = "N")]
    mines: Option<String>,
    #[arg(long)]
    allow_guessing: bool,
    #[arg(long, value_name = "GRADE", conflicts_with_all = ["allow_guessing", "board"])]
    logic: Option<String>,
    #[arg(long)]
    strict: bool,
    #[arg(long, value_name = "SECONDS")]
    time_limit: Option<String>,
    #[arg(long, value_name = "S")]
    pub seed: Option<String>,
    #[arg(long, value_name = "FILE_OR_ID", conflicts_with_all = ["preset", "size", "mines"])]
    board: Option<PathBuf>,
}

impl GameCommand {
    /// Lays the flags over `config`, and gives the game to start.
    pub fn apply(&self, config: &mut Config) -> Result<Start, Phrase> {
        match self {
            Self::Link(options) => options.apply(config),
            Self::Mines(options) => options.apply(config),
        }
    }

    pub fn seed(&self) -> Option<&str> {
        match self {
            Self::Link(options) => options.seed.as_deref(),
            Self::Mines(options) => options.seed.as_deref(),
        }
    }
}

impl LinkOptions {
    pub fn apply(&self, config: &mut Config) -> Result<Start, Phrase> {
        let board = self.board.as_deref().map(files::read_link_board).transpose()?;
        board.iter().for_each(|file| config.set_board_headers(file));
        set_board(config, GameKind::Link, self.preset.as_deref(), self.size.as_deref())?;
        self.paths.apply(config)?;
        // A size asks for a rectangle, whatever map the config has.
        set(config, "link.map", self.map.as_deref().or(self.size.as_ref().map(|_| "none")))?;
        set(config, "link.ice", self.ice.as_deref())?;
        set(config, "link.crates", self.crates.as_deref())?;
        set(config, "link.locks", self.locks.as_deref())?;
        set(config, "link.bombs", self.bombs.as_deref())?;
        set(config, "link.kinds", self.kinds.as_deref())?;
        set(config, "link.fill", self.fill.as_deref())?;
        set(config, "link.difficulty", self.difficulty.as_deref())?;
        set(config, "link.time_limit", self.time_limit.as_deref())?;
        set(config, "link.hints", self.hints.as_deref())?;
        set(config, "link.shuffles", self.shuffles.as_deref())?;
        config.check()?;
        Ok(board.map_or(Start::Link, Start::LinkBoard))
    }
}

impl PathOptions {
    pub fn apply(&self, config: &mut Config) -> Result<(), Phrase> {
        set(config, "link.shift", self.shift.as_deref())?;
        set(config, "link.border", self.no_border.then_some("false"))
    }
}

impl MinesOptions {
    pub fn apply(&self, config: &mut Config) -> Result<Start, Phrase> {
        set_board(config, GameKind::Mines, self.preset.as_deref(), self.size.as_deref())?;
        set(config, "mines.mines", self.mines.as_deref())?;
        set(config, "mines.no_guess", self.allow_guessing.then_some("false"))?;
        set(config, "mines.logic", self.logic.as_deref().or(self.allow_guessing.then_some("any")))?;
        set(config, "mines.strict", self.strict.then_some("true"))?;
        set(config, "mines.time_limit", self.time_limit.as_deref())?;
        config.check()?;
        let board = self.board.as_deref().map(files::read_mines_board).transpose()?;
        Ok(board.map_or(Start::Mines, Start::MinesBoard))
    }
}

/// Sets `key` if its flag was given. An error names the flag, which is named after the key.
fn set(config: &mut Config, key: &str, value: Option<&str>) -> Result<(), Phrase> {
    let flag = format!("--{}", key.rsplit('.').next().unwrap_or(key).replace('_', "-"));
    value.map_or(Ok(()), |value| config.set(key, value)).map_err(about(flag))
}

fn set_board(
    config: &mut Config,
    game: GameKind,
    preset: Option<&str>,
    size: Option<&str>,
) -> Result<(), Phrase> {
    if let Some(preset) = preset {
        config.set_preset(game, preset)?;
    }
    let Some(text) = size else { return Ok(()) };
    let (width, height) = split_size(text).ok_or(say!("error.size", text))?;
    let mut set = |key, value| {
        config
            .set(&format!("{}.{key}", game.name()), value)
            .map_err(about(format!("--size {text}")))
    };
    set("width", width).and(set("height", height))
}

/// The two sides of `WIDTHxHEIGHT`.
pub fn split_size(text: &str) -> Option<(&str, &str)> {
    text.split_once(['x', 'X', '×', '*']).map(|(width, height)| (width.trim(), height.trim()))
}

/// Reads `ROW,COLUMN`.
pub fn parse_cell(text: &str) -> Result<Cell, Phrase> {
    let cell = |(row, col): (&str, &str)| {
        Cell::numbered(row.trim().parse().ok()?, col.trim().parse().ok()?)
    };
    text.split_once([',', '，']).and_then(cell).ok_or(say!("error.cell", text))
}
