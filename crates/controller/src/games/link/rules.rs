//! Lianliankan's data: its options, and what its files hold.

use lianlian_core::link::{self, Difficulty, Pair, Shift, Special, SpecialCell, Square};
use lianlian_core::{Grid, Seed};
use serde::{Deserialize, Serialize};

use super::faces::kinds;
use super::maps;
use crate::games::seam::{Allowance, Chosen, NO_MAP, PuzzleId, RANDOM_MAP, size};
use crate::text::Phrase;

/// A run has a stage for each shift.
pub(super) const STAGES: usize = Shift::ALL.len();

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Options {
    pub rules: Rules,
    pub warn_dead_end: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rules {
    pub width: u32,
    pub height: u32,
    pub kinds: u32,
    pub fill: f64,
    pub shift: Shift,
    pub border: bool,
    pub difficulty: Difficulty,
    /// Seconds, or 0 for none.
    pub time_limit: u32,
    pub hints: Allowance,
    pub shuffles: Allowance,
    pub scoring: Scoring,
    /// A map's name, `none` or `random`. Once it is dealt, a random one has its name.
    #[serde(default = "no_map", skip_serializing_if = "is_no_map")]
    pub map: String,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub ice: u32,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub crates: u32,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub locks: u32,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub bombs: u32,
    /// Only a puzzle's own deal and its share code set this.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub puzzle: Option<PuzzleId>,
}

fn no_map() -> String {
    NO_MAP.into()
}

fn is_no_map(map: &str) -> bool {
    map == NO_MAP
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}

/// `config/config.toml` explains each number.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Scoring {
    pub pair_points: u32,
    pub combo_window: f64,
    pub combo_cap: u32,
    pub time_per_pair: f64,
    pub hint_cost: u32,
    pub shuffle_cost: u32,
    pub time_bonus: u32,
}

/// The standard rules, on which dailies and levels build whatever the config says.
impl Default for Rules {
    fn default() -> Self {
        Self {
            width: 10,
            height: 10,
            kinds: 8,
            fill: 1.0,
            shift: Shift::None,
            border: true,
            difficulty: Difficulty::Normal,
            time_limit: 180,
            hints: Some(3),
            shuffles: Some(3),
            scoring: Scoring {
                pair_points: 10,
                combo_window: 4.0,
                combo_cap: 5,
                time_per_pair: 1.0,
                hint_cost: 20,
                shuffle_cost: 50,
                time_bonus: 2,
            },
            map: no_map(),
            ice: 0,
            crates: 0,
            locks: 0,
            bombs: 0,
            puzzle: None,
        }
    }
}

impl Rules {
    pub(crate) fn paths(&self) -> link::Rules {
        link::Rules { shift: self.shift, border: self.border }
    }

    pub(crate) fn has_map(&self) -> bool {
        !is_no_map(&self.map)
    }

    pub(crate) fn has_specials(&self) -> bool {
        [self.ice, self.crates, self.locks, self.bombs] != [0; 4]
    }

    /// With this map, and its size.
    pub(crate) fn on_map(self, name: &str) -> Self {
        Self { map: name.into(), ..self }.sized_for(None)
    }

    /// With the size of `shape`, or else of the map.
    fn sized_for(mut self, shape: Option<&Grid<Square>>) -> Self {
        if let Some(size) = shape.or(maps::shape(&self.map)).map(Grid::size) {
            (self.width, self.height) = (size.width() as u32, size.height() as u32);
        }
        self
    }

    /// These rules, or with a random map, each of those that they may turn out to be.
    pub(crate) fn outcomes(&self) -> Vec<Self> {
        match &*self.map {
            RANDOM_MAP => maps::names().map(|name| self.clone().on_map(name)).collect(),
            _ => vec![self.clone()],
        }
    }

    /// With the map that `seed` draws, if that is random.
    pub(crate) fn drawn(&self, seed: Seed) -> Self {
        let mut outcomes = self.outcomes();
        outcomes.swap_remove(seed.below(outcomes.len()))
    }

    /// The recipe for `shape`, or else for the map, or else for a full rectangle.
    pub(crate) fn recipe(&self, shape: Option<&Grid<Square>>) -> link::Recipe {
        let kinds = self.kinds as usize;
        let mut recipe = match shape.or(maps::shape(&self.map)) {
            Some(shape) => link::Recipe::shaped(shape.clone(), kinds),
            None => link::Recipe::new(size(self.width, self.height), kinds),
        };
        (recipe.fill, recipe.difficulty, recipe.rules) = (self.fill, self.difficulty, self.paths());
        let counts = &mut recipe.specials;
        [counts.ice, counts.crates, counts.locks, counts.bombs] =
            [self.ice, self.crates, self.locks, self.bombs].map(|count| count as usize);
        recipe
    }

    /// Whether a board can be dealt, whichever map is drawn.
    pub(crate) fn check(&self, shape: Option<&Grid<Square>>) -> Result<(), Phrase> {
        Ok(self.outcomes().iter().try_for_each(|rules| rules.recipe(shape).check())?)
    }

    pub(crate) fn deal(self, shape: Option<&Grid<Square>>, seed: Seed) -> Result<Initial, Phrase> {
        let rules = self.drawn(seed);
        let link::Deal { board, solution } = link::deal(&rules.recipe(shape), seed)?;
        let (board, specials) = (board.squares().clone(), board.specials());
        Ok(Initial { rules, board, specials, solution: Some(solution), warn_dead_end: None })
    }

    /// The rules that a game on `shape`, or else on the size that is set, would really have.
    pub(crate) fn in_force(mut self, chosen: &Chosen, shape: Option<&Grid<Square>>) -> Self {
        self = self.sized_for(shape);
        if !chosen.contains_key("link.kinds") {
            self.fit_kinds(shape);
        }
        // Relaxed play lifts the limits of a config file, but a flag is never ignored.
        let is_lifted = |key| self.time_limit == 0 && chosen.get(key) != Some(&None);
        let hints = self.hints.filter(|_| !is_lifted("link.hints"));
        let shuffles = self.shuffles.filter(|_| !is_lifted("link.shuffles"));
        Self { hints, shuffles, ..self }
    }

    pub(crate) fn fit_kinds(&mut self, shape: Option<&Grid<Square>>) {
        let pairs = self.outcomes().into_iter().map(|rules| rules.recipe(shape).pairs() as u32);
        self.kinds = pairs.fold(self.kinds, u32::min).max(1);
    }

    /// With the shift and border that a board file's header sets.
    pub(crate) fn under_header(self, file: &link::BoardFile) -> Self {
        Self {
            shift: file.shift.unwrap_or(self.shift),
            border: file.border.unwrap_or(self.border),
            ..self
        }
    }

    /// The words of `table` for the way that the tiles slide, as the player sees the board.
    pub(crate) fn sliding(&self, table: &str) -> Phrase {
        self.sliding_in_mirror(table, false)
    }

    pub(crate) fn sliding_in_mirror(&self, table: &str, is_mirrored: bool) -> Phrase {
        let turned = match self.shift {
            Shift::Down => Shift::Left,
            Shift::Left => Shift::Up,
            Shift::Up => Shift::Right,
            Shift::Right => Shift::Down,
            Shift::SplitVertical => Shift::SplitHorizontal,
            Shift::SplitHorizontal => Shift::SplitVertical,
            Shift::GatherVertical => Shift::GatherHorizontal,
            Shift::GatherHorizontal => Shift::GatherVertical,
            Shift::ShearHorizontal => Shift::ShearVertical,
            Shift::ShearVertical => Shift::ShearHorizontal,
            same @ (Shift::None | Shift::Outward | Shift::Inward) => same,
        };
        let [plain, turned] = [self.shift, turned].map(|shift| {
            let seen = match shift {
                Shift::Left if is_mirrored => Shift::Right,
                Shift::Right if is_mirrored => Shift::Left,
                same => same,
            };
            Phrase::named(table, seen.name())
        });
        plain.or_turned(turned, size(self.width, self.height))
    }

    pub(crate) fn relaxed(self) -> Self {
        Self { time_limit: 0, hints: None, shuffles: None, ..self }
    }

    pub(crate) fn shuffles_by_itself(&self) -> bool {
        self.time_limit == 0 && self.shuffles.is_none()
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Order {
    pub rules: Rules,
    pub tiles: Tiles,
    /// A level's own setting, which overrides the player's.
    pub warn_dead_end: Option<bool>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Tiles {
    /// Dealt afresh each time, into a shape, or else as the rules say.
    Dealt(Option<Grid<Square>>),
    Fixed(Grid<Square>, Vec<SpecialCell>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Initial {
    pub rules: Rules,
    pub board: Grid<Square>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub specials: Vec<SpecialCell>,
    pub solution: Option<Vec<Pair>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub warn_dead_end: Option<bool>,
}

impl Initial {
    /// A board taken as written. What only a dealer would use of `rules` is made to describe it.
    pub(crate) fn given(
        rules: Rules,
        board: Grid<Square>,
        specials: Vec<SpecialCell>,
        solution: Option<Vec<Pair>>,
    ) -> Self {
        let (width, height) = (board.size().width() as u32, board.size().height() as u32);
        let kinds = kinds(&board).len() as u32;
        let count = |is_meant: fn(Special) -> bool| {
            specials.iter().filter(|it| is_meant(it.special)).count() as u32
        };
        let rules = Rules {
            width,
            height,
            kinds,
            fill: 1.0,
            difficulty: Difficulty::Normal,
            map: no_map(),
            ice: count(|it| it == Special::Ice),
            crates: count(|it| it == Special::Crate),
            locks: count(|it| it == Special::Lock),
            bombs: count(|it| it.fuse().is_some()),
            ..rules
        };
        Self { rules, board, specials, solution, warn_dead_end: None }
    }

    /// The board before its first move.
    pub(super) fn lay(&self) -> Result<link::Board, link::Error> {
        link::Board::new(self.board.clone(), self.rules.paths())?.with_specials(&self.specials)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub(crate) enum Move {
    Remove {
        pair: Pair,
    },
    Hint {
        pair: Pair,
    },
    /// An `automatic` shuffle is free, and is undone with the move that called for it. In a
    /// battle, any other takes an item.
    Shuffle {
        board: Grid<Square>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        specials: Vec<SpecialCell>,
        solution: Vec<Pair>,
        automatic: bool,
    },
    /// A battle's compass shows this pair.
    Compass {
        pair: Pair,
    },
    /// The next stage of a run.
    Stage {
        start: Box<Initial>,
    },
}

impl Move {
    pub(super) fn shuffle(link::Deal { board, solution }: link::Deal, automatic: bool) -> Self {
        Self::Shuffle {
            board: board.squares().clone(),
            specials: board.specials(),
            solution,
            automatic,
        }
    }
}

impl AsRef<Rules> for Order {
    fn as_ref(&self) -> &Rules {
        &self.rules
    }
}

impl AsRef<Rules> for Initial {
    fn as_ref(&self) -> &Rules {
        &self.rules
    }
}
