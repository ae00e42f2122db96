//! Level packs: the campaign, and players' own.

use std::collections::HashSet;
use std::path::Path;

use lianlian_core::link::{self, BoardFile, Square, Verdict};
use lianlian_core::{Budget, Grid, Seed};
use serde::Deserialize;
use toml::Spanned;

use crate::journal::{Opening, Origin};
use crate::rules::LinkRules;
use crate::toml_file::{self, Place};
use crate::words::Localized;
use crate::{Config, Phrase, say};

const MOST_LEVELS: usize = 500;

/// Link levels, played in order. docs/boards.md gives the file's format.
#[derive(Clone, Debug)]
pub struct Pack {
    pub(crate) id: String,
    pub(crate) title: Localized,
    pub(crate) levels: Vec<Level>,
    /// What checking a player's pack found.
    pub(crate) verdict: Option<Phrase>,
}

#[derive(Clone, Debug)]
pub(crate) struct Level {
    pub id: String,
    pub title: Localized,
    pub intro: Option<Localized>,
    lesson: bool,
    pub rules: LinkRules,
    tiles: Tiles,
    place: Place,
}

#[derive(Clone, Debug)]
enum Tiles {
    /// Dealt afresh each time, into a shape or else a rectangle.
    Dealt(Option<Grid<Square>>),
    Fixed(Grid<Square>),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PackFile {
    id: String,
    title: Localized,
    level: Vec<Spanned<LevelTable>>,
}

#[derive(Deserialize)]
struct LevelTable {
    id: String,
    title: Localized,
    intro: Option<Localized>,
    #[serde(default)]
    lesson: bool,
    shape: Option<String>,
    board: Option<String>,
    /// Keys of the config's `[link]` table.
    #[serde(flatten)]
    rules: toml::Table,
}

impl Pack {
    /// Reads the pack at `path`, whose content is `text`, and refuses it if a level cannot be won.
    pub fn parse(text: &str, path: &Path) -> Result<Self, Phrase> {
        let mut pack = Self::read(text, path)?;
        let millis_each = 4000 / pack.levels.len() as u32;
        let mut undecided = Vec::new();
        for (number, level) in (1usize..).zip(&pack.levels) {
            if !level.is_proved(millis_each).map_err(|problem| level.place.blame(problem))? {
                undecided.push(number.to_string());
            }
        }
        pack.verdict = Some(match undecided.is_empty() {
            true => say!("levels.all-winnable", levels = pack.levels.len()),
            false => say!("levels.undecided", levels = undecided.join(", ")),
        });
        Ok(pack)
    }

    pub(crate) fn campaign() -> Result<Self, Phrase> {
        Self::read(lianlian_assets::CAMPAIGN, Path::new("assets/levels/campaign.toml"))
    }

    fn read(text: &str, path: &Path) -> Result<Self, Phrase> {
        let file: PackFile = toml_file::parse(text, path)?;
        if !(1..=MOST_LEVELS).contains(&file.level.len()) {
            return Err(say!(
                "error.about",
                subject = path,
                problem = say!("levels.count", max = MOST_LEVELS)
            ));
        }
        let mut ids = HashSet::new();
        let levels = file.level.into_iter().map(|table| {
            let place = Place::new(path, text, table.span().start);
            let level = match table.into_inner() {
                table if ids.insert(table.id.clone()) => Level::new(table, place.clone()),
                table => Err(say!("levels.repeated-id", id = table.id)),
            };
            level.map_err(|problem| place.blame(problem))
        });
        Ok(Self {
            id: file.id,
            title: file.title,
            levels: levels.collect::<Result<_, _>>()?,
            verdict: None,
        })
    }

    /// Level `number`, counted from 1.
    pub(crate) fn level(&self, number: usize) -> Result<(&Level, Origin), Phrase> {
        let level = number.checked_sub(1).and_then(|index| self.levels.get(index));
        let level = level.ok_or(say!("levels.no-such-level", number, max = self.levels.len()))?;
        let (pack, id, title) = (self.id.clone(), level.id.clone(), level.title.clone());
        Ok((level, Origin::Level { pack, id, number, title, lesson: level.lesson }))
    }
}

impl Level {
    fn new(table: LevelTable, place: Place) -> Result<Self, Phrase> {
        let mut config = Config::default();
        let drawn = match (&table.shape, &table.board) {
            (Some(_), Some(_)) => return Err(say!("levels.shape-and-board")),
            (shape, board) => {
                shape.as_ref().or(board.as_ref()).map(|text| BoardFile::parse(text)).transpose()?
            }
        };
        if let Some(file) = &drawn {
            config.set_board_headers(file);
        }
        for (key, value) in &table.rules {
            config.assign(&format!("link.{key}"), value)?;
        }
        let squares = drawn.map(|file| file.squares);
        let rules = config.link_rules_for(squares.as_ref());
        let tiles = match squares {
            Some(board) if table.board.is_some() => Tiles::Fixed(board),
            shape => Tiles::Dealt(shape),
        };
        Ok(Self {
            id: table.id,
            title: table.title,
            intro: table.intro,
            lesson: table.lesson,
            rules,
            tiles,
            place,
        })
    }

    pub(crate) fn open(&self, seed: Seed) -> Result<Opening, Phrase> {
        match &self.tiles {
            Tiles::Dealt(shape) => Opening::deal_link(self.rules.clone(), shape.as_ref(), seed),
            Tiles::Fixed(board) => Ok(Opening::given_link(self.rules.clone(), board.clone(), None)),
        }
    }

    fn is_proved(&self, millis: u32) -> Result<bool, Phrase> {
        match &self.tiles {
            Tiles::Dealt(shape) => {
                let mut recipe = self.rules.recipe(shape.as_ref());
                recipe.difficulty = link::Difficulty::Easy;
                link::deal(&recipe, Seed::new(&self.id))?;
                Ok(true)
            }
            Tiles::Fixed(squares) => {
                let board = link::Board::new(squares.clone(), self.rules.paths())?;
                crate::opening::faces(&board)?;
                match link::solve(&board, &mut Budget::millis(millis)) {
                    Verdict::Lost => Err(say!("levels.unwinnable", id = &self.id)),
                    verdict => Ok(matches!(verdict, Verdict::Winnable(_))),
                }
            }
        }
    }
}
