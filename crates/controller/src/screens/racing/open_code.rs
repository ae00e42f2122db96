//! The field for a share code, or the link to a room.

use super::rooms;
use crate::api::view::View;
use crate::api::{Action, Key};
use crate::formats::progress_link;
use crate::say;
use crate::screens::chooser::text_field;
use crate::screens::parts::{type_into, typing_buttons};
use crate::screens::screen::{Go, Handled, Input, Screen};
use crate::session::Session;

/// Takes a share code, or the link to a room.
#[derive(Default)]
pub(crate) struct OpenCode {
    typed: String,
    asks_for_room: bool,
}

impl OpenCode {
    pub(crate) fn for_a_room() -> Self {
        Self { typed: String::new(), asks_for_room: true }
    }
}

impl Screen for OpenCode {
    fn view<'a>(&'a self, session: &'a Session) -> View<'a> {
        let words = match self.asks_for_room {
            true => [say!("race.join"), say!("race.link"), say!("race.join-about")],
            false => [say!("menu.code"), say!("code.title"), say!("code.prompt")],
        };
        let view = text_field(session, words, &self.typed);
        View { buttons: typing_buttons(session, say!("button.open")), ..view }
    }

    fn handle(&mut self, input: Input, session: &mut Session) -> Handled {
        match input {
            Input::Typed(Key::Esc) | Input::Action(Action::Back) => return Ok(Go::Back),
            Input::Typed(Key::Enter) | Input::Action(Action::Pick) => {
                return match self.asks_for_room {
                    true => rooms::join(&self.typed, session),
                    false => rooms::follow_link(self.typed.clone(), session),
                };
            }
            // A pasted code is whole, so it replaces a failed try.
            Input::Paste(_) => self.typed.clear(),
            _ => {}
        }
        type_into(&mut self.typed, &input, progress_link::LONGEST);
        Ok(Go::Stay)
    }

    fn is_typing(&self) -> bool {
        true
    }
}
