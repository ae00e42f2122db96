//! The file of a game that this program holds.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Seek, SeekFrom, Write};
use std::path::PathBuf;
use std::rc::Rc;

use lianlian_controller::{GAME_LIMIT, GameFile, Phrase, Shelf, say};

use super::folder::{DataFolder, sync_file, sync_folder};
use super::lock;
use crate::files::{self, cannot_read, cannot_write};

pub(super) struct HeldGame {
    folder: DataFolder,
    shelf: Shelf,
    name: String,
    handle: Handle,
}

enum Handle {
    Closed,
    /// It was resumed from a read-only disk, which may yet become writable.
    ReadOnly {
        _lock: File,
    },
    Writable(Rc<File>),
}

impl HeldGame {
    pub(super) fn new(folder: DataFolder, shelf: Shelf, name: &str) -> Self {
        Self { folder, shelf, name: name.into(), handle: Handle::Closed }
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
        self.handle = if is_writable {
            Handle::Writable(file.into())
        } else {
            Handle::ReadOnly { _lock: file }
        };
        Ok(content)
    }

    fn write(&mut self, content: &[u8], kept: usize) -> io::Result<()> {
        let path = self.path();
        // The file may also have been deleted meanwhile.
        if kept == 0 || !path.exists() {
            return self.write_whole(content);
        }
        if !matches!(self.handle, Handle::Writable(_)) {
            let file =
                lock::open(File::options().write(true), &path, || self.handle = Handle::Closed)?;
            self.handle = Handle::Writable(file.into());
        }
        let Handle::Writable(file) = &self.handle else { return Ok(()) };
        write_from(file, content, kept)
    }

    /// Writes a locked draft, and renames it once it is whole. If it replaces a file, it is synced
    /// first.
    fn write_whole(&mut self, content: &[u8]) -> io::Result<()> {
        let (path, shelf) = (self.path(), self.folder.shelf(self.shelf));
        fs::create_dir_all(&shelf)?;
        let draft = self.folder.path.join(format!(".{}.new", self.name));
        let file = lock::open(File::options().write(true).create(true), &draft, || ())?;
        let mut fill = || {
            write_from(&file, content, 0)?;
            if !path.exists() {
                return fs::rename(&draft, &path);
            }
            // What could not be claimed for writing must not be replaced either.
            if !matches!(self.handle, Handle::Writable(_)) {
                return Err(ErrorKind::PermissionDenied.into());
            }
            sync_file(&file)?;
            // Windows replaces no file that is open.
            self.handle = Handle::Closed;
            fs::rename(&draft, &path).and_then(|()| sync_folder(&shelf))
        };
        fill().inspect_err(|_| drop(fs::remove_file(&draft)))?;
        self.handle = Handle::Writable(file.into());
        Ok(())
    }

    fn note_write(&self) {
        if let Handle::Writable(file) = &self.handle {
            self.folder.note_write(self.path(), Rc::downgrade(file));
        }
    }
}

/// Cutting the file first drops a torn entry, or what a failed write left behind.
fn write_from(mut file: &File, content: &[u8], kept: usize) -> io::Result<()> {
    let length = file.seek(SeekFrom::End(0))?;
    let kept = kept.min(length as usize);
    if length != kept as u64 {
        file.set_len(kept as u64)?;
        file.seek(SeekFrom::Start(kept as u64))?;
    }
    file.write_all(&content[kept..])
}

impl GameFile for HeldGame {
    fn save(&mut self, content: &[u8], kept: usize) -> Result<(), Phrase> {
        self.write(content, kept).map_err(cannot_write(&self.folder.path))?;
        self.note_write();
        Ok(())
    }

    fn shelve(&mut self, shelf: Shelf) -> Result<(), Phrase> {
        // A file that was taken away is written anew by the next save.
        if self.path().exists() {
            let moved = fs::create_dir_all(self.folder.shelf(shelf))
                .and_then(|()| fs::rename(self.path(), self.folder.file(shelf, &self.name)));
            moved.map_err(cannot_write(&self.folder.path))?;
        }
        self.shelf = shelf;
        self.note_write();
        Ok(())
    }

    fn delete(self: Box<Self>) -> Result<(), Phrase> {
        let path = self.path();
        if path.exists() { fs::remove_file(&path).map_err(cannot_write(&path)) } else { Ok(()) }
    }
}
