//! Carrying out journal entries: the only code that changes a Mines game.

use std::sync::Arc;

use lianlian_core::Cell;
use lianlian_core::mines::replay::{self, Replay};
use lianlian_core::mines::{Change, Field, Layout, Mark, Seen};

use super::drill::Drill;
use super::lesson::{Lesson, Verdict};
use super::rules::{Initial, Move};
use super::state::{Awaited, Logged, Mines, Undoable};
use crate::api::Cue;
use crate::games::seam::{Act, Effect, Moves, Share, StartContext, Status};
use crate::say;
use crate::text::{Millis, Phrase};

impl Moves for Mines {
    fn begin(initial: &Initial, context: StartContext) -> Result<Self, Phrase> {
        let Initial { rules, layout, first, drills, lesson, imported } = initial;
        let (recipe, drills) = (rules.recipe(), Arc::new(drills.clone()));
        let mut field = Field::new(recipe.size, recipe.mines, rules.win_by_flags);
        match layout {
            Some(layout) => field.lay(layout.clone())?,
            None if drills.is_empty() => recipe.check()?,
            None => {}
        }
        let mut game = Self {
            rules: rules.clone(),
            seed: context.seed.into(),
            first: *first,
            lesson: lesson
                .filter(|_| !drills.is_empty())
                .map(|task| Lesson::new(task, drills.clone())),
            drills,
            playback: imported.as_deref().map(Replay::play),
            field,
            bbbv: layout.as_ref().map_or(0, Layout::bbbv),
            done: Vec::new(),
            undone: Vec::new(),
            log: Vec::new(),
            opened: 0,
            counter: Default::default(),
            started: false,
            timed_out: false,
            flagged_wrongly: false,
            is_race: context.is_race,
            is_calm: false,
            to_flag: Vec::new(),
            thaws_at: 0,
            awaited: None,
            judgement: None,
            hint: None,
            studied: None,
            odds: None,
            shows_odds: false,
            odds_look_back: false,
            flag_mode: false,
        };
        if let Some(cell) = *first {
            let is_safe = game.take_step(Move::Open { cell }).and(game.done.pop());
            is_safe
                .filter(|step| step.change.exploded().is_none())
                .ok_or(say!("file.bad-first"))?;
        }
        // The last is set out first, so that each is checked and the first stays.
        initial.drills.iter().rev().try_for_each(|drill| game.set_out(drill))?;
        game.awaited = match &game.lesson {
            Some(_) => Some(Awaited::Hint),
            None => (context.is_given && game.is_whole()).then_some(Awaited::Check),
        };
        game.shows_odds = game.is_guess_drill();
        Ok(game)
    }

    fn apply(&mut self, act: Act<Move>, at: Millis) -> Option<Vec<Cue>> {
        if self.timed_out || self.frozen_for(at).is_some() {
            return None;
        }
        let cues = match act {
            Act::Move(Move::Next) => {
                let drill = self.lesson.as_mut()?.go_on()?.clone();
                self.set_out(&drill).ok()?;
                self.shows_odds = false;
                vec![Cue::Scene]
            }
            Act::Move(Move::Imported { events, .. }) => self.mirror(events)?,
            Act::Move(made @ Move::Miss { .. }) => {
                self.counter.count(&made, &Change::default());
                self.log.push(Logged { made, is_taken_back: false });
                return Some(Vec::new());
            }
            Act::Move(made) if self.is_in_play() => {
                let mut cues = self.take_step(made)?;
                self.undone.clear();
                cues.extend(self.follow_lesson());
                self.forgive_a_mine(at).map_or(cues, |mine| vec![Cue::Exploded(mine)])
            }
            Act::Calm => {
                self.is_calm = true;
                return Some(Vec::new());
            }
            Act::TimeUp => {
                self.timed_out = true;
                self.forget_position();
                Vec::new()
            }
            Act::Undo { moves: 1 } if self.lesson.is_none() => vec![self.undo()?],
            Act::Redo => {
                let made = self.undone.pop()?;
                self.take_step(made)?
            }
            _ => return None,
        };
        (self.awaited, self.judgement) = (None, None);
        Some(cues)
    }

    fn effect(own: &Move) -> Effect {
        match own {
            Move::Miss { .. } => Effect::Counts,
            Move::Next => Effect::Replaces,
            _ => Effect::Changes(own.cell()),
        }
    }

    fn initial(&self) -> Option<Initial> {
        let layout = self.field.layout()?.clone();
        Some(Initial {
            layout: self.drills.is_empty().then_some(layout),
            first: self.first,
            drills: self.drills.to_vec(),
            lesson: self.lesson.as_ref().map(|lesson| lesson.task),
            ..Initial::new(self.rules.clone())
        })
    }
}

impl Mines {
    fn set_out(&mut self, drill: &Drill) -> Result<(), Phrase> {
        self.field = drill.field(self.rules.recipe())?;
        let is_open = |&cell: &Cell| matches!(self.field.seen(cell), Seen::Open(_));
        self.opened = self.size().cells().filter(is_open).count();
        let flag = |&cell: &Cell| Logged { made: Move::Flag { cell }, is_taken_back: false };
        (self.done, self.log) = (Vec::new(), drill.flags.iter().map(flag).collect());
        self.forget_position();
        Ok(())
    }

    fn take_step(&mut self, made: Move) -> Option<Vec<Cue>> {
        let mut unlaid = None;
        let change = match made {
            Move::Lay { ref layout, cell } => {
                let mut field = self.field.clone();
                field.lay(layout.clone()).ok()?;
                let change = field.open(cell).ok().filter(|change| change.exploded().is_none())?;
                unlaid = Some(Box::new(std::mem::replace(&mut self.field, field)));
                (self.first, self.bbbv) = (Some(cell), layout.bbbv());
                self.flagged_wrongly |=
                    self.size().cells().any(|cell| self.is_flagged_wrongly(cell));
                change
            }
            Move::Open { cell } => self.field.open(cell).ok()?,
            Move::Chord { cell } => self.field.chord(cell).ok()?,
            Move::Flag { cell } => self.field.mark(cell, Mark::Flag).ok()?,
            Move::Question { cell } => self.field.mark(cell, Mark::Question).ok()?,
            Move::Unmark { cell } => self.field.mark(cell, Mark::None).ok()?,
            Move::Slip { cell, ref layout } if self.rules.strict && self.refutes(layout, cell) => {
                Change::default()
            }
            _ => return None,
        };
        Some(self.note_step(made, change, unlaid))
    }

    /// Whether `layout` fits all that is open, and has a mine at `cell`.
    fn refutes(&self, layout: &Layout, cell: Cell) -> bool {
        let fits = |at| match self.field.seen(at) {
            Seen::Open(number) => !layout.is_mine(at) && layout.number(at) == number,
            _ => true,
        };
        (layout.size(), layout.mines()) == (self.size(), self.field.mines())
            && layout.is_mine(cell)
            && self.size().cells().all(fits)
    }

    fn note_step(&mut self, made: Move, change: Change, unlaid: Option<Box<Field>>) -> Vec<Cue> {
        let (cell, logged) = (made.cell().unwrap_or_default(), self.log.len());
        self.counter.count(&made, &change);
        self.opened += change.opened().len();
        self.flagged_wrongly |= self.is_flagged_wrongly(cell);
        let plain =
            if matches!(made, Move::Lay { .. }) { Move::Open { cell } } else { made.clone() };
        self.log.push(Logged { made: plain, is_taken_back: false });

        let mut cues = Vec::new();
        if !change.opened().is_empty() {
            cues.push(Cue::Opened(change.opened().to_vec()));
        }
        self.done.push(Arc::new(Undoable { made, change, unlaid, logged }));
        cues.extend(self.fatal_cell().map(Cue::Exploded));
        // A mark tells the solver nothing, so a hint stays while the player flags its mines.
        if !cues.is_empty() || self.standing().is_over() {
            self.forget_position();
        }
        self.hint.take_if(|hint| hint.starts_from(cell));
        self.hint.iter_mut().for_each(|hint| hint.follow(&self.field, self.lesson.as_ref()));
        if cues.is_empty() {
            cues.push(Cue::Flagged(cell));
        }
        // On a given layout even a flag is a move, or flags alone could win in no time.
        self.started |= self.field.layout().is_some();
        cues
    }

    /// Plays another program's game on, until so many of its events have been played.
    fn mirror(&mut self, events: usize) -> Option<Vec<Cue>> {
        let mut cues = Vec::new();
        while self.playback.as_ref()?.played().len() < events {
            let (effect, change) = self.playback.as_mut()?.play_into(&mut self.field)?;
            let made = match effect {
                replay::Effect::Opened(cell) => Move::Open { cell },
                replay::Effect::Chorded(cell) => Move::Chord { cell },
                replay::Effect::Marked(cell, Mark::Flag) => Move::Flag { cell },
                replay::Effect::Marked(cell, _) => Move::Unmark { cell },
                _ => continue,
            };
            cues.extend(self.note_step(made, change, None));
        }
        Some(cues)
    }

    fn follow_lesson(&mut self) -> Option<Cue> {
        let lesson = self.lesson.as_mut()?;
        lesson.follow(&self.done.last()?.made, &self.field);
        let is_praised = lesson.verdict? == Verdict::Solved && lesson.end().is_none();
        // A poor guess is shown by the odds, since any cell is a mine in some layout.
        let shows_odds = lesson.verdict == Some(Verdict::Missed) && lesson.drill().guess.is_some();
        self.forget_position();
        self.shows_odds = shows_odds;
        is_praised.then_some(Cue::Solved)
    }

    /// In a race, takes back the move that has just hit a mine. The mine is flagged, and the player frozen.
    fn forgive_a_mine(&mut self, at: Millis) -> Option<Cell> {
        let mine = self.done.last()?.change.exploded().filter(|_| self.is_race)?;
        self.undo()?;
        self.undone.clear();
        self.thaws_at = at + Self::FREEZE;
        self.log.push(Logged { made: Move::Flag { cell: mine }, is_taken_back: false });
        self.field.mark(mine, Mark::Flag).ok().map(|_| mine)
    }

    /// Undoing the first opening lifts the mines again, so that the next first click is fair too.
    fn undo(&mut self) -> Option<Cue> {
        let step = self.done.pop()?;
        let Undoable { made, change, unlaid, logged } = &*step;
        match unlaid {
            Some(field) => (self.field, self.first) = (Field::clone(field), None),
            None => self.field.revert(change),
        }
        let was_fatal = change.exploded().is_some() || matches!(made, Move::Slip { .. });
        self.log.truncate(logged + usize::from(was_fatal));
        self.log[*logged..].iter_mut().for_each(|fatal| fatal.is_taken_back = true);
        self.opened -= change.opened().len();
        self.undone.push(made.clone());
        self.forget_position();
        Some(Cue::Jumped)
    }

    fn forget_position(&mut self) {
        // Odds that were looked at after a loss were free, and must not stay so after an undo.
        self.shows_odds &= !std::mem::take(&mut self.odds_look_back) && !self.standing().is_over();
        (self.hint, self.odds) = (None, None);
    }
}
