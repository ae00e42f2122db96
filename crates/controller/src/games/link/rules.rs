//! Lianliankan's data: its options, and what its files hold.

use lianlian_core::link::{self, Difficulty, Pair, Shift, Square};
use lianlian_core::{Grid, Seed};
use serde::{Deserialize, Serialize};

use super::faces::kinds;
use crate::games::seam::{Allowance, Chosen, size};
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
        }
    }
}

impl Rules {
    pub(crate) fn paths(&self) -> link::Rules {
        link::Rules { shift: self.shift, border: self.border }
    }

    /// The recipe for `shape`, or else for a full rectangle.
    pub(crate) fn recipe(&self, shape: Option<&Grid<Square>>) -> link::Recipe {
        let kinds = self.kinds as usize;
        let mut recipe = match shape {
            Some(shape) => link::Recipe::shaped(shape.clone(), kinds),
            None => link::Recipe::new(size(self.width, self.height), kinds),
        };
        (recipe.fill, recipe.difficulty, recipe.rules) = (self.fill, self.difficulty, self.paths());
        recipe
    }

    pub(crate) fn deal(self, shape: Option<&Grid<Square>>, seed: Seed) -> Result<Initial, Phrase> {
        let deal = link::deal(&self.recipe(shape), seed)?;
        let (board, solution) = (deal.board.squares().clone(), Some(deal.solution));
        Ok(Initial { rules: self, board, solution, warn_dead_end: None })
    }

    /// The rules that a game on `shape`, or else on the size that is set, would really have.
    pub(crate) fn in_force(mut self, chosen: &Chosen, shape: Option<&Grid<Square>>) -> Self {
        if let Some(size) = shape.map(Grid::size) {
            (self.width, self.height) = (size.width() as u32, size.height() as u32);
        }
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
        self.kinds = self.kinds.min(self.recipe(shape).pairs() as u32).max(1);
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
        let [plain, turned] = [self.shift, turned].map(|shift| Phrase::named(table, shift.name()));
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
    /// Dealt afresh each time, into a shape or else a rectangle.
    Dealt(Option<Grid<Square>>),
    Fixed(Grid<Square>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Initial {
    pub rules: Rules,
    pub board: Grid<Square>,
    pub solution: Option<Vec<Pair>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub warn_dead_end: Option<bool>,
}

impl Initial {
    /// A board taken as written. What only a dealer would use of `rules` is made to describe it.
    pub(crate) fn given(rules: Rules, board: Grid<Square>, solution: Option<Vec<Pair>>) -> Self {
        let (width, height) = (board.size().width() as u32, board.size().height() as u32);
        let kinds = kinds(&board).len() as u32;
        let rules =
            Rules { width, height, kinds, fill: 1.0, difficulty: Difficulty::Normal, ..rules };
        Self { rules, board, solution, warn_dead_end: None }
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
    /// An `automatic` shuffle is free, and is undone with the move that called for it.
    Shuffle {
        board: Grid<Square>,
        solution: Vec<Pair>,
        automatic: bool,
    },
    /// The next stage of a run.
    Stage {
        start: Box<Initial>,
    },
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
