//! Where each file of the data folder is, and which of them are not synced yet.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::rc::{Rc, Weak};

use lianlian_controller::Shelf;

const ENDING: &str = ".jsonl";

#[derive(Clone)]
pub(super) struct DataFolder {
    pub path: PathBuf,
    /// The files written since the last sync. Windows lets nobody open one that is held, so each
    /// has its handle for as long as that lives.
    unsynced: Rc<RefCell<BTreeMap<PathBuf, Weak<File>>>>,
}

impl DataFolder {
    pub(super) fn new(path: PathBuf) -> Self {
        Self { path, unsynced: Rc::default() }
    }

    pub(super) fn shelf(&self, shelf: Shelf) -> PathBuf {
        self.path.join(shelf.name())
    }

    pub(super) fn file(&self, shelf: Shelf, name: &str) -> PathBuf {
        self.shelf(shelf).join(format!("{name}{ENDING}"))
    }

    pub(super) fn names(&self, shelf: Shelf) -> impl Iterator<Item = String> {
        let entries = fs::read_dir(self.shelf(shelf)).into_iter().flatten().flatten();
        entries.filter_map(|entry| Some(entry.file_name().to_str()?.strip_suffix(ENDING)?.into()))
    }

    pub(super) fn note_write(&self, path: PathBuf, handle: Weak<File>) {
        self.unsynced.borrow_mut().insert(path, handle);
    }

    pub(super) fn sync(&self) -> io::Result<()> {
        let mut unsynced = self.unsynced.borrow_mut();
        for (path, handle) in &*unsynced {
            let open = || File::options().write(true).open(path).map(Rc::new);
            // A file that cannot be opened is gone, or another program's by now.
            handle.upgrade().map_or_else(open, Ok).map_or(Ok(()), |file| sync_file(&file))?;
        }
        // A new file's name is in its folder, and a new folder's in the one above.
        let folders = unsynced.keys().flat_map(|path| path.ancestors().skip(1).take(3));
        BTreeSet::from_iter(folders).into_iter().try_for_each(sync_folder)?;
        unsynced.clear();
        Ok(())
    }
}

/// Some network folders cannot sync. Saving without it beats not saving.
pub(super) fn sync_file(file: &File) -> io::Result<()> {
    file.sync_all().or_else(|error| match error.kind() {
        ErrorKind::Unsupported | ErrorKind::InvalidInput => Ok(()),
        _ => Err(error),
    })
}

/// Windows opens no folder as a file, and syncs a name along with its file.
pub(super) fn sync_folder(path: &Path) -> io::Result<()> {
    File::open(path).map_or(Ok(()), |folder| sync_file(&folder))
}
