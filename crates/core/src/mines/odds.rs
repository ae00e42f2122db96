//! The chance of a mine under each cell.

use super::solver::{Notes, Survey, estimate};
use super::{Error, Position};
use crate::{Budget, Grid};

/// The chance of a mine under each cell, if all layouts that fit a position are equally likely.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    grid: Grid<f64>,
    exact: bool,
}

impl Odds {
    /// The chances. Only an open cell or one proved safe has 0, and only a proved mine has 1.
    pub fn grid(&self) -> &Grid<f64> {
        &self.grid
    }

    /// Whether the layouts were counted. If not, the budget ran out and the odds are estimates.
    pub fn is_exact(&self) -> bool {
        self.exact
    }
}

/// Works out the odds, or says why no layout fits the position.
///
/// ```
/// use lianlian_core::Budget;
/// use lianlian_core::mines::{Position, odds};
///
/// let odds = odds(&Position::parse("?1?????", 2)?, &mut Budget::millis(100))?;
/// assert!(odds.is_exact());
/// assert_eq!(odds.grid().rows().next().unwrap(), [0.5, 0.0, 0.5, 0.25, 0.25, 0.25, 0.25]);
/// # Ok::<(), lianlian_core::mines::Error>(())
/// ```
pub fn odds(position: &Position, budget: &mut Budget) -> Result<Odds, Error> {
    let mut notes = Notes::of(position);
    notes.deduce()?;
    let survey = Survey::new(&notes, budget)?;
    let lattice = notes.lattice();
    let (risks, exact) = match survey.census(&notes, budget)? {
        Some(census) => (census.risks, true),
        None => (estimate(notes, &survey), false),
    };
    Ok(Odds { grid: Grid::from_fn(lattice.size(), |cell| risks[lattice.index(cell)]), exact })
}
