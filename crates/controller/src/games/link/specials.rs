//! What a Link game says and shows of its special tiles.

use lianlian_core::Cell;
use lianlian_core::link::{Hindrance, Pair, Special, SpecialChanges};

use super::state::Link;
use crate::api::Cue;
use crate::api::view::SHORT_FUSE;
use crate::say;
use crate::text::Phrase;

/// The rule of this sort of special, in a sentence.
pub(super) fn rule(special: Special) -> Phrase {
    Phrase::named("special-rule", if special == Special::Key { "lock" } else { special.name() })
}

impl Link {
    /// Why the tile at `cell` cannot be picked, or why that is no tile.
    pub(super) fn hindrance(&self, cell: Cell) -> Option<Phrase> {
        match self.board.hindrance(cell) {
            Some(Hindrance::Frozen) => Some(say!("special.frozen")),
            Some(Hindrance::Locked) => Some(say!("special.locked")),
            Some(Hindrance::BurntOut { .. }) => self.burnt_out(),
            None => {
                (self.board.special(cell) == Some(Special::Crate)).then(|| rule(Special::Crate))
            }
        }
    }

    pub(super) fn burnt_out(&self) -> Option<Phrase> {
        let cell = self.board.burnt_out()?;
        Some(say!("special.burnt-out").or_named(say!("special.burnt-out-at", cell)))
    }

    pub(super) fn fuse_warning(&self) -> Option<Phrase> {
        let bombs = self.board.specials().into_iter();
        let (pairs, cell) =
            bombs.filter_map(|it| Some((u32::from(it.special.fuse()?), it.cell))).min()?;
        (pairs <= u32::from(SHORT_FUSE)).then(|| {
            say!("special.short-fuse", pairs).or_named(say!("special.short-fuse-at", pairs, cell))
        })
    }

    /// The rules of the specials on the board. More than two would crowd it, so those are only named.
    pub(super) fn special_rules(&self) -> Option<Phrase> {
        let mut rules = Vec::new();
        for rule in self.board.specials().into_iter().map(|it| rule(it.special)) {
            rules.extend((!rules.contains(&rule)).then_some(rule));
        }
        if rules.len() > 2 {
            Some(say!("special.many"))
        } else {
            rules.into_iter().reduce(Phrase::then)
        }
    }

    /// The rule that removing `pair` would show, if any.
    pub(super) fn special_lesson(&self, pair: Pair) -> Option<Phrase> {
        let SpecialChanges { thawed, broken, taken, .. } =
            self.board.clone().remove(pair).ok()?.specials;
        let bomb =
            self.board.specials().into_iter().map(|it| it.special).find(|it| it.fuse().is_some());
        let shown = [
            (!thawed.is_empty()).then_some(Special::Ice),
            (!broken.is_empty()).then_some(Special::Crate),
            taken.first().map(|it| it.special),
            bomb,
        ];
        shown.into_iter().flatten().next().map(rule)
    }

    /// For a removal that has just been made.
    pub(super) fn special_cues(&self, changes: &SpecialChanges) -> Vec<Cue> {
        let defused = changes.taken.iter().filter(|it| it.special.fuse().is_some());
        let gone = [
            (Special::Ice, changes.thawed.clone()),
            (Special::Crate, changes.broken.clone()),
            (Special::Lock, changes.unlocked.clone()),
            (Special::Bomb { fuse: 0 }, defused.map(|it| it.cell).collect()),
        ];
        let gone = gone.into_iter().filter(|(_, cells)| !cells.is_empty());
        let cues = gone.map(|(special, cells)| Cue::SpecialGone(special, cells));
        cues.chain(self.board.burnt_out().map(Cue::Exploded)).collect()
    }
}
