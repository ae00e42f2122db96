//! The menu of the ways to race.

use super::open_code::OpenCode;
use super::races;
use super::rooms::{host, join, solo};
use crate::api::view::{Icon, MenuStyle, View};
use crate::games::GameKind;
use crate::say;
use crate::screens::chooser::{Chooser, Entry};
use crate::screens::parts::menu_buttons;
use crate::screens::screen::{Go, Handled, Input, Screen};
use crate::session::Session;

const USUAL_RIVALS: usize = 3;

pub(crate) struct RaceMenu {
    /// The link of a room that the player was in a short while ago.
    recent: Option<String>,
    chooser: Chooser,
}

#[derive(Clone, Copy)]
enum Way {
    Rejoin,
    Battle,
    Solo,
    Host,
    Join,
}

impl RaceMenu {
    pub(crate) fn new(session: &Session) -> Self {
        let recent = session.cx.library.recent_seat(session.cx.now).map(|seat| seat.link);
        Self { recent, chooser: Chooser::default() }
    }

    fn entries(&self, session: &Session) -> Vec<Entry<Way>> {
        let entry = |way, icon, label, about| Entry {
            about: Some(about),
            ..Entry::command(way, icon, label)
        };
        let hosting = match session.cx.device.site {
            Some(_) => say!("race.host-here-about"),
            None => say!("race.host-about"),
        };
        let mut entries = vec![
            entry(Way::Battle, Icon::Gift, say!("battle.name"), say!("battle.about")),
            entry(Way::Solo, Icon::Play, say!("race.solo"), say!("race.solo-about")),
            entry(Way::Host, Icon::Race, say!("race.host"), hosting),
            entry(Way::Join, Icon::Share, say!("race.join"), say!("race.join-about")),
        ];
        entries.extend(self.recent.as_deref().map(|link| {
            entry(Way::Rejoin, Icon::History, say!("race.rejoin"), say!("race.rejoin-about", link))
        }));
        entries
    }
}

impl Screen for RaceMenu {
    fn view<'a>(&'a self, session: &'a Session) -> View<'a> {
        View {
            buttons: menu_buttons(session, None),
            ..self.chooser.view(session, say!("menu.race"), MenuStyle::List, self.entries(session))
        }
    }

    fn handle(&mut self, input: Input, session: &mut Session) -> Handled {
        match self.chooser.handle(&input, &self.entries(session)) {
            // It skips the lobby, to which its result leads.
            Some((Way::Battle, _)) => solo(GameKind::ALL[0], USUAL_RIVALS, true, session)
                .and_then(|_| races::start(session)),
            Some((Way::Solo, _)) => solo(GameKind::ALL[0], USUAL_RIVALS, false, session),
            Some((Way::Host, _)) => host(GameKind::ALL[0], false, session),
            Some((Way::Join, _)) => Ok(Go::open(OpenCode::for_a_room())),
            Some((Way::Rejoin, _)) => join(self.recent.as_deref().unwrap_or_default(), session),
            None => input.by_default(),
        }
    }
}
