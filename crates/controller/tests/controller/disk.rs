//! A store that can fill up and lose power, with a desktop's locks or without, as in a browser.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use lianlian_controller::{GameFile, Phrase, Shelf, Store};

type Path = (&'static str, String);

#[derive(Clone, Default)]
pub(crate) struct Disk(Rc<RefCell<State>>);

#[derive(Default)]
struct State {
    /// Each with the number of its last write.
    files: BTreeMap<Path, (usize, Vec<u8>)>,
    synced: BTreeMap<Path, (usize, Vec<u8>)>,
    writes: usize,
    /// The last write that succeeds.
    full_at: Option<usize>,
    syncs: usize,
    /// The names of the games that are held, if there are locks.
    locks: Option<BTreeSet<String>>,
}

impl Disk {
    pub(crate) fn new(has_locks: bool) -> Self {
        Self(Rc::new(State { locks: has_locks.then(BTreeSet::new), ..State::default() }.into()))
    }

    /// Lets so many more writes succeed, or any number.
    pub(crate) fn leave_room(&self, writes: Option<usize>) {
        let mut state = self.0.borrow_mut();
        state.full_at = writes.map(|more| state.writes + more);
    }

    /// Loses all that was not synced.
    pub(crate) fn cut_power(&self) {
        let mut state = self.0.borrow_mut();
        state.files = state.synced.clone();
    }

    pub(crate) fn syncs(&self) -> usize {
        self.0.borrow().syncs
    }

    fn write(&self, path: &Path, content: Option<Vec<u8>>) -> Result<Option<usize>, Phrase> {
        let state = &mut *self.0.borrow_mut();
        if state.full_at.is_some_and(|last| state.writes >= last) {
            return Err("The disk is full.".into());
        }
        state.writes += 1;
        state.files.remove(path);
        let file = content.map(|content| state.files.insert(path.clone(), (state.writes, content)));
        Ok(file.map(|_| state.writes))
    }

    fn version(&self, path: &Path) -> Option<usize> {
        self.0.borrow().files.get(path).map(|file| file.0)
    }

    fn hold(&self, shelf: Shelf, name: &str) -> Result<Box<dyn GameFile>, Phrase> {
        if self.0.borrow_mut().locks.as_mut().is_some_and(|locks| !locks.insert(name.into())) {
            return Err("The game is open elsewhere.".into());
        }
        let path = (shelf.name(), name.into());
        Ok(Box::new(Held { version: self.version(&path), disk: self.clone(), path }))
    }
}

impl Store for Disk {
    fn list(&self, shelf: Shelf) -> Vec<String> {
        let state = self.0.borrow();
        state.files.keys().filter(|path| path.0 == shelf.name()).map(|it| it.1.clone()).collect()
    }
    fn is_empty(&self, shelf: Shelf) -> bool {
        self.list(shelf).is_empty()
    }
    fn locate(&self, shelf: Shelf, name: &str) -> String {
        format!("{}/{name}", shelf.name())
    }
    fn read(&self, shelf: Shelf, name: &str) -> Result<Vec<u8>, Phrase> {
        let state = self.0.borrow();
        Ok(state.files.get(&(shelf.name(), name.into())).ok_or("There is no such file.")?.1.clone())
    }
    fn create(&self, name: &str) -> Box<dyn GameFile> {
        self.hold(Shelf::Unfinished, name).expect("a new game has a new name")
    }
    fn claim(&self, shelf: Shelf, name: &str) -> Result<(Box<dyn GameFile>, Vec<u8>), Phrase> {
        let content = self.read(shelf, name)?;
        Ok((self.hold(shelf, name)?, content))
    }
    fn add_score(&self, name: &str, line: &[u8]) -> Result<(), Phrase> {
        self.append(Shelf::Scores, name, line)
    }
    fn append(&self, shelf: Shelf, name: &str, lines: &[u8]) -> Result<(), Phrase> {
        let content = [&self.read(shelf, name).unwrap_or_default(), lines].concat();
        self.write(&(shelf.name(), name.into()), Some(content)).map(drop)
    }
    fn sync(&self) -> Result<(), Phrase> {
        let state = &mut *self.0.borrow_mut();
        (state.synced, state.syncs) = (state.files.clone(), state.syncs + 1);
        Ok(())
    }
    fn save_settings(&self, _: &[(&str, String)]) -> Result<(), Phrase> {
        Ok(())
    }
}

struct Held {
    disk: Disk,
    path: Path,
    version: Option<usize>,
}

impl GameFile for Held {
    fn is_stale(&self) -> bool {
        self.disk.version(&self.path) != self.version
    }
    fn save(&mut self, content: &[u8], _: usize) -> Result<(), Phrase> {
        self.version = self.disk.write(&self.path, Some(content.into()))?;
        Ok(())
    }
    fn shelve(&mut self, shelf: Shelf) -> Result<(), Phrase> {
        let content = self.disk.0.borrow().files.get(&self.path).map(|file| file.1.clone());
        let moved = (shelf.name(), self.path.1.clone());
        self.version = self.disk.write(&moved, content)?;
        self.disk.0.borrow_mut().files.remove(&std::mem::replace(&mut self.path, moved));
        Ok(())
    }
    fn delete(self: Box<Self>) -> Result<(), Phrase> {
        self.disk.write(&self.path, None).map(drop)
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        self.disk.0.borrow_mut().locks.iter_mut().for_each(|locks| _ = locks.remove(&self.path.1));
    }
}
