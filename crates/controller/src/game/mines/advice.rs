//! The jobs of a Mines game, and the hints that teach what they find.

use std::collections::HashSet;

use lianlian_core::mines::{self, Advice, Deduction, FirstClick, Outcome, Reason, Seen};
use lianlian_core::{Budget, Cell, Watch};

use super::{Finding, Mines, Wish};
use crate::game::{self, Game, Next, Reply};
use crate::journal::Act;
use crate::view::Tone;
use crate::{Phrase, budgets, say};

/// A cell to open, with the cells that the reason speaks of.
pub(super) struct Hint {
    pub cell: Cell,
    pub certain: bool,
    pub numbers: HashSet<Cell>,
    pub mines: HashSet<Cell>,
}

impl Hint {
    fn bare(cell: Cell, certain: bool) -> Self {
        Self { cell, certain, numbers: HashSet::new(), mines: HashSet::new() }
    }

    fn of(deduction: &Deduction) -> Self {
        let set = |cells: &[Cell]| cells.iter().copied().collect();
        Self {
            cell: deduction.cell,
            certain: true,
            numbers: set(&deduction.numbers),
            mines: set(&deduction.mines),
        }
    }
}

fn work(budget: Budget, find: impl FnOnce(&mut Budget) -> Finding + Send + 'static) -> Next {
    Next::Work(Box::new(move |watch: &Watch| {
        game::Finding::Mines(find(&mut budget.watched(watch)))
    }))
}

impl Mines {
    pub(super) fn next(&mut self) -> Option<Next> {
        let needs_advice = self.wish == Some(Wish::Hint) || self.field.outcome() == Outcome::Lost;
        let reply = match (self.wish, self.field.layout(), self.first) {
            (Some(Wish::Deal(cell)), ..) => {
                let (recipe, seed) = (self.rules.recipe(), self.seed);
                return Some(work(budgets::mines_deal(), move |budget| {
                    Finding::Dealt(cell, mines::deal(&recipe, cell, seed, budget))
                }));
            }
            (Some(Wish::Check), Some(layout), Some(first)) => {
                let layout = layout.clone();
                return Some(work(budgets::mines_check(), move |budget| {
                    Finding::GuessFree(mines::is_guess_free(&layout, first, budget))
                }));
            }
            (Some(Wish::Check), ..) => Reply::default().noting(Tone::Plain, say!("mines.no-first")),
            (Some(Wish::Hint), None, _) => self.opening_hint(),
            _ if needs_advice && self.advice.is_none() => {
                let position = self.field.position();
                return Some(work(budgets::mines_advice(), move |budget| {
                    Finding::Advised(mines::advise(&position, budget))
                }));
            }
            (Some(Wish::Hint), ..) => self.give_hint()?,
            // Before the first cell every cell is safe, whatever a count of layouts would say.
            (_, Some(_), _)
                if self.shows_odds && self.odds.is_none() && !self.standing().is_over() =>
            {
                let position = self.field.position();
                return Some(work(budgets::mines_advice(), move |budget| {
                    Finding::Weighed(mines::odds(&position, budget))
                }));
            }
            _ => return None,
        };
        self.wish = None;
        Some(Next::Reply(reply))
    }

    pub(super) fn record(&mut self, finding: Finding) -> Reply {
        match finding {
            Finding::Dealt(cell, Ok(layout)) => return Reply::act(Act::Lay { layout, cell }),
            Finding::Advised(Ok(advice)) => {
                if let (Outcome::Lost, Advice::Safe(deduction)) = (self.field.outcome(), &advice) {
                    self.hint = Some(Hint { mines: HashSet::new(), ..Hint::of(deduction) });
                }
                self.advice = Some(advice);
            }
            Finding::Weighed(Ok(odds)) => self.odds = Some(odds),
            Finding::GuessFree(verdict) => {
                self.wish.take_if(|wish| *wish == Wish::Check);
                let tone = if verdict == Some(true) { Tone::Good } else { Tone::Plain };
                return Reply::default().noting(tone, Phrase::guess_verdict(verdict));
            }
            Finding::Dealt(_, Err(error))
            | Finding::Advised(Err(error))
            | Finding::Weighed(Err(error)) => {
                (self.wish, self.shows_odds) = (None, false);
                return Reply::refuse(error.into());
            }
        }
        Reply::default()
    }

    /// Any first cell is safe. These are the ones that win most often.
    fn opening_hint(&mut self) -> Reply {
        let centre = self.size().centre();
        let cell = match self.rules.first_click {
            _ if self.rules.no_guess => centre,
            FirstClick::Safe => Cell::new(0, 0),
            _ => Cell::new(centre.row.min(3), centre.col.min(3)),
        };
        self.hint = Some(Hint::bare(cell, true));
        Reply::default().noting(Tone::Plain, say!("mines.hint-first", cell)).looking_at(cell)
    }

    fn give_hint(&mut self) -> Option<Reply> {
        let (hint, text) = match self.advice.as_ref()? {
            Advice::Safe(deduction) => {
                let is_flagged = self.field.seen(deduction.cell) == Seen::Flag;
                let reason = self.reason(deduction);
                let text = if is_flagged {
                    say!("mines.wrong-flag", cell = deduction.cell).then(reason)
                } else {
                    reason
                };
                (Hint::of(deduction), text)
            }
            &Advice::Guess { cell, risk, exact } => {
                let risk = format!("{:.1}", (risk * 100.0).clamp(0.1, 99.9));
                let text = if exact {
                    say!("mines.hint-guess", cell, risk)
                } else {
                    say!("mines.hint-estimate", cell, risk)
                };
                (Hint::bare(cell, false), text)
            }
        };
        let reply = Reply::act(Act::Assist).noting(Tone::Plain, text).looking_at(hint.cell);
        self.hint = Some(hint);
        Some(reply)
    }

    fn reason(&self, deduction: &Deduction) -> Phrase {
        let cell = deduction.cell;
        let number = |at: Cell| {
            say!("mines.number-at", number = self.field.seen(at).symbol().to_string(), at)
        };
        match (&deduction.reason, &deduction.numbers[..]) {
            (Reason::Satisfied, &[at, ..]) => {
                say!("mines.hint-satisfied", cell, number = number(at))
            }
            (Reason::Overlap, &[at, other, ..]) => {
                say!("mines.hint-overlap", cell, number = number(at), other = number(other))
            }
            (Reason::Total, _) => say!("mines.hint-total", cell, mines = self.field.mines()),
            _ => say!("mines.hint-deep", cell),
        }
    }
}

impl Phrase {
    /// Whether a board needs a guess, as [`mines::is_guess_free`] found.
    #[doc(hidden)]
    pub fn guess_verdict(guess_free: Option<bool>) -> Self {
        match guess_free {
            Some(true) => say!("mines.guess-free"),
            Some(false) => say!("mines.needs-guess"),
            None => say!("mines.guess-unknown"),
        }
    }
}
