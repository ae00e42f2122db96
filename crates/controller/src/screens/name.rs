//! Asking for the player's name, to put to a record.

use super::chooser::{Chooser, Entry};
use super::form::save;
use super::parts::{type_into, typing_buttons};
use super::screen::{Go, Handled, Input, Screen};
use crate::api::view::{ItemValue, MenuStyle, Tone, View};
use crate::api::{Action, Key};
use crate::say;
use crate::session::Session;
use crate::settings::LONGEST_NAME;

#[derive(Default)]
pub(super) struct AskName(String);

impl AskName {
    fn sign(&self, session: &mut Session) -> Handled {
        let mut config = session.config().clone();
        config.set("ui.player_name", self.0.trim())?;
        session.cx.preferences.set(config);
        session.play.iter().for_each(|play| play.record(&mut session.cx));
        match save(&["ui.player_name"], session) {
            Ok(()) => session.tell(Tone::Good, say!("name.signed", name = self.0.trim())),
            Err(problem) => session.tell(Tone::Bad, problem),
        }
        Ok(Go::Back)
    }
}

impl Screen for AskName {
    fn view<'a>(&'a self, session: &'a Session) -> View<'a> {
        let entry = Entry {
            value: ItemValue::Typing(self.0.clone()),
            about: Some(say!("name.prompt")),
            ..Entry::new((), say!("setting.ui-player-name"))
        };
        let view =
            Chooser::default().view(session, say!("name.title"), MenuStyle::List, vec![entry]);
        View { buttons: typing_buttons(session, say!("button.done")), ..view }
    }

    fn handle(&mut self, input: Input, session: &mut Session) -> Handled {
        match input {
            Input::Typed(Key::Esc) | Input::Action(Action::Back) => return Ok(Go::Back),
            Input::Typed(Key::Enter) | Input::Action(Action::Pick) if !self.0.trim().is_empty() => {
                return self.sign(session);
            }
            _ => type_into(&mut self.0, &input, LONGEST_NAME),
        }
        Ok(Go::Stay)
    }

    fn is_typing(&self) -> bool {
        true
    }
}
