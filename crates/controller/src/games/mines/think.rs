//! Asking the dealer and the solver, and passing on what they find.

use lianlian_core::Cell;
use lianlian_core::mines::{FirstClick, Outcome};

use super::hint::{Ground, Hint};
use super::jobs::{Finding, Request};
use super::rules::{Move, Options};
use super::state::{Awaited, Mines};
use crate::api::view::Tone;
use crate::games::seam::{Act, Next, Reply, Status, Think, Wait};
use crate::say;
use crate::text::{Millis, Phrase};

impl Think for Mines {
    fn advance(&mut self, _: Millis, _: &Options) -> Option<Next<Move, Request>> {
        let needs_advice =
            self.awaited == Some(Awaited::Hint) || self.field.outcome() == Outcome::Lost;
        // Before the first cell every cell is safe, whatever a count of layouts would say.
        let needs_odds =
            self.shows_odds && self.field.layout().is_some() && !self.standing().is_over();
        let reply = match (self.awaited, self.field.layout(), self.first) {
            (Some(Awaited::Layout(first)), ..) => {
                let (rules, seed) = (self.rules.clone(), self.seed.clone());
                return Some(Next::Work(Request::Lay { rules, first, seed }));
            }
            (Some(Awaited::Check), Some(layout), Some(first)) => {
                return Some(Next::Work(Request::Check { layout: layout.clone(), first }));
            }
            (Some(Awaited::Check), ..) => {
                Reply::default().noting(Tone::Plain, say!("mines.no-first"))
            }
            (Some(Awaited::Hint), None, _) => self.show_hint(self.first_hint()),
            _ if needs_advice && self.advice.is_none() => {
                return Some(Next::Work(Request::Advise(self.field.position())));
            }
            (Some(Awaited::Hint), ..) => {
                Reply { act: Some(Act::Assist), ..self.show_hint(self.advice.clone()?) }
            }
            _ if needs_odds && self.odds.is_none() => {
                return Some(Next::Work(Request::Weigh(self.field.position())));
            }
            _ => return None,
        };
        self.awaited = None;
        Some(Next::Reply(reply))
    }

    fn learn(&mut self, finding: Finding) -> Reply<Move> {
        match finding {
            Finding::Laid { layout, first } => {
                return Reply::play(Move::Lay { layout, cell: first });
            }
            Finding::Advised(advice) => {
                if self.field.outcome() == Outcome::Lost && advice.is_certain() {
                    self.hint = Some(Hint { mines: Default::default(), ..advice.clone() });
                }
                self.advice = Some(advice);
            }
            Finding::Weighed(odds) => self.odds = Some(odds),
            Finding::GuessFree(verdict) => {
                self.awaited.take_if(|awaited| *awaited == Awaited::Check);
                let tone = if verdict == Some(true) { Tone::Good } else { Tone::Plain };
                return Reply::default().noting(tone, Phrase::guess_verdict(verdict));
            }
            Finding::Failed(problem) => {
                (self.awaited, self.shows_odds) = (None, false);
                return Reply::refuse(problem);
            }
        }
        Reply::default()
    }

    fn wait(&self) -> Option<Wait> {
        self.awaited
            .map(|awaited| if let Awaited::Layout(_) = awaited { Wait::Deal } else { Wait::Solver })
    }

    fn stop_waiting(&mut self) {
        self.awaited = None;
    }
}

impl Mines {
    /// Any first cell is safe. These are the ones that win most often.
    fn first_hint(&self) -> Hint {
        let centre = self.size().centre();
        let cell = match self.rules.first_click {
            _ if self.rules.no_guess => centre,
            FirstClick::Safe => Cell::new(0, 0),
            _ => Cell::new(centre.row.min(3), centre.col.min(3)),
        };
        Hint::bare(cell, Ground::FirstCell)
    }

    fn show_hint(&mut self, hint: Hint) -> Reply<Move> {
        let reply =
            Reply::default().noting(Tone::Plain, hint.reason(&self.field)).looking_at(hint.cell);
        self.hint = Some(hint);
        reply
    }
}
