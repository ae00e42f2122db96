//! All that a store holds as one file, and merging such a file into another store.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::journal::Header;
use super::lines::{Bookmark, Fault, Versioned, into_text, is_torn, lines, to_line};
use super::records::{self, Record};
use crate::api::{Shelf, Store};
use crate::say;
use crate::text::Phrase;

const SHELVES: [Shelf; 4] = [Shelf::Scores, Shelf::Notes, Shelf::Finished, Shelf::Unfinished];
const SORT: &str = "export";

/// The first line.
#[derive(Serialize, Deserialize)]
struct Label {
    lianlian: String,
    version: u32,
    /// How many lines follow, so that a file that was cut is noticed.
    files: usize,
}

impl Versioned for Label {
    const MIGRATIONS: &[fn(&mut Self)] = &[];

    fn version(&self) -> u32 {
        self.version
    }
}

/// Each later line.
#[derive(Serialize, Deserialize)]
pub(crate) struct File {
    shelf: String,
    name: String,
    text: String,
}

impl File {
    pub(crate) fn new(shelf: Shelf, name: &str, content: Vec<u8>) -> Self {
        Self { shelf: shelf.name().into(), name: name.into(), text: into_text(content) }
    }
}

/// All games, scores and notes as one file.
#[doc(hidden)]
pub fn export(store: &dyn Store) -> Result<Vec<u8>, Phrase> {
    export_with(store, Vec::new())
}

/// The same, with what the store has not taken.
pub(crate) fn export_with(store: &dyn Store, unsaved: Vec<File>) -> Result<Vec<u8>, Phrase> {
    // The oldest come first, so that they are the oldest after an import too.
    let on = |shelf| store.list(shelf).into_iter().rev().map(move |name| (shelf, name));
    let stored: Vec<_> = SHELVES.into_iter().flat_map(on).collect();
    let files = stored.len() + unsaved.len();
    let mut backup = to_line(&Label { lianlian: SORT.into(), version: Label::VERSION, files });
    for (shelf, name) in stored {
        backup.extend(to_line(&File::new(shelf, &name, store.read(shelf, &name)?)));
    }
    backup.extend(unsaved.iter().flat_map(to_line));
    Ok(backup)
}

pub(crate) fn is_backup(file: &[u8]) -> bool {
    let first = Bookmark::default().next(file).and_then(|line| serde_json::from_slice(line).ok());
    first.is_some_and(|label: serde_json::Value| label["lianlian"] == SORT)
}

/// Merges a backup into a store, a slice at a time. It only ever adds, so it can be repeated.
#[doc(hidden)]
pub struct Import {
    backup: Vec<u8>,
    path: String,
    bookmark: Bookmark,
    files_left: usize,
    /// The lines of the store's score files, once they are needed.
    known_results: Option<HashSet<Vec<u8>>>,
    games: usize,
    results: usize,
    problem: Option<Phrase>,
}

impl Import {
    /// Errors call the file `path`.
    pub fn new(backup: Vec<u8>, path: String) -> Result<Self, Phrase> {
        if !is_backup(&backup) {
            return Err(say!("backup.not-one", path));
        }
        let mut bookmark = Bookmark::default();
        let label = Label::from_line(bookmark.next(&backup).unwrap_or_default());
        let files_left = label.map_err(|fault| fault.at(&path, bookmark.line))?.files;
        Ok(Self {
            backup,
            path,
            bookmark,
            files_left,
            known_results: None,
            games: 0,
            results: 0,
            problem: None,
        })
    }

    /// Merges the next files. At the end, tells what was added. That is an error if some file had
    /// to be left out.
    pub fn advance(&mut self, store: &dyn Store) -> Option<Result<Phrase, Phrase>> {
        let start = self.bookmark.offset;
        for _ in 0..8 {
            let Some(line) = self.bookmark.next(&self.backup) else { return Some(self.conclude()) };
            let merged = match serde_json::from_slice(line) {
                Ok(file) => self.merge(file, store),
                Err(_) if is_torn(line) => continue,
                Err(error) => Err(self.blame(error.into())),
            };
            self.files_left = self.files_left.saturating_sub(1);
            self.problem = self.problem.take().or(merged.err());
            if self.bookmark.offset > start + (1 << 17) {
                break;
            }
        }
        None
    }

    pub(crate) fn percent(&self) -> u8 {
        (self.bookmark.offset as u64 * 100 / self.backup.len().max(1) as u64) as u8
    }

    fn conclude(&mut self) -> Result<Phrase, Phrase> {
        let added = say!("backup.imported", games = self.games, results = self.results);
        let cut = (self.files_left > 0)
            .then(|| say!("backup.cut", path = &self.path, files = self.files_left));
        match self.problem.take().or(cut) {
            Some(problem) => Err(problem.then(added)),
            None => Ok(added),
        }
    }

    fn blame(&self, fault: Fault) -> Phrase {
        fault.at(&self.path, self.bookmark.line)
    }

    fn merge(&mut self, File { shelf, name, text }: File, store: &dyn Store) -> Result<(), Phrase> {
        // The name becomes a file's, so it must not lead anywhere else.
        let is_plain = (1..=200).contains(&name.len())
            && !name.starts_with('.')
            && name.chars().all(|c| c.is_alphanumeric() || "-_. ()".contains(c));
        match SHELVES.into_iter().find(|known| known.name() == shelf) {
            None => Err(self.blame(Fault::Unknown(shelf))),
            Some(_) if !is_plain => Err(self.blame(Fault::Damaged(say!("backup.bad-name", name)))),
            Some(Shelf::Scores) => self.merge_results(text.as_bytes(), store),
            Some(Shelf::Notes) => {
                let mut known = whole_lines(&store.read(Shelf::Notes, &name).unwrap_or_default())
                    .collect::<HashSet<_>>();
                let new: Vec<u8> = whole_lines(text.as_bytes())
                    .filter(|line| known.insert(line.clone()))
                    .flatten()
                    .collect();
                if new.is_empty() { Ok(()) } else { store.append(Shelf::Notes, &name, &new) }
            }
            Some(shelf) => self.merge_game(shelf, &name, text.as_bytes(), store),
        }
    }

    fn merge_results(&mut self, file: &[u8], store: &dyn Store) -> Result<(), Phrase> {
        let known = self.known_results.get_or_insert_with(|| {
            let files = store
                .list(Shelf::Scores)
                .into_iter()
                .filter_map(|name| store.read(Shelf::Scores, &name).ok());
            files.flat_map(|file| whole_lines(&file).collect::<Vec<_>>()).collect()
        });
        let (mut new, mut count, mut fault) = (Vec::new(), 0, None);
        for line in whole_lines(file).filter(|line| known.insert(line.clone())) {
            match Record::from_line(&line) {
                Ok(_) => {
                    new.extend(line);
                    count += 1;
                }
                Err(found) => fault = fault.or(Some(found)),
            }
        }
        if count > 0 {
            records::append(store, &new)?;
        }
        self.results += count;
        fault.map_or(Ok(()), |fault| Err(self.blame(fault)))
    }

    /// Of two copies of a game, the one that was played further is kept. If each has moves that
    /// the other lacks, both are.
    fn merge_game(
        &mut self,
        shelf: Shelf,
        name: &str,
        game: &[u8],
        store: &dyn Store,
    ) -> Result<(), Phrase> {
        Header::from_line(Bookmark::default().next(game).unwrap_or_default())
            .map_err(|fault| self.blame(fault))?;
        for name in [name.to_owned(), format!("{name}-{:08x}", crc32fast::hash(game))] {
            let held = [Shelf::Unfinished, Shelf::Finished]
                .into_iter()
                .find_map(|shelf| Some((shelf, store.read(shelf, &name).ok()?)));
            let (mut file, from, kept) = match held {
                None => (store.create(&name), Shelf::Unfinished, 0),
                Some((_, own)) if own.starts_with(game) => return Ok(()),
                Some((from, _)) => match store.claim(from, &name) {
                    Ok((file, own)) if game.starts_with(&own) => (file, from, own.len()),
                    _ => continue,
                },
            };
            file.save(game, kept)?;
            self.games += 1;
            return if from == shelf { Ok(()) } else { file.shelve(shelf) };
        }
        Ok(())
    }
}

/// Each with a plain line end, however the file was saved.
fn whole_lines(file: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    lines(file)
        .filter(|(_, line)| !is_torn(line))
        .map(|(_, line)| [line.trim_ascii(), b"\n"].concat())
}
