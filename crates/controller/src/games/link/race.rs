//! Lianliankan as a race: no countdown and no aid, and a stuck board shuffles itself after a wait.

use lianlian_core::{Cell, Seed, link};

use super::rules::{Initial, Move, Order, Rules};
use super::state::Link;
use crate::api::view::Face;
use crate::games::seam::{BotMove, Deal, Race};
use crate::text::Millis;

impl Race for Link {
    fn race_order(rules: Rules) -> Order {
        Self::order(rules)
    }

    fn glimpse(&self, cell: Cell, _: f32) -> Face {
        match self.square(cell).face {
            Face::Tile(_) => Face::Covered,
            face => face,
        }
    }

    fn for_a_race(initial: Initial) -> Initial {
        let rules = Rules { time_limit: 0, hints: Some(0), shuffles: Some(0), ..initial.rules };
        Initial { rules, warn_dead_end: Some(false), ..initial }
    }

    /// It takes a bomb where it can, and else any pair, with no thought for what follows, and looks longer where there are few.
    fn computer_move(&self, at: Millis, draw: u32) -> Option<BotMove<Move>> {
        if let Some(due) = self.shuffle_due() {
            let deal = link::shuffle(&self.board, Seed::new(&self.seed).nth(draw.into()))?;
            let own = Move::shuffle(deal, true);
            return Some(BotMove { own, wait: due.saturating_sub(at), thought: 0 });
        }
        let pairs = self.pairs();
        let is_bomb = |cell| self.board.special(cell).is_some_and(|it| it.fuse().is_some());
        let defusing = pairs.iter().find(|pair| is_bomb(pair.0) || is_bomb(pair.1));
        let pair = *defusing.or(pairs.get(draw as usize % pairs.len().max(1)))?;
        let looks = (self.board.tiles() / (2 * pairs.len())).min(12) as Millis;
        Some(BotMove { own: Move::Remove { pair }, wait: 0, thought: 1500 + 500 * looks })
    }
}
