//! Keeping a game's file in step with its journal, whatever the disk does.

use crate::api::{GAME_LIMIT, GameFile, Shelf, Store};
use crate::formats::identity::GameName;
use crate::formats::merge::{GameCopy, Merger};
use crate::formats::records::Record;
use crate::text::Phrase;

const LIMIT: usize = (GAME_LIMIT as usize) << 20;
/// Long entries, which are shuffles, stop well before the limit, so that the game can be finished.
const LIMIT_FOR_LONG: usize = 32 << 20;
const LONG: usize = 200;

pub(crate) struct GameLog {
    pub name: String,
    file: Box<dyn GameFile>,
    /// Where the file is.
    shelf: Shelf,
    /// Where it belongs.
    pub(super) destination: Shelf,
    /// The whole journal, so that a write that failed can be made up for by the next.
    content: Vec<u8>,
    /// How much of `content` the file is known to hold.
    kept: usize,
}

impl GameLog {
    /// `content` is the sound part of what the file holds.
    pub(crate) fn new(
        name: String,
        file: Box<dyn GameFile>,
        shelf: Shelf,
        content: Vec<u8>,
    ) -> Self {
        Self { name, file, shelf, destination: shelf, kept: content.len(), content }
    }

    pub(crate) fn content(&self) -> &[u8] {
        &self.content
    }

    pub(super) fn shelf(&self) -> Shelf {
        self.shelf
    }

    /// Whether the file could still be read with `line` in it.
    pub(super) fn has_room_for(&self, line: &[u8]) -> bool {
        self.content.len() + line.len() < if line.len() > LONG { LIMIT_FOR_LONG } else { LIMIT }
    }

    pub(super) fn push(&mut self, line: &[u8]) {
        // Doubling a huge journal could take more memory than reading it did.
        if self.content.capacity() <= self.content.len() + line.len() {
            self.content.reserve_exact(line.len() + self.content.len().min(1 << 20));
        }
        if self.content.last().is_some_and(|&end| end != b'\n') {
            self.content.push(b'\n');
        }
        self.content.extend(line);
    }

    pub(super) fn is_saved(&self) -> bool {
        self.kept == self.content.len() && self.shelf == self.destination
    }

    /// If another tab has changed the file, merges this copy and its `results` into the store. The
    /// game may have another name afterwards.
    pub(super) fn merge_if_stale(
        &mut self,
        store: &dyn Store,
        results: &mut Vec<Record>,
    ) -> Result<(), Phrase> {
        if self.is_saved() || !self.file.is_stale() {
            return Ok(());
        }
        let (mut merger, stem) = (Merger::new(store), GameName::parse(&self.name).stem.to_owned());
        let is_own = |result: &Record| GameName::parse(&result.id).stem == stem;
        let own = results.iter().filter(|result| is_own(result)).cloned().collect();
        let copy = GameCopy::new(self.name.clone(), Shelf::Unfinished, self.content.clone());
        let merged = merger.merge(store, &stem, vec![copy], own)?;
        merger.flush(store)?;
        results.retain(|result| !is_own(result));
        self.name = merged.names.into_iter().next().unwrap_or(stem);
        (self.kept, self.shelf) = (self.content.len(), self.destination);
        // Where the other tab has all these moves, the file stays its own, and this one stale.
        if let Ok((file, content)) = store.claim(Shelf::Unfinished, &self.name)
            && content == self.content
        {
            (self.file, self.shelf) = (file, Shelf::Unfinished);
        }
        Ok(())
    }

    /// Writes what is missing. A game returns to the unfinished shelf first and leaves it last, so
    /// wherever a kill falls it is there to be resumed, which makes up what was not yet written.
    pub(super) fn write(&mut self) -> Result<(), Phrase> {
        if self.destination == Shelf::Unfinished {
            self.shelve()?;
        }
        if self.kept < self.content.len() {
            self.file.save(&self.content, self.kept)?;
            self.kept = self.content.len();
        }
        Ok(())
    }

    /// Moves a file that is up to date to where it belongs.
    pub(super) fn put_away(&mut self) -> Result<(), Phrase> {
        if self.kept == self.content.len() { self.shelve() } else { Ok(()) }
    }

    fn shelve(&mut self) -> Result<(), Phrase> {
        if self.shelf != self.destination {
            self.file.shelve(self.destination)?;
            self.shelf = self.destination;
        }
        Ok(())
    }

    pub(crate) fn delete(self) -> Result<(), Phrase> {
        if self.file.is_stale() { Ok(()) } else { self.file.delete() }
    }
}
