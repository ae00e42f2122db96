//! The countdown to a race, and the way into its game.

use std::time::Duration;

use super::launch;
use super::parts::{buttons, remark};
use super::races;
use super::screen::{Go, Handled, Input, Screen};
use crate::api::view::{Block, Body, Icon, View};
use crate::api::{Action, Cue, Report};
use crate::formats::journal::Header;
use crate::formats::origin::Origin;
use crate::games::seam::Offer;
use crate::say;
use crate::session::{Lap, Play, Session, Visit};
use crate::text::{Millis, Phrase};

/// How long to wait for another window to let go of the race's game, and how often to look.
const HAND_OVER: [Duration; 2] = [Duration::from_secs(2), Duration::from_millis(50)];

#[derive(Default)]
pub(super) struct Countdown {
    /// The seconds that were last on show.
    shown: u64,
    /// When the race's game was first found in use.
    waits_since: Option<Duration>,
}

fn lap(session: &Session) -> Option<&Lap> {
    session.visit.as_ref()?.lap.as_ref()
}

fn time_to_go(session: &Session) -> Millis {
    lap(session).map_or(0, |lap| lap.time_to_go(&session.cx))
}

impl Countdown {
    /// Goes on with the game that an earlier run left of this race, or else begins it.
    fn begin(&mut self, session: &mut Session) -> Handled {
        let (now, clue) = (session.cx.now.uptime, session.visit.as_ref().and_then(Visit::clue));
        session.close_game();
        let stored = clue.as_ref().and_then(|clue| session.find(clue));
        let stored = stored.map(|(shelf, name)| Play::open(shelf, &name, &mut session.cx));
        let lap = lap(session).ok_or(say!("race.not-begun"))?;
        let mut play = match stored {
            Some(Ok(play)) if lap.fits(&play) => play,
            Some(Err(_)) if now < *self.waits_since.get_or_insert(now) + HAND_OVER[0] => {
                return Ok(Go::Stay);
            }
            other => {
                let header = lap.header.clone();
                other.into_iter().flatten().for_each(|play| play.close(&mut session.cx));
                new_game(header, clue, session)?
            }
        };
        session.visit.iter_mut().for_each(|visit| visit.begin(&mut play, &mut session.cx));
        launch::enter(play, session)
    }
}

fn new_game(header: Header, clue: Option<String>, session: &mut Session) -> Result<Play, Phrase> {
    let visit = session.visit.as_ref().ok_or(say!("race.no-room"))?;
    let seeded = session.dealer.is_seed_chosen && visit.is_host();
    let is_fresh = visit.fixed_board.is_none() && !seeded;
    let name = launch::new_name(&header, clue, session);
    Play::begin(Header { seeded, ..header }, name, is_fresh, &mut session.cx)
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
            Input::Tick if seconds == 0 && lap(session).is_some() => self.begin(session),
            Input::Intent(_) => Err(say!("race.not-begun")),
            Input::Action(Action::Back) => races::leave(session),
            _ => Ok(Go::Stay),
        }
    }

    fn deadline(&self, session: &Session) -> Option<Duration> {
        if self.waits_since.is_some() {
            return Some(session.cx.now.uptime + HAND_OVER[1]);
        }
        let to_next_second = time_to_go(session).checked_sub(1)? % 1000 + 1;
        Some(session.cx.now.uptime + Duration::from_millis(to_next_second))
    }

    fn report(&self, _: &Session) -> Option<Report> {
        Some(races::boardless_report())
    }
}
