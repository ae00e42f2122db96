//! The store, together with all that it has not taken yet. That is kept, and tried again.

use std::collections::HashMap;

use serde::Serialize;

use super::game_log::GameLog;
use crate::api::{Moment, Shelf, Store};
use crate::formats::backup;
use crate::formats::lines::{Versioned, to_line};
use crate::formats::notes::{self, LastPreset, SeatTaken, Sighting};
use crate::formats::records::{self, Record, ScoreFiles};
use crate::games::GameKind;
use crate::text::Phrase;

pub(crate) struct Library {
    store: Box<dyn Store>,
    /// Games that are out of play, and not wholly saved.
    unsaved_games: Vec<GameLog>,
    /// Lines for the score files.
    unsaved_results: Vec<u8>,
    /// Lines for files of notes.
    unsaved_notes: Vec<(String, Vec<u8>)>,
    /// Who has shown each board in this run, in case the store keeps no notes.
    sightings: HashMap<String, Vec<String>>,
    /// Why a game or a result is not saved.
    pub problem: Option<Phrase>,
}

impl Library {
    pub(crate) fn new(store: Box<dyn Store>) -> Self {
        Self {
            store,
            unsaved_games: Vec::new(),
            unsaved_results: Vec::new(),
            unsaved_notes: Vec::new(),
            sightings: HashMap::new(),
            problem: None,
        }
    }

    pub(crate) fn store(&self) -> &dyn Store {
        &*self.store
    }

    /// Brings the store up to date, with the game in play if there is one.
    pub(super) fn save(&mut self, in_play: Option<&mut GameLog>) {
        // A board is noted before it is saved, or a kill could leave a game that nobody has seen.
        // A note that fails costs the player nothing, so it is no cause for a warning.
        self.unsaved_notes
            .retain(|(name, line)| self.store.append(Shelf::Notes, name, line).is_err());
        let mut games: Vec<_> = self.unsaved_games.iter_mut().chain(in_play).collect();
        let mut problems: Vec<_> = games.iter_mut().filter_map(|game| game.write().err()).collect();
        let recorded = match &*self.unsaved_results {
            [] => Ok(()),
            results => records::append(&*self.store, results),
        };
        match recorded {
            Ok(()) => {
                self.unsaved_results.clear();
                problems.extend(games.iter_mut().filter_map(|game| game.put_away().err()));
            }
            Err(problem) => problems.push(problem),
        }
        self.unsaved_games.retain(|game| !game.is_saved());
        self.problem = problems.into_iter().next();
    }

    /// Takes over a game that is out of play, until it is saved.
    pub(super) fn keep(&mut self, game: GameLog) {
        self.unsaved_games.push(game);
        self.save(None);
    }

    /// The games on `shelf`, the most recently played first.
    pub(crate) fn list(&self, shelf: Shelf) -> Vec<String> {
        let unsaved = self.unsaved_games.iter().rev().filter(|game| game.destination == shelf);
        let stored = self.store.list(shelf).into_iter().filter(|name| self.unsaved(name).is_none());
        unsaved.map(|game| game.name.clone()).chain(stored).collect()
    }

    pub(super) fn has_unfinished(&self) -> bool {
        self.unsaved_games.iter().any(|game| game.destination == Shelf::Unfinished)
            || !self.store.is_empty(Shelf::Unfinished)
    }

    fn unsaved(&self, name: &str) -> Option<&GameLog> {
        self.unsaved_games.iter().find(|game| game.name == name)
    }

    pub(super) fn read(&self, shelf: Shelf, name: &str) -> Result<Vec<u8>, Phrase> {
        self.unsaved(name)
            .map_or_else(|| self.store.read(shelf, name), |game| Ok(game.content().into()))
    }

    /// Hands back a game that is still unsaved.
    pub(crate) fn take_unsaved(&mut self, name: &str) -> Option<GameLog> {
        self.unsaved_games.extract_if(.., |game| game.name == name).next()
    }

    pub(crate) fn unsaved_content(&self, name: &str) -> Option<Vec<u8>> {
        Some(self.unsaved(name)?.content().into())
    }

    pub(super) fn add_result(&mut self, record: &Record) {
        self.unsaved_results.extend(to_line(record));
    }

    pub(super) fn score_files(&self) -> ScoreFiles {
        let mut files = ScoreFiles::read(&*self.store);
        files.0.push((String::new(), Ok(String::from_utf8_lossy(&self.unsaved_results).into())));
        files
    }

    pub(super) fn note(&mut self, file_name: String, line: &impl Serialize) {
        // The line end in front closes whatever a failed write left behind.
        self.unsaved_notes.push((file_name, [&b"\n"[..], &to_line(line)].concat()));
    }

    fn notes<T: Versioned>(&self, file_name: &str, word: &str) -> Vec<T> {
        notes::read(&self.store.read(Shelf::Notes, file_name).unwrap_or_default(), word)
    }

    pub(super) fn last_preset(&self, game: GameKind) -> Option<LastPreset> {
        self.notes(LastPreset::FILE_NAME, game.name())
            .into_iter()
            .rfind(|last: &LastPreset| last.game == game)
    }

    pub(super) fn note_seat(&mut self, link: String, key: String, now: Moment) {
        let seat = SeatTaken { version: SeatTaken::VERSION, link, key, at: now.wall };
        self.note(SeatTaken::FILE_NAME.into(), &seat);
    }

    /// In the room with this code.
    pub(super) fn last_seat(&self, code: &str) -> Option<SeatTaken> {
        self.notes(SeatTaken::FILE_NAME, code).pop()
    }

    /// In a room that may well be open still.
    pub(crate) fn recent_seat(&self, now: Moment) -> Option<SeatTaken> {
        self.last_seat("").filter(|seat| now.wall.abs_diff(seat.at) < 3 * 60 * 60)
    }

    /// The games and replays that have shown `board`, the earliest first.
    pub(super) fn viewers(&self, board: &str) -> Vec<String> {
        let noted = self.notes(&Sighting::file_name(board), board);
        let mut viewers: Vec<_> = noted.into_iter().map(|Sighting { by, .. }| by).collect();
        let unnoted =
            self.sightings.get(board).into_iter().flatten().filter(|by| !viewers.contains(by));
        viewers.extend(unnoted.cloned().collect::<Vec<_>>());
        viewers
    }

    /// Notes that `by` shows `board`. Gives whether that is news, and others have shown it before.
    pub(crate) fn add_viewer(&mut self, board: &str, by: &str) -> bool {
        let earlier = self.viewers(board);
        let is_news = !earlier.iter().any(|viewer| viewer == by);
        if is_news {
            self.sightings.entry(board.into()).or_default().push(by.into());
            let sighting =
                Sighting { version: Sighting::VERSION, board: board.into(), by: by.into() };
            self.note(Sighting::file_name(board), &sighting);
        }
        is_news && !earlier.is_empty()
    }

    /// Everything as one file, saved or not.
    pub(super) fn export(&self, in_play: Option<&GameLog>) -> Result<Vec<u8>, Phrase> {
        let games = self.unsaved_games.iter().chain(in_play).filter(|game| !game.is_saved());
        let games = games
            .map(|game| backup::File::new(game.destination, &game.name, game.content().into()));
        let results = backup::File::new(Shelf::Scores, "unsaved", self.unsaved_results.clone());
        backup::export_with(&*self.store, games.chain([results]).collect())
    }
}
