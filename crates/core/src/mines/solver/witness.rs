//! Finding one layout that fits a position.

use super::{Notes, State, Survey};
use crate::{Budget, Grid};

/// The mines of some layout that fits `notes`, which must be deduced and have one. `None` means
/// that the budget ran out.
pub(crate) fn any_layout(notes: &Notes, budget: &mut Budget) -> Option<Grid<bool>> {
    let survey = Survey::new(notes, budget).ok()?;
    let tallies = survey.tallies(budget)?;
    let interior: Vec<usize> =
        notes.cells(State::Unknown).filter(|&at| !notes.touches_number(at)).collect();
    let least: usize = tallies.iter().map(|tally| tally.least()).sum();
    let spare = usize::try_from(notes.mines_left()).ok()?.checked_sub(least)?;

    // A subset sum: `reach[parts][mines]` says whether so many parts can hold so many spare mines.
    let mut reach = vec![vec![true]];
    for tally in &tallies {
        let (before, totals) = (reach.last()?, tally.totals());
        budget.spend((before.len() * totals.len()) as u64).then_some(())?;
        let mut after = vec![false; before.len() + totals.len() - 1];
        for (mines, _) in totals.iter().enumerate().filter(|(_, ways)| !ways.is_zero()) {
            after[mines..].iter_mut().zip(before).for_each(|(after, before)| *after |= before);
        }
        reach.push(after);
    }
    let can_hold = |parts: usize, mines: usize| reach[parts].get(mines) == Some(&true);
    let mut on_frontier =
        (spare.saturating_sub(interior.len())..=spare).find(|&sum| can_hold(tallies.len(), sum))?;

    let lattice = notes.lattice();
    let inside = (spare - on_frontier) as u64;
    // Spread evenly, since a heap of mines would draw the eye from the cell in question.
    let spread = |mine: u64| interior[(mine * interior.len() as u64 / inside) as usize];
    let mut mines: Vec<usize> = notes.cells(State::Mine).chain((0..inside).map(spread)).collect();
    for (index, ((part, diagram), tally)) in survey.parts.iter().zip(&tallies).enumerate().rev() {
        let mut totals = tally.totals().iter().zip(0..=on_frontier);
        let (_, own) =
            totals.find(|&(ways, own)| !ways.is_zero() && can_hold(index, on_frontier - own))?;
        mines.extend(tally.arrangement(part, diagram, own));
        on_frontier -= own;
    }
    let mut mined = Grid::from_fn(lattice.size(), |_| false);
    mines.into_iter().for_each(|at| mined[lattice.cell(at)] = true);
    Some(mined)
}
