//! A game's maps, to choose from their pictures.

use super::chooser::{Chooser, Entry, in_rows};
use super::parts::{buttons, tabs, turning};
use super::screen::{Go, Handled, Input, Screen};
use crate::api::view::{Icon, MenuStyle, Sketch, View};
use crate::api::{Action, Cue};
use crate::games::seam::{Offer, RANDOM_MAP};
use crate::games::{GameKind, Order};
use crate::say;
use crate::session::Session;
use crate::settings::maps;
use crate::text::Phrase;

const PER_ROW: usize = 4;
/// More would leave a terminal no room for their pictures.
const PER_PAGE: usize = 8;

type Then = fn(GameKind, &'static str, &mut Session) -> Handled;

pub(crate) struct Maps {
    game: GameKind,
    cards: Vec<(&'static str, Sketch)>,
    page: usize,
    /// Within the page.
    chooser: Chooser,
    then: Then,
}

/// The picture of one of a game's maps. The random one has none.
pub(super) fn sketch(game: GameKind, name: &str, session: &Session) -> Option<Sketch> {
    let config = session.cx.preferences.settings().on_map(game, name)?;
    (name != RANDOM_MAP).then(|| Order::new(config.rules(game)).sketch().face_down())
}

impl Maps {
    /// Goes on with `then` from the map that is chosen.
    pub(crate) fn new(game: GameKind, session: &Session, then: Then) -> Self {
        let card = |name| Some((name, sketch(game, name, session)?));
        let cards = Vec::from_iter(maps(game).into_iter().filter_map(card));
        let at =
            cards.iter().position(|card| Some(card.0) == session.config().map(game)).unwrap_or(0);
        Self { game, cards, page: at / PER_PAGE, chooser: Chooser { focus: at % PER_PAGE }, then }
    }

    fn entries(&self) -> Vec<Entry<&'static str>> {
        let entry = |(name, sketch): &(&'static str, Sketch)| Entry {
            sketch: Some(sketch.clone()),
            ..Entry::new(*name, Phrase::named("value", name))
        };
        let page = self.cards.iter().skip(self.page * PER_PAGE).take(PER_PAGE);
        in_rows(page.map(entry).collect(), PER_ROW).collect()
    }
}

impl Screen for Maps {
    fn view<'a>(&'a self, session: &'a Session) -> View<'a> {
        let span = |start: usize| {
            say!("maps.span", first = start + 1, last = (start + PER_PAGE).min(self.cards.len()))
        };
        let random = Offer::labelled(Action::Shuffle, Icon::Shuffle, say!("value.random"));
        let offers = [random].into_iter().chain(turning(session, say!("button.turn")));
        View {
            tab: tabs(
                session,
                (0..self.cards.len()).step_by(PER_PAGE).map(span).collect(),
                self.page,
            ),
            buttons: buttons(session, offers.chain([Offer::new(Action::Back)])),
            ..self.chooser.view(session, say!("menu.maps"), MenuStyle::Cards, self.entries())
        }
    }

    fn handle(&mut self, input: Input, session: &mut Session) -> Handled {
        if let Some(page) = input.tab(self.page, self.cards.len().div_ceil(PER_PAGE)) {
            (self.page, self.chooser.focus) = (page, 0);
            session.cx.cues.push(Cue::Scene);
            return Ok(Go::Stay);
        }
        match self.chooser.handle(&input, &self.entries()) {
            Some((name, _)) => (self.then)(self.game, name, session),
            None if input == Input::Action(Action::Shuffle) => {
                (self.then)(self.game, RANDOM_MAP, session)
            }
            None => input.by_default(),
        }
    }
}
