//! Lianliankan with items: the gifts and streaks that earn them, and what they do to a board.

use lianlian_core::link::{Pair, Removal};
use lianlian_core::{Cell, Seed};

use super::rules::Move;
use super::state::{Awaited, Hint, Link};
use crate::api::{BattleItem, Cue};
use crate::games::seam::{Act, Battle, BattleAct, Items, Reply, Standing, Status};
use crate::say;
use crate::text::{Millis, Phrase};

/// So many pairs in a row earn an item.
const STREAK: u32 = 15;
/// A board has this many gifts, unless they would be more pairs apart than `GIFT_SPACING` allows.
const GIFTS: usize = 4;
const GIFT_SPACING: (usize, usize) = (3, 12);

impl Items for Link {
    fn earning() -> Phrase {
        say!("battle.earning", streak = STREAK)
    }

    fn battle(&self) -> Option<&Battle> {
        self.battle.as_deref()
    }

    /// Patches of four, as on a chessboard. They do not drift, so they need no motion and can be read aloud.
    fn is_under_fog(&self, cell: Cell) -> bool {
        (cell.row / 2 + cell.col / 2).is_multiple_of(2)
    }
}

impl Link {
    pub(super) fn suffers(&self, item: BattleItem, at: Millis) -> Option<Millis> {
        let attack = self.battle()?.effect(at).filter(|attack| attack.item == item)?;
        Some(attack.ends() - at)
    }

    pub(super) fn is_frozen(&self, at: Millis) -> bool {
        self.suffers(BattleItem::Freeze, at).is_some()
    }

    pub(super) fn holds(&self, item: BattleItem) -> bool {
        self.battle().is_some_and(|battle| battle.holds(item))
    }

    pub(super) fn use_item(&mut self, item: BattleItem, on: usize) -> Reply<Move> {
        match item {
            _ if !self.holds(item) => Reply::refuse(say!("battle.not-held", item = item.label())),
            BattleItem::Shield => Reply::refuse_gently(item.told("item-about")),
            BattleItem::Compass if self.hint.is_some() => {
                Reply::refuse_gently(say!("battle.compass-on-show"))
            }
            BattleItem::Compass if self.standing() == Standing::Stuck => Reply::refuse_silently(),
            BattleItem::Compass => self.wait_for(Awaited::Compass),
            BattleItem::Shuffle => self.wait_for(Awaited::Shuffle),
            _ => Reply::act(Act::Battle(BattleAct::Attack { item, on })),
        }
    }

    pub(super) fn point_compass(&mut self, pair: Pair) -> Option<Vec<Cue>> {
        self.battle.as_mut().filter(|_| self.board.can_link(pair))?.spend(BattleItem::Compass)?;
        (self.hint, self.selected, self.awaited) =
            (Some(Hint { pair, certain: false, is_nudge: false }), None, None);
        Some(vec![Cue::Selected(pair.0)])
    }

    pub(super) fn apply_to_battle(&mut self, act: BattleAct, at: Millis) -> Option<Vec<Cue>> {
        let is_over = self.standing().is_over();
        let cues = self.battle.as_mut().filter(|_| !is_over)?.apply(act, at)?;
        // Being frozen is enough: it does not cost the streak too.
        if let Some(millis) = self.suffers(BattleItem::Freeze, at)
            && act == (BattleAct::Hit { blocked: false })
        {
            self.score.prolong_streak(&self.initial.rules.scoring, millis, at);
        }
        Some(cues)
    }

    /// Counts what `removal` has earned as the pair that makes a `streak`, and moves the gifts along.
    pub(super) fn earn_items(&mut self, removal: &Removal, streak: u32, at: Millis) {
        let Some(battle) = &mut self.battle else { return };
        let Pair(first, second) = removal.pair;
        let taken = self.gifts.extract_if(.., |gift| [first, second].contains(gift)).count();
        battle.earn(taken + usize::from(streak.is_multiple_of(STREAK)), at);
        for gift in &mut self.gifts {
            *gift =
                removal.slides.iter().find(|slide| slide.from == *gift).map_or(*gift, |it| it.to);
        }
    }

    /// Gifts come at an even pace, each on a tile that can be linked just then.
    pub(super) fn lay_gifts(&mut self) {
        if self.battle.is_none() {
            return;
        }
        let whole =
            self.initial.board.iter().filter(|(_, square)| square.kind().is_some()).count() / 2;
        let spacing = (whole / GIFTS).clamp(GIFT_SPACING.0, GIFT_SPACING.1);
        let due = ((whole - self.left()) / spacing + 1).min((whole / spacing).max(1));
        while self.gifts_laid < due {
            let is_free = |cell: &Cell| {
                self.pairs().iter().any(|pair| pair.0 == *cell || pair.1 == *cell)
                    && self.board.special(*cell).is_none()
                    && !self.gifts.contains(cell)
            };
            let free = Vec::from_iter(self.size().cells().filter(is_free));
            if free.is_empty() {
                return;
            }
            let draw = Seed::new(&self.seed).nth(self.gifts_laid as u64).below(free.len());
            self.gifts.push(free[draw]);
            self.gifts_laid += 1;
        }
    }
}
