//! What to open next, and why.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::solver::{
    Census, Goal, Notes, State, Survey, best_guess, estimate, safest, search_proof,
};
use super::{Argument, Error, Position, Proof, Seen};
use crate::{Budget, Cell};

/// What to open next.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Advice {
    /// A cell is surely safe.
    Safe(Deduction),
    /// No cell is known to be safe.
    Guess {
        /// The cell that gives the best chance of winning, which need not be the safest.
        cell: Cell,
        /// The chance that it holds a mine.
        risk: f64,
        /// If false, the budget ran out: the risk is an estimate, and a safe cell may exist.
        exact: bool,
    },
}

/// A safe cell with its proof.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Deduction {
    /// The cell, which is covered and may be flagged.
    pub cell: Cell,
    /// The sort of argument.
    pub reason: Reason,
    /// The open numbers that the argument uses, the deciding ones first.
    pub numbers: Vec<Cell>,
    /// The sure mines that it rests on.
    pub mines: Vec<Cell>,
    /// The whole argument, step by step.
    pub proof: Proof,
}

/// Why a cell is safe, from the simplest sort of argument to the hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Reason {
    /// `numbers[0]` already touches all its mines. They are `mines`, as the other numbers prove.
    Satisfied,
    /// `numbers[1]` forces all the mines that `numbers[0]` still needs, beyond any in `mines`,
    /// into the cells that they share. So the other neighbours of `numbers[0]` are safe.
    Overlap,
    /// Every arrangement of mines that fits `numbers` leaves the cell safe.
    Deep,
    /// The numbers alone do not prove it, but together with the mine total they do.
    Total,
}

/// Finds the simplest deduction, or else the best guess. A safe cell under a flag comes before
/// any other, since the flag would mislead the player.
///
/// ```
/// use lianlian_core::mines::{Advice, Position, Reason, advise};
/// use lianlian_core::{Budget, Cell};
///
/// // The only mine is beside the 1, so the last cell is safe.
/// let advice = advise(&Position::parse("?1??", 1)?, &mut Budget::millis(100))?;
/// let Advice::Safe(deduction) = advice else { panic!("no guess is needed") };
/// assert_eq!((deduction.cell, deduction.reason), (Cell::new(0, 3), Reason::Total));
/// # Ok::<(), lianlian_core::mines::Error>(())
/// ```
pub fn advise(position: &Position, budget: &mut Budget) -> Result<Advice, Error> {
    let mut notes = Notes::of(position);
    notes.deduce()?;
    if notes.cells(State::Safe).next().is_none() {
        // The prover would only count the same arrangements again to find that nothing is safe.
        let survey = Survey::new(&notes, budget)?;
        if survey.proved(State::Safe).is_empty() {
            let census = survey.census(&notes, budget)?;
            let mut proved = census.iter().flat_map(|census| census.proved(&notes));
            if !proved.any(|(_, state)| state == State::Safe) {
                return guess(notes, &survey, census, budget);
            }
        }
    }
    let easiest = search_proof(position, Goal::AnySafe, budget)?;
    let is_flagged = |at| position.cells[notes.lattice().cell(at)] == Seen::Flag;
    let is_doubtful = notes.cells(State::Safe).chain(notes.cells(State::Unknown)).any(is_flagged);
    let may_mend = is_doubtful && !easiest.steps.is_empty();
    let mending = may_mend.then(|| search_proof(position, Goal::WrongFlag, budget)).transpose()?;
    let mut proofs = mending.into_iter().chain([easiest]);
    match proofs.find_map(|proof| proof.into_advice(position)) {
        Some(advice) => Ok(advice),
        // The budget ran out before the proof was found.
        None => guess(notes.clone(), &Survey::new(&notes, budget)?, None, budget),
    }
}

fn guess(
    notes: Notes,
    survey: &Survey,
    census: Option<Census>,
    budget: &mut Budget,
) -> Result<Advice, Error> {
    let (lattice, exact) = (notes.lattice(), census.is_some());
    let (choice, risks) = match census {
        Some(census) => (best_guess(&notes, &census, budget), census.risks),
        None => {
            let risks = estimate(notes.clone(), survey);
            (safest(&notes, &risks), risks)
        }
    };
    let at = choice.ok_or(Error::OnlyMinesLeft)?;
    Ok(Advice::Guess { cell: lattice.cell(at), risk: risks[at], exact })
}

impl Proof {
    /// The advice to open a cell of `position` that this proves safe, if it proves any.
    pub fn into_advice(self, position: &Position) -> Option<Advice> {
        let (last, earlier) = self.steps.split_last()?;
        let flagged = last.safe.iter().find(|&&cell| position.cells.get(cell) == Some(&Seen::Flag));
        let cell = *flagged.or(last.safe.first())?;
        let premises: Vec<Cell> = earlier.iter().flat_map(|step| step.numbers.clone()).collect();
        let all_mines = || earlier.iter().flat_map(|step| step.mines.clone()).collect();
        // A short reason must skip nothing: no number that is used twice, and no other safe cell.
        let (reason, mut numbers, mut mines) = match &last.argument {
            _ if self.steps.iter().any(|step| step.total) => {
                (Reason::Total, last.numbers.clone(), all_mines())
            }
            Argument::One(clue) if !premises.contains(&clue.cell) => {
                (Reason::Satisfied, vec![clue.cell], clue.known.clone())
            }
            Argument::Two { low, high, .. } if earlier.iter().all(|step| step.safe.is_empty()) => {
                (Reason::Overlap, vec![low.cell, high.cell], [&*low.known, &high.known].concat())
            }
            _ => (Reason::Deep, last.numbers.clone(), all_mines()),
        };
        let support = BTreeSet::from_iter(premises.into_iter().filter(|it| !numbers.contains(it)));
        numbers.extend(support);
        mines.sort_unstable();
        mines.dedup();
        Some(Advice::Safe(Deduction { cell, reason, numbers, mines, proof: self }))
    }
}
