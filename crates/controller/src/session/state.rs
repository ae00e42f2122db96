//! What all screens share.

use std::sync::Arc;
use std::time::Duration;

use super::context::Context;
use super::play::Play;
use super::room_client::RoomClient;
use crate::api::view::Tone;
use crate::api::{LookOverride, NetEvent, Shelf, TileSet};
use crate::formats::achievements::Tally;
use crate::formats::backup::{Backup, Extent};
use crate::formats::identity::newest_first;
use crate::formats::journal::{Entry, Header};
use crate::formats::records_query::RecordsQuery;
use crate::games::Progress;
use crate::games::seam::{Act, Note};
use crate::jobs::{DealBoard, Pending};
use crate::modes::achievements::Achievements;
use crate::modes::{InPlay, LastDeal, Mode, Seat, World};
use crate::orientation::Orientation;
use crate::pack::Packs;
use crate::race::protocol::ClientMessage;
use crate::say;
use crate::settings::Config;
use crate::sort::Sort as _;
use crate::text::{Phrase, Reader};

pub(crate) struct Session {
    pub cx: Context,
    pub play: Option<Play>,
    pub room: Option<RoomClient>,
    pub new_games: NewGames,
    /// How many imports have ended, each of which may have changed all that is stored.
    pub imports: usize,
    /// An answer to the last input, shown in place of the screen's own message.
    pub notice: Option<Note>,
    /// Which way up the board on screen is.
    pub orientation: Orientation,
}

/// What new games are made from.
pub(crate) struct NewGames {
    pub seed: String,
    pub is_seed_chosen: bool,
    /// A random number, which keeps the names of this run's games apart from any other run's.
    pub run: u32,
    pub games_begun: u32,
    pub packs: Packs,
    pub last_deal: LastDeal,
    /// The seed and the deal of the board that follows the one in play.
    pub dealt_ahead: Option<(String, Pending<DealBoard>)>,
    pub detour: Option<Detour>,
}

/// A lesson to which a mistake has led, and the puzzle that waits meanwhile.
pub(crate) struct Detour {
    pub lesson: Arc<dyn Mode>,
    pub puzzle: Arc<dyn Mode>,
}

impl Detour {
    pub(crate) fn leads_to(&self, play: &Play) -> bool {
        self.lesson.file_name_tag() == play.header.origin.file_name_tag()
    }
}

impl NewGames {
    pub(crate) fn next_seed(&self) -> String {
        match self.games_begun {
            0 => self.seed.clone(),
            later => format!("{}/{later}", self.seed),
        }
    }
}

impl Session {
    pub(crate) fn config(&self) -> &Config {
        self.cx.preferences.config()
    }

    pub(crate) fn text(&self, phrase: impl Into<Phrase>) -> String {
        self.worded(&phrase.into(), !self.cx.by_lines)
    }

    pub(crate) fn worded(&self, phrase: &Phrase, sees_marks: bool) -> String {
        let (language, orientation) = (self.cx.preferences.look().language, self.orientation);
        let (is_screen_tall, uses_touch) = (self.cx.device.tall, self.cx.device.touch);
        phrase.worded(Reader { language, orientation, sees_marks, is_screen_tall, uses_touch })
    }

    /// The job that adds up the achievements.
    pub(crate) fn tally(&self) -> RecordsQuery<Tally> {
        self.cx.records_query(Tally)
    }

    pub(crate) fn world(&self) -> World<'_> {
        let NewGames { packs, last_deal, .. } = &self.new_games;
        let (today, config) = (self.cx.now.today(), self.config());
        World { today, config, packs, last_deal, achieved: Achievements::NONE, unfinished: &[] }
    }

    /// What the mode of `play` may know of it.
    pub(crate) fn for_mode<'a>(&'a self, play: &'a Play) -> InPlay<'a> {
        let room = self.racing_room();
        let seat = play.is_racing().then(|| Seat {
            is_host: room.is_none_or(RoomClient::is_host),
            has_lobby: room.is_some_and(|room| room.fixed_board.is_none()),
        });
        let Play { header, progress, .. } = play;
        let detour = self.new_games.detour.as_ref().filter(|detour| detour.leads_to(play));
        let waiting_puzzle = detour.map(|detour| &detour.puzzle);
        InPlay {
            world: self.world(),
            game: header.game(),
            start: &header.start,
            progress,
            seat,
            waiting_puzzle,
        }
    }

    pub(crate) fn look_override(&self, header: &Header, progress: &Progress) -> LookOverride {
        let own = header.origin.look(header.game(), progress, &self.new_games.packs);
        let tiles = own.tiles.or_else(|| TileSet::built_in(header.start.rules().tiles()?));
        LookOverride { tiles, first_face: progress.game.first_face(), ..own }
    }

    pub(crate) fn tell(&mut self, tone: Tone, text: Phrase) {
        self.notice = Some(Note { tone, text });
    }

    /// Brings the store up to date. The controller does so before it answers any event.
    pub(crate) fn save(&mut self) {
        self.cx.library.save(self.play.as_mut().map(|play| &mut play.log));
    }

    pub(crate) fn step_away(&mut self) {
        self.play.iter_mut().for_each(|play| play.step_away(&mut self.cx));
    }

    /// Lets the game in play and its race come up to the present.
    pub(crate) fn keep_time(&mut self) {
        self.run_race();
        self.play.iter_mut().for_each(|play| play.tick(&mut self.cx));
    }

    pub(crate) fn run_race(&mut self) {
        if let (None, Some(play)) = (&self.room, &mut self.play)
            && play.is_against_computers()
            && !play.is_paused()
            && !play.standing().is_over()
        {
            self.room = Some(RoomClient::resume(play, &mut self.cx));
        }
        if let Some(room) = &mut self.room {
            room.run(self.play.as_mut(), &mut self.cx);
        }
    }

    pub(crate) fn receive(&mut self, event: NetEvent) {
        if let Some(room) = &mut self.room {
            room.receive(event, self.play.as_mut(), &mut self.cx);
            for (tag, place) in room.take_earlier_places() {
                self.give_place(&tag, place);
            }
        }
    }

    /// The newest game whose name holds `tag`, on the first of `shelves` that has one.
    pub(crate) fn find(&self, shelves: [Shelf; 2], tag: &str) -> Option<(Shelf, String)> {
        shelves
            .into_iter()
            .find_map(|shelf| Some((shelf, self.newest(shelf, tag).into_iter().next()?)))
    }

    /// Ends a race's game with the place that it got while the player was away, unless it has one.
    fn give_place(&mut self, tag: &str, place: usize) {
        let Some((shelf, name)) = self.find(Shelf::GAMES, tag) else { return };
        let entry = Entry { at: 0, by: None, act: Act::Place { place } };
        if let Some(play) = self.play.as_mut().filter(|play| play.log.name == name) {
            play.hear(entry, &mut self.cx);
        } else if let Ok(mut play) = Play::open(shelf, &name, &mut self.cx) {
            play.hear(entry, &mut self.cx);
            play.close(&mut self.cx);
        }
    }

    /// What is wrong with the room, and what that means for its game.
    pub(crate) fn room_trouble(&self) -> Option<Phrase> {
        let room = self.room.as_ref()?;
        let game = self.unfinished().zip(room.file_name_tag());
        let has_game = game.is_some_and(|(play, tag)| play.log.name.contains(&tag));
        let is_server = room.connection()?.listener.is_some();
        Some(room.trouble()?.then(match room.closed() {
            Some(_) if is_server => Some(say!("race.runs-here")),
            Some(_) => has_game.then(|| say!("race.game-kept")),
            None => has_game.then(|| say!("race.play-on")),
        }))
    }

    pub(crate) fn tell_room(&mut self, message: &ClientMessage) {
        self.room.iter_mut().for_each(|room| room.send(message, &mut self.cx));
    }

    /// The room, if the game in play is its present race.
    pub(crate) fn racing_room(&self) -> Option<&RoomClient> {
        self.room.as_ref().filter(|room| self.play.as_ref().is_some_and(|play| room.is_about(play)))
    }

    /// Of the room on a server that the player is in.
    pub(crate) fn room_code(&self) -> Option<&String> {
        let connection = self.room.as_ref()?.connection()?;
        connection.closed().is_none().then_some(&connection.link.code)
    }

    /// Gives up the player's seat, if there is one.
    pub(crate) fn leave_room(&mut self) {
        self.drop_room(true);
    }

    /// Disconnects as the program ends, but keeps the seat for a later run.
    pub(crate) fn hang_up(&mut self) {
        self.drop_room(false);
    }

    fn drop_room(&mut self, gives_up: bool) {
        self.stop_racing();
        self.room.take().into_iter().for_each(|room| room.end(gives_up, &mut self.cx));
    }

    /// Pauses the game in play, even if that takes it out of a race. It can be finished alone.
    fn stop_racing(&mut self) {
        self.play.iter_mut().for_each(|play| play.unrefereed = None);
        self.step_away();
    }

    /// When the room, or the connection to it, next needs a look.
    pub(crate) fn race_deadline(&self) -> Option<Duration> {
        self.room.as_ref()?.deadline()
    }

    pub(crate) fn switch_to(&mut self, play: Play) {
        if !play.is_racing() {
            self.leave_room();
        }
        self.close_game();
        self.play = Some(play);
    }

    /// Puts the game in play away, and lets go of its file.
    pub(crate) fn close_game(&mut self) {
        self.stop_racing();
        self.play.take().into_iter().for_each(|play| play.close(&mut self.cx));
    }

    pub(crate) fn in_play(&self, name: &str) -> Option<&Play> {
        self.play.as_ref().filter(|play| play.log.name == name)
    }

    /// The game in play, unless it is over.
    pub(crate) fn unfinished(&self) -> Option<&Play> {
        self.play.as_ref().filter(|play| !play.standing().is_over())
    }

    pub(crate) fn can_continue(&self) -> bool {
        self.unfinished().is_some() || self.cx.library.has_unfinished()
    }

    /// The games on `shelf` in no order, saved or not.
    pub(crate) fn list(&self, shelf: Shelf) -> Vec<String> {
        let in_play = self.play.iter().filter(|play| play.log.destination == shelf);
        let others =
            self.cx.library.list(shelf).into_iter().filter(|name| self.in_play(name).is_none());
        in_play.map(|play| play.log.name.clone()).chain(others).collect()
    }

    /// Those whose names hold `tag`, the most recently played first. Each of them is read.
    pub(crate) fn newest(&self, shelf: Shelf, tag: &str) -> Vec<String> {
        let names = self.list(shelf).into_iter().filter(|name| name.contains(tag)).collect();
        let mut names = newest_first(names, |name| self.read_game(shelf, name).unwrap_or_default());
        names.order_by_key(|name| self.in_play(name).is_none());
        names
    }

    pub(crate) fn read_game(&self, shelf: Shelf, name: &str) -> Result<Vec<u8>, Phrase> {
        self.in_play(name).map_or_else(
            || self.cx.library.read(shelf, name),
            |play| Ok(play.log.content().to_vec()),
        )
    }

    pub(crate) fn delete(&mut self, shelf: Shelf, name: &str) -> Result<(), Phrase> {
        let in_play = self.play.take_if(|play| play.log.name == name).map(|play| play.log);
        match in_play.or_else(|| self.cx.library.take_unsaved(name)) {
            Some(log) => log.delete(),
            None => self.cx.library.store().remove(shelf, name),
        }
    }

    /// All games, scores and notes as one file.
    pub(crate) fn export(&self, extent: Extent) -> Backup {
        self.cx.library.export(self.play.as_ref().map(|play| &play.log), extent)
    }

    /// Where the game `name` is, if it is still kept.
    pub(crate) fn shelf_of(&self, name: &str) -> Option<Shelf> {
        let holds = |&shelf: &Shelf| self.list(shelf).iter().any(|listed| listed == name);
        [Shelf::Finished, Shelf::Unfinished].into_iter().find(holds)
    }
}
