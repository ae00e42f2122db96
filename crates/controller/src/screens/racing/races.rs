//! What the screens of a race share: starting one, and waiting for its room.

use crate::api::{Facts, Report, State};
use crate::formats::journal::Header;
use crate::games::{GameKind, Initial};
use crate::jobs::DealBoard;
use crate::race::protocol::{ClientMessage, Reason};
use crate::race::{MOST_CELLS, digest};
use crate::say;
use crate::screens::screen::{Go, Handled, Waiting};
use crate::session::{Phase, Play, Session};
use crate::text::Phrase;

pub(super) fn rules(game: GameKind, has_items: bool) -> Phrase {
    Phrase::named("race-rules", if has_items { "battle" } else { game.name() })
}

/// Waits for the room's answer, and goes on with it.
pub(crate) fn await_answer(
    then: fn(Result<(), Phrase>, &mut Session) -> Handled,
    session: &mut Session,
) -> Handled {
    session.run_race();
    let poll = move |session: &mut Session| {
        let answer = match &mut session.room {
            Some(room) => room.take_answer()?,
            None => Err(say!("race.no-room")),
        };
        Some(then(answer, session))
    };
    Ok(Go::Wait(Waiting { poll: Box::new(poll), percent: None }))
}

/// Deals, and asks the room to count down. After a race, this is the rematch.
pub(crate) fn start(session: &mut Session) -> Handled {
    let room = session.room.as_ref().ok_or(say!("race.no-room"))?;
    let roster = room.roster.as_ref().ok_or(say!("race.no-room"))?;
    let is_racing = session.unfinished().is_some_and(Play::is_racing);
    let rules = roster.arrangement.rules.clone();
    if let Some(trouble) = room.trouble() {
        Err(trouble)
    } else if is_racing || room.phase(&session.cx) == Phase::Countdown {
        Err(Reason::UnderWay.phrase())
    } else if !room.is_host() {
        Err(Reason::NotHost.phrase())
    } else if let Some(board) = room.fixed_board.clone() {
        ask_to_start(*board, session)
    } else if rules.size().area() > MOST_CELLS {
        Err(say!("race.too-large", max = MOST_CELLS))
    } else {
        let deal = DealBoard { order: rules.race_order()?, seed: session.new_games.next_seed() };
        Ok(Go::after(deal, session, |dealt, session| ask_to_start(dealt?, session)))
    }
}

fn ask_to_start(board: Initial, session: &mut Session) -> Handled {
    let room = session.room.as_mut().ok_or(say!("race.no-room"))?;
    // The seed of one board tells those of the next, so others get only its digest.
    let seed = session.new_games.next_seed();
    let seed = if room.connection().is_some() { digest(&seed) } else { seed };
    let header = Header::of_race(board.for_a_race()?, seed, Vec::new(), false);
    if header.begin()?.standing().is_over() {
        session.new_games.games_begun += 1;
        return Err(say!("race.nothing-to-do"));
    }
    room.send(
        &ClientMessage::Start { board: Box::new(header.start), seed: header.seed },
        &mut session.cx,
    );
    await_answer(|answer, _| answer.map(|()| Go::Stay), session)
}

/// For a screen of a race on which no board is on show.
pub(crate) fn boardless_report() -> Report {
    Report::new(State::Paused, Facts::default(), 0, 0, false)
}
