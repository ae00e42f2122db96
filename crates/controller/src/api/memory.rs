//! The default store.

use std::cell::RefCell;
use std::rc::Rc;

use super::store::{GameFile, Shelf, Store};
use crate::say;
use crate::text::Phrase;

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
        self.append(Shelf::Scores, name, line)
    }

    fn append(&self, shelf: Shelf, name: &str, lines: &[u8]) -> Result<(), Phrase> {
        self.change(name, shelf, |_, bytes| bytes.extend(lines))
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
