//! Whole proofs: chains of steps, each small enough to check by eye.

use serde::{Deserialize, Serialize};

use super::solver::{Goal, Lattice, find_proof};
use super::{Error, Logic, Pattern, Position, Seen, Step};
use crate::{Budget, Cell};

/// A chain of steps. Unless it runs to hundreds, it has none that the last can do without.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Proof {
    /// The steps in order, or none if nothing was proved.
    pub steps: Vec<Step>,
    /// If false, there are no steps because the budget ran out, and a proof may exist.
    pub exact: bool,
}

impl Proof {
    /// The pattern of the hardest step.
    pub fn pattern(&self) -> Option<Pattern> {
        self.steps.iter().map(|step| step.pattern).max()
    }

    /// The grade of the hardest step.
    pub fn logic(&self) -> Option<Logic> {
        self.pattern().map(Pattern::logic)
    }

    /// The cells that the last step proves safe.
    pub fn safe(&self) -> &[Cell] {
        self.steps.last().map_or(&[], |step| &step.safe)
    }
}

/// Finds the proof of a safe cell that is easiest to follow: of the lowest grade, then with the
/// fewest numbers in a step, then with the fewest steps.
///
/// Flags are never premises. But a step that only confirms flags costs the player nothing, so
/// chains that rest on flagged mines are preferred.
///
/// ```
/// use lianlian_core::mines::{Pattern, Position, prove};
/// use lianlian_core::{Budget, Cell};
///
/// let proof = prove(&Position::parse("????\n11??", 2)?, &mut Budget::millis(100))?;
/// assert_eq!(proof.pattern(), Some(Pattern::OneOne));
/// assert_eq!(proof.safe(), [Cell::new(0, 2), Cell::new(1, 2)]);
/// # Ok::<(), lianlian_core::mines::Error>(())
/// ```
pub fn prove(position: &Position, budget: &mut Budget) -> Result<Proof, Error> {
    find_proof(position, Goal::AnySafe, budget)
}

/// Like [`prove`], but the last step settles `cell`, as a mine or as safe. There are no steps if
/// the cell is uncertain, open or off the board.
pub fn prove_cell(position: &Position, cell: Cell, budget: &mut Budget) -> Result<Proof, Error> {
    if matches!(position.cells.get(cell), None | Some(Seen::Open(_))) {
        return Ok(Proof { steps: Vec::new(), exact: true });
    }
    find_proof(position, Goal::Cell(Lattice::new(position.cells.size()).index(cell)), budget)
}
