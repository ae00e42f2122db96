//! Every click of a game, counted as the ranking sites do.

use std::collections::HashSet;

use lianlian_core::Cell;
use lianlian_core::mines::replay::{Clicks, Figures};
use lianlian_core::mines::{Change, Field};

use super::rules::{Click, Move};
use crate::text::Millis;

impl Click {
    fn add_to(self, clicks: &mut Clicks) {
        *match self {
            Self::Left => &mut clicks.left,
            Self::Right => &mut clicks.right,
            Self::Double => &mut clicks.double,
        } += 1;
    }
}

/// An undo takes no click back.
#[derive(Clone, Default)]
pub(super) struct Counter {
    all: Clicks,
    /// Flags are counted apart, since they may come before the mines are laid.
    effective: Clicks,
    ever_flagged: HashSet<Cell>,
}

impl Counter {
    pub(super) fn count(&mut self, made: &Move, change: &Change) {
        let click = match *made {
            Move::Miss { click, .. } => click,
            Move::Chord { .. } => Click::Double,
            Move::Flag { .. } | Move::Question { .. } | Move::Unmark { .. } => Click::Right,
            _ => Click::Left,
        };
        click.add_to(&mut self.all);
        if let Move::Flag { cell } = *made {
            self.ever_flagged.insert(cell);
        } else if !change.opened().is_empty() {
            click.add_to(&mut self.effective);
        }
    }

    /// `bbbv` is the whole layout's.
    pub(super) fn figures(&self, field: &Field, bbbv: usize, at: Millis) -> Figures {
        let is_mine = |cell: &&Cell| field.layout().is_some_and(|layout| layout.is_mine(**cell));
        let mut effective = self.effective;
        effective.right = self.ever_flagged.iter().filter(is_mine).count();
        Figures::new(at, bbbv, field.opened_bbbv(), self.all, effective)
    }
}
