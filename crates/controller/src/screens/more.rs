//! All that the title screen has no room for.

use super::chooser::{Chooser, Entry};
use super::form::Form;
use super::history::History;
use super::keep::KeepProgress;
use super::modes_menu::{ModesMenu, entry};
use super::packs::PackShelf;
use super::parts::menu_buttons;
use super::racing::open_code::OpenCode;
use super::screen::{Go, Handled, Input, Screen};
use super::{route, scores, transfer};
use crate::api::view::{Icon, MenuStyle, View};
use crate::api::{Cue, Storage};
use crate::modes::Section;
use crate::say;
use crate::session::Session;

#[derive(Default)]
pub(super) struct More {
    chooser: Chooser,
    modes: ModesMenu,
}

#[derive(Clone, Copy)]
enum Choice {
    Mode(usize),
    Settings,
    Scores,
    History,
    Packs,
    Code,
    OpenFile,
    Export,
    Keep,
    Help,
    Quit,
}

impl More {
    fn entries(&self, session: &Session) -> Vec<Entry<Choice>> {
        let device = &session.cx.device;
        let own = [
            (true, Choice::Settings, Icon::Settings, "settings"),
            (true, Choice::Scores, Icon::Trophy, "scores"),
            (true, Choice::History, Icon::History, "history"),
            (session.new_games.packs.has_shelf(), Choice::Packs, Icon::Map, "packs"),
            (true, Choice::Code, Icon::Share, "code"),
            (device.files, Choice::OpenFile, Icon::OpenFile, "open-file"),
            (device.files, Choice::Export, Icon::Export, "export"),
            (device.site.is_some(), Choice::Keep, Icon::Shield, "keep"),
            (true, Choice::Help, Icon::Help, "help"),
            (device.quits, Choice::Quit, Icon::Quit, "quit"),
        ];
        let own = own
            .into_iter()
            .filter(|it| it.0)
            .map(|(_, choice, icon, name)| entry(choice, icon, name));
        let mut entries = Vec::from_iter(own);
        entries.splice(3..3, self.modes.entries(Section::More, Choice::Mode, session));
        entries
    }
}

impl Screen for More {
    fn view<'a>(&'a self, session: &'a Session) -> View<'a> {
        let view =
            self.chooser.view(session, say!("menu.more"), MenuStyle::List, self.entries(session));
        View { buttons: menu_buttons(session, None), ..view }
    }

    fn handle(&mut self, input: Input, session: &mut Session) -> Handled {
        if input == Input::Tick {
            return Ok(Go::Stay);
        }
        let Some((choice, _)) = self.chooser.handle(&input, &self.entries(session)) else {
            return input.by_default();
        };
        match choice {
            Choice::Mode(index) => route::to(self.modes.destination(index, session), session),
            Choice::Settings => Ok(Go::open(Form::settings())),
            Choice::Scores => scores::open(session),
            Choice::History => Ok(Go::open(History::new(session))),
            Choice::Packs => PackShelf::open(session),
            Choice::Code => Ok(Go::open(OpenCode::default())),
            Choice::OpenFile => {
                session.cx.cues.push(Cue::ChooseFile);
                Ok(Go::Stay)
            }
            // The link is the way to export where downloads are dropped.
            Choice::Export if session.cx.device.storage == Storage::InApp => {
                KeepProgress::open(session)
            }
            Choice::Keep => KeepProgress::open(session),
            Choice::Export => transfer::export(session),
            Choice::Help => Ok(Go::Help),
            Choice::Quit => Ok(Go::Quit),
        }
    }
}
