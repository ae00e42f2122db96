//! The countdown to a race, and the way into its game.

use std::time::Duration;

use super::launch;
use super::parts::{buttons, remark};
use super::races;
use super::screen::{Go, Handled, Input, Screen};
use crate::api::view::{Block, Body, Icon, View};
use crate::api::{Action, Cue, Report, Shelf};
use crate::formats::journal::{Entry, Header};
use crate::formats::lines::lines;
use crate::formats::origin::Origin;
use crate::games::GameKind;
use crate::games::seam::{Act, Offer};
use crate::say;
use crate::session::{Lap, Play, Session};
use crate::text::{Millis, Phrase};

#[derive(Default)]
pub(super) struct Countdown {
    /// The seconds that were last on show.
    shown: u64,
}

fn lap(session: &Session) -> Option<&Lap> {
    session.visit.as_ref()?.lap.as_ref()
}

fn time_to_go(session: &Session) -> Millis {
    lap(session).map_or(0, |lap| lap.time_to_go(&session.cx))
}

/// Takes away the game that an earlier run left of this race, and gives its name and its moves.
/// It is written anew, with all that the room has.
fn take_over(clue: &str, game: GameKind, session: &mut Session) -> Option<(String, Vec<Entry>)> {
    let find =
        |shelf| Some((shelf, session.list(shelf).into_iter().find(|name| name.ends_with(clue))?));
    let (shelf, name) = [Shelf::Unfinished, Shelf::Finished].into_iter().find_map(find)?;
    let file = session.read_game(shelf, &name).ok()?;
    session.delete(shelf, &name).ok()?;
    let entries = lines(&file).filter_map(|(_, line)| Entry::from_line(line, game).ok());
    let is_own_move = |entry: &Entry| entry.by.is_none() && matches!(entry.act, Act::Move(_));
    Some((name, entries.filter(is_own_move).collect()))
}

fn begin(session: &mut Session) -> Handled {
    let visit = session.visit.as_ref().ok_or(say!("race.no-room"))?;
    let header = visit.lap.as_ref().ok_or(say!("race.not-begun"))?.header.clone();
    let seeded = session.dealer.is_seed_chosen && visit.is_host();
    let (clue, is_fresh) = (visit.clue(), visit.fixed_board.is_none() && !seeded);
    let earlier = clue.as_ref().and_then(|clue| take_over(clue, header.game(), session));
    let new_name = launch::new_name(&header, clue, session);
    let (name, made) = earlier.unwrap_or((new_name, Vec::new()));
    let mut play = Play::begin(Header { seeded, ..header }, name, is_fresh, &mut session.cx)?;
    if let Some(visit) = &mut session.visit {
        visit.begin(&mut play, made, &mut session.cx);
    }
    launch::enter(play, session)
}

impl Screen for Countdown {
    fn view<'a>(&'a self, session: &'a Session) -> View<'a> {
        let Some(Lap { header, .. }) = lap(session) else {
            return View::new(String::new(), Body::Text(Vec::new()));
        };
        let rules = Phrase::named("race-rules", header.game().name());
        let count = Block::Count(time_to_go(session).div_ceil(1000) as u8);
        let title = session.text(Origin::Race.title(&header.start.rules()));
        let label =
            if races::has_company(session) { say!("button.leave") } else { say!("button.cancel") };
        View {
            message: Some(remark(session, rules)),
            buttons: buttons(session, [Offer::labelled(Action::Back, Icon::Back, label)]),
            ..View::new(title, Body::Text(vec![count]))
        }
    }

    fn handle(&mut self, input: Input, session: &mut Session) -> Handled {
        let seconds = time_to_go(session).div_ceil(1000);
        if std::mem::replace(&mut self.shown, seconds) != seconds {
            session.cx.cues.push(Cue::LowTime);
        }
        match input {
            Input::Tick if seconds == 0 && lap(session).is_some() => begin(session),
            Input::Intent(_) => Err(say!("race.not-begun")),
            Input::Action(Action::Back) => races::leave(session),
            Input::Confirmed(Action::Back) => Ok(Go::Home),
            _ => Ok(Go::Stay),
        }
    }

    fn deadline(&self, session: &Session) -> Option<Duration> {
        let to_next_second = time_to_go(session).checked_sub(1)? % 1000 + 1;
        Some(session.cx.now.uptime + Duration::from_millis(to_next_second))
    }

    fn report(&self, _: &Session) -> Option<Report> {
        Some(races::boardless_report())
    }
}
