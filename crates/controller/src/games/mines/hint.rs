//! A hint: the cell to open, and the reason in words.

use std::collections::HashSet;

use lianlian_core::Cell;
use lianlian_core::mines::{Advice, Field, Reason, Seen};
use serde::{Deserialize, Serialize};

use crate::say;
use crate::text::Phrase;

/// A cell to open, with the cells that the reason speaks of.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Hint {
    pub(super) cell: Cell,
    pub(super) ground: Ground,
    pub(super) numbers: HashSet<Cell>,
    pub(super) mines: HashSet<Cell>,
}

/// Why that cell.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) enum Ground {
    FirstCell,
    Satisfied { number: Cell },
    Overlap { number: Cell, other: Cell },
    Total,
    Deep,
    Guess { risk: f64, exact: bool },
}

impl From<Advice> for Hint {
    fn from(advice: Advice) -> Self {
        let proof = match advice {
            Advice::Guess { cell, risk, exact } => {
                return Self::bare(cell, Ground::Guess { risk, exact });
            }
            Advice::Safe(proof) => proof,
        };
        let ground = match (proof.reason, &proof.numbers[..]) {
            (Reason::Satisfied, &[number, ..]) => Ground::Satisfied { number },
            (Reason::Overlap, &[number, other, ..]) => Ground::Overlap { number, other },
            (Reason::Total, _) => Ground::Total,
            _ => Ground::Deep,
        };
        let [numbers, mines] = [proof.numbers, proof.mines].map(HashSet::from_iter);
        Self { cell: proof.cell, ground, numbers, mines }
    }
}

impl Hint {
    pub(super) fn bare(cell: Cell, ground: Ground) -> Self {
        Self { cell, ground, numbers: HashSet::new(), mines: HashSet::new() }
    }

    pub(super) fn is_certain(&self) -> bool {
        !matches!(self.ground, Ground::Guess { .. })
    }

    pub(super) fn reason(&self, field: &Field) -> Phrase {
        let cell = self.cell;
        let named =
            |at: Cell| say!("mines.number-at", number = field.seen(at).symbol().to_string(), at);
        let proof = match self.ground {
            Ground::FirstCell => return say!("mines.hint-first", cell),
            Ground::Guess { risk, exact } => {
                let risk = format!("{:.1}", (risk * 100.0).clamp(0.1, 99.9));
                return if exact {
                    say!("mines.hint-guess", cell, risk)
                } else {
                    say!("mines.hint-estimate", cell, risk)
                };
            }
            Ground::Satisfied { number } => {
                say!("mines.hint-satisfied", cell, number = named(number))
            }
            Ground::Overlap { number, other } => {
                say!("mines.hint-overlap", cell, number = named(number), other = named(other))
            }
            Ground::Total => say!("mines.hint-total", cell, mines = field.mines()),
            Ground::Deep => say!("mines.hint-deep", cell),
        };
        if field.seen(cell) == Seen::Flag { say!("mines.wrong-flag").then(proof) } else { proof }
    }
}

impl Phrase {
    /// Whether a board needs a guess, as [`is_guess_free`](lianlian_core::mines::is_guess_free) found.
    #[doc(hidden)]
    pub fn guess_verdict(guess_free: Option<bool>) -> Self {
        match guess_free {
            Some(true) => say!("mines.guess-free"),
            Some(false) => say!("mines.needs-guess"),
            None => say!("mines.guess-unknown"),
        }
    }
}
