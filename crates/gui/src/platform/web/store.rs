//! Games, scores and notes in the browser's storage.
//!
//! A file is a line that stamps it, and then its content. Finished games are deflated, so that a
//! thousand fit in the 5 MB that a browser allows.
//!
//! There are no locks: plain http has none, and a lease would outlast a tab that is killed. Instead
//! a tab that finds another's stamp on its game has the controller merge the two copies.

use std::cell::Cell;
use std::rc::Rc;

use data_encoding::BASE64;
use lianlian_controller::{GAME_LIMIT, GameFile, Phrase, Shelf, Store, say};
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;

use super::bridge::Call;
use super::{settings, storage};
use crate::clock::web as clock;

/// A stamp is the time in 15 digits, a space, and the tab's number in 8.
const STAMP_LENGTH: usize = 24;

/// What follows the stamp.
const PLAIN: &str = " plain\n";
const DEFLATED: &str = " deflated\n";

/// The store as one tab sees it.
#[derive(Clone)]
pub(super) struct BrowserStore(Rc<Tab>);

struct Tab {
    number: u32,
    last_written: Cell<u64>,
}

fn stamp_at(path: &str) -> Option<String> {
    storage::get(path, Some(STAMP_LENGTH))
}

/// A file's stamp and content.
fn read(path: &str) -> Result<(String, Vec<u8>), Phrase> {
    let text = storage::get(path, None).ok_or(say!("file.missing", path))?;
    let unpack = || {
        let (stamp, rest) = text.split_at_checked(STAMP_LENGTH)?;
        if let Some(content) = rest.strip_prefix(PLAIN) {
            return Some((stamp.into(), content.into()));
        }
        let packed = BASE64.decode(rest.strip_prefix(DEFLATED)?.as_bytes()).ok()?;
        let content = decompress_to_vec_with_limit(&packed, (GAME_LIMIT as usize) << 20).ok()?;
        Some((stamp.into(), content))
    };
    unpack().ok_or(say!("browser.unreadable", path))
}

impl BrowserStore {
    pub(super) fn new(number: u32) -> Self {
        Self(Rc::new(Tab { number, last_written: Cell::new(0) }))
    }

    fn next_stamp(&self) -> String {
        let time = clock::millis_since_1970().max(self.0.last_written.get() + 1);
        self.0.last_written.set(time);
        format!("{time:015} {:08x}", self.0.number)
    }

    /// Gives the file's new stamp.
    fn write(&self, shelf: Shelf, name: &str, content: &[u8]) -> Result<String, Phrase> {
        let stamp = self.next_stamp();
        let text = match shelf {
            Shelf::Finished => {
                let packed = BASE64.encode(&compress_to_vec(content, 6));
                [&stamp, DEFLATED, &packed].concat().into_bytes()
            }
            _ => [stamp.as_bytes(), PLAIN.as_bytes(), content].concat(),
        };
        storage::set(&self.locate(shelf, name), &text).map(|()| stamp)
    }
}

impl Store for BrowserStore {
    fn list(&self, shelf: Shelf) -> Vec<String> {
        storage::names(shelf.name())
    }

    fn is_empty(&self, shelf: Shelf) -> bool {
        storage::names(shelf.name()).is_empty()
    }

    fn locate(&self, shelf: Shelf, name: &str) -> String {
        format!("{}/{name}", shelf.name())
    }

    fn read(&self, shelf: Shelf, name: &str) -> Result<Vec<u8>, Phrase> {
        read(&self.locate(shelf, name)).map(|(_, content)| content)
    }

    fn create(&self, name: &str) -> Box<dyn GameFile> {
        let (store, shelf) = (self.clone(), Shelf::Unfinished);
        Box::new(Game { store, shelf, name: name.into(), stamp: None, content: Vec::new() })
    }

    fn claim(&self, shelf: Shelf, name: &str) -> Result<(Box<dyn GameFile>, Vec<u8>), Phrase> {
        let (stamp, content) = read(&self.locate(shelf, name))?;
        let (store, name, stamp) = (self.clone(), name.into(), Some(stamp));
        Ok((Box::new(Game { store, shelf, name, stamp, content: content.clone() }), content))
    }

    fn add_score(&self, name: &str, line: &[u8]) -> Result<(), Phrase> {
        self.append(Shelf::Scores, name, line)
    }

    fn append(&self, shelf: Shelf, name: &str, lines: &[u8]) -> Result<(), Phrase> {
        let exists = stamp_at(&self.locate(shelf, name)).is_some();
        let before = if exists { self.read(shelf, name)? } else { Vec::new() };
        self.write(shelf, name, &[&before, lines].concat()).map(drop)
    }

    fn remove(&self, shelf: Shelf, name: &str) -> Result<(), Phrase> {
        storage::remove(&self.locate(shelf, name))
    }

    fn sync(&self) -> Result<(), Phrase> {
        Call::Sync.tell();
        Ok(())
    }

    fn save_settings(&self, settings: &[(&str, String)]) -> Result<(), Phrase> {
        settings.iter().try_for_each(|(key, value)| settings::save(key, value))
    }
}

struct Game {
    store: BrowserStore,
    shelf: Shelf,
    name: String,
    /// What this tab last saw in storage.
    stamp: Option<String>,
    content: Vec<u8>,
}

impl Game {
    fn path(&self) -> String {
        self.store.locate(self.shelf, &self.name)
    }
}

impl GameFile for Game {
    fn is_stale(&self) -> bool {
        stamp_at(&self.path()) != self.stamp
    }

    fn save(&mut self, content: &[u8], kept: usize) -> Result<(), Phrase> {
        self.stamp = Some(self.store.write(self.shelf, &self.name, content)?);
        self.content.truncate(kept);
        self.content.extend(&content[self.content.len()..]);
        Ok(())
    }

    fn shelve(&mut self, shelf: Shelf) -> Result<(), Phrase> {
        let old_path = self.path();
        self.stamp = Some(self.store.write(shelf, &self.name, &self.content)?);
        if std::mem::replace(&mut self.shelf, shelf) == shelf {
            Ok(())
        } else {
            storage::remove(&old_path)
        }
    }

    fn delete(self: Box<Self>) -> Result<(), Phrase> {
        if self.stamp.is_some() { storage::remove(&self.path()) } else { Ok(()) }
    }
}
