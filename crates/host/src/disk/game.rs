//! The file of a game that this program holds.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Seek, SeekFrom, Write};
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use lianlian_controller::{GAME_LIMIT, GameFile, Phrase, Shelf, say};

use super::folder::DataFolder;
use super::lock;
use crate::files::{self, cannot_read, cannot_write};

pub(super) struct HeldGame {
    folder: DataFolder,
    shelf: Shelf,
    name: String,
    handle: Handle,
    /// The date of this program's last write.
    written: Option<SystemTime>,
}

enum Handle {
    Closed,
    /// It was resumed from a read-only disk, which may yet become writable.
    ReadOnly {
        _lock: File,
    },
    Writable(File),
}

impl HeldGame {
    pub(super) fn new(folder: DataFolder, shelf: Shelf, name: &str) -> Self {
        Self { folder, shelf, name: name.into(), handle: Handle::Closed, written: None }
    }

    fn path(&self) -> PathBuf {
        self.folder.file(self.shelf, &self.name)
    }

    /// Locks the file, and reads it.
    pub(super) fn claim(&mut self) -> Result<Vec<u8>, Phrase> {
        let path = &*self.path();
        let open = |writable| {
            lock::open(File::options().read(true).write(writable), path, || ())
                .map(|file| (file, writable))
        };
        let opened = open(true).or_else(|error| {
            if error.kind() == ErrorKind::WouldBlock { Err(error) } else { open(false) }
        });
        let (file, is_writable) = match opened {
            Err(error) if error.kind() == ErrorKind::WouldBlock => {
                return Err(say!("file.in-use", path));
            }
            // Its last holder may have moved it between our opening and our locking.
            Ok(_) if !path.exists() => return Err(say!("file.missing", path)),
            opened => opened.map_err(cannot_read(path))?,
        };
        let content = files::read_file(&file, path, GAME_LIMIT)?;
        self.handle =
            if is_writable { Handle::Writable(file) } else { Handle::ReadOnly { _lock: file } };
        Ok(content)
    }

    fn write(&mut self, content: &[u8], kept: usize) -> io::Result<()> {
        let (path, date) = (self.path(), self.next_date());
        if !path.exists() {
            // It is new, or someone has taken it away.
            self.handle = Handle::Writable(self.create(content, date)?);
            return Ok(());
        }
        if !matches!(self.handle, Handle::Writable(_)) {
            let file =
                lock::open(File::options().write(true), &path, || self.handle = Handle::Closed)?;
            self.handle = Handle::Writable(file);
        }
        let Handle::Writable(file) = &mut self.handle else { return Ok(()) };
        write_from(file, content, kept, date)
    }

    /// The file takes its name only once it is locked and has a header.
    fn create(&self, content: &[u8], date: SystemTime) -> io::Result<File> {
        fs::create_dir_all(self.folder.shelf(self.shelf))?;
        let draft = self.folder.0.join(format!(".{}.new", self.name));
        let mut file = lock::open(File::options().write(true).create(true), &draft, || ())?;
        let named =
            write_from(&mut file, content, 0, date).and_then(|()| fs::rename(&draft, self.path()));
        named.map(|()| file).inspect_err(|_| drop(fs::remove_file(&draft)))
    }

    /// Dates order the games. The system's own are too coarse for that, and its clock may go back.
    fn next_date(&mut self) -> SystemTime {
        let last = self.written.or_else(|| self.folder.newest_date());
        let soonest = last.and_then(|last| last.checked_add(Duration::from_micros(1)));
        *self.written.insert(soonest.into_iter().fold(SystemTime::now(), Ord::max))
    }
}

/// Cutting the file first drops a torn entry, or what a failed write left behind.
fn write_from(file: &mut File, content: &[u8], kept: usize, date: SystemTime) -> io::Result<()> {
    let length = file.seek(SeekFrom::End(0))?;
    let kept = kept.min(length as usize);
    if length != kept as u64 {
        file.set_len(kept as u64)?;
        file.seek(SeekFrom::Start(kept as u64))?;
    }
    file.write_all(&content[kept..])?;
    // Only the order of the games depends on it.
    let _ = file.set_modified(date);
    Ok(())
}

impl GameFile for HeldGame {
    fn save(&mut self, content: &[u8], kept: usize) -> Result<(), Phrase> {
        self.write(content, kept).map_err(cannot_write(&self.folder.0))
    }

    fn shelve(&mut self, shelf: Shelf) -> Result<(), Phrase> {
        // A file that was taken away is written anew by the next save.
        if self.path().exists() {
            let moved = fs::create_dir_all(self.folder.shelf(shelf))
                .and_then(|()| fs::rename(self.path(), self.folder.file(shelf, &self.name)));
            moved.map_err(cannot_write(&self.folder.0))?;
        }
        if let Some(date) = self.written.filter(|_| shelf == Shelf::Finished) {
            let _ = self.folder.note_finish(date);
        }
        self.shelf = shelf;
        Ok(())
    }

    fn delete(self: Box<Self>) -> Result<(), Phrase> {
        let path = self.path();
        if path.exists() { fs::remove_file(&path).map_err(cannot_write(&path)) } else { Ok(()) }
    }
}
