//! The levels and chapters that follow a pack's last, where its game has them. A ladder of puzzles
//! is a pack that has only these.

use super::{Chapter, Level, Pack, PackName, Proof};
use crate::api::Scenery;
use crate::games::seam::PuzzleId;
use crate::say;
use crate::text::{Language, Localized, Phrase};

/// At a level a minute, it is two years of play without sleep.
pub const LAST_LEVEL: usize = 1_000_000;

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

/// From which puzzle on each name in the catalogues' `puzzle-grade` holds.
const GRADES: [(usize, &str); 4] = [(1, "gentle"), (10, "tricky"), (40, "hard"), (100, "fiendish")];

/// All of it is open, so that a puzzle can be skipped.
pub(super) fn puzzles(PackName { game, id }: PackName) -> Pack {
    Pack {
        id,
        game,
        is_open: true,
        title: in_both(Phrase::named("menu", &format!("puzzles-{}", game.name()))),
        levels: Vec::new(),
        proof: Proof::Trusted,
        is_endless: true,
        is_puzzles: true,
        text: String::new(),
    }
}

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
    let (title, order) = if pack.is_puzzles {
        let (_, grade) = GRADES.iter().rfind(|(from, _)| *from <= number)?;
        (
            Phrase::named("puzzle-grade", grade),
            pack.game.puzzle_order(PuzzleId::Number(number as u32)).ok()?,
        )
    } else {
        pack.game.endless(beyond(pack, number))?
    };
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
    let first = index * CHAPTER_LENGTH + 1;
    let title = match pack.is_puzzles {
        true => say!("puzzle.chapter", first, last = first + CHAPTER_LENGTH - 1),
        false => say!("levels.journey", number = index + 1),
    };
    Chapter {
        title: in_both(title),
        scenery: SCENERIES[index % SCENERIES.len()],
        tiles: Some(TILES[index % TILES.len()].into()),
    }
}
