//! Carrying out journal entries: the only code that changes a Mines game.

use lianlian_core::mines::Mark;

use super::{Mines, Step};
use crate::Cue;
use crate::game::Game;
use crate::journal::Act;

impl Mines {
    pub(super) fn carry_out(&mut self, act: &Act) -> Option<Vec<Cue>> {
        if self.timed_out {
            return None;
        }
        let cues = match *act {
            Act::Miss => {
                self.clicks += 1;
                return Some(Vec::new());
            }
            Act::TimeUp => {
                self.timed_out = true;
                self.forget_position();
                Vec::new()
            }
            Act::Undo { moves: 1 } => vec![self.undo()?],
            Act::Redo => {
                let act = self.undone.pop()?;
                self.take_step(act)?
            }
            _ => {
                let cues = self.take_step(act.clone())?;
                self.undone.clear();
                cues
            }
        };
        self.wish = None;
        Some(cues)
    }

    fn take_step(&mut self, act: Act) -> Option<Vec<Cue>> {
        let mut unlaid = None;
        let (cell, change) = match act {
            Act::Lay { ref layout, cell } => {
                let mut field = self.field.clone();
                field.lay(layout.clone()).ok()?;
                let change = field.open(cell).ok().filter(|change| change.exploded().is_none())?;
                unlaid = Some(Box::new(std::mem::replace(&mut self.field, field)));
                self.first = Some(cell);
                self.flagged_wrongly |=
                    self.size().cells().any(|cell| self.is_flagged_wrongly(cell));
                (cell, change)
            }
            Act::Open { cell } => (cell, self.field.open(cell).ok()?),
            Act::Chord { cell } => (cell, self.field.chord(cell).ok()?),
            Act::Flag { cell } => (cell, self.field.mark(cell, Mark::Flag).ok()?),
            Act::Question { cell } => (cell, self.field.mark(cell, Mark::Question).ok()?),
            Act::Unmark { cell } => (cell, self.field.mark(cell, Mark::None).ok()?),
            _ => return None,
        };
        self.clicks += 1;
        self.opened += change.opened().len();
        self.flagged_wrongly |= self.is_flagged_wrongly(cell);

        let mut cues = Vec::new();
        if !change.opened().is_empty() {
            cues.push(Cue::Opened(change.opened().to_vec()));
        }
        cues.extend(change.exploded().map(Cue::Exploded));
        // A mark tells the solver nothing, so a hint stays while the player flags its mines.
        if cues.is_empty() && !self.standing().is_over() {
            self.advice = None;
        } else {
            self.forget_position();
        }
        if cues.is_empty() {
            cues.push(Cue::Flagged(cell));
        }
        // On a given layout even a flag is a move, or flags alone could win in no time.
        self.started |= self.field.layout().is_some();
        self.done.push(Step { act, change, unlaid });
        Some(cues)
    }

    /// Undoing the first opening lifts the mines again, so that the next first click is fair too.
    fn undo(&mut self) -> Option<Cue> {
        let Step { act, change, unlaid } = self.done.pop()?;
        match unlaid {
            Some(field) => (self.field, self.first) = (*field, None),
            None => self.field.revert(&change),
        }
        self.opened -= change.opened().len();
        self.undone.push(act);
        self.forget_position();
        Some(Cue::Jumped)
    }

    fn forget_position(&mut self) {
        (self.advice, self.hint, self.odds) = (None, None, None);
    }
}
