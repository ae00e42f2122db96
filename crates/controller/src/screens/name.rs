//! Asking for the player's name, to put to a record or to show in a room.

use super::chooser::text_field;
use super::form::save;
use super::parts::{type_into, typing_buttons};
use super::screen::{Go, Handled, Input, Screen};
use crate::api::view::{Tone, View};
use crate::api::{Action, Key};
use crate::race::protocol::ClientMessage;
use crate::say;
use crate::session::Session;
use crate::settings::LONGEST_NAME;

#[derive(Default)]
pub(super) struct AskName {
    typed: String,
    is_for_room: bool,
}

impl AskName {
    pub(super) fn for_a_room() -> Self {
        Self { typed: String::new(), is_for_room: true }
    }

    fn sign(&self, session: &mut Session) -> Handled {
        let mut config = session.config().clone();
        config.set("ui.player_name", self.typed.trim())?;
        let saved = save(&config, &["ui.player_name"], session);
        session.play.iter().for_each(|play| play.record(&mut session.cx));
        session.tell_room(&ClientMessage::Name(self.typed.trim().into()));
        match saved {
            Ok(()) if self.is_for_room => {}
            Ok(()) => session.tell(Tone::Good, say!("name.signed", name = self.typed.trim())),
            Err(problem) => session.tell(Tone::Bad, problem),
        }
        Ok(Go::Back)
    }
}

impl Screen for AskName {
    fn view<'a>(&'a self, session: &'a Session) -> View<'a> {
        let label = say!("setting.ui-player-name");
        let words = match self.is_for_room {
            true => [label.clone(), label, say!("race.name-prompt")],
            false => [say!("name.title"), label, say!("name.prompt")],
        };
        let view = text_field(session, words, &self.typed);
        View { buttons: typing_buttons(session, say!("button.done")), ..view }
    }

    fn handle(&mut self, input: Input, session: &mut Session) -> Handled {
        match input {
            Input::Typed(Key::Esc) | Input::Action(Action::Back) => return Ok(Go::Back),
            Input::Typed(Key::Enter) | Input::Action(Action::Pick)
                if !self.typed.trim().is_empty() =>
            {
                return self.sign(session);
            }
            _ => type_into(&mut self.typed, &input, LONGEST_NAME),
        }
        Ok(Go::Stay)
    }

    fn is_typing(&self) -> bool {
        true
    }
}
