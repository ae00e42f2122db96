//! Asking the dealer and the solver, and passing on what they find.

use lianlian_core::Cell;
use lianlian_core::mines::{Advice, FirstClick, Seen};

use super::drill::Goal;
use super::examination::Occasion;
use super::hint::{Hint, Subject};
use super::jobs::{Finding, Judgement, Request};
use super::lesson::how_to_flag;
use super::rules::{Move, Options};
use super::state::{Awaited, Mines};
use crate::api::Cue;
use crate::api::view::Tone;
use crate::games::seam::{Act, Next, Reply, Think, Wait};
use crate::say;
use crate::text::{Millis, Phrase};

impl Think for Mines {
    type Request = Request;

    fn advance(&mut self, _: Millis, _: &Options) -> Option<Next<Move, Request>> {
        if let Some(cell) = self.to_flag.pop().filter(|_| self.is_in_play()) {
            return Some(Next::Reply(Reply::play(Move::Flag { cell })));
        }
        let work = |request| Some(Next::Work(request));
        // Before the first cell every cell is safe, whatever a count of layouts would say.
        let needs_odds = self.shows_odds && self.field.layout().is_some() && self.odds.is_none();
        let reply = match (self.awaited.clone(), self.field.layout(), self.first) {
            (Some(Awaited::Layout(first)), ..) => {
                return work(Request::Lay {
                    rules: self.rules.clone(),
                    first,
                    seed: self.seed.clone(),
                });
            }
            (Some(Awaited::Check), Some(layout), Some(first)) => {
                return work(Request::Check { layout: layout.clone(), first });
            }
            (Some(Awaited::Check), ..) => Reply::tell(Tone::Plain, say!("mines.no-first")),
            (Some(Awaited::Judgement(made)), ..) => match self.judgement.take() {
                Some(judgement) => self.obey_judgement(made, judgement),
                None => return work(self.ask_to_judge(&made)),
            },
            _ if self.fatal_cell().is_some() && self.hint.is_none() => {
                return work(Request::Examine(
                    self.before_the_end().position(),
                    self.fatal_cell()?,
                ));
            }
            (Some(Awaited::Hint), None, _) => {
                self.hint_at(Subject::FirstCell(self.best_first_cell()));
                self.look_at_hint()
            }
            (Some(Awaited::Hint), ..) if self.hint.is_none() => {
                let targets = self.lesson.as_ref().map(|lesson| lesson.targets(&self.field));
                return work(match self.studied {
                    Some(cell) => Request::Examine(self.field.position(), cell),
                    None => Request::Advise(self.field.position(), targets.unwrap_or_default()),
                });
            }
            (Some(Awaited::Hint), ..) => {
                Reply { act: self.counts_help().then_some(Act::Assist), ..self.look_at_hint() }
            }
            _ if needs_odds && self.can_be_explained() => {
                return work(Request::Weigh(self.before_the_end().position()));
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
            Finding::Advised(_) | Finding::Proved(_) if self.awaited != Some(Awaited::Hint) => {}
            Finding::Advised(Advice::Safe(found)) => {
                self.hint_at(Subject::Safe(found.proof, found.cell))
            }
            Finding::Advised(Advice::Guess { cell, risk, exact }) => {
                self.hint_at(Subject::Guess { cell, risk, exact })
            }
            Finding::Proved(proof) => {
                let cell = self.lesson.as_ref().and_then(|lesson| lesson.target(&self.field));
                self.hint_at(Subject::Safe(proof, cell.unwrap_or_default()));
            }
            Finding::Examined(examination) => {
                let occasion = self.cause_of_loss().map_or(Occasion::Replay, Occasion::Loss);
                self.hint_at(Subject::Move(examination, occasion));
            }
            Finding::Judged(judgement) => self.judgement = Some(judgement),
            Finding::Weighed(odds) => self.odds = Some(odds),
            Finding::Checked(verdict, logic) => {
                if self.awaited.take_if(|awaited| *awaited == Awaited::Check).is_some() {
                    let tone = if verdict == Some(true) { Tone::Good } else { Tone::Plain };
                    return Reply::tell(tone, Phrase::guess_verdict(verdict, logic));
                }
            }
            Finding::Failed(problem) => {
                (self.awaited, self.shows_odds) = (None, false);
                return Reply::refuse(problem);
            }
        }
        Reply::default()
    }

    fn wait(&self) -> Option<Wait> {
        self.awaited.as_ref().map(|awaited| match awaited {
            Awaited::Layout(_) => Wait::Deal,
            Awaited::Judgement(_) => Wait::Judgement,
            Awaited::Hint | Awaited::Check => Wait::Solver,
        })
    }

    fn stop_waiting(&mut self) {
        self.awaited = None;
    }
}

impl Mines {
    /// Any first cell is safe. These are the ones that win most often.
    fn best_first_cell(&self) -> Cell {
        let centre = self.size().centre();
        match self.rules.first_click {
            _ if self.rules.no_guess => centre,
            FirstClick::Safe => Cell::new(0, 0),
            _ => Cell::new(centre.row.min(3), centre.col.min(3)),
        }
    }

    fn hint_at(&mut self, subject: Subject) {
        self.hint = Some(Hint::new(subject, &self.before_the_end(), self.lesson.as_ref()));
    }

    pub(super) fn look_at_hint(&self) -> Reply<Move> {
        let Some(hint) = &self.hint else { return Reply::default() };
        // The cursor waits unseen on the answer, so that Enter opens it at any page. Not so where the
        // player has asked for nothing.
        let is_unasked = self.is_demonstration() && hint.page == 0;
        let answer = hint.cell().filter(|_| !hint.is_on_last_page() && !is_unasked);
        let look_at = answer.map(|(cell, _)| cell).or(hint.shown().focus);
        Reply { look_at, ..Reply::default() }
    }

    /// The job that judges a move of a strict game.
    fn ask_to_judge(&self, made: &Move) -> Request {
        let is_covered =
            |&cell: &Cell| matches!(self.field.seen(cell), Seen::Covered | Seen::Question);
        let cells = match *made {
            Move::Chord { cell } => self.size().neighbours(cell).filter(is_covered).collect(),
            _ => Vec::from_iter(made.cell()),
        };
        let (position, area) = (self.field.position(), self.size().area());
        Request::Judge { position, area, cells, as_mines: matches!(made, Move::Flag { .. }) }
    }

    fn obey_judgement(&self, made: Move, judgement: Judgement) -> Reply<Move> {
        match (judgement, &self.lesson) {
            (Judgement::NoKnownMine, _) => Reply::refuse(say!("drill.no-known-mine"))
                .cueing(Cue::Refused(Vec::from_iter(made.cell()))),
            // One who has yet to learn how to flag has not meant to open it.
            (Judgement::KnownMine { .. } | Judgement::Guess { .. }, _)
                if self.goal() == Some(Goal::Flag) =>
            {
                Reply::refuse_gently(say!("drill.not-a-flag").then(how_to_flag()))
            }
            // The real mines would give the rest of a puzzle away, and it goes on after an undo.
            (
                Judgement::KnownMine { cell, layout }
                | Judgement::Guess { cell, layout, is_forced: false },
                _,
            ) if self.rules.puzzle.is_some() => Reply::play(Move::Slip { cell, layout }),
            (Judgement::KnownMine { .. }, Some(_)) => Reply { refused: true, ..Reply::play(made) },
            (Judgement::Guess { cell, layout, is_forced }, Some(lesson))
                if !is_forced || !lesson.allows_guess(cell) =>
            {
                Reply { refused: true, ..Reply::play(Move::Slip { cell, layout }) }
            }
            (Judgement::Guess { cell, layout, is_forced: false }, None)
                if self.is_mine(cell) == Some(false) =>
            {
                Reply::play(Move::Slip { cell, layout })
            }
            _ => Reply::play(made),
        }
    }
}
