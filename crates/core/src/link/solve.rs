//! Verdicts on a position, from scratch or from the solution of an earlier one.

use super::move_lists::MoveLists;
use super::move_sets::MoveSets;
use super::plan::PlannedMoves;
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
    let mut plan = PlannedMoves(replay(&mut position, solution));
    while position.undo().is_some() {}
    let moves = replay(&mut position, played);
    if moves.len() < played.len() {
        return Verdict::Unknown;
    } else if before.check_even().is_err() || position.shortest_fuse() == Some(0) {
        return Verdict::Lost;
    }
    moves.into_iter().for_each(|tiles| plan.amend(tiles));
    match MoveSets::new(before, &position) {
        Some(choices) => Search::new(before, position, choices).run(plan, budget),
        None => {
            let choices = MoveLists::new(&position);
            Search::new(before, position, choices).run(plan, budget)
        }
    }
}

/// Plays `pairs` for as long as they are legal, and says which tiles they took.
fn replay(position: &mut Position, pairs: &[Pair]) -> Vec<Move> {
    let play = |&pair| position.move_of(pair).inspect(|&tiles| position.play(tiles));
    pairs.iter().map_while(play).collect()
}

#[cfg(test)]
mod tests {
    use std::mem::discriminant;

    use super::*;
    use crate::link::arrange::scattered;
    use crate::link::{Recipe, Shift, SpecialCounts, deal};
    use crate::{Seed, Size};

    /// Only large boards reach [`MoveLists`] otherwise.
    #[test]
    fn both_keepers_of_moves_give_the_same_verdicts() {
        let (random, mut lost) = (&mut Seed::new("keepers").random(), 0);
        for (n, shift) in (0..2600).zip(Shift::ALL.into_iter().cycle()) {
            let mut recipe = Recipe::new(Size::new(8, 6).unwrap(), 12 + n % 4);
            (recipe.rules.shift, recipe.rules.border) = (shift, n % 3 > 0);
            if n >= 1300 {
                recipe.shape = Recipe::new(Size::new(6, 5).unwrap(), 1).shape;
                recipe.kinds = 8;
                recipe.specials =
                    SpecialCounts { ice: n % 5, crates: n % 4, locks: n % 3, bombs: n % 2 };
            }
            let board = scattered(&deal(&recipe, Seed::new("keepers")).unwrap().board, random);
            let (position, budget) = (Position::new(&board), || Budget::millis(2000));
            let (by_sets, choices) = (solve(&board, &mut budget()), MoveLists::new(&position));
            let by_lists =
                Search::new(&board, position, choices).run(PlannedMoves(Vec::new()), &mut budget());
            assert_eq!(discriminant(&by_sets), discriminant(&by_lists), "{board}");
            lost += usize::from(by_sets == Verdict::Lost);
        }
        assert!(lost > 100, "only {lost} positions were lost");
    }
}
