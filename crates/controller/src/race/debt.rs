//! The time that a racer should have been frozen for, and was not. The finish waits for as long.
//!
//! A client dates its own entries, and one that is cut off may play on. So it could leave a freeze
//! untaken, date it back, or put it off until it has a shield. Only when things arrive is beyond its say.

use crate::api::BattleItem;
use crate::games::seam::{Attack, Battle, BattleAct};
use crate::text::Millis;

/// What happens no longer than this after an attack was due may have crossed it on the way.
const IN_FLIGHT: Millis = 1000;

#[derive(Default)]
pub(super) struct Debt {
    last_pair: Millis,
    last_shield: Millis,
    /// How long the wait for the next pair should be at least.
    frozen: Millis,
    owed: Millis,
}

/// The time that `attack` costs one who has not taken it by `now`.
fn missed(attack: &Attack, now: Millis) -> Millis {
    let is_missed = attack.item == BattleItem::Freeze && attack.at + IN_FLIGHT < now;
    if is_missed { attack.item.lasts() } else { 0 }
}

impl Debt {
    /// `next` was the first incoming attack before `act`.
    pub(super) fn note(&mut self, act: BattleAct, next: Option<Attack>, now: Millis) {
        match (act, next) {
            (BattleAct::Gain { item: BattleItem::Shield }, _) => self.last_shield = now,
            (BattleAct::Hit { blocked: true }, Some(attack)) => {
                self.owed += missed(&attack, self.last_shield)
            }
            (BattleAct::Hit { .. }, Some(attack)) => self.frozen += missed(&attack, Millis::MAX),
            _ => {}
        }
    }

    pub(super) fn note_pair(&mut self, now: Millis) {
        let waited = now.saturating_sub(std::mem::replace(&mut self.last_pair, now));
        self.owed += std::mem::take(&mut self.frozen).saturating_sub(waited);
    }

    /// For a finish that arrives `now`.
    pub(super) fn total(&self, battle: &Battle, now: Millis) -> Millis {
        let mut shield = battle.holds(BattleItem::Shield).then_some(self.last_shield);
        let untaken = battle.incoming.iter().map(|it| missed(it, shield.take().unwrap_or(now)));
        self.owed + untaken.sum::<Millis>()
    }
}
