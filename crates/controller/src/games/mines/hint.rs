//! A hint: where to look, each step of the proof, and then the cell, a page at a press.

use std::collections::HashMap;
use std::sync::Arc;

use lianlian_core::Cell;
use lianlian_core::mines::{Advice, Field, Logic, Pattern, Proof, Seen, Step};

use super::argument::{self, Page, blue_numbers, named};
use crate::api::view::Mark;
use crate::say;
use crate::text::Phrase;

/// So many steps in a row that each fill one number share a page.
const RUN: usize = 3;

#[derive(Clone)]
pub(super) struct Hint {
    /// Never empty.
    pages: Arc<Vec<Page>>,
    pub page: usize,
    /// Each mine that a step proves, with the first page that takes it as known.
    known: Arc<HashMap<Cell, usize>>,
    /// The cell to open in the end, and whether it is sure to be safe.
    pub cell: Option<(Cell, bool)>,
}

/// A chance as a percentage that is never rounded to a certainty.
pub(super) fn percentage(risk: f64) -> String {
    format!("{:.1}", (risk * 100.0).clamp(0.1, 99.9)).trim_end_matches(".0").into()
}

impl Hint {
    pub(super) fn of_page(page: Page) -> Self {
        Self { pages: Arc::new(vec![page]), page: 0, known: Arc::default(), cell: None }
    }

    pub(super) fn first_cell(cell: Cell) -> Self {
        let text = say!("mines.hint-first-marked").or_named(say!("mines.hint-first", cell));
        Self {
            cell: Some((cell, true)),
            ..Self::of_page(Page::new(text).marking(&[cell], Mark::Hint))
        }
    }

    /// A lesson's `own` page takes the place of a proof's last, or comes before a guess.
    pub(super) fn new(advice: &Advice, field: &Field, own: Option<Page>) -> Self {
        let proof = match *advice {
            Advice::Safe(ref found) => &found.proof,
            Advice::Guess { cell, risk, exact } => {
                let words =
                    if exact { say!("mines.hint-guess") } else { say!("mines.hint-estimate") };
                let best = say!("mines.yellow-cell").or_named(cell.into());
                let text = words.with("cell", best).with("risk", percentage(risk));
                let page = Page::new(text).marking(&[cell], Mark::Selected);
                let pages = Arc::new(own.into_iter().chain([page]).collect());
                return Self { pages, page: 0, known: Arc::default(), cell: Some((cell, false)) };
            }
        };
        let safe = proof.safe();
        let ending = own.unwrap_or_else(|| {
            let count = safe.len();
            let open = say!("proof.open", count).or_named(say!(
                "proof.open-named",
                count,
                cells = named(safe)
            ));
            let is_flagged = safe.iter().any(|&cell| field.seen(cell) == Seen::Flag);
            Page::new(open.then(is_flagged.then(|| say!("proof.lift-flag"))))
                .marking(safe, Mark::Hint)
        });
        let numbers = shown_steps(proof, field).flat_map(|step| step.numbers.clone());
        let mut numbers = Vec::from_iter(numbers);
        numbers.sort();
        numbers.dedup();
        let look = match numbers.is_empty() {
            true => say!("proof.look-total"),
            false => say!("proof.look", numbers = blue_numbers(&numbers)),
        };
        let look = Page::new(look).marking(&numbers, Mark::Related);
        let cell = safe.first().map(|&cell| (cell, true));
        Self { cell, ..Self::between(look, proof, field, Some(ending)) }
    }

    /// The steps of `proof`, between two pages.
    pub(super) fn between(first: Page, proof: &Proof, field: &Field, last: Option<Page>) -> Self {
        let (mut pages, mut known) = (vec![first], HashMap::new());
        let steps = Vec::from_iter(shown_steps(proof, field));
        let fills = |step: &Step| step.pattern == Pattern::AllMines;
        for run in steps.chunk_by(|one, next| fills(one) && fills(next)) {
            for group in run.chunks(if run.len() < RUN { 1 } else { run.len() }) {
                match group {
                    [step] => pages.extend(argument::pages(step)),
                    _ => pages.push(argument::all_mines(group)),
                }
                let mines = group.iter().flat_map(|step| &step.mines);
                known.extend(mines.map(|&mine| (mine, pages.len())));
            }
        }
        pages.extend(last);
        Self { pages: Arc::new(pages), page: 0, known: Arc::new(known), cell: None }
    }

    pub(super) fn len(&self) -> usize {
        self.pages.len()
    }

    pub(super) fn shown(&self) -> &Page {
        &self.pages[self.page]
    }

    pub(super) fn is_on_last_page(&self) -> bool {
        self.page + 1 == self.len()
    }

    /// After the last page comes the first again.
    pub(super) fn turn(&mut self) {
        self.page = (self.page + 1) % self.len();
    }

    /// If it has just one page after the first, both as one.
    pub(super) fn folded(self) -> Option<Self> {
        let [first, only] = &self.pages[..] else { return None };
        Some(Self::of_page(Page {
            text: first.text.clone().then(only.text.clone()),
            ..only.clone()
        }))
    }

    pub(super) fn mark(&self, cell: Cell) -> Option<Mark> {
        let is_known = || self.known.get(&cell).is_some_and(|&since| since <= self.page);
        self.shown().marks.get(&cell).copied().or_else(|| is_known().then_some(Mark::KnownMine))
    }
}

/// A step that only confirms the player's flags tells them nothing.
fn shown_steps<'a>(proof: &'a Proof, field: &'a Field) -> impl Iterator<Item = &'a Step> {
    proof.steps.iter().filter(|step| {
        !step.safe.is_empty() || step.mines.iter().any(|&mine| field.seen(mine) != Seen::Flag)
    })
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
