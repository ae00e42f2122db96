//! Choosing a cell when none is safe.
//!
//! The safest cell is often not the best, because it may leave the player just as stuck. So each
//! promising cell is tried with every number that it could show, and is scored by the chance of
//! surviving both this move and the next. Two cases come before that: an endgame is played
//! perfectly, and a coin toss that cannot be avoided is taken at once.
//!
//! The weights below come from trials on expert boards.

use super::count::ROUNDING;
use super::endgame::perfect_guess;
use super::toss::unavoidable_toss;
use super::{Census, Notes, State};
use crate::Budget;
use crate::sort::Sort;

/// What a safe next move is worth beyond its safety.
const PROGRESS: f64 = 0.05;
/// The weight of the second safest cell in the safety of the next move.
const RUNNER_UP: f64 = 0.2;
/// How many of the cells that touch no number to try.
const INTERIOR_CELLS: usize = 8;
/// A candidate is at least this safe, as a share of the safest.
const REACH: f64 = 0.88;

/// The unknown cell with the least risk, unless all are mines.
pub(crate) fn safest(notes: &Notes, risks: &[f64]) -> Option<usize> {
    let cells = notes.cells(State::Unknown).filter(|&at| risks[at] < 1.0);
    cells.min_by(|&left, &right| risks[left].total_cmp(&risks[right]))
}

/// The cell to open when none is safe, unless all are mines.
pub(crate) fn best_guess(notes: &Notes, census: &Census, budget: &mut Budget) -> Option<usize> {
    let risks = &census.risks;
    let mut notes = notes.clone();
    let mines: Vec<usize> = notes.cells(State::Unknown).filter(|&at| risks[at] == 1.0).collect();
    mines.into_iter().for_each(|at| notes.settle(at, State::Mine));
    let notes = &notes;

    perfect_guess(notes, census, budget)
        .or_else(|| unavoidable_toss(notes, census, budget))
        .or_else(|| best_for_two_moves(notes, census, budget))
        .or_else(|| safest(notes, risks))
}

/// The candidate with the highest score, unless none reveals anything.
fn best_for_two_moves(notes: &Notes, census: &Census, budget: &mut Budget) -> Option<usize> {
    let (mut best, mut to_beat) = (None, 0.0);
    for at in candidates(notes, &census.risks) {
        if let Some(score) = score(notes, census, at, to_beat, budget) {
            (best, to_beat) = (Some(at), score);
        }
    }
    best
}

/// The cells worth a closer look, the safest first.
fn candidates(notes: &Notes, risks: &[f64]) -> Vec<usize> {
    let (mut cells, mut interior): (Vec<usize>, Vec<usize>) =
        notes.cells(State::Unknown).partition(|&at| notes.touches_number(at));
    // All interior cells are equally safe. Those with few interior neighbours tell the most,
    // and more so beside the frontier, whose numbers they can combine with.
    let mut is_interior = vec![false; risks.len()];
    interior.iter().for_each(|&at| is_interior[at] = true);
    interior.order_by_key(|&at| {
        let around = notes.lattice().around(at);
        let inner = around.iter().filter(|&&near| is_interior[near]).count();
        let unknown = around.iter().filter(|&&near| notes.state(near) == State::Unknown).count();
        (inner, inner == unknown)
    });
    cells.extend(interior.iter().take(INTERIOR_CELLS));

    cells.order_by(|&left, &right| risks[left].total_cmp(&risks[right]));
    let floor = cells.first().map_or(0.0, |&safest| (1.0 - risks[safest]) * REACH);
    cells.retain(|&at| 1.0 - risks[at] >= floor);
    cells
}

/// The score of opening `at`, if it beats `to_beat` and the cell can reveal something.
fn score(
    notes: &Notes,
    census: &Census,
    at: usize,
    to_beat: f64,
    budget: &mut Budget,
) -> Option<f64> {
    let around = notes.lattice().around(at);
    let count = |state| around.iter().filter(|&&near| notes.state(near) == state).count() as u8;
    let least = count(State::Mine);
    let safety = 1.0 - census.risks[at];
    let (mut score, mut chance_left) = (0.0, safety);
    for number in least..=least + count(State::Unknown) {
        // Give up once even the best prospect for all the other numbers would fall short.
        if score + chance_left * (1.0 + PROGRESS) < to_beat + ROUNDING || !budget.spend(0) {
            return None;
        } else if chance_left < ROUNDING {
            break;
        }
        let mut after = notes.clone();
        after.settle(at, State::Safe);
        after.open(at, number);
        if let Some(outcome) = Census::supposing(&mut after, budget) {
            let chance = outcome.layouts.over(census.layouts);
            if chance > safety - ROUNDING {
                // The cell can show no other number, so it reveals nothing.
                return None;
            }
            chance_left -= chance;
            score += chance * prospect(&after, &outcome.risks);
        }
    }
    (score > to_beat + ROUNDING).then_some(score)
}

/// How good a position is, going by the safety of the next move.
fn prospect(notes: &Notes, risks: &[f64]) -> f64 {
    let (mut least, mut second) = (1.0, 1.0f64);
    for risk in notes.cells(State::Safe).chain(notes.cells(State::Unknown)).map(|at| risks[at]) {
        (least, second) = (risk.min(least), second.min(risk.max(least)));
    }
    if least == 1.0 {
        // Only mines are left, so the game is won.
        return 1.0 + PROGRESS;
    }
    let runner_up = if second < 1.0 { second } else { least };
    let progress = if least == 0.0 { PROGRESS } else { 0.0 };
    1.0 - least - RUNNER_UP * (runner_up - least) + progress
}
