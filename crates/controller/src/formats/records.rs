//! The score files: a line for each time that a game ended.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::identity::{GameName, Revision, Timestamp, time_of_date};
use super::lines::{Fault, Versioned, into_text, is_torn, lines};
use crate::api::{Shelf, Store};
use crate::games::seam::SpeedStats;
use crate::games::{GameKind, Outcome, Rules};
use crate::modes::Origin;
use crate::say;
use crate::sort::Sort as _;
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
    /// Whether its countdown was switched off.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) calm: bool,
    pub(crate) rules: Rules,
    /// How far a run came.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) stage: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) pace: Option<SpeedStats>,
    /// In a race, once the referee has given it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) place: Option<usize>,
    /// Whether a race's board was cleared, though another player won.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) runner_up: bool,

    // Version 3 has these, by which results from several devices come together.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) played: Option<Timestamp>,
    /// Where in its game this end is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) revision: Option<Revision>,
    /// Where the game first ended, if that was earlier.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) first_end: Option<Revision>,
    /// The board, as the notes know it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) board_key: Option<String>,
    /// Whether that was dealt at random for this game.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) fresh: bool,
}

impl Versioned for Record {
    /// Version 1 kept no word of the seed, so its results stay in the tables that they were in.
    const MIGRATIONS: &[fn(&mut Self)] = &[|record| record.seeded = false, |_| {}];

    fn version(&self) -> u32 {
        self.version
    }
}

impl Record {
    /// The name of a player who has given none.
    pub(crate) const NAMELESS: &str = "?";

    /// The record as one line for people.
    pub fn describe(&self) -> Phrase {
        let result = match self.place {
            Some(place) => say!("race.placed", place),
            None if self.won => say!("state.won"),
            None if self.runner_up => say!("state.finished"),
            None => say!("state.lost"),
        };
        let result = if self.assisted { say!("scores.assisted", what = result) } else { result };
        let (date, name, time) = (&self.date, self.player(), stopwatch_face(self.millis));
        let game = Apart::label(self.apart(), self.origin.title(&self.rules));
        say!("scores.line", date, name, game, result, score = self.score, time)
    }

    /// Whether it counts in the main table of its rules: a first try, with no help or chosen seed,
    /// and with its countdown.
    pub fn is_ranked(&self) -> bool {
        !self.assisted && !self.is_apart()
    }

    pub(super) fn player(&self) -> Phrase {
        if self.name == Self::NAMELESS { say!("scores.nameless") } else { (&self.name).into() }
    }

    /// Whether it has a place on the leaderboard: a cleared board has, and so has any run.
    pub(super) fn is_placed(&self) -> bool {
        self.won || self.runner_up || self.stage.is_some()
    }

    pub(super) fn has_score(&self) -> bool {
        self.game.has_score() && !self.origin.start_context().is_race
    }

    /// What it is ranked by: its score, or else its time.
    pub(super) fn measure(&self) -> u64 {
        if self.has_score() { self.score } else { self.millis }
    }

    pub(super) fn is_apart(&self) -> bool {
        self.apart().is_some() || self.origin.start_context().is_race
    }

    pub(super) fn apart(&self) -> Option<Apart> {
        let reasons =
            [(self.retry, Apart::Retried), (self.seeded, Apart::Seeded), (self.calm, Apart::Calm)];
        reasons.into_iter().find_map(|(holds, reason)| holds.then_some(reason))
    }

    /// Lower is better. Assisted wins come after the rest. Where all score 0, time decides.
    pub(super) fn merit(&self) -> impl Ord + use<> {
        (!self.is_placed(), self.assisted, self.retry, Reverse(self.score), self.millis)
    }

    /// Equal for the lines that tell of one end of one game, whatever they call the game.
    pub(super) fn end(&self) -> (String, Option<Revision>, bool, u64, Millis) {
        (GameName::parse(&self.id).stem.into(), self.revision, self.won, self.score, self.millis)
    }

    /// Whether this could be the line for `outcome`. An old line has nothing better to go by.
    pub(super) fn tells_of(&self, outcome: Outcome) -> bool {
        (self.won, self.score, self.millis) == (outcome.cleared, outcome.score, outcome.millis)
    }

    /// Takes in a later end of the same game, reached by undo, or the same end with a name or a
    /// place put to it. Nothing earned is given up.
    fn keep_best(&mut self, later: Self) {
        let stars = self.stars.max(later.stars);
        let names = [&self.name, &later.name];
        let name = names.into_iter().find(|&name| name != Self::NAMELESS).cloned();
        let is_better = match (self.place, later.place) {
            (None, None) => !self.is_placed() || later.merit() < self.merit(),
            (place, _) => place.is_none(),
        };
        if is_better {
            *self = later;
        }
        self.name = name.filter(|_| self.name == Self::NAMELESS).unwrap_or(self.name.clone());
        self.stars = stars;
    }
}

/// Why a result ranks in a table of its own.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Apart {
    Retried,
    Seeded,
    Calm,
}

impl Apart {
    /// `title`, with the reason if there is one.
    pub(crate) fn label(apart: Option<Self>, title: Phrase) -> Phrase {
        match apart {
            Some(Self::Retried) => say!("scores.retried", title),
            Some(Self::Seeded) => say!("scores.seeded", title),
            Some(Self::Calm) => say!("scores.calm", title),
            None => title,
        }
    }
}

/// The score files in order, each with its path, as they are carried to a job.
#[derive(Serialize, Deserialize)]
pub(crate) struct ScoreFiles(pub Vec<(String, Result<String, Phrase>)>);

/// The names of the score files, the oldest first.
fn numbered(store: &dyn Store) -> Vec<(u32, String)> {
    let number = |name: String| Some((name.parse().ok()?, name));
    let mut files: Vec<_> = store.list(Shelf::Scores).into_iter().filter_map(number).collect();
    files.order_by(Ord::cmp);
    files
}

pub(crate) fn names(store: &dyn Store) -> Vec<String> {
    numbered(store).into_iter().map(|(_, name)| name).collect()
}

/// The sound lines of a score file, and the first that is not, with its number.
pub(super) fn parse(file: &[u8]) -> (Vec<Record>, Option<(usize, Fault)>) {
    let (mut sound, mut first_fault) = (Vec::new(), None);
    for (number, line) in lines(file) {
        match Record::from_line(line) {
            Ok(record) => sound.push(record),
            Err(Fault::Damaged(_)) if line.starts_with(b"{") && is_torn(line) => {}
            Err(fault) => first_fault = first_fault.or(Some((number, fault))),
        }
    }
    (sound, first_fault)
}

impl ScoreFiles {
    pub(crate) fn read(store: &dyn Store) -> Self {
        let read = |name: String| {
            (store.locate(Shelf::Scores, &name), store.read(Shelf::Scores, &name).map(into_text))
        };
        Self(names(store).into_iter().map(read).collect())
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

/// Every game's best result, in the order in which they were played.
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
        let (mut all, mut problems) = (Vec::new(), Vec::new());
        for (path, text) in files.0 {
            let (sound, fault) = parse(text.as_deref().unwrap_or_default().as_bytes());
            all.extend(sound);
            problems.extend(text.err().or(fault.map(|(line, fault)| fault.at(&path, line))));
        }
        let mut all = Self::best_of_each(all);
        keep_one_first_try(&mut all);
        Self { all, problems }
    }

    /// One result for each game. It does not matter in which order `lines` were stored.
    pub(super) fn best_of_each(mut lines: Vec<Record>) -> Vec<Record> {
        let mut forks = HashMap::new();
        for line in &lines {
            if let Some(fork) = GameName::parse(&line.id).fork {
                let deepest = forks.entry(line.end()).or_insert(fork);
                *deepest = fork.max(*deepest);
            }
        }
        for line in lines.iter_mut().filter(|_| !forks.is_empty()) {
            let fork = forks.get(&line.end()).copied();
            line.id = GameName { fork, ..GameName::parse(&line.id) }.to_string();
        }
        // Old lines are dated to the minute, and within one keep the order of their file.
        lines.order_by_key(|line| match line.played {
            Some(played) => {
                (Some(played), Some((line.revision, line.id.clone(), line.date.clone())))
            }
            None => (time_of_date(&line.date), None),
        });
        let (mut best, mut places) = (Vec::<Record>::new(), HashMap::new());
        for line in lines {
            let place = *places.entry(line.id.clone()).or_insert(best.len());
            match best.get_mut(place) {
                Some(earlier) => earlier.keep_best(line),
                None => best.push(line),
            }
        }
        best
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

/// Two devices or tabs may each have played a board for the first time. The one that ended first
/// keeps that rank.
fn keep_one_first_try(results: &mut [Record]) {
    let (mut stems, mut days) = (HashSet::new(), HashSet::new());
    // For each board, whether all its games so far drew it at random, and so met it by chance.
    let mut boards = HashMap::new();
    for result in results {
        result.retry |= !stems.insert(GameName::parse(&result.id).stem.to_owned());
        if result.origin.has_one_board() {
            result.retry |= !days.insert((result.game.name(), result.origin.file_name_tag()));
        }
        if let Some(board) = result.board_key.clone() {
            result.retry |= boards.get(&board).is_some_and(|&fresh| !(fresh && result.fresh));
            *boards.entry(board).or_insert(true) &= result.fresh;
        }
    }
}
