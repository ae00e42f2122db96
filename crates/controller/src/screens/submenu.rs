//! A menu of a mode's own, for one with more items than the title has room for.

use std::time::Duration;

use super::chooser::{Chooser, Entry};
use super::modes_menu::ModesMenu;
use super::parts::menu_buttons;
use super::screen::{Go, Handled, Input, Screen};
use crate::api::view::{MenuStyle, View};
use crate::modes::{Destination, Section};
use crate::session::Session;
use crate::text::Phrase;

pub(super) struct Submenu {
    /// In the catalogues' `menu`.
    name: &'static str,
    route: fn(Destination, &mut Session) -> Handled,
    modes: ModesMenu,
    chooser: Chooser,
}

impl Submenu {
    pub(super) fn new(name: &'static str, route: fn(Destination, &mut Session) -> Handled) -> Self {
        Self { name, route, modes: ModesMenu::default(), chooser: Chooser::default() }
    }

    fn entries(&self, session: &Session) -> Vec<Entry<usize>> {
        self.modes.entries(Section::Within(self.name), |index| index, session)
    }
}

impl Screen for Submenu {
    fn view<'a>(&'a self, session: &'a Session) -> View<'a> {
        let title = Phrase::named("menu", self.name);
        let view = self.chooser.view(session, title, MenuStyle::List, self.entries(session));
        View { buttons: menu_buttons(session, None), ..view }
    }

    fn handle(&mut self, input: Input, session: &mut Session) -> Handled {
        self.modes.collect();
        if input == Input::Tick {
            return Ok(Go::Stay);
        }
        match self.chooser.handle(&input, &self.entries(session)) {
            Some((index, _)) => (self.route)(self.modes.destination(index, session), session),
            None => input.by_default(),
        }
    }

    /// What is of the day changes then.
    fn deadline(&self, session: &Session) -> Option<Duration> {
        Some(session.cx.now.midnight())
    }

    fn uncover(&mut self, session: &mut Session) {
        self.modes.refresh(session);
    }
}
