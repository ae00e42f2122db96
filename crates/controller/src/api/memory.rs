//! The default store. Like a browser's, it has no locks.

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
    /// Replaced at each change, and compared by address.
    version: Rc<()>,
}

impl Memory {
    fn take(&self, name: &str) -> Option<Kept> {
        self.0.borrow_mut().extract_if(.., |file| file.name == name).next()
    }

    fn version(&self, name: &str) -> Option<Rc<()>> {
        self.0.borrow().iter().find(|file| file.name == name).map(|file| file.version.clone())
    }

    fn change(&self, name: &str, shelf: Shelf, change: impl FnOnce(&mut Vec<u8>)) -> Rc<()> {
        let (mut bytes, version) = (self.take(name).map_or(Vec::new(), |it| it.bytes), Rc::new(()));
        change(&mut bytes);
        self.0.borrow_mut().push(Kept {
            shelf,
            name: name.into(),
            bytes,
            version: version.clone(),
        });
        version
    }

    fn file(&self, shelf: Shelf, name: &str) -> Box<dyn GameFile> {
        let version = self.version(name);
        Box::new(MemoryFile { memory: self.clone(), shelf, name: name.into(), version })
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
        self.file(Shelf::Unfinished, name)
    }

    fn claim(&self, shelf: Shelf, name: &str) -> Result<(Box<dyn GameFile>, Vec<u8>), Phrase> {
        Ok((self.file(shelf, name), self.read(shelf, name)?))
    }

    fn add_score(&self, name: &str, line: &[u8]) -> Result<(), Phrase> {
        self.append(Shelf::Scores, name, line)
    }

    fn append(&self, shelf: Shelf, name: &str, lines: &[u8]) -> Result<(), Phrase> {
        self.change(name, shelf, |bytes| bytes.extend(lines));
        Ok(())
    }

    fn save_settings(&self, _: &[(&str, String)]) -> Result<(), Phrase> {
        Ok(())
    }
}

struct MemoryFile {
    memory: Memory,
    shelf: Shelf,
    name: String,
    /// The one that was last seen through this handle.
    version: Option<Rc<()>>,
}

impl GameFile for MemoryFile {
    fn is_stale(&self) -> bool {
        self.memory.version(&self.name).as_ref().map(Rc::as_ptr)
            != self.version.as_ref().map(Rc::as_ptr)
    }

    fn save(&mut self, content: &[u8], kept: usize) -> Result<(), Phrase> {
        self.version = Some(self.memory.change(&self.name, self.shelf, |bytes| {
            bytes.truncate(kept);
            bytes.extend(&content[kept..]);
        }));
        Ok(())
    }

    fn shelve(&mut self, shelf: Shelf) -> Result<(), Phrase> {
        (self.shelf, self.version) = (shelf, Some(self.memory.change(&self.name, shelf, |_| {})));
        Ok(())
    }

    fn delete(self: Box<Self>) -> Result<(), Phrase> {
        self.memory.take(&self.name);
        Ok(())
    }
}
