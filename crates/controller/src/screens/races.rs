//! What the screens of a race share: starting one, and leaving its room.

use super::screen::{Go, Handled, Question, Waiting};
use crate::api::{Action, Facts, Report, State};
use crate::formats::journal::Header;
use crate::games::{Initial, Order};
use crate::jobs::DealBoard;
use crate::race::protocol::{ClientMessage, Reason};
use crate::race::{MOST_CELLS, digest};
use crate::say;
use crate::session::{Phase, Session};
use crate::text::Phrase;

/// Waits for the room's answer, and goes on with it.
pub(super) fn await_answer(
    then: fn(Result<(), Phrase>, &mut Session) -> Handled,
    session: &mut Session,
) -> Handled {
    session.run_race();
    let poll = move |session: &mut Session| {
        let answer = match &mut session.client {
            Some(client) => client.take_answer()?,
            None => Err(say!("race.no-room")),
        };
        Some(then(answer, session))
    };
    Ok(Go::Wait(Waiting { poll: Box::new(poll), percent: None }))
}

/// Deals, and asks the room to count down. After a race, this is the rematch.
pub(crate) fn start(session: &mut Session) -> Handled {
    let client = session.client.as_ref().ok_or(say!("race.no-room"))?;
    let roster = client.roster.as_ref().ok_or(say!("race.no-room"))?;
    let is_racing =
        session.play.as_ref().is_some_and(|play| play.is_racing() && !play.standing().is_over());
    let rules = roster.arrangement.rules.clone();
    if let Some(trouble) = client.trouble() {
        Err(trouble)
    } else if is_racing || client.phase(&session.cx) == Phase::Countdown {
        Err(Reason::UnderWay.phrase())
    } else if !client.is_host() {
        Err(Reason::NotHost.phrase())
    } else if let Some(board) = client.fixed_board.clone() {
        ask_to_start(*board, session)
    } else if rules.size().area() > MOST_CELLS {
        Err(say!("race.too-large", max = MOST_CELLS))
    } else {
        let deal = DealBoard { order: Order::race(rules), seed: session.dealer.next_seed() };
        Ok(Go::after(deal, session, |dealt, session| ask_to_start(dealt?, session)))
    }
}

fn ask_to_start(board: Initial, session: &mut Session) -> Handled {
    let client = session.client.as_mut().ok_or(say!("race.no-room"))?;
    // The seed of one board tells those of the next, so others get only its digest.
    let seed = session.dealer.next_seed();
    let seed = if client.connection().is_some() { digest(&seed) } else { seed };
    let header = Header::of_race(board.for_a_race(), seed, Vec::new());
    if header.begin()?.standing().is_over() {
        session.dealer.games_begun += 1;
        return Err(say!("race.nothing-to-do"));
    }
    client.send(
        &ClientMessage::Start { board: Box::new(header.start), seed: header.seed },
        &mut session.cx,
    );
    await_answer(|answer, _| answer.map(|()| Go::Stay), session)
}

/// Whether other people are in the room.
pub(super) fn has_company(session: &Session) -> bool {
    let client = session.client.as_ref().filter(|client| client.closed().is_none());
    let players = client.and_then(|client| client.roster.as_ref()).map(|roster| &roster.players);
    players.into_iter().flatten().filter(|player| player.entrant.is_person()).count() > 1
}

/// Whether the game in play is a race on a server, and so leads back to its lobby.
pub(super) fn has_lobby(session: &Session) -> bool {
    session.racing_client().is_some_and(|client| client.connection().is_some())
}

/// The warning for one whose program is the server of other people's race.
pub(crate) fn closing_warning(session: &Session) -> Option<Phrase> {
    let client = session.client.as_ref()?;
    client.connection()?.listener.as_ref()?;
    // One who has taken the seat in another window no longer hears who is there.
    (has_company(session) || client.closed().is_some()).then(|| say!("race.confirm-close"))
}

/// The question for one whose leaving would give up a race, or be noticed by others.
fn leaving_warning(session: &Session) -> Option<Phrase> {
    let racing =
        session.play.as_ref().filter(|play| play.is_racing() && !play.standing().is_over());
    let race = racing.map(|play| match play.is_against_computers() {
        true => say!("race.confirm-break"),
        false => say!("race.confirm-leave"),
    });
    let room = has_company(session).then(|| say!("race.confirm-leave-room"));
    closing_warning(session).or(race).or(room)
}

/// Leaves the room if the player is in one, and goes on with `then`. It asks first where that matters.
pub(super) fn after_leaving(
    session: &mut Session,
    then: impl FnOnce(&mut Session) -> Handled + 'static,
) -> Handled {
    let then = |session: &mut Session| {
        session.leave_room();
        then(session)
    };
    let Some(text) = leaving_warning(session) else { return then(session) };
    let (yes, action) = (say!("button.leave"), Action::Back);
    Ok(Go::Ask(Question { text, yes, action, then: Some(Box::new(then)) }))
}

/// Leaves the room for the title screen.
pub(super) fn leave(session: &mut Session) -> Handled {
    after_leaving(session, |_| Ok(Go::Home))
}

/// For a screen of a race on which no board is on show.
pub(super) fn boardless_report() -> Report {
    Report::new(State::Paused, Facts::default(), 0, 0, false)
}
