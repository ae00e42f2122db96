//! A stored game in one line, for the history.

use std::cmp::Reverse;

use lianlian_core::Watch;
use serde::{Deserialize, Serialize};

use super::identity::{Timestamp, last_played};
use super::loader::Loader;
use crate::api::{Shelf, State, Store};
use crate::games::{GameKind, Outcome};
use crate::say;
use crate::sort::Sort as _;
use crate::text::{Millis, Phrase, clock_face};
use crate::work::Work;

/// What the history says of a game.
#[derive(Clone, Serialize, Deserialize)]
pub struct Summary {
    id: String,
    game: GameKind,
    /// As line mode names it.
    state: serde_json::Value,
    millis: Millis,
    date: String,
    pub(crate) played: Option<Timestamp>,
    pub(crate) title: Phrase,
    pub(crate) group: String,
    /// Its mode's file name tag. Of the games that share one, the newest is under way.
    pub(crate) tag: Option<(GameKind, String)>,
    pub(crate) is_won: bool,
    state_label: Phrase,
    score: u64,
    /// Whether it is unfinished, and still a first try.
    pub(crate) has_rank_to_lose: bool,
}

impl Summary {
    /// Every stored game in the history's order, or what is wrong with its file.
    pub fn of_all(store: &dyn Store) -> impl Iterator<Item = Result<Self, Phrase>> {
        Shelf::GAMES.into_iter().flat_map(|shelf| {
            let read = |name: String| {
                Self::new(store.read(shelf, &name)?, store.locate(shelf, &name), name)
            };
            let mut games = Vec::from_iter(store.list(shelf).into_iter().map(read));
            games.order_by_key(|game| {
                Reverse(game.as_ref().ok().map(|game| (game.played, game.id.clone())))
            });
            games
        })
    }

    fn new(file: Vec<u8>, path: String, id: String) -> Result<Self, Phrase> {
        let played = last_played(&id, &file);
        let Loader { header, progress, .. } = Loader::new(file, path)?.finish()?;
        let is_over = progress.standing().is_over();
        // A game that was won, undone and then lost was won.
        let win = progress.first_win.filter(|_| is_over);
        // Results before version 3 count any cleared board of a race as won.
        let is_runner_up =
            header.version >= 3 && progress.outcome().is_some_and(Outcome::is_runner_up);
        let state = match progress.state() {
            _ if is_runner_up => State::Lost,
            _ if win.is_some() => State::Won,
            // A run between two stages.
            State::Won => State::Playing,
            state => state,
        };
        Ok(Self {
            id,
            game: header.game(),
            state: serde_json::json!(state),
            millis: win.filter(|_| progress.place.is_none()).map_or(progress.at, |win| win.millis),
            played,
            title: header.name(&progress),
            group: header.origin.group(header.game()).into(),
            tag: header.origin.file_name_tag().map(|tag| (header.game(), tag)),
            is_won: state == State::Won,
            date: header.date,
            state_label: match progress.place {
                Some(place) => say!("race.placed", place),
                None if is_runner_up => say!("state.finished"),
                None if progress.has_resigned && win.is_none() => say!("state.resigned"),
                None if is_over => state.label(),
                None => say!("state.unfinished"),
            },
            score: win.or(progress.outcome()).map_or(progress.shown().score(), |end| end.score),
            has_rank_to_lose: !is_over && !progress.is_retry,
        })
    }

    /// For programs.
    pub fn to_json(&self) -> serde_json::Value {
        let Self { id, game, state, millis, date, .. } = self;
        serde_json::json!({ "id": id, "game": game, "state": state, "millis": millis, "date": date })
    }

    /// For people.
    pub fn describe(&self) -> Phrase {
        let [date, game, state, score, time] = self.columns();
        say!("history.line", date, game, state, score, time, id = &self.id)
    }

    pub(crate) fn columns(&self) -> [Phrase; 5] {
        let time = clock_face(self.millis / 1000);
        [
            (&self.date).into(),
            self.title.clone(),
            self.state_label.clone(),
            self.score.into(),
            time.into(),
        ]
    }
}

/// A game's file, on its way to a job.
#[derive(Serialize, Deserialize)]
pub(crate) struct StoredGame {
    pub name: String,
    pub path: String,
    pub text: Result<String, Phrase>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Summarise(pub Vec<StoredGame>);

impl Work for Summarise {
    type Finding = Vec<(String, Result<Summary, Phrase>)>;

    fn run(self, _: &Watch) -> Self::Finding {
        let summary = |StoredGame { name, path, text }| {
            let summary = text.and_then(|text| Summary::new(text.into(), path, name.clone()));
            (name, summary)
        };
        self.0.into_iter().map(summary).collect()
    }
}
