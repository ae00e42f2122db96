//! What the player can ask of a Mines game.

use lianlian_core::Cell;
use lianlian_core::mines::Seen;

use super::rules::{Move, Options};
use super::state::{Awaited, Mines};
use crate::api::Cue;
use crate::api::view::Tone;
use crate::games::seam::{Act, Intent, Interpret, Reply, Status};
use crate::say;
use crate::text::{Millis, Phrase};

impl Interpret for Mines {
    fn interpret(&mut self, intent: Intent, at: Millis, options: &Options) -> Reply<Move> {
        match intent {
            Intent::Undo if self.done.is_empty() => Reply::refuse(say!("play.nothing-to-undo")),
            Intent::Undo => Reply::act(Act::Undo { moves: 1 }),
            Intent::Redo if self.undone.is_empty() => Reply::refuse(say!("play.nothing-to-redo")),
            Intent::Redo => Reply::act(Act::Redo),
            _ if self.standing().is_over() => Reply::refuse(say!("play.over")),
            // With no note of its own, the refusal shows the position's remark, which says why.
            _ if self.frozen_for(at).is_some() && intent != Intent::MarkMode => {
                Reply { refused: true, ..Reply::default() }
            }
            Intent::Pick(cell) => self.pick(cell),
            Intent::Chord(cell) => self.chord(cell),
            Intent::Click(cell) => match self.field.seen(cell) {
                Seen::Open(_) if !options.click_chords => Reply::default(),
                Seen::Open(_) => self.chord(cell),
                _ if self.flag_mode => self.mark(cell, options),
                _ => self.pick(cell),
            },
            Intent::Mark(cell) => self.mark(cell, options),
            Intent::MarkMode => {
                self.flag_mode = !self.flag_mode;
                Reply::default()
            }
            Intent::Hint => {
                self.awaited = Some(Awaited::Hint);
                Reply::default()
            }
            Intent::Odds => {
                self.shows_odds = !self.shows_odds;
                Reply { act: self.shows_odds.then_some(Act::Assist), ..Reply::default() }
            }
            Intent::Pair(..) | Intent::Shuffle | Intent::Rewind | Intent::NextStage => {
                Reply::refuse(say!("play.not-in-this-game"))
            }
        }
    }
}

impl Mines {
    fn mark(&self, cell: Cell, options: &Options) -> Reply<Move> {
        match self.field.seen(cell) {
            Seen::Covered => Reply::play(Move::Flag { cell }),
            Seen::Flag if options.question_marks => Reply::play(Move::Question { cell }),
            Seen::Flag | Seen::Question => Reply::play(Move::Unmark { cell }),
            _ => Reply { refused: true, ..Reply::default() }
                .noting(Tone::Plain, say!("mines.already-open", cell)),
        }
    }

    fn pick(&mut self, cell: Cell) -> Reply<Move> {
        match self.field.seen(cell) {
            Seen::Open(_) => self.chord(cell),
            Seen::Flag => miss(say!("mines.flagged", cell)).cueing(Cue::Refused(vec![cell])),
            _ if self.field.layout().is_some() => Reply::play(Move::Open { cell }),
            _ => {
                self.awaited = Some(Awaited::Layout(cell));
                Reply::default()
            }
        }
    }

    fn chord(&self, cell: Cell) -> Reply<Move> {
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
            Reply::play(Move::Chord { cell })
        }
    }
}

fn miss(reason: Phrase) -> Reply<Move> {
    Reply { refused: true, ..Reply::play(Move::Miss) }.noting(Tone::Plain, reason)
}
