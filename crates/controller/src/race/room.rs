//! A room: messages come in by connection, and answers go out. It reads no clock and opens no socket.

use std::time::Duration;

use super::protocol::{
    BEAT, ClientMessage, Join, LONGEST_IDLE, Line, Player, Reason, RoomSettings, Roster,
    ServerMessage,
};
use super::round::{MOST_CELLS, Round};
pub use super::seats::ConnectionId;
use super::seats::{Presence, Seat, Seats};
use super::source::Source;
use crate::formats::entrant::Entrant;
use crate::formats::journal::{Entry, Header};
use crate::games::{Initial, Progress};
use crate::text::Millis;

const LONGEST_RACE: Millis = 60 * 60 * 1000;
const KEY_LENGTHS: std::ops::RangeInclusive<usize> = 16..=64;
const LONGEST_SEED: usize = 64;

/// The authority on a race. Times are any clock's, as long as it never goes back.
#[derive(Default)]
pub struct Room {
    /// There once the room has been opened.
    arrangement: Option<RoomSettings>,
    seats: Seats,
    round: Option<Round>,
    /// Whether it is in its only player's own program, and so needs no limits.
    is_private: bool,
    is_roster_stale: bool,
    /// One who has just joined, and whose first roster also tells of earlier places.
    newcomer: Option<ConnectionId>,
    next_beat: Duration,
    last_used: Duration,
    mail: Vec<(ConnectionId, Outgoing)>,
}

/// What to do with a connection.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outgoing {
    /// Send this.
    Text(String),
    /// Close it.
    End,
}

impl Room {
    pub(crate) fn private(arrangement: RoomSettings, ghost: Option<(Entrant, Source)>) -> Self {
        let mut room = Self { is_private: true, ..Self::default() };
        room.arrange(arrangement);
        ghost.into_iter().for_each(|(ghost, source)| room.seats.seat_ghost(ghost, source));
        room
    }

    /// Takes up a race against computers `at` the time where its player's `journal` ends.
    pub(crate) fn resume(
        &mut self,
        header: &Header,
        journal: Vec<Entry>,
        at: Millis,
        now: Duration,
    ) {
        let (board, seed) = (header.start.clone(), header.seed.clone());
        if let Ok(mut round) =
            Round::count_down(1, board, seed, self.has_items(), self.seats.field(), now)
        {
            round.resume(journal, at, now);
            self.begin(round, now);
            self.publish(now);
        }
    }

    /// Takes in a message.
    pub fn hear(&mut self, connection: ConnectionId, text: &str, now: Duration) {
        self.tick(now);
        if let Err(reason) =
            ClientMessage::parse(text).and_then(|message| self.obey(connection, message, now))
        {
            self.turn_away(connection, reason);
            self.lose(connection, now);
        }
        self.publish(now);
    }

    /// Takes in that a connection has closed. Its seat is kept for a while.
    pub fn lose(&mut self, connection: ConnectionId, now: Duration) {
        if let Some(index) = self.seats.on(connection) {
            self.set_presence(index, Presence::Cut { since: now });
            self.publish(now);
        }
    }

    /// Lets all that is due happen.
    pub fn tick(&mut self, now: Duration) {
        self.round.iter_mut().for_each(|round| round.referee.advance(round.elapsed(now)));
        if !self.is_private && now >= self.next_beat {
            self.next_beat = now + BEAT;
            self.keep_limits(now);
            self.send_entries(&[], None);
            for connection in self.seats.connections() {
                self.tell(connection, &ServerMessage::Beat);
            }
        }
        self.publish(now);
    }

    /// When to [`tick`](Self::tick) next.
    pub fn deadline(&self) -> Option<Duration> {
        let beat = (!self.is_private).then_some(self.next_beat);
        self.round.as_ref().and_then(Round::deadline).into_iter().chain(beat).min()
    }

    /// What there is to send, in its order.
    pub fn take_mail(&mut self) -> Vec<(ConnectionId, Outgoing)> {
        std::mem::take(&mut self.mail)
    }

    /// Whether all have left on purpose, or it has closed, so that the room can be forgotten.
    pub fn is_empty(&self) -> bool {
        self.seats.is_abandoned()
    }

    /// Whether it only waits for players who have been cut off for minutes.
    pub fn is_asleep(&self) -> bool {
        !self.seats.people().iter().any(|person| person.stays())
    }

    /// Sends everybody away.
    pub fn close(&mut self, reason: Reason) {
        for connection in self.seats.connections() {
            self.turn_away(connection, reason);
        }
        (self.seats, self.round, self.arrangement) = Default::default();
    }

    fn keep_limits(&mut self, now: Duration) {
        let (has_changed, silent) = self.seats.time_out(now);
        self.is_roster_stale |= has_changed;
        self.mail.extend(silent.into_iter().map(|connection| (connection, Outgoing::End)));
        if let Some(round) = self.round.as_mut().filter(|round| round.elapsed(now) >= LONGEST_RACE)
        {
            round.referee.place_the_rest(round.elapsed(now));
        }
        if now >= self.last_used + LONGEST_IDLE {
            self.close(Reason::Idle);
        }
    }

    fn obey(
        &mut self,
        connection: ConnectionId,
        message: ClientMessage,
        now: Duration,
    ) -> Result<(), Reason> {
        let index = match (self.seats.on(connection), &message) {
            (None, ClientMessage::Join(join)) => self.seat(connection, join.clone(), now)?,
            (None, _) | (Some(_), ClientMessage::Join(_)) => return Err(Reason::Broken),
            (Some(index), _) => index,
        };
        self.seats.person(index).presence = Presence::Here { connection, heard: now };
        if !matches!(message, ClientMessage::Beat) {
            self.last_used = now;
        }
        self.is_roster_stale |=
            !matches!(message, ClientMessage::Beat | ClientMessage::Move { .. });
        let is_host = self.seats.host() == Some(index);
        match message {
            ClientMessage::Name(name) => self.seats.rename(index, &name),
            ClientMessage::Arrange(arrangement) if is_host => self.arrange(arrangement),
            ClientMessage::Start { board, seed } => {
                let started =
                    if is_host { self.start(*board, seed, now) } else { Err(Reason::NotHost) };
                started.unwrap_or_else(|reason| {
                    self.tell(connection, &ServerMessage::Declined(reason))
                });
            }
            ClientMessage::Move { round, entry } => self.enter(index, round, &entry, now)?,
            ClientMessage::Leave => {
                self.set_presence(index, Presence::Left);
                self.mail.push((connection, Outgoing::End));
            }
            ClientMessage::Join(_) => self.newcomer = Some(connection),
            // The roster corrects a stalled player's clock, and lets one in the lobby follow the race.
            ClientMessage::Beat if self.is_running() => self.send_roster(index, now),
            // One who was the host a moment ago gets the roster, which puts that right.
            ClientMessage::Arrange(_) | ClientMessage::Beat => {}
        }
        Ok(())
    }

    fn seat(
        &mut self,
        connection: ConnectionId,
        join: Join,
        now: Duration,
    ) -> Result<usize, Reason> {
        if !KEY_LENGTHS.contains(&join.key.len()) {
            return Err(Reason::Broken);
        }
        if self.arrangement.is_none() {
            self.arrange(join.opens.ok_or(Reason::NoRoom)?);
        }
        let index = self.seats.find(join.key, &join.name, now)?;
        if let Some(earlier) = self.seats.person(index).connection() {
            self.turn_away(earlier, Reason::Displaced);
        }
        self.brief(connection, index, now);
        Ok(index)
    }

    fn arrange(&mut self, arrangement: RoomSettings) {
        self.seats.arrange(arrangement.computers);
        self.arrangement = Some(arrangement);
    }

    fn start(&mut self, board: Initial, seed: String, now: Duration) -> Result<(), Reason> {
        if self.seats.people().iter().any(|person| person.stays() && self.is_racing(&person.seat)) {
            return Err(Reason::UnderWay);
        }
        let is_too_much = board.rules().size().area() > MOST_CELLS || seed.len() > LONGEST_SEED;
        if is_too_much && !self.is_private {
            return Err(Reason::Board);
        }
        let number = self.rounds() + 1;
        let round =
            Round::count_down(number, board, seed, self.has_items(), self.seats.field(), now)?;
        if let Some(last) = &mut self.round {
            last.referee.place_the_rest(last.elapsed(now));
            self.seats.remember_places(last.number, |racer| last.referee.game(racer).place);
        }
        self.begin(round, now);
        Ok(())
    }

    fn begin(&mut self, round: Round, now: Duration) {
        (self.round, self.is_roster_stale) = (Some(round), true);
        self.seats.line_up();
        for index in 0..self.seats.people().len() {
            if let Some(connection) = self.seats.person(index).connection() {
                self.brief(connection, index, now);
            }
        }
    }

    /// A move of an earlier race was merely late.
    fn enter(
        &mut self,
        index: usize,
        number: u32,
        entry: &Line,
        now: Duration,
    ) -> Result<(), Reason> {
        match self.round.as_mut().zip(self.seats.person(index).seat.racer) {
            Some((round, _)) if number < round.number => Some(()),
            Some((round, racer)) if number == round.number => round.enter(racer, entry, now),
            _ => None,
        }
        .ok_or(Reason::Broken)
    }

    fn has_items(&self) -> bool {
        self.arrangement.as_ref().is_some_and(|chosen| chosen.items)
    }

    fn rounds(&self) -> u32 {
        self.round.as_ref().map_or(0, |round| round.number)
    }

    fn is_running(&self) -> bool {
        self.round.as_ref().is_some_and(|round| !round.referee.is_over())
    }

    fn game(&self, seat: &Seat) -> Option<&Progress> {
        Some(self.round.as_ref()?.referee.game(seat.racer?))
    }

    fn is_racing(&self, seat: &Seat) -> bool {
        self.game(seat).is_some_and(|game| game.place.is_none())
    }

    fn set_presence(&mut self, index: usize, presence: Presence) {
        (self.seats.person(index).presence, self.is_roster_stale) = (presence, true);
    }

    fn brief(&mut self, connection: ConnectionId, index: usize, now: Duration) {
        // A briefing holds them all.
        self.seats.person(index).receipts.clear();
        if let Some((round, racer)) = self.round.as_ref().zip(self.seats.person(index).seat.racer) {
            self.tell(connection, &ServerMessage::Round(Box::new(round.briefing(racer, now))));
        }
    }

    /// Tells the racers what has been entered, and everybody who is there.
    fn publish(&mut self, now: Duration) {
        let author = self.round.as_ref().filter(|_| !self.is_private).and_then(Round::sole_author);
        let (entries, places) = self.round.as_mut().map(Round::take_news).unwrap_or_default();
        if !entries.is_empty() {
            self.send_entries(&entries, author);
        }
        for &(racer, _) in places.iter().filter(|&&(_, place)| place == 1) {
            self.seats.count_win(racer);
        }
        if std::mem::take(&mut self.is_roster_stale) || !places.is_empty() {
            self.seats.clear_away(self.is_running());
            (0..self.seats.people().len()).for_each(|you| self.send_roster(you, now));
        }
    }

    /// Their `author` gets them later.
    fn send_entries(&mut self, entries: &[(usize, Line)], author: Option<usize>) {
        let text = |entries: Vec<_>| Outgoing::Text(ServerMessage::Entries(entries).to_text());
        let usual = text(entries.to_vec());
        for index in 0..self.seats.people().len() {
            let person = self.seats.person(index);
            let Some((connection, racer)) = person.connection().zip(person.seat.racer) else {
                continue;
            };
            if author == Some(racer) {
                person.receipts.extend_from_slice(entries);
            } else if !person.receipts.is_empty() {
                person.receipts.extend_from_slice(entries);
                self.mail.push((connection, text(std::mem::take(&mut person.receipts))));
            } else if !entries.is_empty() {
                self.mail.push((connection, usual.clone()));
            }
        }
    }

    fn send_roster(&mut self, you: usize, now: Duration) {
        if let Some((connection, roster)) =
            self.seats.people()[you].connection().zip(self.roster(you, now))
        {
            let is_new = self.newcomer.take_if(|newcomer| *newcomer == connection).is_some();
            let earlier = if is_new { self.seats.people()[you].places.clone() } else { Vec::new() };
            self.tell(connection, &ServerMessage::Roster(Box::new(Roster { earlier, ..roster })));
        }
    }

    fn roster(&self, you: usize, now: Duration) -> Option<Roster> {
        let player = |(seat, connected): (&Seat, bool)| Player {
            entrant: seat.entrant.clone(),
            connected,
            wins: seat.wins,
            racer: seat.racer,
            left: self.game(seat).map(Progress::left),
            place: self.game(seat).and_then(|game| game.place),
        };
        Some(Roster {
            arrangement: self.arrangement.clone()?,
            players: self.seats.shown(self.is_running()).map(player).collect(),
            you,
            host: self.seats.host()?,
            rounds: self.rounds(),
            is_running: self.is_running(),
            closes: self.round.as_ref().and_then(|round| round.referee.closes()),
            clock: self.round.as_ref().filter(|_| self.is_running()).map(|it| it.clock(now) as i32),
            earlier: Vec::new(),
        })
    }

    fn tell(&mut self, connection: ConnectionId, message: &ServerMessage) {
        self.mail.push((connection, Outgoing::Text(message.to_text())));
    }

    fn turn_away(&mut self, connection: ConnectionId, reason: Reason) {
        self.mail
            .extend([(connection, Outgoing::Text(reason.refusal())), (connection, Outgoing::End)]);
    }
}
