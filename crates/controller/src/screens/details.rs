//! All the figures of a game, each with what it means.

use super::chooser::{Chooser, Entry};
use super::parts::buttons;
use super::screen::{Go, Handled, Input, Screen};
use crate::api::Action;
use crate::api::view::{ItemValue, MenuStyle, View};
use crate::games::Progress;
use crate::games::seam::Offer;
use crate::say;
use crate::session::Session;
use crate::text::Phrase;

struct Details {
    figures: Vec<(&'static str, Phrase)>,
    chooser: Chooser,
}

pub(super) fn open(progress: &Progress) -> Handled {
    let figures = progress.game.details(progress.at);
    if figures.is_empty() {
        return Err(say!("review.no-details"));
    }
    Ok(Go::open(Details { figures, chooser: Chooser::default() }))
}

impl Details {
    fn entries(&self, session: &Session) -> Vec<Entry<()>> {
        let entry = |(name, value): &(&str, Phrase)| Entry {
            about: Some(Phrase::named("detail-about", name)),
            value: ItemValue::Remark(session.text(value.clone())),
            ..Entry::new((), Phrase::named("detail", name))
        };
        self.figures.iter().map(entry).collect()
    }
}

impl Screen for Details {
    fn view<'a>(&'a self, session: &'a Session) -> View<'a> {
        let (title, entries) = (say!("button.figures"), self.entries(session));
        View {
            buttons: buttons(session, [Offer::new(Action::Back)]),
            ..self.chooser.view(session, title, MenuStyle::List, entries)
        }
    }

    fn handle(&mut self, input: Input, session: &mut Session) -> Handled {
        self.chooser.handle(&input, &self.entries(session));
        if input == Input::Action(Action::Figures) { Ok(Go::Back) } else { input.by_default() }
    }
}
