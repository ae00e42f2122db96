//! All the packs that can be played: ours, the one that was just opened, and those on the shelf.

use std::cell::OnceCell;
use std::path::Path;

use super::{Pack, endless};
use crate::games::GameKind;
use crate::say;
use crate::text::Phrase;

#[derive(Clone)]
pub(crate) struct PackName {
    pub game: GameKind,
    pub id: String,
}

impl PackName {
    pub(crate) fn built_in(game: GameKind) -> Self {
        Self { game, id: game.built_in_pack().map_or("", |pack| pack.id).into() }
    }

    pub(crate) fn puzzles(game: GameKind) -> Self {
        Self { game, id: format!("lianlian-puzzles-{}", game.name()) }
    }
}

/// Each is read when first needed.
#[derive(Default)]
pub(crate) struct Packs {
    pub opened: Option<Pack>,
    shelf: Vec<Shelved>,
    built_in: [OnceCell<Result<Pack, Phrase>>; GameKind::ALL.len()],
    puzzles: [OnceCell<Pack>; GameKind::ALL.len()],
}

struct Shelved {
    id: String,
    text: String,
    pack: OnceCell<Option<Pack>>,
}

impl Shelved {
    /// It was proved when it was first opened.
    fn read(&self) -> Option<&Pack> {
        self.pack.get_or_init(|| Pack::read(&self.text, Path::new(&self.id)).ok()).as_ref()
    }
}

impl Packs {
    /// From each pack's id and file.
    pub(crate) fn set_shelf(&mut self, files: Vec<(String, String)>) {
        let shelved = |(id, text)| Shelved { id, text, pack: OnceCell::new() };
        self.shelf = files.into_iter().map(shelved).collect();
    }

    pub(crate) fn has_shelf(&self) -> bool {
        !self.shelf.is_empty()
    }

    pub(crate) fn shelved(&self) -> impl Iterator<Item = &Pack> {
        self.shelf.iter().filter_map(Shelved::read)
    }

    pub(crate) fn get(&self, PackName { game, id }: &PackName) -> Result<&Pack, Phrase> {
        let is_meant = |pack: &&Pack| pack.game == *game && pack.id == *id;
        let puzzles = PackName::puzzles(*game);
        if puzzles.id == *id {
            Ok(self.puzzles[*game as usize].get_or_init(|| endless::puzzles(puzzles)))
        } else if let Some(opened) = self.opened.as_ref().filter(is_meant) {
            Ok(opened)
        } else if PackName::built_in(*game).id == *id {
            let read = self.built_in[*game as usize].get_or_init(|| Pack::built_in(*game));
            read.as_ref().map_err(Phrase::clone)
        } else {
            let shelved = self.shelf.iter().find(|shelved| shelved.id == *id);
            shelved.and_then(Shelved::read).filter(is_meant).ok_or(say!("packs.missing", id))
        }
    }
}
