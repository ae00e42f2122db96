//! The stored games as the history knows them. They are read a batch at a time, the newest first,
//! as there may be thousands.

use std::collections::HashMap;

use crate::api::Shelf;
use crate::formats::identity::{Timestamp, time_of_name};
use crate::formats::lines::into_text;
use crate::formats::summary::{StoredGame, Summarise, Summary};
use crate::jobs::Pending;
use crate::session::Session;
use crate::sort::Sort as _;
use crate::text::Phrase;

/// One job takes this many games, or fewer once they come to this many bytes.
const BATCH: (usize, usize) = (64, 100_000);

#[derive(Default)]
pub(super) struct Shelves {
    /// The unfinished games, then the finished ones.
    pub games: Vec<Stored>,
    reading: Option<Pending<Summarise>>,
    /// Whether a job has failed, which another would only do again.
    stalled: bool,
}

pub(super) struct Stored {
    pub shelf: Shelf,
    pub name: String,
    began: Option<Timestamp>,
    /// There once it has been read.
    pub read: Option<Result<Summary, Phrase>>,
}

impl Stored {
    fn order(&self) -> (Option<Timestamp>, &str) {
        (self.summary().map_or(self.began, |summary| summary.played), &self.name)
    }

    pub(super) fn summary(&self) -> Option<&Summary> {
        self.read.as_ref()?.as_ref().ok()
    }
}

impl Shelves {
    pub(super) fn new(session: &Session) -> Self {
        let on = |shelf, names: Vec<String>| {
            names.into_iter().map(move |name| Stored {
                shelf,
                began: time_of_name(&name),
                name,
                read: None,
            })
        };
        let games = on(Shelf::Unfinished, session.newest(Shelf::Unfinished, ""))
            .chain(on(Shelf::Finished, session.list(Shelf::Finished)));
        let mut shelves = Self { games: games.collect(), ..Self::default() };
        shelves.sort();
        shelves
    }

    /// Until a finished game is read, its name tells roughly where it belongs.
    fn sort(&mut self) {
        let finished = self.games.partition_point(|game| game.shelf == Shelf::Unfinished);
        self.games[finished..].order_by(|one, other| other.order().cmp(&one.order()));
    }

    pub(super) fn is_reading(&self) -> bool {
        self.reading.is_some()
    }

    /// Takes in the games that have been read, and asks for the next. Gives whether any have come.
    pub(super) fn read_on(&mut self, session: &mut Session) -> Result<bool, Phrase> {
        let found = Pending::collect(&mut self.reading);
        self.stalled |= matches!(found, Some(Err(_)));
        let mut found: HashMap<_, _> = found.transpose()?.into_iter().flatten().collect();
        let has_news = !found.is_empty();
        for game in self.games.iter_mut().filter(|game| has_news && game.read.is_none()) {
            game.read = found.remove(&game.name);
        }
        if has_news {
            self.sort();
        }
        if self.reading.is_none() && !self.stalled {
            let batch = self.batch(session);
            self.reading = (!batch.is_empty()).then(|| session.cx.start(Summarise(batch)));
        }
        Ok(has_news)
    }

    fn batch(&self, session: &Session) -> Vec<StoredGame> {
        let (mut batch, mut bytes) = (Vec::new(), 0);
        for Stored { shelf, name, .. } in self.games.iter().filter(|game| game.read.is_none()) {
            let text = session.read_game(*shelf, name).map(into_text);
            bytes += text.as_ref().map_or(0, String::len);
            let path = session.cx.library.store().locate(*shelf, name);
            batch.push(StoredGame { name: name.clone(), path, text });
            if batch.len() == BATCH.0 || bytes > BATCH.1 {
                break;
            }
        }
        batch
    }
}
