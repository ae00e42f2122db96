//! Carrying out journal entries: the only code that changes a Mines game.

use std::sync::Arc;

use lianlian_core::Cell;
use lianlian_core::mines::{Field, Mark};

use super::rules::{Initial, Move};
use super::state::{Awaited, Mines, Step};
use crate::api::Cue;
use crate::games::seam::{Act, Effect, Moves, Occasion, Status};
use crate::say;
use crate::text::{Millis, Phrase};

impl Moves for Mines {
    fn begin(
        Initial { rules, layout, first }: &Initial,
        occasion: Occasion,
    ) -> Result<Self, Phrase> {
        let recipe = rules.recipe();
        let mut field = Field::new(recipe.size, recipe.mines, rules.win_by_flags);
        match layout {
            Some(layout) => field.lay(layout.clone())?,
            None => recipe.check()?,
        }
        let opened = match first.map(|cell| field.open(cell)) {
            None => 0,
            Some(Ok(change)) if change.exploded().is_none() => change.opened().len(),
            Some(_) => return Err(say!("file.bad-first")),
        };
        Ok(Self {
            rules: rules.clone(),
            seed: occasion.seed.into(),
            first: *first,
            field,
            done: Vec::new(),
            undone: Vec::new(),
            opened,
            clicks: first.is_some().into(),
            started: first.is_some(),
            timed_out: false,
            flagged_wrongly: false,
            is_race: occasion.is_race,
            thaws_at: 0,
            awaited: occasion.is_given.then_some(Awaited::Check),
            advice: None,
            hint: None,
            odds: None,
            shows_odds: false,
            flag_mode: false,
        })
    }

    fn apply(&mut self, act: Act<Move>, at: Millis) -> Option<Vec<Cue>> {
        if self.timed_out || self.frozen_for(at).is_some() {
            return None;
        }
        let cues = match act {
            Act::Move(Move::Miss) => {
                self.clicks += 1;
                return Some(Vec::new());
            }
            Act::Move(made) => {
                let cues = self.take_step(made)?;
                self.undone.clear();
                self.forgive_a_mine(at).map_or(cues, |mine| vec![Cue::Exploded(mine)])
            }
            Act::TimeUp => {
                self.timed_out = true;
                self.forget_position();
                Vec::new()
            }
            Act::Undo { moves: 1 } => vec![self.undo()?],
            Act::Redo => {
                let made = self.undone.pop()?;
                self.take_step(made)?
            }
            _ => return None,
        };
        self.awaited = None;
        Some(cues)
    }

    fn effect(own: &Move) -> Effect {
        match *own {
            Move::Lay { cell, .. }
            | Move::Open { cell }
            | Move::Chord { cell }
            | Move::Flag { cell }
            | Move::Question { cell }
            | Move::Unmark { cell } => Effect::Changes(Some(cell)),
            Move::Miss => Effect::Counts,
        }
    }

    fn initial(&self) -> Option<Initial> {
        let layout = Some(self.field.layout()?.clone());
        Some(Initial { rules: self.rules.clone(), layout, first: self.first })
    }
}

impl Mines {
    fn take_step(&mut self, made: Move) -> Option<Vec<Cue>> {
        let mut unlaid = None;
        let (cell, change) = match made {
            Move::Lay { ref layout, cell } => {
                let mut field = self.field.clone();
                field.lay(layout.clone()).ok()?;
                let change = field.open(cell).ok().filter(|change| change.exploded().is_none())?;
                unlaid = Some(Box::new(std::mem::replace(&mut self.field, field)));
                self.first = Some(cell);
                self.flagged_wrongly |=
                    self.size().cells().any(|cell| self.is_flagged_wrongly(cell));
                (cell, change)
            }
            Move::Open { cell } => (cell, self.field.open(cell).ok()?),
            Move::Chord { cell } => (cell, self.field.chord(cell).ok()?),
            Move::Flag { cell } => (cell, self.field.mark(cell, Mark::Flag).ok()?),
            Move::Question { cell } => (cell, self.field.mark(cell, Mark::Question).ok()?),
            Move::Unmark { cell } => (cell, self.field.mark(cell, Mark::None).ok()?),
            Move::Miss => return None,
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
        self.done.push(Arc::new(Step { made, change, unlaid }));
        Some(cues)
    }

    /// In a race, takes back the move that has just hit a mine. The mine is flagged, and the player frozen.
    fn forgive_a_mine(&mut self, at: Millis) -> Option<Cell> {
        let mine = self.done.last()?.change.exploded().filter(|_| self.is_race)?;
        self.undo()?;
        self.undone.clear();
        self.thaws_at = at + Self::FREEZE;
        self.field.mark(mine, Mark::Flag).ok().map(|_| mine)
    }

    /// Undoing the first opening lifts the mines again, so that the next first click is fair too.
    fn undo(&mut self) -> Option<Cue> {
        let step = self.done.pop()?;
        let Step { made, change, unlaid } = &*step;
        match unlaid {
            Some(field) => (self.field, self.first) = (Field::clone(field), None),
            None => self.field.revert(change),
        }
        self.opened -= change.opened().len();
        self.undone.push(made.clone());
        self.forget_position();
        Some(Cue::Jumped)
    }

    fn forget_position(&mut self) {
        (self.advice, self.hint, self.odds) = (None, None, None);
    }
}
