//! All that a store holds as one file, and merging such a file into another store.

use std::collections::{HashMap, HashSet, VecDeque};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::identity::GameName;
use super::journal::Header;
use super::lines::{Bookmark, Fault, Versioned, first_line, into_text, is_torn, lines, to_line};
use super::merge::{GameCopy, Merger};
use super::notes::{ShelvedPack, Sighting};
use super::records::{self, Record};
use crate::api::{Shelf, Store};
use crate::say;
use crate::text::Phrase;

const SHELVES: [Shelf; 4] = [Shelf::Scores, Shelf::Notes, Shelf::Finished, Shelf::Unfinished];
const SORT: &str = "export";
/// One slice of an import takes this many files or games, or fewer once they come to this many bytes.
const SLICE: (usize, usize) = (32, 1 << 17);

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
struct File {
    shelf: String,
    name: String,
    text: String,
}

/// The other notes belong to one device, and a seat's key would let anyone take the seat.
fn travels(shelf: Shelf, name: &str) -> bool {
    shelf != Shelf::Notes
        || name.starts_with(Sighting::FILE_PREFIX)
        || name == ShelvedPack::FILE_NAME
}

/// What an export may hold, and an import takes. A name becomes a file's, so it must lead nowhere else.
fn check(shelf: Shelf, name: &str, content: &[u8]) -> Result<(), Fault> {
    let is_unsafe = |character: char| character.is_control() || "/\\:".contains(character);
    if !(1..=200).contains(&name.len()) || name.starts_with('.') || name.contains(is_unsafe) {
        return Err(Fault::Damaged(say!("backup.bad-name", name)));
    } else if Shelf::GAMES.contains(&shelf) {
        Header::from_line(first_line(content))?;
    }
    Ok(())
}

/// How much an export holds.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Extent {
    Whole,
    /// Without the finished games, whose results stay.
    NoReplays,
}

/// An export.
pub struct Backup {
    /// The file.
    pub content: Vec<u8>,
    /// What was wrong with each file that had to be left out, in whole or in part.
    pub left_out: Vec<Phrase>,
}

impl Backup {
    /// All games, results, seen boards and packs in `store`.
    pub fn of(store: &dyn Store) -> Self {
        Self::with_unsaved(store, Vec::new(), Extent::Whole)
    }

    /// The same, with files that the store has not taken.
    pub(crate) fn with_unsaved(
        store: &dyn Store,
        unsaved: Vec<(Shelf, String, Vec<u8>)>,
        extent: Extent,
    ) -> Self {
        let is_wanted = |shelf: &Shelf| extent == Extent::Whole || *shelf != Shelf::Finished;
        let on = |shelf| {
            let names =
                if shelf == Shelf::Scores { records::names(store) } else { store.list(shelf) };
            let names = names.into_iter().filter(move |name| travels(shelf, name));
            names.map(move |name| Ok((shelf, store.read(shelf, &name)?, name)))
        };
        let unsaved = unsaved
            .into_iter()
            .filter(|(shelf, name, _)| is_wanted(shelf) && travels(*shelf, name));
        let unsaved = unsaved.map(|(shelf, name, content)| Ok((shelf, content, name)));
        let (mut body, mut files, mut left_out) = (Vec::new(), 0, Vec::new());
        for file in SHELVES.into_iter().filter(is_wanted).flat_map(on).chain(unsaved) {
            let line = file.and_then(|(shelf, mut content, name)| {
                let path = store.locate(shelf, &name);
                check(shelf, &name, &content).map_err(|fault| fault.at(&path, 1))?;
                if shelf == Shelf::Scores {
                    let (sound, fault) = records::parse(&content);
                    left_out.extend(fault.map(|(line, fault)| fault.at(&path, line)));
                    content = sound.iter().flat_map(to_line).collect();
                }
                Ok(to_line(&File { shelf: shelf.name().into(), name, text: into_text(content) }))
            });
            files += usize::from(line.is_ok());
            match line {
                Ok(line) => body.extend(line),
                Err(problem) => left_out.push(problem),
            }
        }
        body.splice(..0, to_line(&Label { lianlian: SORT.into(), version: Label::VERSION, files }));
        let left_out = left_out.into_iter().map(|problem| say!("backup.left-out", problem));
        Self { content: body, left_out: left_out.collect() }
    }
}

pub(crate) fn is_backup(file: &[u8]) -> bool {
    serde_json::from_slice(first_line(file)).is_ok_and(|label: Value| label["lianlian"] == SORT)
}

/// Merges a backup into a store, a slice at a time. It can be repeated, and changes nothing then.
pub struct Import {
    backup: Vec<u8>,
    path: String,
    bookmark: Bookmark,
    files_left: usize,
    /// The copies and results of each game, by stem. They are merged once all have been read.
    read: HashMap<String, (Vec<GameCopy>, Vec<Record>)>,
    /// Those stems in the file's order, which is all the order that old results have within a minute.
    stems: VecDeque<String>,
    merger: Option<Merger>,
    stems_merged: usize,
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
        let (read, stems, merger, stems_merged, games, results, problem) = Default::default();
        Ok(Self {
            backup,
            path,
            bookmark,
            files_left,
            read,
            stems,
            merger,
            stems_merged,
            games,
            results,
            problem,
        })
    }

    /// Does the next slice. At the end, tells what was added. That is an error if anything had to
    /// be left out.
    pub fn advance(&mut self, store: &dyn Store) -> Option<Result<Phrase, Phrase>> {
        if self.bookmark.offset < self.backup.len() {
            self.read_files(store);
            return None;
        }
        let merger = self.merger.get_or_insert_with(|| Merger::new(store));
        let mut problems = Vec::new();
        for stem in self.stems.drain(..SLICE.0.min(self.stems.len())) {
            let (copies, results) = self.read.remove(&stem).unwrap_or_default();
            self.stems_merged += 1;
            match merger.merge(store, &stem, copies, results) {
                Ok(merged) => {
                    self.games += merged.games;
                    self.results += merged.results;
                }
                Err(problem) => problems.push(problem),
            }
        }
        problems.extend(merger.flush(store).err());
        problems.extend(self.read.is_empty().then(|| store.sync().err()).flatten());
        self.problem = self.problem.take().or(problems.into_iter().next());
        self.read.is_empty().then(|| self.conclude())
    }

    pub(crate) fn percent(&self) -> u8 {
        let half = |done: usize, all: usize| (done as u64 * 50 / all.max(1) as u64) as u8;
        half(self.bookmark.offset, self.backup.len())
            + half(self.stems_merged, self.stems_merged + self.read.len())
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

    fn read_files(&mut self, store: &dyn Store) {
        let end = self.bookmark.offset + SLICE.1;
        for _ in 0..SLICE.0 {
            let Some(line) = self.bookmark.next(&self.backup) else { return };
            let read = match serde_json::from_slice(line) {
                Ok(file) => self.read_file(file, store),
                Err(_) if is_torn(line) => continue,
                Err(error) => Err(self.blame(error.into())),
            };
            self.files_left = self.files_left.saturating_sub(1);
            self.problem = self.problem.take().or(read.err());
            if self.bookmark.offset > end {
                return;
            }
        }
    }

    fn blame(&self, fault: Fault) -> Phrase {
        fault.at(&self.path, self.bookmark.line)
    }

    fn game(&mut self, name: &str) -> &mut (Vec<GameCopy>, Vec<Record>) {
        self.read.entry(GameName::parse(name).stem.into()).or_insert_with_key(|stem| {
            self.stems.push_back(stem.clone());
            Default::default()
        })
    }

    fn read_file(&mut self, file: File, store: &dyn Store) -> Result<(), Phrase> {
        let File { shelf, name, text } = file;
        let known = SHELVES.into_iter().find(|known| known.name() == shelf);
        let shelf = known.ok_or_else(|| self.blame(Fault::Unknown(shelf)))?;
        check(shelf, &name, text.as_bytes()).map_err(|fault| self.blame(fault))?;
        match shelf {
            _ if !travels(shelf, &name) => Ok(()),
            Shelf::Notes => merge_notes(&name, text.as_bytes(), store),
            Shelf::Scores => {
                let (results, fault) = records::parse(text.as_bytes());
                for result in &results {
                    self.game(&result.id).1.push(result.clone());
                }
                fault.map_or(Ok(()), |(_, fault)| Err(self.blame(fault)))
            }
            _ => {
                self.game(&name).0.push(GameCopy::new(name.clone(), shelf, text.into()));
                Ok(())
            }
        }
    }
}

fn merge_notes(name: &str, file: &[u8], store: &dyn Store) -> Result<(), Phrase> {
    let stored = store.read(Shelf::Notes, name).unwrap_or_default();
    let mut known = HashSet::<_>::from_iter(lines(&stored).map(|(_, line)| line.trim_ascii()));
    let new = lines(file).map(|(_, line)| line.trim_ascii()).filter(|&line| known.insert(line));
    // The line end in front closes whatever a failed write left behind.
    let new = Vec::from_iter(new.flat_map(|line| [b"\n", line, b"\n"].concat()));
    if new.is_empty() { Ok(()) } else { store.append(Shelf::Notes, name, &new) }
}
