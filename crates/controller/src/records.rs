//! Results: the score files, and the rankings, streaks and stars worked out from them.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::journal::{self, Fault, Millis, Origin};
use crate::rules::Rules;
use crate::words::stopwatch_face;
use crate::{GameKind, Phrase, Shelf, Store, say};

/// The result of one game. As JSON it is a line of a score file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    pub(crate) version: u32,
    pub(crate) game: GameKind,
    pub(crate) name: String,
    pub(crate) won: bool,
    pub(crate) score: u64,
    pub(crate) millis: Millis,
    pub(crate) assisted: bool,
    pub(crate) date: String,
    pub(crate) stars: Option<u8>,
    /// The name of the game's file.
    pub(crate) id: String,
    pub(crate) origin: Origin,
    pub(crate) retry: bool,
    pub(crate) rules: Rules,
}

impl Record {
    /// The record as one line for people.
    pub fn describe(&self) -> Phrase {
        let result = if self.won { say!("state.won") } else { say!("state.lost") };
        let result = if self.assisted { say!("scores.assisted", what = result) } else { result };
        let (date, name, time) = (&self.date, &self.name, stopwatch_face(self.millis));
        say!("scores.line", date, name, game = self.title(), result, score = self.score, time)
    }

    pub(crate) fn title(&self) -> Phrase {
        let title = self.origin.title(&self.rules);
        if self.retry { say!("scores.retried", title) } else { title }
    }

    /// Results compare only within a table: equal rules, and equal boards where those are fixed.
    fn table(&self) -> impl Eq + std::hash::Hash + use<> {
        let source = match &self.origin {
            Origin::Dealt => "dealt".to_owned(),
            Origin::Daily { .. } => "daily".to_owned(),
            Origin::Level { pack, id, .. } => format!("level {pack:?} {id:?}"),
            Origin::Given { fingerprint, .. } => format!("board {fingerprint}"),
        };
        (source, self.retry, journal::to_line(&self.rules))
    }

    /// Lower is better. Assisted wins rank apart, after the rest. Mines scores 0, so time decides.
    fn merit(&self) -> impl Ord + use<> {
        (self.assisted, Reverse(self.score), self.millis)
    }
}

/// Every game's latest result, the oldest first.
pub struct Records {
    all: Vec<Record>,
    problems: Vec<Phrase>,
    /// The score file to add to: the last, unless that is not sound or has grown large.
    open_file: u32,
}

impl Records {
    /// Reads the score files. What cannot be read is listed in [`problems`](Self::problems).
    pub fn read(store: &dyn Store) -> Self {
        const FULL: usize = 1 << 20;
        let number = |name: String| Some((name.parse::<u32>().ok()?, name));
        let mut files: Vec<_> = store.list(Shelf::Scores).into_iter().filter_map(number).collect();
        files.sort();
        let mut records = Self { all: Vec::new(), problems: Vec::new(), open_file: 1 };
        for (number, name) in files {
            let read = store.read(Shelf::Scores, &name).and_then(|file| {
                records.take_in(&file, &store.locate(Shelf::Scores, &name))?;
                Ok(file.len() < FULL && file.last().is_none_or(|&end| end == b'\n'))
            });
            records.open_file = number.saturating_add((read != Ok(true)).into());
            records.problems.extend(read.err());
        }
        let mut seen = HashSet::new();
        let is_latest: Vec<_> =
            records.all.iter().rev().map(|record| seen.insert(&record.id)).collect();
        let mut is_latest = is_latest.into_iter().rev();
        records.all.retain(|_| is_latest.next() == Some(true));
        records
    }

    /// Takes every sound line of a file, and reports the first that is not.
    fn take_in(&mut self, file: &[u8], path: &str) -> Result<(), Phrase> {
        let mut outcome = Ok(());
        for (number, line) in journal::lines(file) {
            match journal::from_versioned_line(line, |record: &Record| record.version) {
                Ok(record) => self.all.push(record),
                Err(Fault::Damaged(_)) if line.starts_with(b"{") && !line.ends_with(b"\n") => {}
                Err(fault) => outcome = outcome.and(Err(fault.at(path, number))),
            }
        }
        outcome
    }

    /// The records, the oldest first.
    pub fn iter(&self) -> impl Iterator<Item = &Record> {
        self.all.iter()
    }

    /// A message for each file that is damaged or too new. Such a file is never written to.
    pub fn problems(&self) -> &[Phrase] {
        &self.problems
    }

    pub(crate) fn add(&mut self, record: Record, store: &dyn Store) -> Result<(), Phrase> {
        let line = journal::to_line(&record);
        self.all.retain(|old| old.id != record.id);
        self.all.push(record);
        store.add_score(&self.open_file.to_string(), &line)
    }

    /// The records of each set of rules, the most recently played set first.
    pub(crate) fn tables(&self) -> Vec<Table> {
        let mut places = HashMap::new();
        let mut tables: Vec<Vec<Record>> = Vec::new();
        for record in self.all.iter().rev() {
            let place = *places.entry(record.table()).or_insert(tables.len());
            tables.resize_with(tables.len().max(place + 1), Vec::new);
            tables[place].push(record.clone());
        }
        tables.into_iter().map(Table::new).collect()
    }

    /// Where the newest record stands among the wins that it competes with, and their number.
    pub(crate) fn newest_rank(&self) -> Option<(usize, usize)> {
        let newest = self.all.last().filter(|record| record.won)?;
        let table = newest.table();
        let is_rival = |other: &&Record| {
            other.won
                && other.assisted == newest.assisted
                && other.rules == newest.rules
                && other.table() == table
        };
        let merits: Vec<_> = self.all.iter().filter(is_rival).map(Record::merit).collect();
        Some((merits.iter().filter(|&merit| *merit <= newest.merit()).count(), merits.len()))
    }

    /// The most stars won on each level of `pack`.
    pub(crate) fn stars(&self, pack: &str) -> HashMap<String, u8> {
        let mut stars = HashMap::new();
        for record in &self.all {
            if let (Origin::Level { pack: of, id, .. }, Some(won)) = (&record.origin, record.stars)
                && of == pack
            {
                let best = stars.entry(id.clone()).or_default();
                *best = won.min(3).max(*best);
            }
        }
        stars
    }

    /// The days in a row on which the daily puzzle was won. Today's may still be to come.
    pub(crate) fn daily_streak(&self, game: GameKind, today: NaiveDate) -> usize {
        let day_won = |record: &Record| match &record.origin {
            Origin::Daily { date } if record.won && record.game == game => date.parse().ok(),
            _ => None,
        };
        let won: HashSet<NaiveDate> = self.all.iter().filter_map(day_won).collect();
        let days = std::iter::successors(Some(today), NaiveDate::pred_opt);
        days.skip((!won.contains(&today)).into()).take_while(|day| won.contains(day)).count()
    }
}

/// The leaderboard and statistics of one set of rules.
pub(crate) struct Table {
    pub latest: Record,
    /// The best first, and the assisted ones after the rest.
    pub wins: Vec<Record>,
    pub played: usize,
    pub streak: usize,
    pub best_streak: usize,
}

impl Table {
    /// `records` has the newest first, and is not empty.
    fn new(mut records: Vec<Record>) -> Self {
        let streaks = || records.split(|record| !record.won).map(<[_]>::len);
        let (streak, best_streak) = (streaks().next().unwrap_or(0), streaks().max().unwrap_or(0));
        let (latest, played) = (records[0].clone(), records.len());
        records.retain(|record| record.won);
        records.reverse();
        records.sort_by_key(Record::merit);
        Self { latest, wins: records, played, streak, best_streak }
    }

    pub(crate) fn unassisted(&self) -> &[Record] {
        &self.wins[..self.wins.partition_point(|record| !record.assisted)]
    }
}
