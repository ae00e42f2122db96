//! The levels and chapters that follow a pack's last, where its game has them.

use super::{Chapter, Level, Pack};
use crate::api::Scenery;
use crate::say;
use crate::text::{Language, Localized, Phrase};

/// At a level a minute, it is two years of play without sleep.
pub(super) const LAST: usize = 1_000_000;

pub(crate) const CHAPTER_LENGTH: usize = 8;

const SCENERIES: [Scenery; 6] = [
    Scenery::Bamboo,
    Scenery::Hills,
    Scenery::River,
    Scenery::Meadow,
    Scenery::Summit,
    Scenery::Town,
];
const TILES: [&str; 5] = ["animals", "food", "mahjong", "pictures", "chinese"];

fn in_both(words: Phrase) -> Localized {
    Localized::Each {
        en: words.in_language(Language::English),
        zh: words.in_language(Language::Chinese),
    }
}

fn beyond(pack: &Pack, number: usize) -> usize {
    number - pack.levels.len() - 1
}

pub(super) fn level(pack: &Pack, number: usize) -> Option<Level> {
    let (title, order) = pack.game.endless(beyond(pack, number))?;
    Some(Level {
        id: pack.level_id(number),
        title: in_both(title),
        intro: None,
        lesson: false,
        chapter: None,
        is_open: false,
        order,
        seed: Some(format!("level {number}")),
        place: None,
    })
}

pub(super) fn chapter(pack: &Pack, number: usize) -> Chapter {
    let index = beyond(pack, number) / CHAPTER_LENGTH;
    Chapter {
        title: in_both(say!("levels.journey", number = index + 1)),
        scenery: SCENERIES[index % SCENERIES.len()],
        tiles: Some(TILES[index % TILES.len()].into()),
    }
}
