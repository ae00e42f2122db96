//! Verdicts on a position, from scratch or from the solution of an earlier one.

use super::plan::Plan;
use super::position::{Move, Position};
use super::search::Search;
use super::{Board, Pair};
use crate::Budget;

/// Whether a board can still be cleared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Removing these pairs in turn clears it.
    Winnable(Vec<Pair>),
    /// It is proved that no order of moves clears it.
    Lost,
    /// The budget ran out first.
    Unknown,
}

/// Decides whether `board` can be cleared.
pub fn solve(board: &Board, budget: &mut Budget) -> Verdict {
    solve_after(board, &[], &[], budget)
}

/// The verdict on `before` once the pairs `played` are gone, given a `solution` of `before`.
///
/// What still works of the solution is kept, so following it costs no search at all. If `played`
/// is not legal there is no such position, and the verdict is [`Verdict::Unknown`].
pub fn solve_after(
    before: &Board,
    solution: &[Pair],
    played: &[Pair],
    budget: &mut Budget,
) -> Verdict {
    let mut position = Position::new(before);
    let mut plan = Plan(replay(&mut position, solution));
    while position.undo().is_some() {}
    let moves = replay(&mut position, played);
    if moves.len() < played.len() {
        return Verdict::Unknown;
    } else if before.check_even().is_err() {
        return Verdict::Lost;
    }
    moves.into_iter().for_each(|tiles| plan.amend(tiles));
    Search::new(before, position).run(plan, budget)
}

/// Plays `pairs` for as long as they are legal, and says which tiles they took.
fn replay(position: &mut Position, pairs: &[Pair]) -> Vec<Move> {
    let play = |&pair| position.move_of(pair).inspect(|&tiles| position.play(tiles));
    pairs.iter().map_while(play).collect()
}
