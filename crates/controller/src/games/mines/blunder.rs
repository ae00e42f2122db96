//! What there is to say of a click that went wrong: that the mine could be known, or its odds.

use lianlian_core::mines::{self, Advice, Deduction, Error, Field, Position, Proof, advise};
use lianlian_core::{Budget, Cell};
use serde::{Deserialize, Serialize};

use super::argument::Page;
use super::hint::{Hint, percentage};
use crate::api::view::Mark;
use crate::say;
use crate::text::Phrase;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Blunder {
    KnownMine(Proof),
    /// The cell was a mine by this chance, and the advice was the alternative.
    Gamble {
        risk: f64,
        advice: Advice,
    },
}

impl Blunder {
    pub(super) fn of(position: &Position, cell: Cell, budget: &mut Budget) -> Result<Self, Error> {
        let proof = mines::prove_cell(position, cell, budget)?;
        if proof.steps.last().is_some_and(|step| step.mines.contains(&cell)) {
            return Ok(Self::KnownMine(proof));
        }
        let risk = mines::odds(position, budget)?.grid()[cell];
        Ok(Self::Gamble { risk, advice: advise(position, budget)? })
    }

    /// `cause` says what happened. `field` is as it was before the click.
    pub(super) fn explain(&self, cause: Phrase, field: &Field) -> Hint {
        let why = || say!("blunder.why").or_named(say!("blunder.why-named"));
        match *self {
            Self::KnownMine(ref proof) => {
                let text = cause.then(say!("blunder.known"));
                let with = |text| Hint::between(Page::new(text), proof, field, None);
                with(text.clone()).folded().unwrap_or_else(|| with(text.then(why())))
            }
            Self::Gamble { risk, advice: Advice::Safe(Deduction { ref proof, .. }) } => {
                let cell = proof.safe().first().copied().unwrap_or_default();
                let green = say!("mines.green-cell").or_named(cell.into());
                let text = say!("blunder.needless", risk = percentage(risk), cell = green);
                let first = Page::new(cause.then(text).then(why()));
                Hint::between(first.marking(&[cell], Mark::Hint), proof, field, None)
            }
            Self::Gamble { advice: Advice::Guess { exact: false, .. }, .. } => {
                Hint::of_page(Page::new(cause.then(say!("mines.was-unknown"))))
            }
            Self::Gamble { risk, advice: Advice::Guess { cell, risk: least, .. } } => {
                let (text, better) = judge_guess(risk, cell, least);
                Hint::of_page(
                    Page::new(cause.then(text)).marking(better.as_slice(), Mark::Selected),
                )
            }
        }
    }
}

/// A guess that had to be made, beside the `best`. Also gives that cell, if it was any safer.
pub(super) fn judge_guess(risk: f64, best: Cell, least: f64) -> (Phrase, Option<Cell>) {
    let [shown, least_shown] = [risk, least].map(percentage);
    if risk <= least || shown == least_shown {
        return (say!("blunder.forced-best", risk = shown), None);
    }
    let cell = say!("mines.yellow-cell").or_named(best.into());
    (say!("blunder.forced", risk = shown, cell, least = least_shown), Some(best))
}
