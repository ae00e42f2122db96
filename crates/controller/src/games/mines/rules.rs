//! Minesweeper's data: its options, and what its files hold.

use lianlian_core::Cell;
use lianlian_core::mines::{self, FirstClick, Layout};
use serde::{Deserialize, Serialize};

use crate::games::seam::size;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Options {
    pub rules: Rules,
    pub question_marks: bool,
    pub click_chords: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { rules: Rules::default(), question_marks: false, click_chords: true }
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
}

/// With `first`, the mines are laid at once around that cell. Otherwise the first click lays them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Order {
    pub rules: Rules,
    pub first: Option<Cell>,
}

/// Without a layout, the first click deals one. With `first`, that cell starts open.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Initial {
    pub rules: Rules,
    pub layout: Option<Layout>,
    pub first: Option<Cell>,
}

impl Initial {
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
            ..Rules::default()
        };
        Self { rules, layout: Some(layout), first }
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
    Miss,
}
