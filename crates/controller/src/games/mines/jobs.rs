//! Minesweeper's long work: laying the mines, and all that the solver is asked.

use lianlian_core::mines::{self, Advice, Error, Layout, Logic, Position, Safety, advise};
use lianlian_core::{Budget, Cell, Grid, Seed, Watch};
use serde::{Deserialize, Serialize};

use super::blunder::Blunder;
use super::rules::Rules;
use crate::api::budgets;
use crate::text::Phrase;
use crate::work::Work;

/// On a board of so few cells, a move is judged on the spot.
const SMALL: usize = 100;

#[derive(Serialize, Deserialize)]
pub(crate) enum Request {
    Lay {
        rules: Rules,
        first: Cell,
        seed: String,
    },
    /// Whether the board needs a guess, and its grade.
    Check {
        layout: Layout,
        first: Cell,
    },
    /// For this cell if it is proved, and otherwise for any.
    Advise(Position, Option<Cell>),
    Weigh(Position),
    /// What was wrong with opening this cell.
    Examine(Position, Cell),
    /// Whether `cells` are proved safe, or with `as_mines` proved to be mines.
    Judge {
        position: Position,
        area: usize,
        cells: Vec<Cell>,
        as_mines: bool,
    },
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Finding {
    Laid { layout: Layout, first: Cell },
    Checked(Option<bool>, Option<Logic>),
    Advised(Advice),
    Weighed(Odds),
    Examined(Blunder),
    Judged(Judgement),
    Failed(Phrase),
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Judgement {
    /// Also where the solver could not tell, since a player is never blamed on suspicion.
    Proved,
    NoKnownMine,
    /// `layout` fits all that is open, and has a mine at `cell`.
    Guess {
        cell: Cell,
        layout: Layout,
        is_forced: bool,
    },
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
        let budget = &mut budgets::mines_advice().watched(watch);
        let found = match self {
            Self::Lay { rules, first, seed } => rules
                .lay(first, Seed::new(&seed), &mut budgets::mines_deal().watched(watch))
                .map(|layout| Finding::Laid { layout, first }),
            Self::Check { layout, first } => {
                let budget = || budgets::mines_check().watched(watch);
                Ok(match mines::grade(&layout, first, &mut budget()) {
                    None => {
                        Finding::Checked(mines::is_guess_free(&layout, first, &mut budget()), None)
                    }
                    logic => Finding::Checked(Some(true), logic),
                })
            }
            Self::Advise(position, cell) => {
                let proof = cell.and_then(|cell| mines::prove_cell(&position, cell, budget).ok());
                let proved = proof.and_then(|proof| proof.into_advice(&position));
                proved.map_or_else(|| advise(&position, budget), Ok).map(Finding::Advised)
            }
            Self::Weigh(position) => mines::odds(&position, budget).map(|odds| {
                Finding::Weighed(Odds {
                    percents: odds.grid().map(|&chance| percent(chance)),
                    exact: odds.is_exact(),
                })
            }),
            Self::Examine(position, cell) => {
                Blunder::of(&position, cell, budget).map(Finding::Examined)
            }
            Self::Judge { position, cells, as_mines, .. } => {
                judge(&position, &cells, as_mines, budget).map(Finding::Judged)
            }
        };
        found.unwrap_or_else(|error| Finding::Failed(error.into()))
    }

    fn is_quick(&self) -> bool {
        matches!(self, Self::Judge { area: ..=SMALL, .. })
    }
}

fn judge(
    position: &Position,
    cells: &[Cell],
    as_mines: bool,
    budget: &mut Budget,
) -> Result<Judgement, Error> {
    if as_mines {
        let odds = mines::odds(position, budget)?;
        let is_known = cells.iter().all(|&cell| odds.grid()[cell] >= 1.0);
        return Ok(if is_known { Judgement::Proved } else { Judgement::NoKnownMine });
    }
    for &cell in cells {
        if let Safety::Unproved(layout) = mines::safety(position, cell, budget)? {
            let is_forced = mines::prove(position, budget)?.steps.is_empty();
            return Ok(Judgement::Guess { cell, layout, is_forced });
        }
    }
    Ok(Judgement::Proved)
}

/// Rounds so that only a certainty shows as 0 or 100.
fn percent(chance: f64) -> u8 {
    match chance {
        ..=0.0 => 0,
        1.0.. => 100,
        _ => ((chance * 100.0).round() as u8).clamp(1, 99),
    }
}
