//! The store as files: a folder for each shelf, and a lock on each game that is in play.

mod folder;
mod game;
mod lock;

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::PathBuf;
use std::rc::Weak;

use lianlian_controller::{GAME_LIMIT, GameFile, Phrase, Shelf, Store, say};

use self::folder::DataFolder;
use self::game::HeldGame;
use crate::files::{self, cannot_write};
use crate::settings;

/// Games and scores in a data folder, and settings in a config file.
pub struct Disk {
    folder: DataFolder,
    config_file: PathBuf,
}

impl Disk {
    pub fn new(folder: PathBuf, config_file: PathBuf) -> Self {
        Self { folder: DataFolder::new(folder), config_file }
    }
}

impl Store for Disk {
    fn list(&self, shelf: Shelf) -> Vec<String> {
        self.folder.names(shelf).collect()
    }

    fn is_empty(&self, shelf: Shelf) -> bool {
        self.folder.names(shelf).next().is_none()
    }

    fn locate(&self, shelf: Shelf, name: &str) -> String {
        self.folder.file(shelf, name).display().to_string()
    }

    fn read(&self, shelf: Shelf, name: &str) -> Result<Vec<u8>, Phrase> {
        files::read(&self.folder.file(shelf, name), GAME_LIMIT)
    }

    fn create(&self, name: &str) -> Box<dyn GameFile> {
        Box::new(HeldGame::new(self.folder.clone(), Shelf::Unfinished, name))
    }

    fn claim(&self, shelf: Shelf, name: &str) -> Result<(Box<dyn GameFile>, Vec<u8>), Phrase> {
        let mut game = HeldGame::new(self.folder.clone(), shelf, name);
        let content = game.claim()?;
        Ok((Box::new(game), content))
    }

    fn add_score(&self, name: &str, line: &[u8]) -> Result<(), Phrase> {
        self.append(Shelf::Scores, name, line)
    }

    fn append(&self, shelf: Shelf, name: &str, lines: &[u8]) -> Result<(), Phrase> {
        let path = self.folder.file(shelf, name);
        let append = || {
            fs::create_dir_all(self.folder.shelf(shelf))?;
            // One write in append mode, so the lines of two programs never mix.
            File::options().create(true).append(true).open(&path)?.write_all(lines)
        };
        append().map_err(cannot_write(&path))?;
        self.folder.note_write(path, Weak::new());
        Ok(())
    }

    fn remove(&self, shelf: Shelf, name: &str) -> Result<(), Phrase> {
        let path = &*self.folder.file(shelf, name);
        match lock::open(File::options().read(true).write(true), path, || ()) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => Err(say!("file.in-use", path)),
            _ if path.is_dir() => fs::remove_dir(path).map_err(cannot_write(path)),
            _ => fs::remove_file(path).map_err(cannot_write(path)),
        }
    }

    fn sync(&self) -> Result<(), Phrase> {
        self.folder.sync().map_err(cannot_write(&self.folder.path))
    }

    fn save_settings(&self, settings: &[(&str, String)]) -> Result<(), Phrase> {
        settings::save(&self.config_file, settings)
    }
}
