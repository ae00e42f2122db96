//! The store as files: a folder for each shelf, and a lock on each game that is in play.

use std::fs::{self, File, TryLockError};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use lianlian_controller::{GameFile, Phrase, Shelf, Store, say};

use crate::files::{self, GAME_LIMIT, cannot_read, cannot_write};
use crate::settings;

const ENDING: &str = ".jsonl";

/// Games and scores in a data folder, and settings in a config file.
pub struct Disk {
    folder: PathBuf,
    config_file: PathBuf,
}

fn path(folder: &Path, shelf: Shelf, name: &str) -> PathBuf {
    folder.join(shelf.name()).join(format!("{name}{ENDING}"))
}

impl Disk {
    pub fn new(folder: PathBuf, config_file: PathBuf) -> Self {
        Self { folder, config_file }
    }

    fn entries(&self, shelf: Shelf) -> impl Iterator<Item = (String, fs::DirEntry)> {
        let entries = fs::read_dir(self.folder.join(shelf.name())).into_iter().flatten().flatten();
        entries.filter_map(|entry| {
            Some((entry.file_name().to_str()?.strip_suffix(ENDING)?.to_owned(), entry))
        })
    }

    fn game(&self, shelf: Shelf, name: &str, file: Option<File>) -> Box<dyn GameFile> {
        Box::new(LockedGame { folder: self.folder.clone(), shelf, name: name.into(), file })
    }
}

impl Store for Disk {
    fn list(&self, shelf: Shelf) -> Vec<String> {
        let dated = |(name, entry): (String, fs::DirEntry)| {
            (entry.metadata().and_then(|facts| facts.modified()).ok(), name)
        };
        let mut names: Vec<_> = self.entries(shelf).map(dated).collect();
        names.sort_unstable();
        names.into_iter().rev().map(|(_, name)| name).collect()
    }

    fn is_empty(&self, shelf: Shelf) -> bool {
        self.entries(shelf).next().is_none()
    }

    fn locate(&self, shelf: Shelf, name: &str) -> String {
        path(&self.folder, shelf, name).display().to_string()
    }

    fn read(&self, shelf: Shelf, name: &str) -> Result<Vec<u8>, Phrase> {
        files::read(&path(&self.folder, shelf, name), GAME_LIMIT)
    }

    fn create(&self, name: &str) -> Box<dyn GameFile> {
        self.game(Shelf::Unfinished, name, None)
    }

    fn claim(&self, shelf: Shelf, name: &str) -> Result<(Box<dyn GameFile>, Vec<u8>), Phrase> {
        let path = &*path(&self.folder, shelf, name);
        // A game on a read-only disk can still be played. Saving it will fail, and say so.
        let file = File::options().read(true).write(true).open(path).or_else(|_| File::open(path));
        let file = file.map_err(cannot_read(path))?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => return Err(say!("file.in-use", path)),
            Err(TryLockError::Error(error)) => return Err(cannot_read(path)(error)),
            // Its last holder may have moved it between our opening and our locking.
            Ok(()) if !path.exists() => return Err(say!("file.missing", path)),
            Ok(()) => {}
        }
        let content = files::read_from(&file, path, GAME_LIMIT)?;
        Ok((self.game(shelf, name, Some(file)), content))
    }

    fn add_score(&self, name: &str, line: &[u8]) -> Result<(), Phrase> {
        let path = path(&self.folder, Shelf::Scores, name);
        let append = || {
            fs::create_dir_all(self.folder.join(Shelf::Scores.name()))?;
            // One write in append mode, so the lines of two programs never mix.
            File::options().create(true).append(true).open(&path)?.write_all(line)
        };
        append().map_err(cannot_write(&path))
    }

    fn save_settings(&self, settings: &[(&str, String)]) -> Result<(), Phrase> {
        settings::save(&self.config_file, settings)
    }
}

/// The lock is the system's, so it ends with the process however that ends.
struct LockedGame {
    folder: PathBuf,
    shelf: Shelf,
    name: String,
    /// `None` until the first save succeeds.
    file: Option<File>,
}

impl LockedGame {
    fn path(&self) -> PathBuf {
        path(&self.folder, self.shelf, &self.name)
    }

    /// The file takes its name only once it is locked and has a header.
    fn create(&self, content: &[u8]) -> io::Result<File> {
        fs::create_dir_all(self.folder.join(self.shelf.name()))?;
        let draft = self.folder.join(format!(".{}.new", self.name));
        let mut file = File::create(&draft)?;
        let named = file
            .lock()
            .and_then(|()| write_from(&mut file, content, 0))
            .and_then(|()| fs::rename(&draft, self.path()));
        named.map(|()| file).inspect_err(|_| drop(fs::remove_file(&draft)))
    }
}

/// Cutting the file first drops a torn entry, or what a failed write left behind.
fn write_from(file: &mut File, content: &[u8], kept: usize) -> io::Result<()> {
    if file.seek(SeekFrom::End(0))? != kept as u64 {
        file.set_len(kept as u64)?;
        file.seek(SeekFrom::Start(kept as u64))?;
    }
    file.write_all(&content[kept..])?;
    // The system's own stamp is too coarse to tell which of two games was played last.
    let _ = file.set_modified(SystemTime::now());
    Ok(())
}

impl GameFile for LockedGame {
    fn save(&mut self, content: &[u8], kept: usize) -> Result<(), Phrase> {
        let saved = match &mut self.file {
            Some(file) => write_from(file, content, kept),
            None => self.create(content).map(|file| self.file = Some(file)),
        };
        saved.map_err(cannot_write(&self.folder))
    }

    fn shelve(&mut self, shelf: Shelf) -> Result<(), Phrase> {
        let moved = fs::create_dir_all(self.folder.join(shelf.name()))
            .and_then(|()| fs::rename(self.path(), path(&self.folder, shelf, &self.name)));
        moved.map(|()| self.shelf = shelf).map_err(cannot_write(&self.folder))
    }

    fn delete(self: Box<Self>) -> Result<(), Phrase> {
        self.file
            .as_ref()
            .map_or(Ok(()), |_| fs::remove_file(self.path()))
            .map_err(cannot_write(&self.path()))
    }
}
