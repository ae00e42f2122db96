//! Rough odds, for when counting the layouts is too much work.

use super::{Notes, State, Survey};

const ROUNDS: usize = 40;
/// An estimate stays this far from 0 and 1, which stand for proofs.
const DOUBT: f64 = 0.01;

/// The risk at each index of the lattice. Starting from an even spread, this scales the odds
/// around each number in turn until they add up to it, and likewise for the mine total.
pub(crate) fn estimate(mut notes: Notes, survey: &Survey) -> Vec<f64> {
    survey.facts().for_each(|(at, state)| notes.settle(at, state));
    let unknown: Vec<usize> = notes.cells(State::Unknown).collect();
    let frontier = notes.frontier();
    let mut risks = notes.risks(0.5);
    for _ in 0..ROUNDS {
        fit(&mut risks, unknown.iter().copied(), notes.mines_left() as f64);
        for &number in &frontier {
            fit(&mut risks, notes.unknown_around(number), notes.need(number).into());
        }
    }
    risks
}

/// Scales the odds of `cells` by one factor, to bring the sum of their risks toward `mines`.
fn fit(risks: &mut [f64], cells: impl Iterator<Item = usize> + Clone, mines: f64) {
    let (sum, len) = cells.clone().fold((0.0, 0.0), |(sum, len), at| (sum + risks[at], len + 1.0));
    let (for_mine, for_safe) = (mines / sum, (len - mines) / (len - sum));
    for at in cells {
        let (mine, safe) = (risks[at] * for_mine, (1.0 - risks[at]) * for_safe);
        risks[at] = (mine / (mine + safe)).clamp(DOUBT, 1.0 - DOUBT);
    }
}
