//! What the player can ask of a Mines game.

use lianlian_core::Cell;
use lianlian_core::mines::Seen;

use super::drill::Goal;
use super::hint::Hint;
use super::rules::{Click, Move, Options};
use super::state::{Awaited, Mines};
use crate::api::Cue;
use crate::api::view::Tone;
use crate::games::seam::{Act, Intent, Interpret, Reply, Standing, Status};
use crate::say;
use crate::text::{Millis, Phrase};

impl Interpret for Mines {
    fn interpret(&mut self, intent: Intent, at: Millis, options: &Options) -> Reply<Move> {
        match intent {
            Intent::Undo | Intent::Redo if self.lesson.is_some() => {
                Reply::refuse(say!("drill.no-undo"))
            }
            Intent::Undo if self.done.is_empty() => Reply::refuse(say!("play.nothing-to-undo")),
            Intent::Undo => Reply::act(Act::Undo { moves: 1 }),
            Intent::Redo if self.undone.is_empty() => Reply::refuse(say!("play.nothing-to-redo")),
            Intent::Redo => Reply::act(Act::Redo),
            Intent::Hint if self.can_be_explained() => self.ask_for_hint(),
            Intent::HintBack => match self.hint.as_mut().filter(|hint| hint.page > 0) {
                Some(hint) => {
                    hint.page -= 1;
                    self.look_at_hint()
                }
                None => Reply::refuse_silently(),
            },
            Intent::Odds if self.field.layout().is_none() && !self.shows_odds => {
                Reply::refuse_gently(say!("mines.no-odds-yet"))
            }
            Intent::Odds if self.can_be_explained() => {
                self.shows_odds = !self.shows_odds;
                self.odds_look_back = !self.is_in_play();
                let helps = self.shows_odds && self.counts_help();
                Reply { act: helps.then_some(Act::Assist), ..Reply::default() }
            }
            _ if self.standing().is_over() => Reply::refuse(say!("play.over")),
            // The words for the mistake say how to go on, but a proof or the odds take their place.
            _ if self.standing() == Standing::Stuck => match self.looks_back() {
                true => Reply::refuse(say!("puzzle.undo-first")),
                false => Reply::refuse_silently(),
            },
            Intent::MarkMode => {
                self.flag_mode = !self.flag_mode;
                Reply::default()
            }
            // No cell leads on: a player who goes on opening safe cells would stumble into the next position.
            Intent::NextStage if self.is_between_drills() => Reply::play(Move::Next),
            _ if self.frozen_for(at).is_some() || self.is_between_drills() => {
                Reply::refuse_silently()
            }
            Intent::Pick(cell) | Intent::Click(cell)
                if options.click_flags && self.plans_flags(cell) =>
            {
                Reply::act(Act::Assist)
            }
            Intent::Pick(cell) => self.pick(cell),
            Intent::Hold(cell) if self.flag_mode && self.field.seen(cell) != Seen::Flag => {
                self.pick(cell)
            }
            Intent::Chord(cell) => self.chord(cell),
            Intent::Click(cell) => match self.field.seen(cell) {
                Seen::Open(_) if !options.click_chords => Reply::play(wasted(Click::Left, cell)),
                Seen::Open(_) => self.chord(cell),
                _ if self.flag_mode => self.mark(cell, options),
                _ => self.pick(cell),
            },
            Intent::Mark(cell) | Intent::Hold(cell) => self.mark(cell, options),
            Intent::MarkedNothing(cell) => Reply::play(wasted(Click::Right, cell)),
            Intent::NextStage if self.lesson.is_some() => Reply::refuse(say!("drill.not-solved")),
            _ => Reply::refuse(say!("play.not-in-this-game")),
        }
    }
}

impl Mines {
    fn ask_for_hint(&mut self) -> Reply<Move> {
        self.hint.iter_mut().for_each(Hint::turn);
        self.awaited = Some(Awaited::Hint);
        Reply::default()
    }

    /// If `cell` is a number that needs all its covered neighbours, notes those that have no flag.
    /// A race has no such help, and a lesson is there to learn it.
    fn plans_flags(&mut self, cell: Cell) -> bool {
        let is_shut = |&near: &Cell| !matches!(self.field.seen(near), Seen::Open(_));
        let mut around = Vec::from_iter(self.size().neighbours(cell).filter(is_shut));
        let is_forced = self.field.seen(cell) == Seen::Open(around.len() as u8);
        around.retain(|&near| self.field.seen(near) != Seen::Flag);
        if is_forced && !self.is_race && self.lesson.is_none() {
            self.to_flag = around;
        }
        !self.to_flag.is_empty()
    }

    fn mark(&mut self, cell: Cell, options: &Options) -> Reply<Move> {
        match (self.field.seen(cell), self.goal()) {
            (Seen::Covered, Some(Goal::NoFlags)) => Reply::refuse(say!("drill.no-flags")),
            (Seen::Covered, Some(Goal::Flag)) => self.submit(Move::Flag { cell }),
            (Seen::Covered, _) => Reply::play(Move::Flag { cell }),
            (Seen::Flag, _) if options.question_marks => Reply::play(Move::Question { cell }),
            (Seen::Flag | Seen::Question, _) => Reply::play(Move::Unmark { cell }),
            _ => Reply::refuse_gently(say!("mines.already-open", cell)),
        }
    }

    fn pick(&mut self, cell: Cell) -> Reply<Move> {
        match self.field.seen(cell) {
            Seen::Open(_) => self.chord(cell),
            Seen::Flag => miss(Click::Left, cell, say!("mines.flagged", cell))
                .cueing(Cue::Refused(vec![cell])),
            _ if self.field.layout().is_some() => self.submit(Move::Open { cell }),
            _ => {
                self.awaited = Some(Awaited::Layout(cell));
                Reply::default()
            }
        }
    }

    fn chord(&mut self, cell: Cell) -> Reply<Move> {
        let miss = |reason| miss(Click::Double, cell, reason);
        let Seen::Open(number) = self.field.seen(cell) else {
            return miss(say!("mines.not-a-number"));
        };
        let around = |wanted: &[Seen]| {
            self.size()
                .neighbours(cell)
                .filter(|&near| wanted.contains(&self.field.seen(near)))
                .count()
        };
        let flags = around(&[Seen::Flag]);
        if around(&[Seen::Covered, Seen::Question]) == 0 {
            miss(say!("mines.nothing-to-open", cell))
        } else if flags != usize::from(number) {
            miss(say!("mines.flags-do-not-add-up", number, flags)).cueing(Cue::Refused(vec![cell]))
        } else {
            self.submit(Move::Chord { cell })
        }
    }

    /// Plays `made`, but in a strict game has it judged first.
    fn submit(&mut self, made: Move) -> Reply<Move> {
        if !self.rules.strict {
            return Reply::play(made);
        }
        (self.awaited, self.judgement) = (Some(Awaited::Judgement(made)), None);
        Reply::default()
    }
}

fn wasted(click: Click, cell: Cell) -> Move {
    Move::Miss { click, cell: Some(cell) }
}

fn miss(click: Click, cell: Cell, reason: Phrase) -> Reply<Move> {
    Reply { refused: true, ..Reply::play(wasted(click, cell)) }.noting(Tone::Plain, reason)
}
