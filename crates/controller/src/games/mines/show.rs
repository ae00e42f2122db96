//! What the player sees of a Mines game.

use lianlian_core::mines::{Outcome, Seen};
use lianlian_core::{Cell, Grid};
use serde_json::json;

use super::drill::{FORGIVEN, Goal};
use super::lesson::Verdict;
use super::page::{Role, played};
use super::rules::{Move, Options};
use super::state::{Mines, Undoable};
use crate::api::view::{Board, Face, Icon, Mark, Square, Surface, Tone};
use crate::api::{Action, Facts};
use crate::games::seam::{Explaining, Note, Offer, Proofs, Show, Standing, Stat, Status};
use crate::say;
use crate::text::{Millis, Phrase, stopwatch_face};

impl Show for Mines {
    fn board(&self) -> Board<'_> {
        let board = Board::new(self.size(), Surface::Field, |cell| self.square(cell));
        Board { spotlight: self.hint.as_ref().and_then(|hint| hint.shown().corners()), ..board }
    }

    fn first_cursor(&self) -> Cell {
        self.first.unwrap_or(self.size().centre())
    }

    fn figures_change(&self, at: Millis) -> Option<Millis> {
        self.frozen_for(at).map(|left| at + (left - 1) % 1000 + 1)
    }

    fn figures(&self, at: Millis) -> Vec<Stat> {
        let left = self.field.mines() as i64 - self.field.flags() as i64;
        let left = if self.field.outcome() == Outcome::Won { 0 } else { left };
        let timer = self.frozen_for(at).map(|left| left as f32 / Self::FREEZE as f32);
        let mut stats = vec![Stat { timer, ..Stat::new(Icon::Mine, say!("figure.mines"), left) }];
        if self.lesson.is_some() || self.standing() == Standing::Won {
            let is_spare = self.lesson.is_none();
            stats.extend(self.result_figures(at).into_iter().map(|stat| Stat { is_spare, ..stat }));
        }
        stats
    }

    fn result_figures(&self, at: Millis) -> Vec<Stat> {
        let Some(lesson) = &self.lesson else {
            return self.performance(at).into_iter().filter(|_| self.drills.is_empty()).collect();
        };
        let solved = say!("join.out-of", part = lesson.solved, whole = lesson.task.count);
        let missed = say!("join.out-of", part = lesson.missed, whole = FORGIVEN + 1);
        let tone = if lesson.missed > 0 { Tone::Bad } else { Tone::Plain };
        vec![
            Stat::new(Icon::Lesson, say!("figure.solved"), solved),
            Stat { tone, ..Stat::new(Icon::Clear, say!("figure.mistakes"), missed) },
        ]
    }

    fn offers(&self) -> Vec<Offer> {
        let (is_on, is_fatal) = (self.is_in_play(), self.fatal_cell().is_some());
        let pages = self.hint.as_ref().filter(|hint| hint.len() > 1);
        let hint = match pages.map(|hint| (hint.page + 1, hint.len())) {
            Some((1, _)) if is_fatal || self.is_demonstration() => {
                Offer::labelled(Action::Hint, Icon::Hint, say!("button.explain"))
                    .suggested(!is_fatal)
            }
            Some((page, pages)) => {
                let is_proof = self.hint.as_ref().is_some_and(|hint| hint.played().is_some());
                let label =
                    if is_proof { say!("button.proof-page") } else { say!("button.hint-page") };
                Offer::labelled(
                    Action::Hint,
                    Icon::Hint,
                    label.with("page", page).with("pages", pages),
                )
                .suggested(page < pages)
            }
            None => Offer::new(Action::Hint).enabled(is_on),
        };
        let flag = Offer::new(Action::Mark).enabled(is_on && self.goal() != Some(Goal::NoFlags));
        let odds = Offer::new(Action::Odds).enabled(is_on || is_fatal).active(self.shows_odds);
        // After a loss there is nothing to flag, and the odds explain it.
        let mut offers = match is_fatal {
            true => vec![odds, hint],
            false => vec![flag.active(is_on && self.flag_mode), hint, odds.spare()],
        };
        offers.extend(match self.lesson {
            Some(_) => vec![
                Offer::labelled(Action::Turn, Icon::Next, say!("button.next-drill"))
                    .suggested(true)
                    .enabled(self.is_between_drills()),
            ],
            // Only a flag is worth taking back before a mistake.
            None if self.rules.puzzle.is_some() && !is_fatal => vec![
                Offer::skip().enabled(is_on),
                Offer::new(Action::Undo).enabled(!self.done.is_empty()).spare(),
            ],
            None => vec![
                Offer::new(Action::Undo).enabled(!self.timed_out && !self.done.is_empty()),
                Offer::new(Action::Redo).enabled(is_on && !self.undone.is_empty()).spare(),
            ],
        });
        offers
    }

    fn remark(&self, at: Millis) -> Option<Note> {
        let hinted = self.hint.as_ref().map(|hint| hint.shown().text.clone());
        let verdict = self.lesson.as_ref().and_then(|lesson| lesson.verdict);
        let lesson = self.lesson.as_ref().map(|lesson| lesson.remark(&self.field));
        let (tone, text) = match self.standing() {
            Standing::Lost if self.timed_out => (Tone::Bad, say!("mines.timed-out")),
            _ if self.fatal_cell().is_some() => {
                match self.hint.as_ref().is_some_and(|hint| hint.page > 0) {
                    true => (Tone::Plain, hinted?),
                    // The words for a slip speak of a layout, which the odds have covered.
                    false if self.shows_odds && self.slip().is_some() && !self.is_guess_drill() => {
                        (Tone::Plain, self.odds_caption())
                    }
                    false => (Tone::Bad, hinted.or(self.cause_of_loss())?),
                }
            }
            Standing::Won if verdict == Some(Verdict::Solved) => {
                (Tone::Good, say!("drill.all-solved"))
            }
            _ if verdict.is_some() => return lesson,
            Standing::Won if self.rules.puzzle.is_some() => (Tone::Good, say!("puzzle.solved")),
            Standing::Won if !self.drills.is_empty() => {
                (Tone::Good, say!("mines.practised", time = stopwatch_face(at)))
            }
            Standing::Won => {
                let [bbbv, speed, efficiency] = self.performance(at).map(|stat| stat.value);
                (Tone::Good, say!("mines.won", time = stopwatch_face(at), bbbv, speed, efficiency))
            }
            _ if self.frozen_for(at).is_some() => {
                (Tone::Bad, say!("race.frozen", seconds = self.frozen_for(at)?.div_ceil(1000)))
            }
            _ if hinted.is_some() || lesson.is_some() || self.switches().is_some() => {
                // In the middle of a proof, nothing is to be done yet.
                let is_reading =
                    self.hint.as_ref().is_some_and(|it| it.page > 0 && !it.is_on_last_page());
                let said = [
                    hinted.or(lesson.map(|note| note.text)),
                    self.switches().filter(|_| !is_reading),
                ];
                (Tone::Plain, said.into_iter().flatten().reduce(Phrase::then)?)
            }
            Standing::Ready if self.rules.puzzle.is_some() => {
                (Tone::Plain, say!("puzzle.goal-mines"))
            }
            Standing::Ready if self.field.layout().is_some() => return None,
            Standing::Ready if self.rules.strict => (Tone::Plain, say!("mines.ready-strict")),
            Standing::Ready if self.rules.no_guess => (Tone::Plain, say!("mines.ready-no-guess")),
            Standing::Ready => (Tone::Plain, say!("mines.ready")),
            _ => return None,
        };
        Some(Note { tone, text })
    }

    fn report(&self) -> Facts {
        let seen = Grid::from_fn(self.size(), |cell| self.seen(cell).symbol());
        let hint = self.hint.as_ref().and_then(|hint| hint.cell());
        let lesson = self.lesson.as_ref().map(|lesson| {
            let (solved, count, mistakes) = (lesson.solved, lesson.task.count, lesson.missed);
            let waits = self.is_between_drills();
            (
                "lesson".into(),
                json!({ "solved": solved, "count": count, "mistakes": mistakes, "waits": waits }),
            )
        });
        Facts {
            board: seen.rows().map(String::from_iter).collect(),
            hint: json!(hint.map(|(cell, _)| cell)),
            certain: hint.map(|(_, is_certain)| is_certain),
            more: lesson.into_iter().chain([("mines".into(), json!(self.field.mines()))]).collect(),
            ..Facts::default()
        }
    }
}

impl Mines {
    pub(super) fn square(&self, cell: Cell) -> Square {
        let face = match self.seen(cell) {
            Seen::Covered => Face::Covered,
            Seen::Flag => Face::Flag,
            Seen::Question => Face::Question,
            Seen::Open(number) => Face::Number(number),
            Seen::Mine => Face::Mine,
            Seen::Fatal => Face::Exploded,
            Seen::WrongFlag => Face::WrongFlag,
        };
        let lesson = self.lesson.as_ref().filter(|_| self.hint.is_none() && self.is_in_play());
        let role = match self.hint.as_ref().and_then(|hint| hint.role(cell)) {
            // Its own red tells it from the other mines.
            _ if face == Face::Exploded => None,
            Some(Role { mark: Mark::KnownMine, .. })
                if !matches!(face, Face::Covered | Face::Question) =>
            {
                None
            }
            // The layout on show has no mine under this flag.
            role if face == Face::Flag
                && role != Some(Role::BEST)
                && !self.looks_back()
                && self.slip().is_some_and(|(_, it)| !it.is_mine(cell)) =>
            {
                Some(Role::DOUBTED)
            }
            None if lesson.is_some_and(|it| it.drill().number == Some(cell)) => {
                Some(Role::number(0))
            }
            role => role,
        };
        let odds =
            self.odds.as_ref().filter(|_| self.shows_odds && !matches!(face, Face::Number(_)));
        Square {
            special: None,
            face,
            mark: role.map(|role| role.mark),
            sign: role.and_then(|role| role.sign),
            odds: odds.map(|odds| odds.percents[cell]),
            is_dimmed: false,
            has_gift: false,
            is_fogged: false,
            is_played: self.fatal_cell().or(self.hint.as_ref().and_then(|it| it.played()))
                == Some(cell),
        }
    }

    /// What Flag and Odds do, while they are switched on.
    fn switches(&self) -> Option<Phrase> {
        if self.flag_mode {
            return Some(say!("mines.flag-mode"));
        }
        let has_odds = self.shows_odds && self.field.layout().is_some() && self.hint.is_none();
        has_odds.then(|| self.odds_caption())
    }

    fn odds_caption(&self) -> Phrase {
        match &self.odds {
            Some(odds) if !odds.exact => say!("mines.odds-estimated"),
            _ => say!("mines.odds"),
        }
    }

    pub(super) fn is_flagged_wrongly(&self, cell: Cell) -> bool {
        self.field.seen(cell) == Seen::Flag && self.is_mine(cell) == Some(false)
    }

    /// Reasons and odds are about what the player could see, so they cover the mines again.
    pub(super) fn looks_back(&self) -> bool {
        self.fatal_cell().is_some()
            && (self.shows_odds || self.hint.as_ref().is_some_and(|hint| hint.page > 0))
    }

    fn seen(&self, cell: Cell) -> Seen {
        let looks_back = self.looks_back();
        match (self.field.seen(cell), self.slip()) {
            (Seen::Mine | Seen::Fatal, _) if looks_back => Seen::Covered,
            (Seen::WrongFlag, _) if looks_back => Seen::Flag,
            (seen, _) if looks_back => seen,
            (_, Some((opened, _))) if opened == cell => Seen::Fatal,
            (Seen::Covered | Seen::Question, Some((_, layout))) if layout.is_mine(cell) => {
                Seen::Mine
            }
            // The field knows of no clock, so a loss on time uncovers its mines here.
            (Seen::Covered | Seen::Question, _)
                if self.timed_out && self.is_mine(cell) == Some(true) =>
            {
                Seen::Mine
            }
            (Seen::Flag, _) if self.timed_out && self.is_flagged_wrongly(cell) => Seen::WrongFlag,
            (seen, _) => seen,
        }
    }

    pub(super) fn cause_of_loss(&self) -> Option<Phrase> {
        let (Undoable { made, .. }, mine) = (&**self.done.last()?, self.fatal_cell()?);
        Some(match *made {
            Move::Slip { .. } if self.is_guess_drill() => {
                say!("drill.not-safest")
            }
            Move::Slip { .. } if self.rules.puzzle.is_some() => {
                say!("puzzle.slip", cell = played(mine))
            }
            Move::Slip { .. } => say!("mines.slip", cell = played(mine)),
            Move::Chord { cell } => {
                let is_wrong = |&near: &Cell| self.field.seen(near) == Seen::WrongFlag;
                let flag = self.size().neighbours(cell).find(is_wrong).unwrap_or(cell);
                say!("mines.chord-hit-marked").or_named(say!("mines.chord-hit", flag, mine))
            }
            _ => say!("mines.hit", cell = played(mine)),
        })
    }
}

impl Proofs for Mines {
    fn explaining(&self) -> Option<Explaining> {
        let hint = self.hint.as_ref()?;
        let (fatal, is_studied) = (self.fatal_cell(), self.looks_back());
        Some(Explaining {
            focus: fatal.filter(|_| !is_studied).or(hint.shown().focus),
            is_advice: hint.is_on_last_page() && hint.played().is_none(),
            is_studied,
            has_earlier_page: hint.page > 0,
        })
    }

    /// Of a chord, the cell that matters is the mine that it sets off, or else any that it opens.
    fn study(&mut self, cell: Cell) {
        let is_covered =
            |&cell: &Cell| matches!(self.field.seen(cell), Seen::Covered | Seen::Question);
        let studied = match self.field.seen(cell) {
            Seen::Open(_) => {
                self.size().neighbours(cell).filter(is_covered).max_by_key(|&it| self.is_mine(it))
            }
            _ => Some(cell),
        };
        if self.opened > 0 && self.fatal_cell().is_none() {
            (self.studied, self.hint) = (studied, None);
        }
    }

    fn dims_numbers(options: &Options) -> bool {
        options.dim_satisfied
    }

    fn shows_odds(&self) -> bool {
        self.shows_odds
    }

    fn shows_its_loss(&self) -> bool {
        matches!(self.standing(), Standing::Lost | Standing::Stuck) && !self.timed_out
    }

    fn headline(&self) -> Option<Phrase> {
        match self.lesson {
            _ if !self.shows_its_loss() => None,
            Some(_) => Some(say!("headline.lesson-lost")),
            None => self.slip().map(|_| say!("headline.slip")),
        }
    }
}
