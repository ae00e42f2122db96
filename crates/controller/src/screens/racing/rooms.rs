//! The ways into a room: against computers or a ghost, as its host, or by its link.

use std::sync::Arc;

use super::countdown::Countdown;
use super::lobby::Lobby;
use super::races;
use crate::formats::entrant::{BotSpeed, Entrant, MOST_RIVALS};
use crate::formats::journal::Header;
use crate::formats::loader::Loader;
use crate::formats::progress_link;
use crate::games::{GameKind, Initial};
use crate::race::protocol::RoomSettings;
use crate::race::{RaceLink, Source};
use crate::say;
use crate::screens::screen::{Go, Handled};
use crate::screens::{keep, launch, leaving, levels};
use crate::session::{RoomClient, Session};
use crate::text::Phrase;

fn arrangement(game: GameKind, rivals: usize, items: bool, session: &Session) -> RoomSettings {
    // A swift computer would leave the field behind, and draw every attack.
    let third = if items { BotSpeed::Steady } else { BotSpeed::Swift };
    let paces = [BotSpeed::Steady, BotSpeed::Gentle, third];
    let computers =
        std::array::from_fn(|seat| (seat < rivals).then_some(paces[seat % paces.len()]));
    RoomSettings { rules: session.config().rules(game), computers, items }
}

pub(crate) fn solo(game: GameKind, rivals: usize, items: bool, session: &mut Session) -> Handled {
    if !(1..=MOST_RIVALS).contains(&rivals) {
        return Err(say!("race.rival-count", max = MOST_RIVALS));
    }
    session.leave_room();
    session.room =
        Some(RoomClient::solo(arrangement(game, rivals, items, session), None, &mut session.cx));
    Ok(Lobby::open(session))
}

/// Races the game that `recording` holds, on its own board.
pub(crate) fn race_ghost(recording: &Loader, session: &mut Session) -> Handled {
    let board = ghost_board(recording).ok_or(say!("race.no-ghost"))?;
    if leaving::has_company(session) {
        return Err(say!("race.leave-first"));
    }
    let Header { start: own, origin, .. } = &recording.header;
    let ghost =
        Entrant::Ghost { start: Box::new(own.clone()), was_race: origin.start_context().is_race };
    let entries = Source::Ghost(Arc::from_iter(recording.own_entries()));
    session.leave_room();
    let arrangement = arrangement(recording.header.game(), 0, false, session);
    let mut room = RoomClient::solo(arrangement, Some((ghost, entries)), &mut session.cx);
    room.fixed_board = Some(Box::new(board));
    session.room = Some(room);
    races::start(session)
}

fn ghost_board(recording: &Loader) -> Option<Initial> {
    recording.progress.game.initial().filter(|_| recording.has_ghost())
}

pub(crate) fn host(game: GameKind, items: bool, session: &mut Session) -> Handled {
    session.leave_room();
    session.room = Some(RoomClient::host(arrangement(game, 0, items, session), &mut session.cx)?);
    races::await_answer(arrive, session)
}

pub(crate) fn join(link: &str, session: &mut Session) -> Handled {
    let link = RaceLink::parse(link, session.cx.device.site.as_deref())?;
    if session.room_code() == Some(&link.code) {
        return Ok(Go::Stay);
    }
    leaving::after_leaving(session, |session| {
        session.room = Some(RoomClient::join(link, &mut session.cx));
        races::await_answer(arrive, session)
    })
}

/// Opens a link with progress, a room's link, or else a share code.
pub(crate) fn follow_link(text: String, session: &mut Session) -> Handled {
    match progress_link::read(&text) {
        Some(export) => keep::receive(export?, session),
        None if RaceLink::is_meant(&text) => join(&text, session),
        None => levels::follow_link(&text, session).unwrap_or_else(|| launch::code(text, session)),
    }
}

fn arrive(answer: Result<(), Phrase>, session: &mut Session) -> Handled {
    if session.room.as_ref().is_none_or(|room| room.closed().is_some()) {
        answer.inspect_err(|_| session.leave_room())?;
    }
    Ok(Lobby::open(session))
}

/// Where the room calls the player to, whatever is on show: a new race, or back to the lobby.
pub(crate) fn summons(session: &mut Session) -> Option<Go> {
    let room = session.room.as_mut()?;
    room.take_summons().then_some(())?;
    let has_race = room.race.is_some();
    session.close_game();
    Some(if has_race { Go::Only(Box::new(Countdown::default())) } else { Lobby::open(session) })
}
