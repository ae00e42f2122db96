//! Level packs: the campaign, the lessons, the puzzles, and players' own.

mod all;
mod endless;

use std::borrow::Cow;
use std::collections::HashSet;
use std::path::Path;

use lianlian_core::Watch;
use serde::{Deserialize, Serialize};
use toml::Spanned;

pub(crate) use self::all::{PackName, Packs};
pub(crate) use self::endless::CHAPTER_LENGTH;
pub use self::endless::LAST_LEVEL;
use crate::api::{LookOverride, Scenery, TileSet};
use crate::games::seam::Drawing;
use crate::games::{GameKind, Order};
use crate::say;
use crate::settings::Config;
use crate::text::toml_file::{self, Place};
use crate::text::{Localized, Phrase};
use crate::work::Work;

const MOST_LEVELS: usize = 500;

/// One game's levels, played in order. docs/boards.md gives the file's format.
#[derive(Clone, Debug)]
pub struct Pack {
    pub(crate) id: String,
    pub(crate) game: GameKind,
    /// Whether any level can be played at once.
    pub(crate) is_open: bool,
    pub(crate) title: Localized,
    pub(crate) levels: Vec<Level>,
    pub(crate) proof: Proof,
    /// Whether levels without end follow these.
    pub(crate) is_endless: bool,
    /// Whether those are its game's puzzles.
    pub(crate) is_puzzles: bool,
    /// Its file.
    pub(crate) text: String,
}

/// How far a pack is known to be winnable.
#[derive(Clone, Debug)]
pub(crate) enum Proof {
    /// One of our own, which tests prove.
    Trusted,
    /// All but the levels of these numbers, which need longer than loading may take.
    Partial(Vec<usize>),
    /// What there is to tell.
    Done(Phrase),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Level {
    pub id: String,
    pub title: Localized,
    pub intro: Option<Localized>,
    /// Whether each move is shown and explained beforehand.
    pub lesson: bool,
    /// The chapter that begins with this level.
    pub chapter: Option<Chapter>,
    /// Whether it can be played without winning the one before.
    pub is_open: bool,
    pub order: Order,
    /// Of its one board. With none, each try is dealt afresh.
    pub seed: Option<String>,
    /// Where its file has it.
    place: Option<Place>,
}

/// Levels that share a page, a scenery and a tile set.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Chapter {
    pub title: Localized,
    #[serde(default)]
    pub scenery: Scenery,
    pub tiles: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PackFile {
    id: String,
    title: Localized,
    game: Option<GameKind>,
    #[serde(default)]
    open: bool,
    level: Vec<Spanned<LevelTable>>,
}

#[derive(Deserialize)]
struct LevelTable {
    id: String,
    title: Localized,
    intro: Option<Localized>,
    #[serde(default)]
    lesson: bool,
    #[serde(default)]
    open: bool,
    chapter: Option<Chapter>,
    shape: Option<String>,
    board: Option<String>,
    drill: Option<toml::Table>,
    /// Keys of the game's table of the config.
    #[serde(flatten)]
    rules: toml::Table,
}

impl Pack {
    /// Reads the pack at `path`, whose content is `text`, and refuses it if a level cannot be won.
    pub fn parse(text: &str, path: &Path) -> Result<Self, Phrase> {
        let mut pack = Self::read(text, path)?;
        // Most levels need no search at all, and those that do share a moment.
        let numbered = |number: usize| (number, &pack.levels[number - 1]);
        let hard = undecided((1..=pack.levels.len()).map(numbered), 0)?;
        let millis_each = (200 / hard.len().max(1) as u32).max(1);
        let harder = undecided(hard.into_iter().map(numbered), millis_each)?;
        pack.proof = match harder.is_empty() {
            true => Proof::Done(verdict(pack.levels.len(), &[])),
            false => Proof::Partial(harder),
        };
        Ok(pack)
    }

    /// Whether `text` is meant as a pack, sound or not.
    pub(crate) fn is_meant(text: &str) -> bool {
        text.lines().any(|line| line.trim_start().starts_with("[[level]]"))
    }

    fn built_in(game: GameKind) -> Result<Self, Phrase> {
        let pack = game.built_in_pack().ok_or(say!("play.not-in-this-game"))?;
        Ok(Self { is_endless: pack.is_endless, ..Self::read(pack.text, Path::new(pack.name))? })
    }

    pub(crate) fn name(&self) -> PackName {
        PackName { game: self.game, id: self.id.clone() }
    }

    /// The number of its last level.
    pub(crate) fn last(&self) -> usize {
        if self.is_endless { LAST_LEVEL } else { self.levels.len() }
    }

    /// Level `number`, counted from 1.
    pub(crate) fn level(&self, number: usize) -> Result<Cow<'_, Level>, Phrase> {
        let index = number.checked_sub(1).filter(|_| number <= self.last());
        let level = index.and_then(|index| match self.levels.get(index) {
            Some(level) => Some(Cow::Borrowed(level)),
            None => endless::level(self, number).map(Cow::Owned),
        });
        level.ok_or(say!("levels.no-such-level", number, max = self.last()))
    }

    /// The id of level `number`, without making the level.
    pub(crate) fn level_id(&self, number: usize) -> String {
        self.levels.get(number - 1).map_or_else(|| number.to_string(), |level| level.id.clone())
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
        let (mut ids, game) = (HashSet::new(), file.game.unwrap_or(GameKind::ALL[0]));
        let levels = file.level.into_iter().map(|table| {
            let place = Place::new(path, text, table.span().start);
            let level = match table.into_inner() {
                table if ids.insert(table.id.clone()) => Level::new(game, table, place.clone()),
                table => Err(say!("levels.repeated-id", id = table.id)),
            };
            level.map_err(|problem| place.blame(problem))
        });
        Ok(Self {
            id: file.id,
            game,
            is_open: file.open,
            title: file.title,
            levels: levels.collect::<Result<_, _>>()?,
            proof: Proof::Trusted,
            is_endless: false,
            is_puzzles: false,
            text: text.into(),
        })
    }

    /// The job that finishes the proof, if loading could not.
    pub(crate) fn rest_of_proof(&self) -> Option<Prove> {
        let Proof::Partial(numbers) = &self.proof else { return None };
        let levels = numbers.iter().map(|&number| (number, self.levels[number - 1].clone()));
        Some(Prove { levels: levels.collect(), of: self.levels.len() })
    }

    /// The chapter that level `number` is in, if the pack has any.
    pub(crate) fn chapter(&self, number: usize) -> Option<Chapter> {
        if self.is_endless && number > self.levels.len() {
            return Some(endless::chapter(self, number));
        }
        self.levels.iter().take(number).rev().find_map(|level| level.chapter.clone())
    }

    /// The number and title of the first level that teaches `topic`.
    pub(crate) fn teaching(&self, topic: &str) -> Option<(usize, Phrase)> {
        let index = self.levels.iter().position(|level| level.order.teaches(topic))?;
        Some((index + 1, (&self.levels[index].title).into()))
    }
}

impl Chapter {
    pub(crate) fn look(&self) -> LookOverride {
        let tiles = self.tiles.as_deref().and_then(TileSet::built_in);
        LookOverride { scenery: self.scenery, tiles, first_face: 0 }
    }
}

impl Level {
    fn new(game: GameKind, table: LevelTable, place: Place) -> Result<Self, Phrase> {
        let LevelTable { id, title, intro, lesson, open, chapter, shape, board, drill, rules } =
            table;
        if shape.is_some() && board.is_some() {
            return Err(say!("levels.shape-and-board"));
        }
        let mut config = Config::default();
        if let Some(tiles) = chapter.as_ref().and_then(|chapter| chapter.tiles.as_ref()) {
            config.set("ui.tiles", tiles)?;
        }
        config.assign_table(game.name(), &rules)?;
        let drawing =
            Drawing { shape: shape.as_deref(), board: board.as_deref(), drill: drill.as_ref() };
        let order = game.level(&config.games, &config.chosen, &drawing)?;
        let seed = order.is_fixed().then(String::new);
        Ok(Self {
            id,
            title,
            intro,
            lesson,
            chapter,
            is_open: open,
            order,
            seed,
            place: Some(place),
        })
    }

    fn blame(&self, problem: Phrase) -> Phrase {
        self.place.iter().fold(problem, |problem, place| place.blame(problem))
    }
}

/// The numbers of the levels that `millis` each do not decide. One that cannot be won is an error.
fn undecided<'a>(
    levels: impl Iterator<Item = (usize, &'a Level)>,
    millis: u32,
) -> Result<Vec<usize>, Phrase> {
    let judge = |(number, level): (usize, &Level)| match level.order.prove(millis) {
        Ok(Some(true)) => None,
        Ok(None) => Some(Ok(number)),
        Ok(Some(false)) => Some(Err(level.blame(say!("levels.unwinnable", id = &level.id)))),
        Err(problem) => Some(Err(level.blame(problem))),
    };
    levels.filter_map(judge).collect()
}

fn verdict(levels: usize, undecided: &[usize]) -> Phrase {
    match undecided.iter().map(usize::to_string).collect::<Vec<_>>() {
        none if none.is_empty() => say!("levels.all-winnable", levels),
        numbers => say!("levels.undecided", levels = numbers.join(", ")),
    }
}

/// Levels to prove, each with its number among so many.
#[derive(Serialize, Deserialize)]
pub(crate) struct Prove {
    levels: Vec<(usize, Level)>,
    of: usize,
}

impl Work for Prove {
    type Finding = Result<Phrase, Phrase>;

    fn run(self, _: &Watch) -> Self::Finding {
        let millis_each = (4000 / self.levels.len().max(1) as u32).max(25);
        let levels = self.levels.iter().map(|(number, level)| (*number, level));
        Ok(verdict(self.of, &undecided(levels, millis_each)?))
    }
}
