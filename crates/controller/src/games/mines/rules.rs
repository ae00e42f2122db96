//! Minesweeper's data: its options, and what its files hold.

use std::ops::RangeInclusive;

use lianlian_core::mines::replay::Replay;
use lianlian_core::mines::{self, Error, FirstClick, Layout, Logic};
use lianlian_core::{Budget, Cell, Seed};
use serde::{Deserialize, Serialize};

use super::drill::{Drill, Plan, Task};
use crate::games::seam::{PuzzleId, size};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Options {
    pub rules: Rules,
    pub logic: Grades,
    pub question_marks: bool,
    pub click_chords: bool,
    pub click_flags: bool,
    pub dim_satisfied: bool,
    pub live_figures: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            rules: Rules::default(),
            logic: Grades::Auto,
            question_marks: false,
            click_chords: true,
            click_flags: false,
            dim_satisfied: false,
            live_figures: false,
        }
    }
}

/// The grades that a deal may have.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::VariantNames,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Grades {
    /// `Hard` on the evil board, and otherwise `Any`. Only the config has it.
    Auto,
    /// Whatever the plain dealer gives.
    #[default]
    Any,
    Basic,
    Pairs,
    Chains,
    Counting,
    Hard,
}

impl Grades {
    pub(super) fn name(self) -> &'static str {
        self.into()
    }

    fn is_any(&self) -> bool {
        self.range().is_none()
    }

    pub(super) fn range(self) -> Option<RangeInclusive<Logic>> {
        let only = || Logic::from_name(self.name()).map(|logic| logic..=logic);
        (self == Self::Hard).then_some(Logic::Chains..=Logic::Counting).or_else(only)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rules {
    pub width: u32,
    pub height: u32,
    pub mines: u32,
    pub no_guess: bool,
    pub first_click: FirstClick,
    pub even_spread: bool,
    pub win_by_flags: bool,
    /// Seconds, or 0 for none.
    pub time_limit: u32,
    #[serde(default, skip_serializing_if = "Grades::is_any")]
    pub logic: Grades,
    /// Whether opening a cell that is not proved safe loses, while another is.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub strict: bool,
    /// Only a puzzle's own deal and its share code set this.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub puzzle: Option<PuzzleId>,
}

impl Default for Rules {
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
            logic: Grades::Any,
            strict: false,
            puzzle: None,
        }
    }
}

impl Rules {
    pub(crate) fn recipe(&self) -> mines::Recipe {
        let mut recipe = mines::Recipe::new(size(self.width, self.height), self.mines as usize);
        recipe.no_guess = self.no_guess;
        recipe.first_click = self.first_click;
        recipe.even_spread = self.even_spread;
        recipe
    }

    pub(crate) fn lay(
        &self,
        first: Cell,
        seed: Seed,
        budget: &mut Budget,
    ) -> Result<Layout, Error> {
        match self.logic.range() {
            Some(grades) => mines::deal_graded(&self.recipe(), grades, first, seed, budget),
            None => mines::deal(&self.recipe(), first, seed, budget),
        }
    }
}

/// With `first`, the mines are laid at once around that cell. Otherwise the first click lays them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Order {
    pub rules: Rules,
    pub first: Option<Cell>,
    /// For a lesson, with its one position if that is not dealt.
    pub lesson: Option<Box<(Plan, Option<Drill>)>>,
}

/// Without a layout, the first click deals one. With `first`, that cell starts open.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Initial {
    pub rules: Rules,
    pub layout: Option<Layout>,
    pub first: Option<Cell>,
    /// Positions that take the place of both.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub drills: Vec<Drill>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lesson: Option<Task>,
    /// Another program's game, which is watched and never stored.
    #[serde(skip)]
    pub imported: Option<Box<Replay>>,
}

impl Initial {
    pub(super) fn new(rules: Rules) -> Self {
        Self { rules, layout: None, first: None, drills: Vec::new(), lesson: None, imported: None }
    }

    /// A layout taken as written, which nobody has promised to be free of guesses. Of `rules` it
    /// takes only those that a dealer has no use for.
    pub(crate) fn given(rules: &Rules, layout: Layout, first: Option<Cell>) -> Self {
        let rules = Rules {
            width: layout.size().width() as u32,
            height: layout.size().height() as u32,
            mines: layout.mines() as u32,
            no_guess: false,
            win_by_flags: rules.win_by_flags,
            time_limit: rules.time_limit,
            strict: rules.strict,
            ..Rules::default()
        };
        Self { layout: Some(layout), first, ..Self::new(rules) }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub(crate) enum Move {
    /// The mines were laid, and `cell` was opened.
    Lay {
        layout: Layout,
        cell: Cell,
    },
    Open {
        cell: Cell,
    },
    Chord {
        cell: Cell,
    },
    Flag {
        cell: Cell,
    },
    Question {
        cell: Cell,
    },
    Unmark {
        cell: Cell,
    },
    /// A click that opened nothing, which counts against efficiency.
    Miss {
        #[serde(default)]
        click: Click,
        cell: Option<Cell>,
    },
    /// In a strict game, `cell` was opened though it is a mine in `layout`, which fits the numbers.
    Slip {
        cell: Cell,
        layout: Layout,
    },
    /// A lesson's next position.
    Next,
    /// Another program's game has come to so many events.
    Imported {
        events: usize,
        cell: Option<Cell>,
    },
}

/// What a click tries to do, by whichever button, finger or key: open, mark or chord.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Click {
    #[default]
    Left,
    Right,
    Double,
}

impl Move {
    pub(super) fn cell(&self) -> Option<Cell> {
        match *self {
            Self::Lay { cell, .. }
            | Self::Open { cell }
            | Self::Chord { cell }
            | Self::Flag { cell }
            | Self::Question { cell }
            | Self::Unmark { cell }
            | Self::Slip { cell, .. } => Some(cell),
            Self::Miss { cell, .. } | Self::Imported { cell, .. } => cell,
            Self::Next => None,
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
