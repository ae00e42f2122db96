//! The store, together with all that it has not taken yet. That is kept, and tried again.

use std::collections::HashSet;

use serde::Serialize;

use super::game_log::GameLog;
use crate::api::{Moment, Shelf, Store};
use crate::formats::backup::{Backup, Extent};
use crate::formats::identity::{self, GameName, Timestamp};
use crate::formats::lines::{Versioned, into_text, to_line};
use crate::formats::notes::{self, BoardChoice, SeatTaken, ShelvedPack, Sighting};
use crate::formats::records::{self, Record, ScoreFiles};
use crate::games::GameKind;
use crate::sort::Sort as _;
use crate::text::Phrase;

pub(crate) struct Library {
    store: Box<dyn Store>,
    /// Games that are out of play, and not wholly saved.
    unsaved_games: Vec<GameLog>,
    unsaved_results: Vec<Record>,
    /// Lines for files of notes.
    unsaved_notes: Vec<(String, Vec<u8>)>,
    /// Those of this run, in case the store keeps no notes.
    sightings: Vec<Sighting>,
    /// The latest timestamp in the store, once one has been needed.
    latest: Option<Timestamp>,
    /// Whether something has been earned that a power cut could still take.
    pub(super) needs_sync: bool,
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
            sightings: Vec::new(),
            latest: None,
            needs_sync: false,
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
        let (store, results) = (&*self.store, &mut self.unsaved_results);
        let mut games: Vec<_> = self.unsaved_games.iter_mut().chain(in_play).collect();
        let mut save = || {
            // Until its game is merged, a result would name another tab's.
            games.iter_mut().try_for_each(|game| game.merge_if_stale(store, results))?;
            let mut problems = Vec::from_iter(games.iter_mut().filter_map(|it| it.write().err()));
            let mut record = || {
                if !results.is_empty() {
                    records::append(store, &Vec::from_iter(results.iter().flat_map(to_line)))?;
                    results.clear();
                }
                if self.needs_sync {
                    store.sync()?;
                    self.needs_sync = !problems.is_empty();
                }
                Ok(())
            };
            match record() {
                Ok(()) => problems.extend(games.iter_mut().filter_map(|it| it.put_away().err())),
                Err(problem) => problems.push(problem),
            }
            problems.into_iter().next().map_or(Ok(()), Err)
        };
        self.problem = save().err();
        self.unsaved_games.retain(|game| !game.is_saved());
    }

    /// A timestamp for what is played `now`.
    pub(crate) fn timestamp(&mut self, now: Moment) -> Timestamp {
        // A game is finished only once its result is stored, so the results speak for those games.
        let latest = self.latest.or_else(|| {
            let read = |shelf, name: &str| self.store.read(shelf, name).unwrap_or_default();
            let games = self.store.list(Shelf::Unfinished).into_iter();
            let games =
                games.map(|name| identity::last_played(&name, &read(Shelf::Unfinished, &name)));
            let results = records::names(&*self.store).into_iter();
            games
                .chain(results.map(|name| identity::last_result(&read(Shelf::Scores, &name))))
                .max()?
        });
        *self.latest.insert(
            latest.map_or(now.wall_millis, |latest| now.wall_millis.max(latest.saturating_add(1))),
        )
    }

    /// An import, or another tab, may bring later timestamps.
    pub(crate) fn forget_latest(&mut self) {
        self.latest = None;
    }

    /// Takes over a game that is out of play, until it is saved.
    pub(super) fn keep(&mut self, game: GameLog) {
        self.unsaved_games.push(game);
        self.save(None);
    }

    /// The games on `shelf`, in no order.
    pub(crate) fn list(&self, shelf: Shelf) -> Vec<String> {
        let unsaved = self.unsaved_games.iter().filter(|game| game.destination == shelf);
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

    pub(crate) fn is_unsaved(&self, name: &str) -> bool {
        self.unsaved(name).is_some()
    }

    pub(super) fn add_result(&mut self, record: Record) {
        self.unsaved_results.push(record);
        self.needs_sync = true;
    }

    fn unsaved_score_file(&self) -> Vec<u8> {
        self.unsaved_results.iter().flat_map(to_line).collect()
    }

    pub(super) fn score_files(&self) -> ScoreFiles {
        let mut files = ScoreFiles::read(&*self.store);
        files.0.push((String::new(), Ok(into_text(self.unsaved_score_file()))));
        files
    }

    pub(super) fn note(&mut self, file_name: String, line: &impl Serialize) {
        // The line end in front closes whatever a failed write left behind.
        self.unsaved_notes.push((file_name, [&b"\n"[..], &to_line(line)].concat()));
    }

    fn notes<T: Versioned>(&self, file_name: &str, word: &str) -> Vec<T> {
        notes::read(&self.store.read(Shelf::Notes, file_name).unwrap_or_default(), word)
    }

    pub(super) fn board_choice(&self, game: GameKind) -> Option<BoardChoice> {
        self.notes(BoardChoice::FILE_NAME, game.name())
            .into_iter()
            .rfind(|last: &BoardChoice| last.game == game)
    }

    pub(super) fn note_seat(&mut self, link: String, key: String, now: Moment) {
        let seat = SeatTaken { version: SeatTaken::VERSION, link, key, at: now.wall_seconds() };
        self.note(SeatTaken::FILE_NAME.into(), &seat);
    }

    /// In the room with this code.
    pub(super) fn last_seat(&self, code: &str) -> Option<SeatTaken> {
        self.notes(SeatTaken::FILE_NAME, code).pop()
    }

    /// In a room that may well be open still.
    pub(crate) fn recent_seat(&self, now: Moment) -> Option<SeatTaken> {
        self.last_seat("").filter(|seat| now.wall_seconds().abs_diff(seat.at) < 3 * 60 * 60)
    }

    /// The id and file of each pack on the shelf, the latest first.
    pub(crate) fn shelf(&self) -> Vec<(String, String)> {
        let unsaved = self.unsaved_notes.iter().filter(|note| note.0 == ShelvedPack::FILE_NAME);
        let mut all: Vec<ShelvedPack> = self.notes(ShelvedPack::FILE_NAME, "");
        all.extend(unsaved.flat_map(|note| notes::read(&note.1, "")));
        all.order_by_key(|note| note.played);
        let mut ids = HashSet::new();
        let latest = all.into_iter().rev().filter(|note| ids.insert(note.id.clone()));
        latest.filter_map(|note| Some((note.id, note.text?))).collect()
    }

    /// Puts a pack's file on the shelf, or with none takes it off.
    pub(crate) fn shelve(&mut self, id: &str, text: Option<&str>, now: Moment) {
        if self.shelf().iter().find(|pack| pack.0 == id).map(|pack| &*pack.1) != text {
            let (version, played) = (ShelvedPack::VERSION, self.timestamp(now));
            let note = ShelvedPack { version, id: id.into(), played, text: text.map(Into::into) };
            self.note(ShelvedPack::FILE_NAME.into(), &note);
        }
    }

    fn sightings(&self, board: &str) -> Vec<Sighting> {
        let mut all: Vec<Sighting> = self.notes(&Sighting::file_name(board), board);
        all.extend(self.sightings.iter().filter(|own| own.board == board).cloned());
        all
    }

    /// Notes that the game or replay `by` shows `board`, unless that is known.
    pub(crate) fn sight(&mut self, board: String, by: &str, fresh: bool, now: Moment) -> Sighting {
        let by = GameName::parse(by).stem;
        let known = self.sightings(&board).into_iter().find(|sighting| sighting.by == by);
        known.unwrap_or_else(|| {
            let (version, played) = (Sighting::VERSION, Some(self.timestamp(now)));
            let sighting = Sighting { version, board, by: by.into(), played, fresh };
            self.note(Sighting::file_name(&sighting.board), &sighting);
            self.sightings.push(sighting.clone());
            sighting
        })
    }

    /// Whether the board of `own` has been on show anywhere else.
    pub(super) fn is_spoilt(&self, own: &Sighting) -> bool {
        self.sightings(&own.board).iter().any(|other| own.is_spoilt_by(other))
    }

    /// Everything as one file, saved or not.
    pub(super) fn export(&self, in_play: Option<&GameLog>, extent: Extent) -> Backup {
        let games = self.unsaved_games.iter().chain(in_play).filter(|game| !game.is_saved());
        let games = games.map(|game| (game.destination, game.name.clone(), game.content().into()));
        let results = (Shelf::Scores, "unsaved".into(), self.unsaved_score_file());
        let notes =
            self.unsaved_notes.iter().cloned().map(|(name, line)| (Shelf::Notes, name, line));
        Backup::with_unsaved(&*self.store, games.chain([results]).chain(notes).collect(), extent)
    }
}
