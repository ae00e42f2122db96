//! The connection to a room on a server, which mends itself when it is cut.

use std::time::Duration;

use super::context::Context;
use crate::api::{Listener, NetCommand, NetEvent};
use crate::race::protocol::{
    ClientMessage, Join, LONGEST_IDLE, Reason, RoomSettings, SEAT_KEPT, SILENCE, ServerMessage,
    VERSION,
};
use crate::race::{RaceLink, digest};
use crate::say;
use crate::text::Phrase;

/// Between two tries: while a race would still wait for the player, and later.
const RESTS: [Duration; 2] = [Duration::from_secs(2), Duration::from_secs(10)];

pub(crate) struct Connection {
    pub link: RaceLink,
    /// The server, if it is in this program.
    pub listener: Option<Listener>,
    join: Join,
    /// Of the latest network command. Events of earlier ones are ignored.
    id: u32,
    state: State,
    /// When the room last spoke, or this try began.
    since: Duration,
    /// When the connection was cut, for as long as it is not mended.
    cut_at: Option<Duration>,
    /// Whether the room has ever answered.
    has_joined: bool,
    /// Whether the player has taken the seat in another window.
    pub(super) is_displaced: bool,
}

enum State {
    Listening,
    Joining,
    Joined,
    Resting,
    Closed(Phrase),
}

impl Connection {
    pub(super) fn host(arrangement: RoomSettings, cx: &mut Context) -> Result<Self, Phrase> {
        let id = cx.next_net_id();
        let code = digest(&format!("{} room {id} {}", cx.network.secret, cx.now.wall_millis));
        let server = cx.network.server.as_deref();
        let site = cx.device.site.as_deref().or(server);
        let (link, has_site) =
            (RaceLink::new(site.unwrap_or("localhost"), server, code)?, site.is_some());
        let mut connection = Self::new(link, Some(arrangement), cx);
        if has_site {
            connection.dial(cx);
        } else {
            connection.id = id;
            cx.net_commands.push(NetCommand::Listen { id, address: cx.network.listen });
        }
        Ok(connection)
    }

    pub(super) fn join(link: RaceLink, cx: &mut Context) -> Self {
        let mut connection = Self::new(link, None, cx);
        connection.dial(cx);
        connection
    }

    fn new(link: RaceLink, opens: Option<RoomSettings>, cx: &Context) -> Self {
        let noted = cx.library.last_seat(&link.code).map(|seat| seat.key);
        let key = noted.unwrap_or(digest(&format!("{} key {}", cx.network.secret, link.code)));
        let name = cx.preferences.player_name().unwrap_or_default().into();
        let (join, since) = (Join { version: VERSION, key, name, opens }, cx.now.uptime);
        Self {
            link,
            listener: None,
            join,
            id: 0,
            state: State::Listening,
            since,
            cut_at: None,
            has_joined: false,
            is_displaced: false,
        }
    }

    fn dial(&mut self, cx: &mut Context) {
        (self.id, self.state, self.since) = (cx.next_net_id(), State::Joining, cx.now.uptime);
        let (url, first) = (self.link.socket(), ClientMessage::Join(self.join.clone()).to_text());
        cx.net_commands.push(NetCommand::Connect { id: self.id, url, first });
    }

    /// What is said while the connection is cut is not kept.
    pub(super) fn send(&mut self, message: &ClientMessage, cx: &mut Context) {
        if let State::Joined = self.state {
            if let ClientMessage::Name(name) = message {
                self.join.name = name.clone();
            }
            cx.net_commands.push(NetCommand::Send(message.to_text()));
        }
    }

    /// Gives what the room has said, if that is for the `RoomClient`.
    pub(super) fn receive(&mut self, event: NetEvent, cx: &mut Context) -> Option<ServerMessage> {
        let (NetEvent::Listening { id, .. }
        | NetEvent::Heard { id, .. }
        | NetEvent::Ended { id, .. }) = event;
        match event {
            _ if id != self.id || matches!(self.state, State::Resting | State::Closed(_)) => {}
            NetEvent::Listening { listener, .. } => {
                self.link.site = format!("http://{}/", listener.own);
                self.listener = Some(listener);
                self.dial(cx);
            }
            NetEvent::Ended { cause, .. } if cause.is_empty() => {
                self.cut(say!("race.no-answer"), cx)
            }
            NetEvent::Ended { cause, .. } => self.cut(cause.into(), cx),
            NetEvent::Heard { text, .. } => return self.hear(&text, cx),
        }
        None
    }

    fn hear(&mut self, text: &str, cx: &mut Context) -> Option<ServerMessage> {
        let had_joined = std::mem::replace(&mut self.has_joined, true);
        if !had_joined {
            self.join.opens = None;
            cx.library.note_seat(self.link.to_string(), self.join.key.clone(), cx.now);
        }
        let cut_at = self.cut_at.take();
        (self.state, self.since) = (State::Joined, cx.now.uptime);
        match serde_json::from_slice(text.as_bytes())
            .unwrap_or(ServerMessage::Refused(Reason::Unknown))
        {
            // A busy server may yet let a player back in.
            ServerMessage::Refused(Reason::Busy) if cut_at.is_some() => {
                (self.state, self.cut_at) = (State::Resting, cut_at)
            }
            ServerMessage::Refused(Reason::NoRoom) if had_joined => {
                self.close(say!("race.gone"), cx)
            }
            ServerMessage::Refused(reason) => {
                self.is_displaced = reason == Reason::Displaced;
                self.close(reason.phrase(), cx)
            }
            ServerMessage::Beat => self.send(&ClientMessage::Beat, cx),
            message => return Some(message),
        }
        None
    }

    fn cut(&mut self, cause: Phrase, cx: &mut Context) {
        let now = cx.now.uptime;
        // A page that is reloaded while offline must hold on to its room.
        let keeps_trying =
            self.has_joined || (cx.device.site.is_some() && self.join.opens.is_none());
        if let State::Listening = self.state {
            self.close(say!("race.cannot-listen", cause), cx);
        } else if !keeps_trying {
            self.close(say!("race.unreachable", site = self.link.server(), cause), cx);
        } else if now >= *self.cut_at.get_or_insert(now) + LONGEST_IDLE {
            self.close(say!("race.gone"), cx);
        } else {
            (self.state, self.since) = (State::Resting, now);
        }
    }

    pub(super) fn close(&mut self, why: Phrase, cx: &mut Context) {
        self.state = State::Closed(why);
        cx.net_commands.push(NetCommand::HangUp);
    }

    pub(super) fn deadline(&self) -> Option<Duration> {
        match self.state {
            State::Closed(_) => None,
            State::Resting => {
                let is_long = self.cut_at.is_some_and(|cut_at| self.since > cut_at + SEAT_KEPT);
                Some(self.since + RESTS[usize::from(is_long)])
            }
            _ => Some(self.since + SILENCE),
        }
    }

    pub(super) fn tick(&mut self, cx: &mut Context) {
        match self.state {
            _ if self.deadline().is_none_or(|due| cx.now.uptime < due) => {}
            State::Resting => self.dial(cx),
            _ => self.cut(say!("race.no-answer"), cx),
        }
    }

    pub(crate) fn is_up(&self) -> bool {
        matches!(self.state, State::Joined)
    }

    /// What is wrong, for now or for good.
    pub(super) fn trouble(&self) -> Option<Phrase> {
        let cut = || match self.has_joined {
            true => say!("race.cut"),
            false => say!("race.not-reached", site = self.link.server()),
        };
        self.closed().or(self.cut_at.map(|_| cut()))
    }

    /// Why it has ended for good.
    pub(crate) fn closed(&self) -> Option<Phrase> {
        if let State::Closed(why) = &self.state { Some(why.clone()) } else { None }
    }

    /// The links that others can join by, the likeliest first.
    pub(crate) fn invitations(&self) -> Vec<String> {
        let at = |address| RaceLink { site: format!("http://{address}/"), ..self.link.clone() };
        let shared = self.listener.iter().flat_map(|listener| &listener.shared).map(at);
        let mut links = Vec::from_iter(shared.map(|link| link.to_string()));
        links.extend(links.is_empty().then(|| self.link.to_string()));
        links
    }
}
