//! A lesson in play: one position after another, each solved or missed.

use std::sync::Arc;

use lianlian_core::Cell;
use lianlian_core::mines::{Advice, Deduction, Field, Outcome, Seen};

use super::argument::{Page, named};
use super::drill::{Drill, FORGIVEN, Goal, Task};
use super::rules::Move;
use crate::api::view::{Mark, Tone};
use crate::games::seam::{Note, Standing};
use crate::say;
use crate::text::{Millis, Phrase};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Verdict {
    Solved,
    /// Solved, with more clicks than it needed.
    Wasteful,
    Missed,
}

#[derive(Clone, Default)]
pub(super) struct Lesson {
    pub task: Task,
    /// Never empty.
    drills: Arc<Vec<Drill>>,
    /// Which is on show.
    pub turn: usize,
    pub solved: usize,
    pub missed: usize,
    wasteful: usize,
    /// The moves made in this position.
    moves: usize,
    pub verdict: Option<Verdict>,
    /// When the position or its verdict came up.
    pub since: Option<Millis>,
}

impl Lesson {
    pub(super) fn new(task: Task, drills: Arc<Vec<Drill>>) -> Self {
        Self { task, drills, ..Self::default() }
    }

    pub(super) fn drill(&self) -> &Drill {
        &self.drills[self.turn % self.drills.len()]
    }

    pub(super) fn end(&self) -> Option<Standing> {
        let won = (self.solved >= self.task.count).then_some(Standing::Won);
        won.or((self.missed > FORGIVEN).then_some(Standing::Lost))
    }

    pub(super) fn mistakes(&self) -> usize {
        self.missed + self.wasteful
    }

    pub(super) fn allows_guess(&self, cell: Cell) -> bool {
        self.drill().guess.is_none_or(|best| best == cell)
    }

    /// Goes on to the next position, if this one has its verdict and the lesson is not over.
    pub(super) fn go_on(&mut self, at: Millis) -> Option<&Drill> {
        self.verdict.filter(|_| self.end().is_none())?;
        (self.turn, self.moves, self.verdict, self.since) = (self.turn + 1, 0, None, Some(at));
        Some(self.drill())
    }

    /// Takes note of `made`, which has led to `field`.
    pub(super) fn follow(&mut self, made: &Move, field: &Field, at: Millis) {
        self.moves += 1;
        let is_done = match (self.task.goal, made) {
            (Goal::Open, Move::Open { .. } | Move::Chord { .. })
            | (Goal::Flag, Move::Flag { .. }) => true,
            (Goal::Chord | Goal::Fewest, _) => self.target(field).is_none(),
            _ => false,
        };
        let verdict = match (made, field.outcome()) {
            (Move::Slip { .. }, _) | (_, Outcome::Lost) => Verdict::Missed,
            (_, Outcome::Playing) if !is_done => return,
            _ if self.clicks().is_some_and(|[chord, plain]| self.moves > chord.min(plain)) => {
                Verdict::Wasteful
            }
            _ => Verdict::Solved,
        };
        self.missed += usize::from(verdict == Verdict::Missed);
        self.solved += usize::from(verdict != Verdict::Missed);
        self.wasteful += usize::from(verdict == Verdict::Wasteful);
        (self.verdict, self.since) = (Some(verdict), Some(at));
    }

    /// The mines and the safe cells around the position's number that were covered at its start.
    fn around(&self) -> Option<(Vec<Cell>, Vec<Cell>)> {
        let Drill { layout, open, flags, number, .. } = self.drill();
        let around = layout.size().neighbours((*number)?);
        let covered = around.filter(|cell| !open.contains(cell) && !flags.contains(cell));
        Some(covered.partition(|&cell| layout.is_mine(cell)))
    }

    /// The clicks that open the number's neighbours with a chord, and without.
    fn clicks(&self) -> Option<[usize; 2]> {
        self.around().map(|(mines, safe)| [mines.len() + 1, safe.len()])
    }

    /// A cell around the position's number that is still to be opened.
    pub(super) fn target(&self, field: &Field) -> Option<Cell> {
        self.around()?.1.into_iter().find(|&cell| !matches!(field.seen(cell), Seen::Open(_)))
    }

    fn advice_on_clicks(&self) -> Option<Phrase> {
        let [chord, plain] = self.clicks()?;
        Some(match chord {
            1 => say!("drill.chord-now", plain),
            _ if chord < plain => say!("drill.chord-pays", chord, plain),
            _ => say!("drill.clicks-pay", chord, plain),
        })
    }

    /// What a hint must add, where the goal is not just to open a proved cell.
    pub(super) fn page(&self, advice: &Advice, field: &Field) -> Option<Page> {
        let Advice::Safe(Deduction { proof, .. }) = advice else {
            return (self.turn == 0).then(|| Page::new(say!("drill.how-odds")));
        };
        if self.task.goal == Goal::Flag {
            let mines = proof.steps.iter().flat_map(|step| step.mines.clone());
            let mines = Vec::from_iter(mines.filter(|&mine| field.seen(mine) != Seen::Flag));
            let count = mines.len();
            let text = say!("drill.flag-it", count)
                .or_named(say!("drill.flag-named", cells = named(&mines)));
            return (count > 0).then(|| Page::new(text).marking(&mines, Mark::Danger));
        }
        let ((mines, safe), number) = (self.around()?, self.drill().number?);
        let page = Page::new(self.advice_on_clicks()?).marking(&[number], Mark::Selected);
        Some(page.marking(&mines, Mark::Danger).marking(&safe, Mark::Hint))
    }

    /// What to do now, or how it went.
    pub(super) fn remark(&self) -> Note {
        let drill = self.drill();
        let number = drill.number.map_or("".into(), |cell| {
            let value = drill.layout.number(cell);
            say!("proof-number.yellow", value).or_named(say!("proof.number-at", value, cell))
        });
        let (tone, text) = match (self.verdict, self.task.goal) {
            (Some(Verdict::Solved), _) => (Tone::Good, say!("drill.solved")),
            (Some(Verdict::Wasteful), _) => (
                Tone::Plain,
                say!("drill.wasteful", clicks = self.moves).then(self.advice_on_clicks()),
            ),
            (Some(Verdict::Missed), _) => (Tone::Bad, say!("drill.missed")),
            (None, Goal::Open) if drill.guess.is_some() => (Tone::Plain, say!("drill.guess")),
            (None, Goal::Open) => (Tone::Plain, say!("drill.open")),
            (None, Goal::Flag) => (Tone::Plain, say!("drill.flag")),
            (None, Goal::Chord) => (Tone::Plain, say!("drill.chord", number)),
            (None, Goal::Fewest) => (Tone::Plain, say!("drill.fewest", number)),
            (None, Goal::Clear) => (Tone::Plain, say!("drill.clear")),
            (None, Goal::NoFlags) => (Tone::Plain, say!("drill.no-flags")),
        };
        Note { tone, text }
    }
}
