//! Leaving a room for something else, with a question first where that costs anything.

use super::screen::{Go, Handled, Question};
use crate::api::Action;
use crate::say;
use crate::session::Session;
use crate::text::Phrase;

/// Whether other people are in the room.
pub(super) fn has_company(session: &Session) -> bool {
    let room = session.room.as_ref().filter(|room| room.closed().is_none());
    let players = room.and_then(|room| room.roster.as_ref()).map(|roster| &roster.players);
    players.into_iter().flatten().filter(|player| player.entrant.is_person()).count() > 1
}

/// The warning for one whose program is the server of other people's race.
pub(crate) fn closing_warning(session: &Session) -> Option<Phrase> {
    let room = session.room.as_ref()?;
    room.connection()?.listener.as_ref()?;
    // One who has taken the seat in another window no longer hears who is there.
    (has_company(session) || room.closed().is_some()).then(|| say!("race.confirm-close"))
}

/// The question for one whose leaving would give up a race, or be noticed by others.
fn leaving_warning(session: &Session) -> Option<Phrase> {
    let racing = session.unfinished().filter(|play| play.is_racing());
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
