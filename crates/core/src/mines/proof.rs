//! Whole proofs: chains of steps, each small enough to check by eye.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::solver::{Goal, Lattice, find_proof};
use super::{Error, Logic, Pattern, Position, Seen, Step};
use crate::{Budget, Cell};

/// A chain of steps. Unless it runs to hundreds, it has none that the rest can do without
/// and stay as easy.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Proof {
    /// The steps in order, or none if nothing was proved.
    pub steps: Vec<Step>,
    /// The flags that the steps take for mines: none, but after [`Position::with_proved_flags`].
    #[serde(default)]
    pub flags: Vec<Cell>,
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

/// Finds the proof of a safe cell that is easiest to follow: with the easiest pattern, then with
/// the least to read, then with the fewest numbers in a step.
///
/// Only [proved flags](Position::with_proved_flags) are premises. A step that only confirms other
/// flags costs the player nothing, so chains that rest on flagged mines are preferred.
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
    prove_cells(position, &[cell], budget)
}

/// Like [`prove_cell`], for all of `cells` in one proof. There are no steps if any has none.
pub fn prove_cells(
    position: &Position,
    cells: &[Cell],
    budget: &mut Budget,
) -> Result<Proof, Error> {
    if cells.iter().any(|&cell| matches!(position.cells.get(cell), None | Some(Seen::Open(_)))) {
        return Ok(Proof { steps: Vec::new(), flags: Vec::new(), exact: true });
    }
    let (lattice, mut position) = (Lattice::new(position.cells.size()), position.clone());
    let goals = BTreeSet::from_iter(cells.iter().map(|&cell| lattice.index(cell)));
    position.proved_flags.retain(|&flag| !goals.contains(&lattice.index(flag)));
    find_proof(&position, Goal::Cells(&goals), budget)
}
