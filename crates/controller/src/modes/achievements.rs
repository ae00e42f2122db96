//! What the results add up to: the best mark that each level, day or run has had.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::games::GameKind;

/// What a mode is told of a stored result.
pub(crate) struct Scored {
    pub game: GameKind,
    pub won: bool,
    pub stars: Option<u8>,
    pub is_calm: bool,
    pub stage: Option<usize>,
}

/// What a result counts for, such as 2 stars on one level of a pack.
pub(crate) struct Achievement {
    pub series: String,
    pub item: String,
    pub mark: usize,
}

/// By series and item: the best mark, and the name of the game that first earned it.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Achievements(BTreeMap<String, BTreeMap<String, (usize, String)>>);

impl Achievements {
    pub(crate) const NONE: &Self = &Self(BTreeMap::new());

    pub(crate) fn add(&mut self, Achievement { series, item, mark }: Achievement, game: &str) {
        let items = self.0.entry(series).or_default();
        if items.get(&item).is_none_or(|best| best.0 < mark) {
            items.insert(item, (mark, game.into()));
        }
    }

    pub(super) fn best(&self, series: &str, item: &str) -> Option<(usize, &str)> {
        self.0.get(series)?.get(item).map(|(mark, game)| (*mark, &**game))
    }

    pub(super) fn items(&self, series: &str) -> impl Iterator<Item = &str> + use<'_> {
        self.0.get(series).into_iter().flat_map(BTreeMap::keys).map(String::as_str)
    }

    pub(super) fn marks(&self, series: &str) -> impl Iterator<Item = usize> {
        self.0.get(series).into_iter().flat_map(BTreeMap::values).map(|best| best.0)
    }
}
