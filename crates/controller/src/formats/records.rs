//! The score files: a line for each time that a game ended.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::collections::hash_map::Entry;

use serde::{Deserialize, Serialize};

use super::lines::{Fault, Versioned, into_text, is_torn, lines};
use super::origin::{Apart, Origin};
use crate::api::{Shelf, Store};
use crate::games::seam::Pace;
use crate::games::{GameKind, Rules};
use crate::say;
use crate::text::{Millis, Phrase, stopwatch_face};

/// A score file of this many bytes is not added to, so that checking the last one is quick.
const FULL: usize = 1 << 17;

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
    #[serde(default)]
    pub(crate) seeded: bool,
    pub(crate) rules: Rules,
    /// How far a run came.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) stage: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) pace: Option<Pace>,
}

impl Versioned for Record {
    /// Version 1 kept no word of the seed, so its results stay in the tables that they were in.
    const MIGRATIONS: &[fn(&mut Self)] = &[|record| record.seeded = false];

    fn version(&self) -> u32 {
        self.version
    }
}

impl Record {
    /// The name of a player who has given none.
    pub(crate) const NAMELESS: &str = "?";

    /// The record as one line for people.
    pub fn describe(&self) -> Phrase {
        let result = if self.won { say!("state.won") } else { say!("state.lost") };
        let result = if self.assisted { say!("scores.assisted", what = result) } else { result };
        let (date, name, time) = (&self.date, self.player(), stopwatch_face(self.millis));
        let game = Apart::label(self.apart(), self.origin.title(&self.rules));
        say!("scores.line", date, name, game, result, score = self.score, time)
    }

    /// Whether it counts in the main table of its rules: a first try, with no help or chosen seed.
    #[doc(hidden)]
    pub fn is_ranked(&self) -> bool {
        !self.assisted && self.apart().is_none() && self.origin != Origin::Race
    }

    pub(super) fn player(&self) -> Phrase {
        if self.name == Self::NAMELESS { say!("scores.nameless") } else { (&self.name).into() }
    }

    /// Whether it has a place on the leaderboard: a win has, and so has any run.
    pub(super) fn is_placed(&self) -> bool {
        self.won || self.stage.is_some()
    }

    pub(super) fn has_score(&self) -> bool {
        self.game.has_score() && self.origin != Origin::Race
    }

    /// What it is ranked by: its score, or else its time.
    pub(super) fn measure(&self) -> u64 {
        if self.has_score() { self.score } else { self.millis }
    }

    pub(super) fn apart(&self) -> Option<Apart> {
        Apart::of(self.retry, self.seeded)
    }

    /// Lower is better. Assisted wins come after the rest. Where all score 0, time decides.
    pub(super) fn merit(&self) -> impl Ord + use<> {
        (!self.is_placed(), self.assisted, self.retry, Reverse(self.score), self.millis)
    }

    /// Takes in a later end of the same game, reached by undo, or the same end with a name put to
    /// it. Nothing earned is given up.
    fn keep_best(&mut self, later: Self) {
        let stars = self.stars.max(later.stars);
        if self.name == Self::NAMELESS {
            self.name.clone_from(&later.name);
        }
        if !self.is_placed() || later.merit() < self.merit() {
            *self = later;
        }
        self.stars = stars;
    }
}

/// The score files in order, each with its path, as they are carried to a job.
#[derive(Serialize, Deserialize)]
pub(crate) struct ScoreFiles(pub Vec<(String, Result<String, Phrase>)>);

/// The names of the score files, the oldest first.
fn numbered(store: &dyn Store) -> Vec<(u32, String)> {
    let number = |name: String| Some((name.parse().ok()?, name));
    let mut files: Vec<_> = store.list(Shelf::Scores).into_iter().filter_map(number).collect();
    files.sort();
    files
}

impl ScoreFiles {
    pub(crate) fn read(store: &dyn Store) -> Self {
        let read = |(_, name): (_, String)| {
            (store.locate(Shelf::Scores, &name), store.read(Shelf::Scores, &name).map(into_text))
        };
        Self(numbered(store).into_iter().map(read).collect())
    }

    pub(crate) fn is_small(&self) -> bool {
        self.0.iter().filter_map(|(_, text)| text.as_ref().ok()).map(String::len).sum::<usize>()
            <= FULL
    }
}

/// Adds whole lines to the last score file, or to a new one if that is not sound or is full.
pub(crate) fn append(store: &dyn Store, new_lines: &[u8]) -> Result<(), Phrase> {
    let is_open = |file: Vec<u8>| {
        file.len() < FULL
            && lines(&file).all(|(_, line)| !is_torn(line) && Record::from_line(line).is_ok())
    };
    let name = match numbered(store).pop() {
        Some((_, name)) if store.read(Shelf::Scores, &name).is_ok_and(is_open) => name,
        last => last.map_or(1, |(number, _)| number.saturating_add(1)).to_string(),
    };
    store.add_score(&name, new_lines)
}

/// Every game's best result, the oldest first.
pub struct Records {
    pub(super) all: Vec<Record>,
    problems: Vec<Phrase>,
}

impl Records {
    /// Reads the score files. What cannot be read is listed in [`problems`](Self::problems).
    pub fn read(store: &dyn Store) -> Self {
        Self::parse(ScoreFiles::read(store))
    }

    /// Takes every sound line, and reports the first of each file that is not.
    pub(super) fn parse(files: ScoreFiles) -> Self {
        let (mut all, mut problems, mut places) =
            (Vec::<Record>::new(), Vec::new(), HashMap::<_, usize>::new());
        for (path, text) in files.0 {
            let mut problem = text.as_ref().err().cloned();
            for (number, line) in lines(text.unwrap_or_default().as_bytes()) {
                match Record::from_line(line)
                    .map(|record| (places.entry(record.id.clone()), record))
                {
                    Ok((Entry::Occupied(place), record)) => all[*place.get()].keep_best(record),
                    Ok((Entry::Vacant(place), record)) => {
                        place.insert(all.len());
                        all.push(record);
                    }
                    Err(Fault::Damaged(_)) if line.starts_with(b"{") && is_torn(line) => {}
                    Err(fault) => problem = problem.or_else(|| Some(fault.at(&path, number))),
                }
            }
            problems.extend(problem);
        }
        Self { all, problems }
    }

    /// The records, the oldest first.
    pub fn iter(&self) -> impl Iterator<Item = &Record> {
        self.all.iter()
    }

    /// A message for each file that is damaged or too new. Such a file is never written to.
    pub fn problems(&self) -> &[Phrase] {
        &self.problems
    }
}
