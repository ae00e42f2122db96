//! Showing a share code, and opening one.

use super::chooser::{Chooser, Entry};
use super::form::type_into;
use super::{Go, Input, Screen, buttons, remark, typing_buttons};
use crate::app::App;
use crate::game::Offer;
use crate::view::{Block, Body, Icon, ItemValue, MenuStyle, View};
use crate::{Action, Cue, Key, Phrase, say, share};

pub(super) struct ShowCode(String);

impl ShowCode {
    pub(super) fn new(app: &mut App) -> Result<Self, Phrase> {
        let code = app.share_code()?;
        app.cx.cues.push(Cue::Copy(code.clone()));
        Ok(Self(code))
    }
}

impl Screen for ShowCode {
    fn view<'a>(&'a self, app: &'a App) -> View<'a> {
        let blocks =
            vec![Block::Paragraph(app.text(say!("code.about"))), Block::Paragraph(self.0.clone())];
        let copy = Offer::labelled(Action::Share, Icon::Share, say!("button.copy"));
        View {
            message: Some(remark(app, say!("code.copy-asked"))),
            buttons: buttons(app, [copy, Offer::new(Action::Back)]),
            ..View::new(app.text(say!("code.title")), Body::Text(blocks))
        }
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Result<Go, Phrase> {
        app.cx.cues.extend(input.rows().map(Cue::Scroll));
        app.cx
            .cues
            .extend((input == Input::Action(Action::Share)).then(|| Cue::Copy(self.0.clone())));
        input.by_default(app)
    }
}

#[derive(Default)]
pub(super) struct OpenCode(String);

impl Screen for OpenCode {
    fn view<'a>(&'a self, app: &'a App) -> View<'a> {
        let value = ItemValue::Typing(self.0.clone());
        let entry =
            Entry { value, about: Some(say!("code.prompt")), ..Entry::new((), say!("code.title")) };
        let view = Chooser::default().view(app, say!("menu.code"), MenuStyle::List, vec![entry]);
        View { buttons: typing_buttons(app, Some(say!("button.open"))), ..view }
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Result<Go, Phrase> {
        match input {
            Input::Typed(Key::Esc) | Input::Action(Action::Back) => return Ok(Go::Back),
            Input::Typed(Key::Enter) | Input::Action(Action::Pick) => {
                return app.begin_given(share::decode(&self.0)?, None).map(|()| Go::Play);
            }
            // A pasted code is whole, so it replaces a failed try.
            Input::Paste(_) => self.0.clear(),
            _ => {}
        }
        type_into(&mut self.0, &input, share::LONGEST + 1);
        Ok(Go::Stay)
    }

    fn is_typing(&self) -> bool {
        true
    }
}
