//! The player's own packs of levels, and the shelf that keeps them.

use super::Session;
use crate::pack::{Pack, PackName};

impl Session {
    pub(crate) fn read_shelf(&mut self) {
        self.new_games.packs.set_shelf(self.cx.library.shelf());
    }

    /// A pack with the id of one of ours stands in for that only until the program ends.
    pub(crate) fn adopt_pack(&mut self, pack: Pack) -> PackName {
        let name = pack.name();
        if pack.game.built_in_pack().is_none_or(|ours| ours.id != pack.id) {
            self.cx.library.shelve(&pack.id, Some(&pack.text), self.cx.now);
            self.read_shelf();
        }
        self.new_games.packs.opened = Some(pack);
        name
    }

    pub(crate) fn remove_pack(&mut self, id: &str) {
        self.cx.library.shelve(id, None, self.cx.now);
        self.read_shelf();
    }
}
