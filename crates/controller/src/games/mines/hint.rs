//! A hint: where to look, each step of the proof, and then the cell, a page at a press.

use std::sync::Arc;

use lianlian_core::Cell;
use lianlian_core::mines::{Field, Logic, Proof, Seen};

use super::book::Book;
use super::examination::{Examination, Occasion};
use super::lesson::Lesson;
use super::page::{Page, Role, cells_with, dotted_numbers, open, percentage};
use crate::say;
use crate::sort::Sort as _;
use crate::text::Phrase;

/// What a hint is about.
pub(super) enum Subject {
    FirstCell(Cell),
    /// A proof, and the safe cell that a program is told to open.
    Safe(Proof, Cell),
    Guess {
        cell: Cell,
        risk: f64,
        exact: bool,
    },
    /// A move that was made, or comes next in a replay.
    Move(Examination, Occasion),
}

#[derive(Clone)]
pub(super) struct Hint {
    subject: Arc<Subject>,
    book: Arc<Book>,
    pub page: usize,
}

impl Hint {
    pub(super) fn new(subject: Subject, field: &Field, lesson: Option<&Lesson>) -> Self {
        Self { book: Arc::new(subject.book(field, lesson)), subject: Arc::new(subject), page: 0 }
    }

    /// Words it again after a flag has come or gone, since it speaks of flags and of the counter.
    pub(super) fn follow(&mut self, field: &Field, lesson: Option<&Lesson>) {
        self.book = Arc::new(self.subject.book(field, lesson));
        self.page = self.page.min(self.len() - 1);
    }

    /// Whether its proof takes the flag at `cell` for a mine.
    pub(super) fn starts_from(&self, cell: Cell) -> bool {
        matches!(&*self.subject, Subject::Safe(proof, _) if proof.flags.contains(&cell))
    }

    /// The cell to open in the end, and whether it is sure to be safe.
    pub(super) fn cell(&self) -> Option<(Cell, bool)> {
        match *self.subject {
            Subject::FirstCell(cell) | Subject::Safe(_, cell) => Some((cell, true)),
            Subject::Guess { cell, .. } => Some((cell, false)),
            Subject::Move(..) => None,
        }
    }

    /// Of the move that it explains.
    pub(super) fn examination(&self) -> Option<&Examination> {
        if let Subject::Move(examination, _) = &*self.subject { Some(examination) } else { None }
    }

    /// The cell of that move.
    pub(super) fn played(&self) -> Option<Cell> {
        Some(self.examination()?.cell)
    }

    pub(super) fn len(&self) -> usize {
        self.book.pages.len()
    }

    pub(super) fn shown(&self) -> &Page {
        &self.book.pages[self.page]
    }

    pub(super) fn is_on_last_page(&self) -> bool {
        self.page + 1 == self.len()
    }

    /// After the last page comes the first again.
    pub(super) fn turn(&mut self) {
        self.page = (self.page + 1) % self.len();
    }

    pub(super) fn role(&self, cell: Cell) -> Option<Role> {
        self.book.role(cell, self.page)
    }
}

impl Subject {
    fn book(&self, field: &Field, lesson: Option<&Lesson>) -> Book {
        match *self {
            Self::FirstCell(cell) => {
                let text = say!("mines.hint-first", cell = cells_with(Role::SAFE, &[cell]));
                Book::new(Page::new(text).marking(&[cell], Role::SAFE), &[])
            }
            Self::Safe(ref proof, cell) => advice(proof, cell, field, lesson),
            Self::Guess { cell, risk, exact } => {
                let words =
                    if exact { say!("mines.hint-guess") } else { say!("mines.hint-estimate") };
                let text = words
                    .with("cell", cells_with(Role::BEST, &[cell]))
                    .with("risk", percentage(risk));
                let page = Page::new(text).marking(&[cell], Role::BEST);
                let Some(first) = lesson.filter(|lesson| lesson.turn == 0) else {
                    return Book::new(page, &[]);
                };
                let mut book = Book::new(Page::new(first.task_words(field)), &[]);
                book.pages.extend([Page::new(say!("drill.how-odds")), page]);
                book
            }
            Self::Move(ref examination, ref occasion) => examination.book(occasion, field),
        }
    }
}

fn advice(proof: &Proof, cell: Cell, field: &Field, lesson: Option<&Lesson>) -> Book {
    let steps = lesson.map_or(&proof.steps[..], |lesson| lesson.steps_to_show(proof, field));
    let mut numbers = Vec::from_iter(steps.iter().flat_map(|step| step.numbers.clone()));
    numbers.order_by(Ord::cmp);
    numbers.dedup();
    let look = match numbers.is_empty() {
        true => say!("proof.look-total"),
        false => say!("proof.look", numbers = dotted_numbers(&numbers)),
    };
    let look = Page::new(look).marking(&numbers, Role::DOTTED);
    let first = lesson.map_or(look.clone(), |lesson| lesson.first_page(look, field));
    let mut book = Book::new(first, &proof.flags);
    book.add_steps(steps, None, field);
    let last = lesson.and_then(|lesson| lesson.last_page(steps, cell, field));
    let last = last.unwrap_or_else(|| open(proof.safe()));
    let is_wrong =
        |(&cell, &role): (&Cell, &Role)| role == Role::SAFE && field.seen(cell) == Seen::Flag;
    let lift = last.roles.iter().any(is_wrong).then(|| say!("proof.lift-flag"));
    book.pages.push(last.then(lift));
    book
}

impl Phrase {
    /// Whether a board needs a guess, as [`is_guess_free`](lianlian_core::mines::is_guess_free)
    /// found, and its grade.
    pub fn guess_verdict(guess_free: Option<bool>, logic: Option<Logic>) -> Self {
        let verdict = match guess_free {
            Some(true) => say!("mines.guess-free"),
            Some(false) => say!("mines.needs-guess"),
            None => say!("mines.guess-unknown"),
        };
        verdict.then(logic.map(|logic| Phrase::named("grade", logic.name())))
    }
}
