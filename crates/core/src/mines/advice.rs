//! What to open next, and why.

use super::solver::{Census, Explainer, Notes, State, Survey, best_guess, estimate, safest};
use super::{Error, Position, Seen};
use crate::{Budget, Cell};

/// What to open next.
#[derive(Clone, Debug, PartialEq)]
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
#[derive(Clone, Debug, PartialEq, Eq)]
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
}

/// Why a cell is safe, from the simplest sort of argument to the hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
    let lattice = notes.lattice();
    let mut explainer = Explainer::new(notes.clone());
    notes.deduce()?;
    let is_flagged = |at: usize| position.cells[lattice.cell(at)] == Seen::Flag;

    // Looking at one or two numbers at a time is cheap, and nearly always enough.
    let has_wrong_flag = notes.cells(State::Safe).any(is_flagged);
    let plain = explainer.plain(|at| !has_wrong_flag || is_flagged(at));
    let has_doubtful_flag = !has_wrong_flag && notes.cells(State::Unknown).any(is_flagged);
    if !has_doubtful_flag && let Some(deduction) = plain {
        return Ok(Advice::Safe(deduction));
    }

    let survey = Survey::new(&notes, budget)?;
    let deep = survey.proved(State::Safe);
    let deep_flagged: Vec<usize> = deep.iter().copied().filter(|&at| is_flagged(at)).collect();
    let needs_total = deep.is_empty() || (has_doubtful_flag && deep_flagged.is_empty());
    let census = if needs_total { survey.census(&notes, budget)? } else { None };
    let by_total = || census.iter().flat_map(|census| census.safe(&notes));
    // Wrong flags come first, and then the other cells, each from the simplest proof up.
    let deduction = explainer
        .deep(&deep_flagged, budget)
        .or_else(|| by_total().find(|&at| is_flagged(at)).map(|at| explainer.total(at)))
        .or(plain)
        .or_else(|| explainer.deep(&deep, budget))
        .or_else(|| by_total().next().map(|at| explainer.total(at)));
    match deduction {
        Some(deduction) => Ok(Advice::Safe(deduction)),
        None => guess(notes, &survey, census, budget),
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
