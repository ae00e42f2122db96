//! Finding the move that lost a game.

use lianlian_core::link::Pair;

use super::known::Known;
use super::state::{Link, Undoable};

/// Where a lost game went wrong.
pub(super) enum Blame {
    /// The position after this many steps must be looked at first.
    Tracing(usize),
    /// The position after `depth` steps is the last known to be winnable. If `sure`, the next is lost.
    After { depth: usize, sure: bool },
    /// No position is known to have been winnable.
    Nothing,
}

impl Link {
    /// The last position known to be winnable, up to `depth`. Every shuffle makes one.
    pub(super) fn last_winnable(&self, depth: usize) -> Option<usize> {
        self.known[..=depth].iter().rposition(|known| known.solution().is_some())
    }

    /// Bisects between the last winnable position and the first that is not known to be.
    pub(super) fn blame(&self) -> Blame {
        let Some(depth) = self.last_winnable(self.done.len()) else {
            return if let Known::Unasked = self.known[0] {
                Blame::Tracing(0)
            } else {
                Blame::Nothing
            };
        };
        match self.known[depth + 1..]
            .iter()
            .take_while(|known| matches!(known, Known::Unasked))
            .count()
        {
            0 => {
                Blame::After { depth, sure: matches!(self.known.get(depth + 1), Some(Known::Lost)) }
            }
            unasked => Blame::Tracing(depth + unasked.div_ceil(2)),
        }
    }

    pub(super) fn pair_at(&self, depth: usize) -> Option<Pair> {
        match self.done.get(depth)? {
            Undoable::Pair { removal, .. } => Some(removal.pair),
            Undoable::Shuffle { .. } => None,
        }
    }

    /// The pair that the player just took back, if it is proved to lose from here.
    pub(super) fn losing_pair(&self) -> Option<Pair> {
        match (self.verdict(), self.undone.last()?) {
            (Known::Winnable { .. }, (Undoable::Pair { removal, .. }, Known::Lost)) => {
                Some(removal.pair)
            }
            _ => None,
        }
    }
}
