//! Where games, scores and settings are kept. The host supplies files; the default is memory.

use std::cell::RefCell;
use std::rc::Rc;

use crate::{Phrase, say};

/// A place in a [`Store`] that holds named files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shelf {
    /// Games that can be resumed. They stand apart so that start-up need not look at the rest.
    Unfinished,
    /// Games that were won or lost.
    Finished,
    /// Results.
    Scores,
}

impl Shelf {
    /// Its name, fit for a folder.
    pub fn name(self) -> &'static str {
        match self {
            Self::Unfinished => "unfinished",
            Self::Finished => "finished",
            Self::Scores => "scores",
        }
    }
}

/// Storage for bytes. The controller alone knows what they mean.
pub trait Store {
    /// The names on `shelf`, the most recently written first.
    fn list(&self, shelf: Shelf) -> Vec<String>;
    /// Whether `shelf` holds nothing.
    fn is_empty(&self, shelf: Shelf) -> bool;
    /// What to call a file in a message.
    fn locate(&self, shelf: Shelf, name: &str) -> String;
    /// A file's content.
    fn read(&self, shelf: Shelf, name: &str) -> Result<Vec<u8>, Phrase>;
    /// A new file among the unfinished games. It comes to exist when it is first saved.
    fn create(&self, name: &str) -> Box<dyn GameFile>;
    /// Takes a game's file for this program alone, until it is dropped, and reads it.
    fn claim(&self, shelf: Shelf, name: &str) -> Result<(Box<dyn GameFile>, Vec<u8>), Phrase>;
    /// Adds to the end of a score file, which other programs may be adding to.
    fn add_score(&self, name: &str, line: &[u8]) -> Result<(), Phrase>;
    /// Writes settings to the player's config: each a dotted key and a value in TOML.
    fn save_settings(&self, settings: &[(&str, String)]) -> Result<(), Phrase>;
}

/// A game's file, which no other program writes to.
pub trait GameFile {
    /// Makes the file hold `content`. It already holds the first `kept` bytes of that.
    fn save(&mut self, content: &[u8], kept: usize) -> Result<(), Phrase>;
    /// Moves the file to another shelf.
    fn shelve(&mut self, shelf: Shelf) -> Result<(), Phrase>;
    /// Removes the file.
    fn delete(self: Box<Self>) -> Result<(), Phrase>;
}

/// Keeps everything until the program ends, the most recently written file last.
#[derive(Clone, Default)]
pub(crate) struct Memory(Rc<RefCell<Vec<Kept>>>);

struct Kept {
    shelf: Shelf,
    name: String,
    bytes: Vec<u8>,
}

impl Memory {
    fn take(&self, name: &str) -> Option<Kept> {
        self.0.borrow_mut().extract_if(.., |file| file.name == name).next()
    }

    fn change(
        &self,
        name: &str,
        shelf: Shelf,
        change: impl FnOnce(&mut Shelf, &mut Vec<u8>),
    ) -> Result<(), Phrase> {
        let mut file =
            self.take(name).unwrap_or(Kept { shelf, name: name.into(), bytes: Vec::new() });
        change(&mut file.shelf, &mut file.bytes);
        self.0.borrow_mut().push(file);
        Ok(())
    }
}

impl Store for Memory {
    fn list(&self, shelf: Shelf) -> Vec<String> {
        self.0
            .borrow()
            .iter()
            .rev()
            .filter(|file| file.shelf == shelf)
            .map(|file| file.name.clone())
            .collect()
    }

    fn is_empty(&self, shelf: Shelf) -> bool {
        self.list(shelf).is_empty()
    }

    fn locate(&self, shelf: Shelf, name: &str) -> String {
        format!("{}/{name}", shelf.name())
    }

    fn read(&self, shelf: Shelf, name: &str) -> Result<Vec<u8>, Phrase> {
        let files = self.0.borrow();
        let file = files.iter().find(|file| file.shelf == shelf && file.name == name);
        file.map(|file| file.bytes.clone())
            .ok_or(say!("file.missing", path = self.locate(shelf, name)))
    }

    fn create(&self, name: &str) -> Box<dyn GameFile> {
        Box::new(MemoryFile(self.clone(), name.into()))
    }

    fn claim(&self, shelf: Shelf, name: &str) -> Result<(Box<dyn GameFile>, Vec<u8>), Phrase> {
        Ok((self.create(name), self.read(shelf, name)?))
    }

    fn add_score(&self, name: &str, line: &[u8]) -> Result<(), Phrase> {
        self.change(name, Shelf::Scores, |_, bytes| bytes.extend(line))
    }

    fn save_settings(&self, _: &[(&str, String)]) -> Result<(), Phrase> {
        Ok(())
    }
}

struct MemoryFile(Memory, String);

impl GameFile for MemoryFile {
    fn save(&mut self, content: &[u8], kept: usize) -> Result<(), Phrase> {
        self.0.change(&self.1, Shelf::Unfinished, |_, bytes| {
            bytes.truncate(kept);
            bytes.extend(&content[kept..]);
        })
    }

    fn shelve(&mut self, new: Shelf) -> Result<(), Phrase> {
        self.0.change(&self.1, new, |shelf, _| *shelf = new)
    }

    fn delete(self: Box<Self>) -> Result<(), Phrase> {
        self.0.take(&self.1);
        Ok(())
    }
}
