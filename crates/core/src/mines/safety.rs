//! Whether a cell is proved safe, with a layout to show if it is not.

use serde::{Deserialize, Serialize};

use super::solver::{Notes, State, Survey, any_layout};
use super::{Error, Layout, Position};
use crate::{Budget, Cell};

/// Whether a player may open a cell without luck.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Safety {
    /// No layout that fits has a mine there.
    Proved,
    /// This layout fits the numbers and the total, and has a mine there. It is made from the
    /// position alone, so it gives nothing away.
    Unproved(Layout),
    /// The budget ran out.
    Unknown,
}

/// Judges opening `cell`. An open cell, or one off the board, holds no mine in any layout. Nothing
/// is proved before the first click, so a strict game must let that one pass.
///
/// ```
/// use lianlian_core::mines::{Position, Safety, safety};
/// use lianlian_core::{Budget, Cell};
///
/// let (position, budget) = (Position::parse("?1??", 1)?, &mut Budget::millis(100));
/// assert_eq!(safety(&position, Cell::new(0, 3), budget)?, Safety::Proved);
/// let Safety::Unproved(layout) = safety(&position, Cell::new(0, 2), budget)? else { panic!() };
/// assert_eq!(layout.rows(), ["..*."]);
/// # Ok::<(), lianlian_core::mines::Error>(())
/// ```
pub fn safety(position: &Position, cell: Cell, budget: &mut Budget) -> Result<Safety, Error> {
    let mut notes = Notes::of(position);
    notes.deduce()?;
    let at = position.cells.get(cell).map(|_| notes.lattice().index(cell));
    let Some(at) = at.filter(|&at| matches!(notes.state(at), State::Unknown | State::Mine)) else {
        return Ok(Safety::Proved);
    };
    let survey = Survey::new(&notes, budget)?;
    if survey.proved(State::Safe).contains(&at) {
        return Ok(Safety::Proved);
    }
    match survey.census(&notes, budget)? {
        None => return Ok(Safety::Unknown),
        Some(census) if census.risks[at] == 0.0 => return Ok(Safety::Proved),
        Some(_) => notes.settle_all(&[(at, State::Mine)]),
    }
    notes.deduce()?;
    let layout = any_layout(&notes, budget).map(Layout::new).transpose()?;
    Ok(layout.map_or(Safety::Unknown, Safety::Unproved))
}
