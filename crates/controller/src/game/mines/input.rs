//! What the player can ask of a Mines game.

use lianlian_core::Cell;
use lianlian_core::mines::Seen;

use super::{Mines, Wish};
use crate::game::{Game, Intent, Reply};
use crate::journal::Act;
use crate::view::Tone;
use crate::{Cue, Phrase, say};

impl Mines {
    pub(super) fn answer(&mut self, intent: Intent, question_marks: bool) -> Reply {
        match intent {
            Intent::Undo if self.done.is_empty() => Reply::refuse(say!("play.nothing-to-undo")),
            Intent::Undo => Reply::act(Act::Undo { moves: 1 }),
            Intent::Redo if self.undone.is_empty() => Reply::refuse(say!("play.nothing-to-redo")),
            Intent::Redo => Reply::act(Act::Redo),
            _ if self.standing().is_over() => Reply::refuse(say!("play.over")),
            Intent::Pick(cell) => self.pick(cell),
            Intent::Chord(cell) => self.chord(cell),
            Intent::Mark(cell) => match self.field.seen(cell) {
                Seen::Covered => Reply::act(Act::Flag { cell }),
                Seen::Flag if question_marks => Reply::act(Act::Question { cell }),
                Seen::Flag | Seen::Question => Reply::act(Act::Unmark { cell }),
                _ => Reply { refused: true, ..Reply::default() }
                    .noting(Tone::Plain, say!("mines.already-open", cell)),
            },
            Intent::Hint => {
                self.wish = Some(Wish::Hint);
                Reply::default()
            }
            Intent::Odds => {
                self.shows_odds = !self.shows_odds;
                Reply { act: self.shows_odds.then_some(Act::Assist), ..Reply::default() }
            }
            Intent::Pair(..) | Intent::Shuffle | Intent::Rewind => {
                Reply::refuse(say!("play.not-in-this-game"))
            }
        }
    }

    fn pick(&mut self, cell: Cell) -> Reply {
        match self.field.seen(cell) {
            Seen::Open(_) => self.chord(cell),
            Seen::Flag => miss(say!("mines.flagged", cell)).cueing(Cue::Refused(vec![cell])),
            _ if self.field.layout().is_some() => Reply::act(Act::Open { cell }),
            _ => {
                self.wish = Some(Wish::Deal(cell));
                Reply::default()
            }
        }
    }

    fn chord(&self, cell: Cell) -> Reply {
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
            Reply::act(Act::Chord { cell })
        }
    }
}

fn miss(reason: Phrase) -> Reply {
    Reply { refused: true, ..Reply::act(Act::Miss) }.noting(Tone::Plain, reason)
}
