//! Keeping a game's file in step with its journal, whatever the disk does.

use serde::Serialize;

use crate::{GameFile, Phrase, Shelf, journal};

pub(crate) struct Saved {
    pub name: String,
    file: Box<dyn GameFile>,
    shelf: Shelf,
    /// The whole journal, so that a write that failed can be made up for by the next.
    content: Vec<u8>,
    /// How much of `content` the file is known to hold.
    kept: usize,
}

impl Saved {
    /// `content` is the sound part of what the file holds.
    pub(super) fn new(
        name: String,
        file: Box<dyn GameFile>,
        shelf: Shelf,
        content: Vec<u8>,
    ) -> Self {
        Self { name, file, shelf, kept: content.len(), content }
    }

    pub(crate) fn content(&self) -> &[u8] {
        &self.content
    }

    pub(super) fn push(&mut self, line: &impl Serialize) {
        if self.content.last().is_some_and(|&end| end != b'\n') {
            self.content.push(b'\n');
        }
        self.content.extend(journal::to_line(line));
    }

    pub(super) fn flush(&mut self) -> Result<(), Phrase> {
        if self.kept < self.content.len() {
            self.file.save(&self.content, self.kept)?;
            self.kept = self.content.len();
        }
        Ok(())
    }

    pub(super) fn shelve(&mut self, shelf: Shelf) -> Result<(), Phrase> {
        if self.shelf != shelf {
            self.file.shelve(shelf)?;
            self.shelf = shelf;
        }
        Ok(())
    }

    pub(super) fn delete(self) -> Result<(), Phrase> {
        self.file.delete()
    }
}
