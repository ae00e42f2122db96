//! Lianliankan as a race: no countdown and no aid, and a stuck board shuffles itself after a wait.

use lianlian_core::{Cell, Seed, link};

use super::rules::{Initial, Move, Order, Rules};
use super::state::{Hint, Link};
use crate::api::BattleItem;
use crate::api::view::Face;
use crate::games::seam::{Battle, BotMove, Deal, Items, Race, TAP};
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

    /// It takes a bomb or a gift where it can, and else any pair that it sees, with no thought for
    /// what follows. It looks longer where there are few, and then a shuffle is welcome.
    fn computer_move(&self, at: Millis, draw: u32) -> Option<BotMove<Move>> {
        let left_of = |item| self.suffers(item, at).unwrap_or(0);
        let is_seen = |cell| left_of(BattleItem::Fog) == 0 || !self.is_under_fog(cell);
        let seen = self.pairs().iter().filter(|pair| is_seen(pair.0) && is_seen(pair.1));
        let seen = Vec::from_iter(seen.copied());
        let looks = |pairs: usize| (self.board.tiles() / (2 * pairs).max(1)).min(12) as Millis;
        let is_full = self.battle().is_some_and(Battle::is_full);
        let uses_shuffle = self.holds(BattleItem::Shuffle)
            && (is_full || self.is_stuck || looks(self.pairs().len()) >= 6);
        if uses_shuffle || self.is_stuck {
            let deal = link::shuffle(&self.board, Seed::new(&self.seed).nth(draw.into()));
            let own = deal.map(|deal| Move::shuffle(deal, !uses_shuffle));
            let (wait, thought) =
                if uses_shuffle { (0, TAP) } else { (self.shuffle_due()?.saturating_sub(at), 0) };
            if own.is_some() || self.is_stuck {
                return Some(BotMove { own: own?, wait, thought });
            }
        }
        let wait = left_of(BattleItem::Freeze);
        if let Some(Hint { pair, .. }) = self.hint {
            return Some(BotMove { own: Move::Remove { pair }, wait, thought: TAP });
        }
        // With nothing in sight, it waits for the fog to lift.
        let (pairs, wait) =
            if seen.is_empty() { (self.pairs(), left_of(BattleItem::Fog)) } else { (&*seen, wait) };
        let has = |is_meant: &dyn Fn(Cell) -> bool| {
            pairs.iter().find(|pair| is_meant(pair.0) || is_meant(pair.1))
        };
        let defusing = has(&|cell| self.board.special(cell).is_some_and(|it| it.fuse().is_some()));
        let earning = has(&|cell| self.gifts.contains(&cell));
        let pair = *defusing.or(earning).or(pairs.get(draw as usize % pairs.len().max(1)))?;
        if self.holds(BattleItem::Compass) {
            return Some(BotMove { own: Move::Compass { pair }, wait: 0, thought: TAP });
        }
        let search = |pairs| 1500 + 500 * looks(pairs);
        let thought = match self.battle().and_then(|battle| battle.effect(at)).map(|it| it.item) {
            // It has had the time to look.
            Some(BattleItem::Freeze) => TAP,
            Some(BattleItem::Fog) if !seen.is_empty() => {
                search(seen.len()).min(left_of(BattleItem::Fog) + search(self.pairs().len()))
            }
            Some(BattleItem::Mirror) => search(pairs.len()) + TAP,
            _ => search(pairs.len()),
        };
        Some(BotMove { own: Move::Remove { pair }, wait, thought })
    }
}
