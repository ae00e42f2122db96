//! Minesweeper's long work: laying the mines, and all that the solver is asked.

use lianlian_core::mines::{self, Layout, Position};
use lianlian_core::{Cell, Grid, Seed, Watch};
use serde::{Deserialize, Serialize};

use super::hint::Hint;
use super::rules::Rules;
use crate::api::budgets;
use crate::text::Phrase;
use crate::work::Work;

#[derive(Serialize, Deserialize)]
pub(crate) enum Request {
    Lay {
        rules: Rules,
        first: Cell,
        seed: String,
    },
    /// Whether the board needs a guess.
    Check {
        layout: Layout,
        first: Cell,
    },
    Advise(Position),
    Weigh(Position),
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Finding {
    Laid { layout: Layout, first: Cell },
    GuessFree(Option<bool>),
    Advised(Hint),
    Weighed(Odds),
    Failed(Phrase),
}

/// Each cell's chance of a mine, in percent.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Odds {
    pub percents: Grid<u8>,
    pub exact: bool,
}

impl Work for Request {
    type Finding = Finding;

    fn run(self, watch: &Watch) -> Finding {
        let mut advice = budgets::mines_advice().watched(watch);
        let found = match self {
            Self::Lay { rules, first, seed } => {
                let mut budget = budgets::mines_deal().watched(watch);
                mines::deal(&rules.recipe(), first, Seed::new(&seed), &mut budget)
                    .map(|layout| Finding::Laid { layout, first })
            }
            Self::Check { layout, first } => {
                let mut budget = budgets::mines_check().watched(watch);
                Ok(Finding::GuessFree(mines::is_guess_free(&layout, first, &mut budget)))
            }
            Self::Advise(position) => {
                mines::advise(&position, &mut advice).map(|advice| Finding::Advised(advice.into()))
            }
            Self::Weigh(position) => mines::odds(&position, &mut advice).map(|odds| {
                Finding::Weighed(Odds {
                    percents: odds.grid().map(|&chance| percent(chance)),
                    exact: odds.is_exact(),
                })
            }),
        };
        found.unwrap_or_else(|error| Finding::Failed(error.into()))
    }
}

/// Rounds so that only a certainty shows as 0 or 100.
fn percent(chance: f64) -> u8 {
    match chance {
        ..=0.0 => 0,
        1.0.. => 100,
        _ => ((chance * 100.0).round() as u8).clamp(1, 99),
    }
}
