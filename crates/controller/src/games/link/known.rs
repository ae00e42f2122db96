//! What the solver has found out about one position.

use std::sync::Arc;

use lianlian_core::link::Pair;

#[derive(Clone)]
pub(super) enum Known {
    Unasked,
    /// `solution[from..]` clears the board. Positions along one solution share it.
    Winnable {
        solution: Arc<[Pair]>,
        from: usize,
    },
    Lost,
    Undecided,
}

impl Known {
    pub(super) fn winnable(solution: &[Pair]) -> Self {
        Self::Winnable { solution: solution.into(), from: 0 }
    }

    pub(super) fn solution(&self) -> Option<&[Pair]> {
        match self {
            Self::Winnable { solution, from } => Some(&solution[*from..]),
            _ => None,
        }
    }

    /// What follows from this for the position after `pair`.
    pub(super) fn after(&self, pair: Pair) -> Self {
        match self {
            Self::Winnable { solution, from }
                if [pair, Pair(pair.1, pair.0)].contains(&solution[*from]) =>
            {
                Self::Winnable { solution: Arc::clone(solution), from: from + 1 }
            }
            Self::Lost => Self::Lost,
            _ => Self::Unasked,
        }
    }
}
