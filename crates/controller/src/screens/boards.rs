//! The picture cards from which a new game is chosen.

use super::chooser::{Chooser, Entry, in_rows};
use super::form::Form;
use super::launch;
use super::parts::buttons;
use super::screen::{Go, Handled, Input, Screen};
use crate::api::view::{Icon, MenuStyle, Sketch, View};
use crate::api::{Action, TileSet};
use crate::games::seam::Offer;
use crate::games::{GameKind, Order};
use crate::say;
use crate::session::Session;
use crate::settings::Config;
use crate::text::Phrase;

const PER_ROW: usize = 4;

pub(super) struct Boards {
    game: GameKind,
    /// The form's own item follows them.
    cards: Vec<Card>,
    chooser: Chooser,
}

struct Card {
    /// In the catalogues.
    name: &'static str,
    /// The settings, with this board.
    config: Config,
    sketch: Sketch,
}

impl Boards {
    pub(super) fn new(game: GameKind, session: &mut Session) -> Self {
        session.cx.preferences.recall_preset(game, &session.cx.library);
        let config = session.config();
        // The board in force keeps the time limit that the config gives it.
        let with_preset = |name| {
            let mut changed = config.clone();
            if config.preset(game) != Some(name) {
                changed.set_preset(game, name).and_then(|()| changed.check()).ok()?;
            }
            Some((name, changed))
        };
        let presets = game.presets().iter().filter_map(|preset| with_preset(preset.name));
        let own = session.cx.preferences.custom(game).map(|config| ("own", config));
        let card = |(name, config): (_, Config)| {
            let (rules, chosen) = (config.rules(game), TileSet::built_in(&config.ui.tiles));
            let tiles = chosen.or_else(|| TileSet::built_in(rules.tiles()?));
            let mut sketch = Order::new(rules).sketch();
            sketch.tiles = tiles.or(Some(TileSet::PICTURES));
            Card { name, config, sketch }
        };
        let cards: Vec<_> = presets.chain(own).map(card).collect();
        let in_force = config.preset(game).unwrap_or("own");
        let focus = cards.iter().position(|card| card.name == in_force).unwrap_or(0);
        Self { game, cards, chooser: Chooser { focus } }
    }

    /// `None` is the form.
    fn entries(&self) -> Vec<Entry<Option<usize>>> {
        let entry = |(index, card): (usize, &Card)| Entry {
            about: Some(Phrase::named("preset-about", card.name)),
            note: Some(card.config.rules(self.game).measures()),
            sketch: Some(card.sketch.clone()),
            ..Entry::new(Some(index), Phrase::named("value", card.name))
        };
        let form = Entry {
            about: Some(say!("preset-about.custom")),
            ..Entry::command(None, Icon::Settings, say!("value.custom"))
        };
        in_rows(self.cards.iter().enumerate().map(entry).chain([form]).collect(), PER_ROW).collect()
    }
}

impl Screen for Boards {
    fn view<'a>(&'a self, session: &'a Session) -> View<'a> {
        View {
            buttons: buttons(session, [Action::Pick, Action::Help, Action::Back].map(Offer::new)),
            ..self.chooser.view(session, self.game.title(), MenuStyle::Cards, self.entries())
        }
    }

    fn handle(&mut self, input: Input, session: &mut Session) -> Handled {
        match self.chooser.handle(&input, &self.entries()) {
            Some((Some(index), _)) => {
                session.cx.preferences.set(self.cards[index].config.clone());
                launch::chosen(self.game, session)
            }
            Some((None, _)) => Ok(Go::open(Form::new_game(self.game))),
            None => input.by_default(),
        }
    }

    fn uncover(&mut self, session: &mut Session) {
        let was_on_the_form = self.chooser.focus == self.cards.len();
        let focus = self.chooser.focus;
        *self = Self::new(self.game, session);
        self.chooser.focus = if was_on_the_form { self.cards.len() } else { focus };
    }
}
