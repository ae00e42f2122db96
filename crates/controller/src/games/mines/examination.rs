//! What could be known of the cell of one move: its proof, or its odds beside a better choice.

use lianlian_core::mines::{self, Error, Field, Position, Proof};
use lianlian_core::{Budget, Cell};
use serde::{Deserialize, Serialize};

use super::book::Book;
use super::page::{Page, Role, cells_with, percentage, played};
use crate::say;
use crate::text::Phrase;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Examination {
    pub cell: Cell,
    knowledge: Knowledge,
}

#[derive(Clone, Serialize, Deserialize)]
enum Knowledge {
    Mine(Proof),
    Safe(Proof),
    /// The cell was a mine by this chance, while `proof` showed another to be safe.
    NeedlessGuess {
        risk: f64,
        proof: Proof,
    },
    /// No cell was sure to be safe, and none had less risk than `best`.
    ForcedGuess {
        risk: f64,
        best: Cell,
        least: f64,
    },
    /// The budget ran out.
    Unknown,
}

/// Why a move is looked at.
pub(super) enum Occasion {
    /// It has lost the game, as these words say.
    Loss(Phrase),
    Replay,
}

impl Examination {
    pub(super) fn of(position: &Position, cell: Cell, budget: &mut Budget) -> Result<Self, Error> {
        let proof = mines::prove_cell(position, cell, budget)?;
        let knowledge = match proof.steps.last() {
            Some(last) if last.mines.contains(&cell) => Knowledge::Mine(proof),
            Some(_) => Knowledge::Safe(proof),
            None => {
                let (other, odds) =
                    (mines::prove(position, budget)?, mines::odds(position, budget)?);
                let risk = odds.grid()[cell];
                let covered = odds.grid().iter().filter(|&(_, &risk)| risk > 0.0);
                match covered.min_by(|one, other| one.1.total_cmp(other.1)) {
                    _ if !(proof.exact && other.exact && odds.is_exact()) => Knowledge::Unknown,
                    _ if !other.steps.is_empty() => Knowledge::NeedlessGuess { risk, proof: other },
                    Some((best, &least)) => Knowledge::ForcedGuess { risk, best, least },
                    None => Knowledge::Unknown,
                }
            }
        };
        Ok(Self { cell, knowledge })
    }

    /// The proof that the player could have found.
    pub(super) fn proof(&self) -> Option<&Proof> {
        match &self.knowledge {
            Knowledge::Mine(proof)
            | Knowledge::Safe(proof)
            | Knowledge::NeedlessGuess { proof, .. } => Some(proof),
            _ => None,
        }
    }

    /// `field` is as it was before the move.
    pub(super) fn book(&self, occasion: &Occasion, field: &Field) -> Book {
        let (first, why) = match occasion {
            Occasion::Loss(cause) => {
                (cause.clone(), Some(say!("examined.why").or_named(say!("examined.why-named"))))
            }
            Occasion::Replay => (say!("examined.next", cell = played(self.cell)), None),
        };
        let first = Page { focus: Some(self.cell), ..Page::new(first) };
        match self.knowledge {
            Knowledge::Mine(ref proof) | Knowledge::Safe(ref proof) => {
                let is_mine = matches!(self.knowledge, Knowledge::Mine(_));
                let known = if is_mine { say!("examined.mine") } else { say!("examined.safe") };
                let mut book = Book::new(first.then(known), &proof.flags);
                book.add_steps(&proof.steps, Some(self.cell), field);
                if why.is_some() && !book.fold() {
                    book.pages[0] = book.pages[0].clone().then(why);
                }
                book
            }
            Knowledge::NeedlessGuess { risk, ref proof } => {
                let best = &proof.safe()[..1];
                let (safe, cell) = (cells_with(Role::BEST, best), played(self.cell));
                let risked =
                    say!("examined.needless", risk = percentage(risk), safe = safe.clone());
                let mut book =
                    Book::new(first.then(risked).then(why).marking(best, Role::BEST), &proof.flags);
                book.add_steps(&proof.steps, None, field);
                book.pages.push(
                    Page::new(say!("examined.instead", safe, cell)).marking(best, Role::BEST),
                );
                book
            }
            Knowledge::ForcedGuess { risk, best, least } => {
                let (text, better) = judge_guess(risk, self.cell, best, least);
                Book::new(first.then(text).marking(better.as_slice(), Role::BEST), &[])
            }
            Knowledge::Unknown => Book::new(first.then(say!("examined.unknown")), &[]),
        }
    }
}

/// A guess at `cell` that had to be made, beside the `best`. Also gives that cell, if it was any safer.
pub(super) fn judge_guess(risk: f64, cell: Cell, best: Cell, least: f64) -> (Phrase, Option<Cell>) {
    let ([shown, least_shown], cell) = ([risk, least].map(percentage), played(cell));
    if shown == least_shown {
        return (say!("examined.forced-best", risk = shown, cell), None);
    }
    let (risk, safer) =
        (if risk >= 1.0 { "100".into() } else { shown }, cells_with(Role::BEST, &[best]));
    (say!("examined.forced", risk, cell, safer, least = least_shown), Some(best))
}
