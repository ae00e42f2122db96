//! A lesson in play: one position after another, each solved or missed.

use std::sync::Arc;

use lianlian_core::Cell;
use lianlian_core::mines::{Field, Outcome, Proof, Seen, Step};

use super::drill::{Drill, FORGIVEN, Goal, Task};
use super::page::{Page, Role, cells_with, number, open};
use super::rules::Move;
use crate::api::view::Tone;
use crate::games::seam::{Note, Standing};
use crate::say;
use crate::text::Phrase;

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
    pub(super) fn go_on(&mut self) -> Option<&Drill> {
        self.verdict.filter(|_| self.end().is_none())?;
        (self.turn, self.moves, self.verdict) = (self.turn + 1, 0, None);
        Some(self.drill())
    }

    /// Takes note of `made`, which has led to `field`.
    pub(super) fn follow(&mut self, made: &Move, field: &Field) {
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
            _ if self
                .at_first()
                .is_some_and(|it| self.moves > it.by_chord().min(it.safe.len())) =>
            {
                Verdict::Wasteful
            }
            _ => Verdict::Solved,
        };
        self.missed += usize::from(verdict == Verdict::Missed);
        self.solved += usize::from(verdict != Verdict::Missed);
        self.wasteful += usize::from(verdict == Verdict::Wasteful);
        self.verdict = Some(verdict);
    }

    fn around(&self, is_to_do: impl Fn(Cell, bool) -> bool) -> Option<Around> {
        let Drill { layout, number, .. } = self.drill();
        let around = layout.size().neighbours((*number)?);
        let to_do = around.filter(|&cell| is_to_do(cell, layout.is_mine(cell)));
        let (mines, safe) = to_do.partition(|&cell| layout.is_mine(cell));
        Some(Around { mines, safe })
    }

    fn at_first(&self) -> Option<Around> {
        let Drill { open, flags, .. } = self.drill();
        self.around(|cell, _| !open.contains(&cell) && !flags.contains(&cell))
    }

    fn now(&self, field: &Field) -> Option<Around> {
        self.around(|cell, is_mine| match field.seen(cell) {
            Seen::Open(_) => false,
            Seen::Flag => !is_mine,
            _ => true,
        })
    }

    /// A cell around the position's number that is still to be opened.
    pub(super) fn target(&self, field: &Field) -> Option<Cell> {
        self.now(field)?.safe.first().copied()
    }

    /// The cells that a hint must prove, if it is not free to choose.
    pub(super) fn targets(&self, field: &Field) -> Vec<Cell> {
        self.now(field).map(|around| [around.mines, around.safe].concat()).unwrap_or_default()
    }

    fn number(&self) -> Phrase {
        let Drill { layout, number: cell, .. } = self.drill();
        cell.map_or("".into(), |cell| number(layout.number(cell).into(), cell, 0))
    }

    /// Where a mine is to be flagged, a hint stops at the first.
    pub(super) fn steps_to_show<'a>(&self, proof: &'a Proof, field: &Field) -> &'a [Step] {
        let finds_one = |step| self.mine_to_flag(step, field).is_some();
        proof.steps.iter().position(finds_one).map_or(&proof.steps, |last| &proof.steps[..=last])
    }

    fn mine_to_flag(&self, step: &Step, field: &Field) -> Option<Cell> {
        let is_wanted =
            |&mine: &Cell| self.task.goal == Goal::Flag && field.seen(mine) != Seen::Flag;
        step.mines.iter().copied().find(is_wanted)
    }

    /// A hint begins with the task. `look` is the page that says where to look.
    pub(super) fn first_page(&self, look: Page, field: &Field) -> Page {
        match self.drill().number {
            Some(number) => Page::new(self.task_words(field)).lettering(&[number]),
            None => look.after(self.task_words(field)),
        }
    }

    /// What to do once `steps` have been shown, and they or later ones have proved `safe`. It asks
    /// for no more than solves the position.
    pub(super) fn last_page(&self, steps: &[Step], safe: Cell, field: &Field) -> Option<Page> {
        if let Some(mine) = steps.last().and_then(|step| self.mine_to_flag(step, field)) {
            let text = say!("drill.flag-it", cells = cells_with(Role::MINE, &[mine]));
            return Some(Page::new(text.then(how_to_flag())).marking(&[mine], Role::MINE));
        } else if self.task.goal == Goal::Open {
            return Some(open(&[safe]));
        }
        let around @ Around { mines, safe } = &self.now(field)?;
        let (number, cells) = (self.number(), cells_with(Role::MINE, mines));
        let page = match mines.len() {
            0 => Page::new(say!("drill.chord-now", number)),
            _ if around.by_chord() < safe.len() => {
                Page::new(say!("drill.chord-next", cells, number))
                    .after(around.clicks())
                    .marking(mines, Role::MINE)
            }
            _ => open(safe).after(around.clicks()),
        };
        Some(page.lettering(self.drill().number.as_slice()).marking(safe, Role::SAFE))
    }

    pub(super) fn task_words(&self, field: &Field) -> Phrase {
        let (number, is_flagged) =
            (self.number(), self.now(field).is_some_and(|it| it.mines.is_empty()));
        match self.task.goal {
            Goal::Open if self.drill().guess.is_some() => say!("drill.guess"),
            Goal::Open => say!("drill.open"),
            Goal::Flag => say!("drill.flag"),
            Goal::Chord if is_flagged => say!("drill.chord-now", number),
            Goal::Chord => say!("drill.chord", number),
            Goal::Fewest => say!("drill.fewest", number),
            Goal::Clear => say!("drill.clear"),
            Goal::NoFlags => say!("drill.no-flags"),
        }
    }

    /// How this position took more clicks than it needed, if it did.
    pub(super) fn waste(&self) -> Option<Phrase> {
        let around = self.at_first().filter(|_| self.verdict == Some(Verdict::Wasteful))?;
        let fewest = around.by_chord().min(around.safe.len());
        let how = if fewest < around.safe.len() {
            say!("drill.by-chord")
        } else {
            say!("drill.by-cells")
        };
        Some(say!("drill.wasteful", clicks = self.moves, fewest, how))
    }

    /// What to do now, or how it went.
    pub(super) fn remark(&self, field: &Field) -> Note {
        let go_on =
            self.end().is_none().then(|| say!("drill.go-on").or_named(say!("drill.go-on-named")));
        let (tone, text) = match (self.verdict, self.waste()) {
            (None, _) => (Tone::Plain, self.task_words(field)),
            (_, Some(waste)) => (Tone::Plain, waste.then(go_on)),
            (Some(Verdict::Missed), _) => (Tone::Bad, say!("drill.missed").then(go_on)),
            _ => (Tone::Good, say!("drill.solved").then(go_on)),
        };
        Note { tone, text }
    }
}

pub(super) fn how_to_flag() -> Phrase {
    say!("drill.how-to-flag").or_named(say!("drill.how-to-flag-named"))
}

/// What is to be done around a position's number: the mines with no flag, and the cells to open.
struct Around {
    mines: Vec<Cell>,
    safe: Vec<Cell>,
}

impl Around {
    fn by_chord(&self) -> usize {
        self.mines.len() + 1
    }

    fn clicks(&self) -> Phrase {
        say!("drill.clicks", chord = self.by_chord(), plain = self.safe.len())
    }
}
