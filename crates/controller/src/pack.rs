//! Level packs: the campaign, the lessons, and players' own.

use std::cell::OnceCell;
use std::collections::HashSet;
use std::path::Path;

use lianlian_core::Watch;
use serde::{Deserialize, Serialize};
use toml::Spanned;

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
    pub order: Order,
    place: Place,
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

    fn built_in(game: GameKind) -> Result<Self, Phrase> {
        let pack = game.built_in_pack().ok_or(say!("play.not-in-this-game"))?;
        Self::read(pack.text, Path::new(pack.name))
    }

    /// Level `number`, counted from 1.
    pub(crate) fn level(&self, number: usize) -> Result<&Level, Phrase> {
        let level = number.checked_sub(1).and_then(|index| self.levels.get(index));
        level.ok_or(say!("levels.no-such-level", number, max = self.levels.len()))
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
        })
    }

    /// The job that finishes the proof, if loading could not.
    pub(crate) fn rest_of_proof(&self) -> Option<Prove> {
        let Proof::Partial(numbers) = &self.proof else { return None };
        let levels = numbers.iter().map(|&number| (number, self.levels[number - 1].clone()));
        Some(Prove { levels: levels.collect(), of: self.levels.len() })
    }

    /// The chapter that level `number` is in, if the pack has any.
    pub(crate) fn chapter(&self, number: usize) -> Option<&Chapter> {
        self.levels.iter().take(number).rev().find_map(|level| level.chapter.as_ref())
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

/// Each game's pack: the player's own, or else the one that is built in.
#[derive(Default)]
pub(crate) struct Packs {
    pub own: Option<Pack>,
    /// Read when first needed.
    built_in: [OnceCell<Result<Pack, Phrase>>; GameKind::ALL.len()],
}

impl Packs {
    pub(crate) fn new(own: Option<Pack>) -> Self {
        Self { own, ..Self::default() }
    }

    pub(crate) fn get(&self, game: GameKind) -> Result<&Pack, Phrase> {
        let built_in = || self.built_in[game as usize].get_or_init(|| Pack::built_in(game));
        let own = self.own.as_ref().filter(|pack| pack.game == game);
        own.map_or_else(|| built_in().as_ref().map_err(Phrase::clone), Ok)
    }
}

impl Level {
    fn new(game: GameKind, table: LevelTable, place: Place) -> Result<Self, Phrase> {
        let LevelTable { id, title, intro, lesson, chapter, shape, board, drill, rules } = table;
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
        Ok(Self { id, title, intro, lesson, chapter, order, place })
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
        Ok(Some(false)) => Some(Err(level.place.blame(say!("levels.unwinnable", id = &level.id)))),
        Err(problem) => Some(Err(level.place.blame(problem))),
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
