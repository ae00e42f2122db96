//! The one merge of games and their results, for an import and for a second tab.
//!
//! It is a union: in any order, and any number of times, it ends the same. Three rules make it so.
//!
//! - A copy whose moves begin another's is that game, and is dropped.
//! - Where two games part, the one with the greater checksum gets a fork name. A game takes the
//!   deepest fork name that lies on its way, so names only ever get deeper.
//! - A result takes the name of the game that holds its end. A score file is never rewritten, so it
//!   gets a second line, and the deeper name holds.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use serde::Deserialize;

use super::identity::{GameName, Revision};
use super::lines::{Versioned, lines, to_line};
use super::loader::Loader;
use super::records::{self, Record, Records};
use crate::api::{GameFile, Shelf, Store};
use crate::say;
use crate::sort::Sort as _;
use crate::text::Phrase;

/// A game's file, stored here or come from elsewhere.
pub(crate) struct GameCopy {
    name: String,
    shelf: Shelf,
    content: Vec<u8>,
    revisions: Vec<Revision>,
    is_stored: bool,
}

impl GameCopy {
    pub(crate) fn new(name: String, shelf: Shelf, content: Vec<u8>) -> Self {
        Self { revisions: Revision::all_in(&content), name, shelf, content, is_stored: false }
    }

    fn passes(&self, revision: Revision) -> bool {
        self.revisions.get(revision.0 as usize) == Some(&revision)
    }

    /// Whether `other` is this game, played no further.
    fn covers(&self, other: &Self) -> bool {
        other.revisions.last().is_some_and(|&last| self.passes(last))
    }

    /// The deepest of `forks` that lies on its way.
    fn fork(&self, forks: &BTreeSet<Revision>) -> Option<Revision> {
        forks.iter().rev().copied().find(|&fork| self.passes(fork))
    }
}

/// What a merge has done.
#[derive(Default)]
pub(crate) struct Merged {
    /// How many games are new here, or played further.
    pub games: usize,
    /// How many results are new here, or better.
    pub results: usize,
    /// For each copy that came, the name of the game that it is.
    pub names: Vec<String>,
}

/// Merges into one store, whose names and results it reads once.
pub(crate) struct Merger {
    /// The names of the stored forks, by stem.
    forks: HashMap<String, Vec<String>>,
    /// The lines of the stored results, by stem.
    results: HashMap<String, Vec<u8>>,
    /// Results that wait for [`flush`](Self::flush).
    unwritten: Vec<u8>,
}

impl Merger {
    pub(crate) fn new(store: &dyn Store) -> Self {
        #[derive(Deserialize)]
        struct Owner {
            id: String,
        }
        let (mut forks, mut results) = (HashMap::<_, Vec<_>>::new(), HashMap::<_, Vec<_>>::new());
        for name in Shelf::GAMES.into_iter().flat_map(|shelf| store.list(shelf)) {
            if let GameName { stem, fork: Some(_) } = GameName::parse(&name) {
                forks.entry(stem.to_owned()).or_default().push(name.clone());
            }
        }
        for file in records::names(store).iter().flat_map(|name| store.read(Shelf::Scores, name)) {
            for (_, line) in lines(&file) {
                if let Ok(Owner { id }) = serde_json::from_slice(line) {
                    let known = results.entry(GameName::parse(&id).stem.to_owned()).or_default();
                    known.extend(line.iter().chain(b"\n"));
                }
            }
        }
        Self { forks, results, unwritten: Vec::new() }
    }

    /// Merges all that has come of the game `stem`. Each stem can be merged once.
    pub(crate) fn merge(
        &mut self,
        store: &dyn Store,
        stem: &str,
        incoming: Vec<GameCopy>,
        incoming_results: Vec<Record>,
    ) -> Result<Merged, Phrase> {
        let known = self.results.remove(stem).unwrap_or_default();
        let known = Vec::from_iter(lines(&known).flat_map(|(_, line)| Record::from_line(line)));
        let mut copies = self.stored(store, stem, &incoming);
        let is_all_new = copies.is_empty() && known.is_empty();
        copies.extend(incoming);

        let games = distinct_games(&copies);
        let results = Vec::from_iter(known.iter().chain(&incoming_results));
        let forks = fork_points(&copies, &games, &results);
        let name_of = |game: &GameCopy| GameName { stem, fork: game.fork(&forks) }.to_string();
        // Finding the ends of old results takes a replay, which only a true merge needs.
        let has_news = games.iter().any(|game| !game.is_stored)
            || incoming_results.iter().any(|result| !known.contains(result));
        let named = name_results(&results, &games, &forks, has_news && !is_all_new);

        let mut new_lines: Vec<(&str, &Record)> = Vec::new();
        for (before, after) in results.iter().zip(&named) {
            if !known.contains(after) && new_lines.iter().all(|(_, line)| *line != after) {
                new_lines.push((&before.id, after));
            }
        }
        self.store(store, &copies, games.iter().map(|&it| (name_of(it), it)).collect(), new_lines)?;

        let before = Records::best_of_each(known.clone());
        let is_new = |result: &&Record| before.iter().all(|old| old.end() != result.end());
        let holder = |copy| games.iter().find(|game| game.covers(copy)).map(|game| name_of(game));
        Ok(Merged {
            games: games.iter().filter(|game| !game.is_stored).count(),
            results: Records::best_of_each(named).iter().filter(is_new).count(),
            names: copies.iter().filter(|copy| !copy.is_stored).filter_map(holder).collect(),
        })
    }

    fn stored(&mut self, store: &dyn Store, stem: &str, incoming: &[GameCopy]) -> Vec<GameCopy> {
        let mut names = BTreeSet::from_iter(self.forks.remove(stem).unwrap_or_default());
        names.extend(incoming.iter().map(|copy| copy.name.clone()).chain([stem.into()]));
        let read = |(name, shelf): (&String, Shelf)| {
            let copy = GameCopy::new(name.clone(), shelf, store.read(shelf, name).ok()?);
            Some(GameCopy { is_stored: true, ..copy })
        };
        let places = names.iter().flat_map(|name| Shelf::GAMES.map(|shelf| (name, shelf)));
        places.filter_map(read).collect()
    }

    /// Gives each of `games` its name, and removes the other copies. Wherever a kill falls, every
    /// move is in some file, and no result names a game that did not earn it.
    fn store(
        &mut self,
        store: &dyn Store,
        copies: &[GameCopy],
        mut games: Vec<(String, &GameCopy)>,
        mut new_lines: Vec<(&str, &Record)>,
    ) -> Result<(), Phrase> {
        let in_place: Vec<_> =
            games.extract_if(.., |(name, game)| game.is_stored && game.name == *name).collect();
        let must_go = |copy: &&GameCopy| {
            copy.is_stored && in_place.iter().all(|(_, game)| !std::ptr::eq(*game, *copy))
        };
        let claim = |copy: &'_ GameCopy| match store.claim(copy.shelf, &copy.name)? {
            (file, content) if content == copy.content => Ok(file),
            _ => Err(say!("file.in-use", path = store.locate(copy.shelf, &copy.name))),
        };
        let old = copies.iter().filter(must_go).map(|copy| Ok((copy, claim(copy)?)));
        let mut old: Vec<(&GameCopy, Box<dyn GameFile>)> = old.collect::<Result<_, Phrase>>()?;

        // A game only moves to a deeper name, so in this order it has left before its name is taken.
        games.order_by_key(|(name, _)| Reverse(GameName::parse(name).fork));
        for (name, game) in games {
            let leaving = new_lines.extract_if(.., |(was, line)| *was == name && line.id != name);
            let leaving = Vec::from_iter(leaving.flat_map(|(_, line)| to_line(line)));
            old.order_by_key(|(copy, _)| copy.shelf != game.shelf);
            let held = old.extract_if(.., |(copy, _)| copy.name == name).next();
            if !leaving.is_empty() {
                records::append(store, &leaving)?;
            }
            if !leaving.is_empty() || held.as_ref().is_some_and(|(copy, _)| !game.covers(copy)) {
                store.sync()?;
            }
            let (shelf, kept, mut file) = match held {
                Some((copy, file)) if game.content.starts_with(&copy.content) => {
                    (copy.shelf, copy.content.len(), file)
                }
                Some((copy, file)) => (copy.shelf, 0, file),
                None => (Shelf::Unfinished, 0, store.create(&name)),
            };
            // A game that is not over must never lie among the finished, where nobody resumes it.
            if (shelf, game.shelf) == (Shelf::Finished, Shelf::Unfinished) {
                file.shelve(game.shelf)?;
            }
            file.save(&game.content, kept)?;
            if (shelf, game.shelf) == (Shelf::Unfinished, Shelf::Finished) {
                file.shelve(game.shelf)?;
            }
        }
        self.unwritten.extend(new_lines.into_iter().flat_map(|(_, line)| to_line(line)));
        if !old.is_empty() {
            self.flush(store)?;
            store.sync()?;
        }
        old.into_iter().try_for_each(|(_, file)| file.delete())
    }

    /// Stores the results of the games merged so far.
    pub(crate) fn flush(&mut self, store: &dyn Store) -> Result<(), Phrase> {
        if !self.unwritten.is_empty() {
            records::append(store, &self.unwritten)?;
            self.unwritten.clear();
        }
        Ok(())
    }
}

/// The copies that no other covers. Of those with the same moves, every device keeps the same one.
fn distinct_games(copies: &[GameCopy]) -> Vec<&GameCopy> {
    let mut best_first = Vec::from_iter(copies);
    best_first.order_by_key(|&GameCopy { name, shelf, content, revisions, is_stored }| {
        let is_finished = *shelf == Shelf::Finished;
        let name = GameName::parse(name);
        Reverse((revisions.len(), is_finished, content.len(), content, is_stored, name))
    });
    let mut games: Vec<&GameCopy> = Vec::new();
    for copy in best_first {
        if games.iter().all(|game| !game.covers(copy)) {
            games.push(copy);
        }
    }
    games
}

/// Those that names have recorded, and one for each two games that part.
fn fork_points(
    copies: &[GameCopy],
    games: &[&GameCopy],
    results: &[&Record],
) -> BTreeSet<Revision> {
    let names = copies.iter().map(|copy| &copy.name).chain(results.iter().map(|it| &it.id));
    let mut forks = BTreeSet::from_iter(names.filter_map(|name| GameName::parse(name).fork));
    for (index, one) in games.iter().enumerate() {
        for other in &games[..index] {
            let parting = one.revisions.iter().zip(&other.revisions).find(|(a, b)| a != b);
            forks.extend(parting.map(|(a, b)| *a.max(b)));
        }
    }
    forks
}

/// Each result under the name of the game that earned it. One whose game is gone gives up a name
/// that another game, or another such result, has too.
fn name_results(
    results: &[&Record],
    games: &[&GameCopy],
    forks: &BTreeSet<Revision>,
    places_old_results: bool,
) -> Vec<Record> {
    let has_old = results.iter().any(|result| result.revision.is_none());
    let load = |game: &&GameCopy| Loader::new(game.content.clone(), String::new())?.finish();
    let loaded = games.iter().filter(|_| has_old && places_old_results).map(load);
    let loaded: Vec<_> = loaded.collect();
    let end_of = |result: &Record| {
        let mut ends = loaded.iter().flatten().flat_map(|game| &game.lineage.ends);
        result.revision.or_else(|| Some(ends.find(|end| result.tells_of(end.outcome))?.revision))
    };
    let is_kept = |revision: Revision| games.iter().any(|game| game.passes(revision));
    // The deepest name that any line gives its end.
    let fork_of = |result: &Record| {
        let same_end = results.iter().filter(|other| other.end() == result.end());
        same_end.filter_map(|other| GameName::parse(&other.id).fork).max()
    };
    // What the ends of one deleted game have in common, and no other game has.
    let own_fork = |result: &Record| {
        let is_own = |&revision: &Revision| Some(revision) >= fork_of(result) && !is_kept(revision);
        result.first_end.filter(is_own).or(result.revision.filter(is_own))
    };
    let name = |&result: &&Record| {
        let (fork, end) = (fork_of(result), end_of(result));
        let holders = games.iter().filter(|game| end.is_some_and(|end| game.passes(end)));
        let is_taken = || games.iter().any(|game| game.fork(forks) == fork);
        let is_shared = || {
            let mut others = results.iter().filter(|other| other.revision.is_some());
            others.any(|other| fork_of(other) == fork && own_fork(other) != own_fork(result))
        };
        let new = match (holders.map(|game| game.fork(forks)).min(), result.revision) {
            (Some(holder), _) => holder,
            (None, Some(_)) if is_taken() || is_shared() => own_fork(result),
            // An old result has no revision, so any deeper name must do.
            (None, None)
                if places_old_results && loaded.iter().all(Result::is_ok) && is_taken() =>
            {
                Some(Revision(fork.map_or(0, |fork| fork.0.saturating_add(1)), 0))
            }
            _ => None,
        };
        let id = GameName { fork: new.max(fork), ..GameName::parse(&result.id) }.to_string();
        Record { id, ..result.clone() }
    };
    results.iter().map(name).collect()
}
