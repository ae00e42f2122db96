//! Minesweeper's long work: laying the mines, and all that the solver is asked.

use lianlian_core::mines::{self, Advice, Error, Layout, Logic, Position, Proof, Safety, advise};
use lianlian_core::{Budget, Cell, Grid, Seed, Watch};
use serde::{Deserialize, Serialize};

use super::examination::Examination;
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
    /// For these cells if they are proved, and otherwise for any.
    Advise(Position, Vec<Cell>),
    Weigh(Position),
    /// What could be known of this cell.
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
    Proved(Proof),
    Weighed(Odds),
    Examined(Examination),
    Judged(Judgement),
    Failed(Phrase),
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Judgement {
    /// Also where the solver could not tell, since a player is never blamed on suspicion.
    Proved,
    NoKnownMine,
    /// `layout` fits all that is open.
    KnownMine {
        cell: Cell,
        layout: Layout,
    },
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
        let from_flags = |position: &Position| {
            position.with_proved_flags(&mut budgets::mines_advice().watched(watch))
        };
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
            Self::Advise(position, cells) => from_flags(&position).and_then(|position| {
                match (!cells.is_empty()).then(|| mines::prove_cells(&position, &cells, budget)) {
                    Some(Ok(proof)) if !proof.steps.is_empty() => Ok(Finding::Proved(proof)),
                    _ => advise(&position, budget).map(Finding::Advised),
                }
            }),
            Self::Weigh(position) => mines::odds(&position, budget).map(|odds| {
                Finding::Weighed(Odds {
                    percents: odds.grid().map(|&chance| percent(chance)),
                    exact: odds.is_exact(),
                })
            }),
            Self::Examine(position, cell) => from_flags(&position)
                .and_then(|position| Examination::of(&position, cell, budget))
                .map(Finding::Examined),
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
    let is_known = |cell: Cell, budget: &mut Budget| {
        Ok::<_, Error>(mines::odds(position, budget)?.grid()[cell] >= 1.0)
    };
    if let (true, &[cell]) = (as_mines, cells) {
        return Ok(if is_known(cell, budget)? {
            Judgement::Proved
        } else {
            Judgement::NoKnownMine
        });
    }
    for &cell in cells {
        if let Safety::Unproved(layout) = mines::safety(position, cell, budget)? {
            if is_known(cell, budget)? {
                return Ok(Judgement::KnownMine { cell, layout });
            }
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
