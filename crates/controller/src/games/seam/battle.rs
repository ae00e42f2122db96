//! One player's part in an item battle: the items held, and the attacks that come and go.
//!
//! An attack is three entries. Its user enters `attack`. The referee enters `incoming` in the
//! victim's journal, which changes nothing that a move depends on. The victim then enters `hit`
//! among their own moves, so no move that was made meanwhile has to be taken back.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::api::{Action, BattleItem, Cue};
use crate::text::Millis;

/// After an effect, the next one waits for so long.
pub(crate) const REST: Millis = 5000;

/// Seats are those of the journal or the room that the entry is in.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub(crate) enum BattleAct {
    /// The referee gives an item that was earned.
    Gain {
        item: BattleItem,
    },
    Attack {
        item: BattleItem,
        on: usize,
    },
    /// The referee passes an attack on, to land at `due` or as soon after as it can.
    Incoming {
        item: BattleItem,
        from: usize,
        due: Millis,
    },
    /// The first incoming attack lands. A shield that is still on its way cannot block it, so the
    /// entry says whether one did.
    Hit {
        blocked: bool,
    },
}

impl BattleAct {
    pub(crate) fn is_referees(self) -> bool {
        matches!(self, Self::Gain { .. } | Self::Incoming { .. })
    }

    pub(crate) fn reseated(mut self, seat: impl Fn(usize) -> usize) -> Self {
        if let Self::Attack { on: other, .. } | Self::Incoming { from: other, .. } = &mut self {
            *other = seat(*other);
        }
        self
    }
}

/// An item that passes between the player and an `other` seat.
#[derive(Clone, Copy)]
pub(crate) struct Attack {
    pub item: BattleItem,
    pub other: usize,
    pub at: Millis,
}

impl Attack {
    pub(crate) fn ends(self) -> Millis {
        self.at.saturating_add(self.item.lasts())
    }
}

#[derive(Clone, Default)]
pub(crate) struct Battle {
    /// An item keeps its place, so that a button never changes under a finger.
    pub held: [Option<BattleItem>; Action::ITEMS.len()],
    /// How many items have been earned by play.
    pub earned: usize,
    /// Attacks that have yet to land, each with when it is due.
    pub incoming: VecDeque<Attack>,
    /// When a further attack could be due.
    pub open_from: Millis,
    /// The latest of each, which are news for a while.
    pub suffered: Option<Attack>,
    pub blocked: Option<Attack>,
    pub sent: Option<Attack>,
    /// With no item, there was no room for it.
    pub gained: Option<(Option<BattleItem>, Millis)>,
}

impl Battle {
    pub(crate) fn items(&self) -> impl Iterator<Item = BattleItem> {
        self.held.into_iter().flatten()
    }

    pub(crate) fn holds(&self, item: BattleItem) -> bool {
        self.held.contains(&Some(item))
    }

    pub(crate) fn is_full(&self) -> bool {
        !self.held.contains(&None)
    }

    pub(crate) fn earn(&mut self, count: usize, at: Millis) {
        self.earned += count;
        if count > 0 && self.is_full() {
            self.gained = Some((None, at));
        }
    }

    pub(crate) fn spend(&mut self, item: BattleItem) -> Option<()> {
        *self.held.iter_mut().find(|held| **held == Some(item))? = None;
        Some(())
    }

    /// The attack that is in force.
    pub(crate) fn effect(&self, at: Millis) -> Option<Attack> {
        self.suffered.filter(|attack| at < attack.ends())
    }

    /// When the next attack lands, and the entry that says so.
    pub(crate) fn next_hit(&self) -> Option<(Millis, BattleAct)> {
        let rested = self.suffered.map_or(0, |last| last.ends().saturating_add(REST));
        let hit = BattleAct::Hit { blocked: self.holds(BattleItem::Shield) };
        Some((self.incoming.front()?.at.max(rested), hit))
    }

    /// Gives `None` and changes nothing if the rules forbid `act`. The cue has the player in seat 0.
    pub(crate) fn apply(&mut self, act: BattleAct, at: Millis) -> Option<Vec<Cue>> {
        let cue = match act {
            BattleAct::Gain { item } => {
                let place = self.held.iter().position(Option::is_none)?;
                (self.held[place], self.gained) = (Some(item), Some((Some(item), at)));
                Some(Cue::Gained(place))
            }
            BattleAct::Attack { item, on } if item.is_attack() => {
                self.spend(item)?;
                self.sent = Some(Attack { item, other: on, at });
                Some(Cue::Attacked { item, from: 0, on })
            }
            BattleAct::Incoming { item, from, due } if item.is_attack() => {
                let attack = Attack { item, other: from, at: due };
                self.open_from = attack.ends().saturating_add(REST);
                self.incoming.push_back(attack);
                None
            }
            BattleAct::Hit { blocked } if self.next_hit()?.0 <= at => {
                if blocked {
                    self.spend(BattleItem::Shield)?;
                }
                let attack = Attack { at, ..self.incoming.pop_front()? };
                *(if blocked { &mut self.blocked } else { &mut self.suffered }) = Some(attack);
                Some(Cue::Hit { item: attack.item, from: attack.other, on: 0, is_blocked: blocked })
            }
            _ => return None,
        };
        Some(Vec::from_iter(cue))
    }
}
