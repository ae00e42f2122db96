//! The player's stay in a room, be that on a server or in this program.

use std::time::Duration;

use super::connection::Connection;
use super::context::Context;
use super::play::Play;
use super::race_sync::RaceSync;
use crate::api::{NetCommand, NetEvent};
use crate::formats::entrant::{Character, Entrant};
use crate::games::Initial;
use crate::race::protocol::{
    ClientMessage, EarlierPlace, Join, Reason, RoomSettings, Roster, ServerMessage, VERSION,
};
use crate::race::{Outgoing, RaceLink, Room, Source, digest};
use crate::text::Phrase;

pub(crate) struct RoomClient {
    venue: Venue,
    /// There once the room has seated the player.
    pub roster: Option<Roster>,
    pub race: Option<RaceSync>,
    /// A ghost's board. Any other room deals a new one each time.
    pub fixed_board: Option<Box<Initial>>,
    /// Which of the connection's invitations is on show.
    pub invitation: usize,
    /// Whether the room has yet to answer a start.
    is_asking: bool,
    declined: Option<Reason>,
    /// Whether a race has been called that the screens have yet to hear of.
    is_summoned: bool,
    /// Places that the room has told of late, and that their games have yet to get.
    earlier: Vec<EarlierPlace>,
}

enum Venue {
    Here(Box<Room>),
    Away(Box<Connection>),
}

#[derive(Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Phase {
    Lobby,
    Countdown,
    Running,
    Over,
}

impl RoomClient {
    pub(crate) fn solo(
        arrangement: RoomSettings,
        ghost: Option<(Entrant, Source)>,
        cx: &mut Context,
    ) -> Self {
        let mut client = Self::new(Venue::Here(Box::new(Room::private(arrangement, ghost))));
        let join = Join { version: VERSION, key: digest(""), name: String::new(), opens: None };
        client.send(&ClientMessage::Join(join), cx);
        client.run(None, cx);
        client
    }

    /// Takes up the race against computers that `play` was left in.
    pub(super) fn resume(play: &mut Play, cx: &mut Context) -> Self {
        let seated = || play.header.rivals.iter().filter_map(Entrant::computer);
        let computers =
            Character::ALL.map(|seat| Some(seated().find(|it| it.character == seat)?.pace));
        let (rules, items) = (play.header.start.rules(), play.progress.game.battle().is_some());
        let mut client = Self::solo(RoomSettings { rules, computers, items }, None, cx);
        if let Venue::Here(room) = &mut client.venue {
            room.resume(&play.header, play.journal(), play.elapsed(cx), cx.now.uptime);
        }
        client.run(None, cx);
        client.is_summoned = false;
        client.begin(play, cx);
        client
    }

    pub(crate) fn host(arrangement: RoomSettings, cx: &mut Context) -> Result<Self, Phrase> {
        Ok(Self::new(Venue::Away(Box::new(Connection::host(arrangement, cx)?))))
    }

    pub(crate) fn join(link: RaceLink, cx: &mut Context) -> Self {
        Self::new(Venue::Away(Box::new(Connection::join(link, cx))))
    }

    fn new(venue: Venue) -> Self {
        Self {
            venue,
            roster: None,
            race: None,
            fixed_board: None,
            invitation: 0,
            is_asking: false,
            declined: None,
            is_summoned: false,
            earlier: Vec::new(),
        }
    }

    /// `None` in a room that needs no network.
    pub(crate) fn connection(&self) -> Option<&Connection> {
        if let Venue::Away(connection) = &self.venue { Some(connection) } else { None }
    }

    pub(crate) fn link(&self) -> Option<String> {
        self.connection()?.invitations().into_iter().nth(self.invitation)
    }

    pub(crate) fn is_up(&self) -> bool {
        self.connection().is_none_or(Connection::is_up)
    }

    pub(crate) fn closed(&self) -> Option<Phrase> {
        self.connection()?.closed()
    }

    /// What is wrong with the connection.
    pub(crate) fn trouble(&self) -> Option<Phrase> {
        self.connection()?.trouble()
    }

    pub(crate) fn is_host(&self) -> bool {
        self.roster.as_ref().is_some_and(|roster| roster.you == roster.host)
    }

    /// Whether the player has asked for a seat or a start, and the answer is on its way.
    pub(crate) fn awaits_answer(&self) -> bool {
        (self.roster.is_none() || self.is_asking) && self.trouble().is_none()
    }

    /// The answer, once that has come.
    pub(crate) fn take_answer(&mut self) -> Option<Result<(), Phrase>> {
        (!self.awaits_answer()).then(|| {
            self.is_asking = false;
            self.declined.take().map(Reason::phrase).or(self.trouble()).map_or(Ok(()), Err)
        })
    }

    pub(crate) fn take_summons(&mut self) -> bool {
        self.roster.is_some() && std::mem::take(&mut self.is_summoned)
    }

    pub(crate) fn phase(&self, cx: &Context) -> Phase {
        match &self.roster {
            _ if self.race.as_ref().is_some_and(|race| race.time_to_go(cx) > 0) => Phase::Countdown,
            Some(roster) if roster.is_running && self.closed().is_none() => Phase::Running,
            Some(roster) if roster.rounds > 0 => Phase::Over,
            _ => Phase::Lobby,
        }
    }

    pub(crate) fn send(&mut self, message: &ClientMessage, cx: &mut Context) {
        match (message, &mut self.roster) {
            (ClientMessage::Start { .. }, _) => (self.is_asking, self.declined) = (true, None),
            // The host's choice shows at once, whatever the delay.
            (ClientMessage::Arrange(chosen), Some(roster)) => roster.arrangement = chosen.clone(),
            _ => {}
        }
        match &mut self.venue {
            Venue::Here(room) => room.hear(0, &message.to_text(), cx.now.uptime),
            Venue::Away(connection) => connection.send(message, cx),
        }
    }

    /// The tag in the file name of this race's game, so that it is found after a restart.
    pub(crate) fn file_name_tag(&self) -> Option<String> {
        self.race.as_ref().and_then(|race| self.tag_of(race.number, race.you))
    }

    fn tag_of(&self, round: u32, racer: usize) -> Option<String> {
        let code = &self.connection()?.link.code;
        Some(format!("race{}", &digest(&format!("{code} {round} {racer}"))[..8]))
    }

    /// The places of earlier races, each with the [`file_name_tag`](Self::file_name_tag) of its game.
    pub(super) fn take_earlier_places(&mut self) -> Vec<(String, usize)> {
        let earlier = std::mem::take(&mut self.earlier).into_iter();
        earlier.filter_map(|it| Some((self.tag_of(it.round, it.racer)?, it.place))).collect()
    }

    /// Makes `play` the game of the race that has been called. See [`RaceSync::begin`].
    pub(crate) fn begin(&mut self, play: &mut Play, cx: &mut Context) {
        self.race.iter_mut().for_each(|race| race.begin(play, cx));
    }

    /// Whether `play` is the game of the room's present race.
    pub(crate) fn is_about(&self, play: &Play) -> bool {
        play.is_racing() && self.race.as_ref().is_some_and(|race| race.has_begun)
    }

    pub(super) fn deadline(&self) -> Option<Duration> {
        match &self.venue {
            Venue::Here(room) => room.deadline(),
            Venue::Away(connection) => connection.deadline(),
        }
    }

    /// Hands the player's moves to the room, and takes in what a room in this program has to tell.
    pub(super) fn run(&mut self, mut play: Option<&mut Play>, cx: &mut Context) {
        self.exchange(play.as_deref_mut(), cx);
        let mail = match &mut self.venue {
            Venue::Here(room) => {
                room.tick(cx.now.uptime);
                room.take_mail()
            }
            Venue::Away(connection) => {
                connection.tick(cx);
                Vec::new()
            }
        };
        for (_, letter) in mail {
            if let Outgoing::Text(text) = letter
                && let Ok(message) = serde_json::from_slice(text.as_bytes())
            {
                self.hear(message, play.as_deref_mut(), cx);
            }
        }
        // The other window needs the game's file, so this one goes back to the lobby.
        if self.connection().is_some_and(|it| it.is_displaced) && self.race.take().is_some() {
            self.is_summoned = true;
        }
        // The game outlives its room, and goes on as one played alone.
        if let Some(play) = play.filter(|_| self.closed().is_some()) {
            play.unrefereed = None;
        }
    }

    pub(super) fn receive(&mut self, event: NetEvent, play: Option<&mut Play>, cx: &mut Context) {
        if let Venue::Away(connection) = &mut self.venue
            && let Some(message) = connection.receive(event, cx)
        {
            self.hear(message, play, cx);
        }
    }

    fn exchange(&mut self, play: Option<&mut Play>, cx: &mut Context) {
        if let Some((race, play)) = self.race.as_mut().zip(play) {
            race.exchange(play, cx).iter().for_each(|message| self.send(message, cx));
        }
    }

    fn hear(&mut self, message: ServerMessage, mut play: Option<&mut Play>, cx: &mut Context) {
        if self.take_in(message, play.as_deref_mut(), cx).is_some() {
            self.exchange(play, cx);
        } else if let Venue::Away(connection) = &mut self.venue {
            connection.close(Reason::Unknown.phrase(), cx);
        }
    }

    /// Gives `None` if the message makes no sense.
    fn take_in(
        &mut self,
        message: ServerMessage,
        mut play: Option<&mut Play>,
        cx: &mut Context,
    ) -> Option<()> {
        match (message, &mut self.race) {
            (ServerMessage::Roster(mut roster), race) => {
                if let Some((race, clock)) = race.as_mut().zip(roster.clock)
                    && race.number == roster.rounds
                {
                    race.set_clock(clock, cx);
                }
                self.earlier.append(&mut roster.earlier);
                let own =
                    roster.players.get(roster.you).filter(|_| roster.host < roster.players.len());
                // One whose seat was given up comes back as a newcomer.
                if own?.racer.is_none() && self.race.take().is_some() {
                    play.iter_mut().for_each(|play| play.unrefereed = None);
                    self.is_summoned = true;
                }
                self.roster = Some(*roster);
            }
            (ServerMessage::Round(briefing), Some(race)) if race.number == briefing.number => {
                race.catch_up(*briefing, cx)?
            }
            (ServerMessage::Round(briefing), _) => {
                self.race = Some(RaceSync::new(*briefing, cx)?);
                (self.is_asking, self.is_summoned) = (false, true);
                // The answer has the true clock, in case this was read late.
                self.send(&ClientMessage::Beat, cx);
            }
            (ServerMessage::Entries(entries), race) => race.as_mut()?.hear(entries)?,
            (ServerMessage::Declined(reason), _) => {
                (self.is_asking, self.declined) = (false, Some(reason))
            }
            (ServerMessage::Refused(_) | ServerMessage::Beat, _) => {}
        }
        if let Some((play, race)) = play.filter(|play| self.is_about(play)).zip(self.race.as_ref())
        {
            play.keep_up_with(race.elapsed(cx), cx);
        }
        Some(())
    }

    /// Ends the stay. No race waits for a player who `gives_up` the seat.
    pub(super) fn end(mut self, gives_up: bool, cx: &mut Context) {
        if let Some(is_server) = self.connection().map(|it| it.listener.is_some()) {
            gives_up.then(|| self.send(&ClientMessage::Leave, cx));
            cx.net_commands.push(NetCommand::HangUp);
            cx.net_commands.extend(is_server.then_some(NetCommand::StopListening));
        }
    }
}
