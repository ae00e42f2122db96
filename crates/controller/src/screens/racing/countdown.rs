//! The countdown to a race, and the way into its game.

use std::time::Duration;

use super::races;
use crate::api::view::{Block, Body, Icon, View};
use crate::api::{Action, Cue, Report, Shelf};
use crate::formats::journal::Header;
use crate::games::seam::Offer;
use crate::say;
use crate::screens::parts::{buttons, remark};
use crate::screens::screen::{Go, Handled, Input, Screen};
use crate::screens::{launch, leaving};
use crate::session::{Play, RaceSync, RoomClient, Session};
use crate::text::{Millis, Phrase};

/// How long to wait for another window to let go of the race's game, and how often to look.
const HAND_OVER: [Duration; 2] = [Duration::from_secs(2), Duration::from_millis(50)];

#[derive(Default)]
pub(crate) struct Countdown {
    /// The seconds that were last on show.
    shown: u64,
    /// When the race's game was first found in use.
    waits_since: Option<Duration>,
}

fn race(session: &Session) -> Option<&RaceSync> {
    session.room.as_ref()?.race.as_ref()
}

fn time_to_go(session: &Session) -> Millis {
    race(session).map_or(0, |race| race.time_to_go(&session.cx))
}

impl Countdown {
    /// Goes on with the game that an earlier run left of this race, or else begins it.
    fn begin(&mut self, session: &mut Session) -> Handled {
        let (now, tag) =
            (session.cx.now.uptime, session.room.as_ref().and_then(RoomClient::file_name_tag));
        session.close_game();
        let stored = tag.as_ref().and_then(|tag| session.find(Shelf::GAMES, tag));
        let stored = stored.map(|(shelf, name)| Play::open(shelf, &name, &mut session.cx));
        let race = race(session).ok_or(say!("race.not-begun"))?;
        let mut play = match stored {
            Some(Ok(play)) if race.fits(&play) => play,
            Some(Err(_)) if now < *self.waits_since.get_or_insert(now) + HAND_OVER[0] => {
                return Ok(Go::Stay);
            }
            other => {
                let header = race.header.clone();
                other.into_iter().flatten().for_each(|play| play.close(&mut session.cx));
                new_game(header, tag, session)?
            }
        };
        session.room.iter_mut().for_each(|room| room.begin(&mut play, &mut session.cx));
        session.switch_to(play);
        Ok(Go::Play)
    }
}

fn new_game(header: Header, tag: Option<String>, session: &mut Session) -> Result<Play, Phrase> {
    let room = session.room.as_ref().ok_or(say!("race.no-room"))?;
    let seeded = session.new_games.is_seed_chosen && room.is_host();
    let is_fresh = room.fixed_board.is_none() && !seeded;
    let name = launch::new_name(&header, tag, session);
    Play::begin(Header { seeded, ..header }, name, is_fresh, &mut session.cx)
}

impl Screen for Countdown {
    fn view<'a>(&'a self, session: &'a Session) -> View<'a> {
        let Some(RaceSync { header, .. }) = race(session) else {
            return View::new(String::new(), Body::Text(Vec::new()));
        };
        let rules = races::rules(header.game(), header.origin.start_context().has_items);
        let count = Block::Count(time_to_go(session).div_ceil(1000) as u8);
        let title = session.text(header.origin.title(&header.start.rules()));
        let label = if leaving::has_company(session) {
            say!("button.leave")
        } else {
            say!("button.cancel")
        };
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
            Input::Tick if seconds == 0 && race(session).is_some() => self.begin(session),
            Input::Intent(_) | Input::UseItem(..) => Err(say!("race.not-begun")),
            Input::Action(Action::Back) => leaving::leave(session),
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
