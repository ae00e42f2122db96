//! Going where a mode's answer leads.

use super::racing::lobby::Lobby;
use super::racing::race_menu::RaceMenu;
use super::racing::races;
use super::screen::{Go, Handled};
use super::submenu::Submenu;
use super::{calendar, launch, leaving, levels};
use crate::modes::Destination;
use crate::session::Session;

pub(crate) fn to(destination: Destination, session: &mut Session) -> Handled {
    match destination {
        Destination::Back => Ok(Go::Back),
        Destination::Continue(game, mode) => launch::go_on(game, mode, session),
        Destination::Begin(new) => launch::begin(new, session),
        Destination::Retry(board) => launch::retry(board, session),
        Destination::Levels(pack, number) => levels::open(pack, number, session),
        Destination::NextLevel(pack) => levels::begin_next(pack, session),
        Destination::Menu(name) => Ok(Go::open(Submenu::new(name, to))),
        Destination::Calendar(game, day) => calendar::open(game, day, session),
        Destination::RaceMenu => Ok(Go::open(RaceMenu::new(session))),
        Destination::Lobby => Ok(Lobby::open(session)),
        Destination::Rematch => races::start(session),
        Destination::LeaveRace => leaving::leave(session),
    }
}
