//! The resolved rules of a game, as the config sets them and as game files store them.

use lianlian_core::Size;
use lianlian_core::link::{self, Difficulty, Shift};
use lianlian_core::mines::{self, FirstClick};
use serde::{Deserialize, Serialize};

use crate::words::clock_face;
use crate::{Phrase, say};

/// One of the two games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum GameKind {
    /// Lianliankan.
    Link,
    /// Minesweeper.
    Mines,
}

impl GameKind {
    /// Its name on the command line, and its table in the config.
    pub fn name(self) -> &'static str {
        match self {
            Self::Link => "link",
            Self::Mines => "mines",
        }
    }

    pub(crate) fn title(self) -> Phrase {
        Phrase::named("game", self.name())
    }
}

/// How many hints or shuffles a game allows. `None` is unlimited.
pub(crate) type Allowance = Option<u32>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LinkRules {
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
impl Default for LinkRules {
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

impl LinkRules {
    pub(crate) fn paths(&self) -> link::Rules {
        link::Rules { shift: self.shift, border: self.border }
    }

    /// The recipe for `shape`, or else for a full rectangle.
    pub(crate) fn recipe(&self, shape: Option<&lianlian_core::Grid<link::Square>>) -> link::Recipe {
        let kinds = self.kinds as usize;
        let mut recipe = match shape {
            Some(shape) => link::Recipe::shaped(shape.clone(), kinds),
            None => link::Recipe::new(size(self.width, self.height), kinds),
        };
        (recipe.fill, recipe.difficulty, recipe.rules) = (self.fill, self.difficulty, self.paths());
        recipe
    }

    pub(crate) fn relaxed(self) -> Self {
        Self { time_limit: 0, hints: None, shuffles: None, ..self }
    }

    pub(crate) fn shuffles_by_itself(&self) -> bool {
        self.time_limit == 0 && self.shuffles.is_none()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct MinesRules {
    pub width: u32,
    pub height: u32,
    pub mines: u32,
    pub no_guess: bool,
    pub first_click: FirstClick,
    pub even_spread: bool,
    pub win_by_flags: bool,
    /// Seconds, or 0 for none.
    pub time_limit: u32,
}

impl Default for MinesRules {
    fn default() -> Self {
        Self {
            width: 9,
            height: 9,
            mines: 10,
            no_guess: true,
            first_click: FirstClick::Opening,
            even_spread: false,
            win_by_flags: true,
            time_limit: 0,
        }
    }
}

impl MinesRules {
    pub(crate) fn recipe(&self) -> mines::Recipe {
        let mut recipe = mines::Recipe::new(size(self.width, self.height), self.mines as usize);
        recipe.no_guess = self.no_guess;
        recipe.first_click = self.first_click;
        recipe.even_spread = self.even_spread;
        recipe
    }
}

fn size(width: u32, height: u32) -> Size {
    let side = |cells: u32| cells.clamp(1, 255) as usize;
    Size::new(side(width), side(height)).expect("both sides are in range")
}

/// The rules of either game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Rules {
    Link(LinkRules),
    Mines(MinesRules),
}

impl Rules {
    pub(crate) fn game(&self) -> GameKind {
        match self {
            Self::Link(_) => GameKind::Link,
            Self::Mines(_) => GameKind::Mines,
        }
    }

    /// The game and its board in a few words.
    pub(crate) fn name(&self) -> Phrase {
        match self {
            Self::Link(rules) => say!("rules.link-name", size = size(rules.width, rules.height)),
            Self::Mines(rules) => {
                say!(
                    "rules.mines-name",
                    size = size(rules.width, rules.height),
                    mines = rules.mines
                )
            }
        }
    }

    /// What else sets these rules apart from others.
    pub(crate) fn details(&self) -> Phrase {
        let limit = |seconds: u32| match seconds {
            0 => say!("value.no-limit"),
            _ => clock_face(seconds.into()).into(),
        };
        match self {
            Self::Link(rules) => say!(
                "rules.link-details",
                kinds = rules.kinds,
                shift = Phrase::named("value", rules.shift.name()),
                border = on_off(rules.border),
                difficulty = Phrase::named("value", rules.difficulty.name()),
                limit = limit(rules.time_limit),
                hints = allowance(rules.hints),
                shuffles = allowance(rules.shuffles),
                points = rules.scoring.pair_points,
            ),
            Self::Mines(rules) => say!(
                "rules.mines-details",
                no_guess = on_off(rules.no_guess),
                first_click = Phrase::named("value", rules.first_click.name()),
                even_spread = on_off(rules.even_spread),
                win_by_flags = on_off(rules.win_by_flags),
                limit = limit(rules.time_limit),
            ),
        }
    }
}

pub(crate) fn on_off(on: bool) -> Phrase {
    if on { say!("value.on") } else { say!("value.off") }
}

fn allowance(allowance: Allowance) -> Phrase {
    allowance.map_or(say!("value.unlimited"), Phrase::from)
}
