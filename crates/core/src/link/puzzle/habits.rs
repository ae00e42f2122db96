//! Ways to choose a pair without thinking ahead, which a puzzle should defeat.

use super::survey::legal_moves;
use crate::Budget;
use crate::link::position::{Move, Position};
use crate::link::spot::steps;

/// Where a habit likes several pairs as well, it takes the first in reading order.
#[derive(Clone, Copy)]
pub(super) enum Habit {
    /// The pair with the fewest steps between its tiles.
    Nearest,
    /// The last two of a kind, or else the nearest.
    LastTwo,
    /// A bomb or a key, or else as `LastTwo`.
    Urgent,
    /// The first pair in reading order.
    First,
    /// The last.
    Last,
    /// The pair with the most steps between its tiles.
    Farthest,
    /// The pair that leaves the most pairs to choose from.
    Roomiest,
}

impl Habit {
    /// Those that come most naturally are first.
    pub(super) const ALL: [Self; 7] = [
        Self::Nearest,
        Self::LastTwo,
        Self::Urgent,
        Self::First,
        Self::Last,
        Self::Farthest,
        Self::Roomiest,
    ];

    /// Whether it clears `position`, which has no move played and is left so. It counts its
    /// `work`, but is too short to stop for it.
    pub(super) fn wins(self, position: &mut Position, work: &mut Budget) -> bool {
        let mut moves = Vec::new();
        loop {
            work.spend(legal_moves(position, &mut moves) + position.take_work());
            let Some(tiles) = moves.drain(..).min_by_key(|&it| self.dislike(position, it)) else {
                break;
            };
            position.play(tiles);
        }
        let is_cleared = position.left() == 0;
        while position.undo().is_some() {}
        is_cleared
    }

    /// The habit takes the move for which this is least.
    #[inline(never)]
    fn dislike(self, position: &mut Position, tiles: Move) -> (i32, u32) {
        let [a, b] = tiles.map(|tile| position.spot(tile).cell());
        let order = u32::from_be_bytes({
            let (a, b) = (a.min(b), a.max(b));
            [a.row, a.col, b.row, b.col]
        });
        let apart = steps(a, b) as i32;
        let last_two = apart - 100 * i32::from(position.mates(tiles[0]).count() == 1);
        let dislike = match self {
            Self::Nearest => apart,
            Self::LastTwo => last_two,
            Self::Urgent => {
                let keys = position.obstacles().map_or(&[][..], |it| it.keys());
                let is_urgent = position.bombs().any(|(bomb, _)| tiles.contains(&bomb))
                    || keys.iter().any(|key| tiles.contains(key));
                last_two - 1000 * i32::from(is_urgent)
            }
            Self::First => 0,
            Self::Last => return (0, !order),
            Self::Farthest => -apart,
            Self::Roomiest => {
                let mut moves = Vec::new();
                position.play(tiles);
                legal_moves(position, &mut moves);
                position.undo();
                -(moves.len() as i32)
            }
        };
        (dislike, order)
    }
}
