//! A game's own screen: its modes, and the picture cards of its boards.

use super::chooser::{Chooser, Entry, in_rows};
use super::form::Form;
use super::maps::{self, Maps};
use super::modes_menu::ModesMenu;
use super::parts::menu_buttons;
use super::screen::{Go, Handled, Input, Screen};
use super::{launch, route};
use crate::api::TileSet;
use crate::api::view::{Icon, MenuStyle, Sketch, View};
use crate::formats::notes::BoardChoice;
use crate::games::{GameKind, Order, Rules};
use crate::modes::Section;
use crate::say;
use crate::session::Session;
use crate::settings::{self, Config};
use crate::text::Phrase;

const PER_ROW: usize = 4;

pub(super) struct Boards {
    game: GameKind,
    /// The form's own item follows them.
    cards: Vec<Card>,
    /// The picture on the card that leads to the maps, in a game that has any.
    maps: Option<Sketch>,
    modes: ModesMenu,
    chooser: Chooser,
}

#[derive(Clone, Copy)]
enum Choice {
    Mode(usize),
    Card(usize),
    Maps,
    Form,
}

struct Card {
    /// As the preferences know it.
    name: Option<&'static str>,
    measures: Phrase,
    unusual: Option<Phrase>,
    sketch: Sketch,
}

impl Boards {
    pub(super) fn new(game: GameKind, session: &mut Session) -> Self {
        let mut modes = ModesMenu::default();
        modes.refresh(session);
        let preferences = &session.cx.preferences;
        let card = |name| {
            let config = preferences.card(game, name)?;
            let (rules, chosen) = (config.rules(game), TileSet::built_in(&config.ui.tiles));
            let tiles = chosen
                .or(config.ui.calm.then_some(TileSet::SHAPES))
                .or_else(|| TileSet::built_in(rules.tiles()?));
            let mut sketch = Order::new(rules.clone()).sketch();
            sketch.tiles = tiles.or(Some(TileSet::PICTURES));
            Some(Card {
                name,
                measures: rules.measures(config.ui.calm),
                unusual: unusual(&rules),
                sketch,
            })
        };
        // The settings' board needs a card of its own unless it is a preset.
        let configured = preferences.card(game, None).and_then(|config| config.preset(game));
        let presets = game.presets().iter().map(|preset| Some(preset.name));
        let own =
            configured.is_none().then_some(None).into_iter().chain([Some(BoardChoice::CUSTOM)]);
        let cards: Vec<_> = presets.chain(own).filter_map(card).collect();
        let in_force = preferences.chosen_card(game).or(configured);
        let names = settings::maps(game);
        let chosen_map = in_force.filter(|name| names.contains(name));
        let maps =
            chosen_map.into_iter().chain(names).find_map(|name| maps::sketch(game, name, session));
        let before = modes.entries(Section::MoreOf(game), Choice::Mode, session).len();
        let card = cards.iter().position(|card| card.name == in_force).unwrap_or(0);
        let focus =
            before + if chosen_map.is_some() { 0 } else { usize::from(maps.is_some()) + card };
        Self { game, cards, maps, modes, chooser: Chooser { focus } }
    }

    fn entries(&self, session: &Session) -> Vec<Entry<Choice>> {
        let entry = |(index, card): (usize, &Card)| {
            let name = card.name.unwrap_or("configured");
            Entry {
                about: Some(Phrase::named("preset-about", name).then(card.unusual.clone())),
                note: Some(card.measures.clone()),
                sketch: Some(card.sketch.clone()),
                ..Entry::new(Choice::Card(index), Phrase::named("value", name))
            }
        };
        let form = Entry {
            about: Some(say!("preset-about.custom")),
            ..Entry::command(Choice::Form, Icon::Settings, say!("value.custom"))
        };
        let maps = self.maps.clone().map(|sketch| Entry {
            about: Some(say!("menu-about.maps")),
            sketch: Some(sketch),
            ..Entry::new(Choice::Maps, say!("menu.maps"))
        });
        let mut modes = self.modes.entries(Section::MoreOf(self.game), Choice::Mode, session);
        modes.extend(maps);
        let boards = self.cards.iter().enumerate().map(entry).chain([form]).collect();
        in_rows(modes, PER_ROW).chain(in_rows(boards, PER_ROW)).collect()
    }
}

/// The rules that differ from the standard ones on this board, and that a card would not show.
fn unusual(rules: &Rules) -> Option<Phrase> {
    let (game, mut standard) = (rules.game(), Config::default());
    let mut expected = standard.rules(game).details(true);
    for preset in game.presets() {
        standard.set_preset(game, preset.name).ok()?;
        expected.extend(standard.rules(game).details(true));
    }
    let others = rules.details(true).into_iter().filter(|detail| !expected.contains(detail));
    others.take(4).reduce(Phrase::comma)
}

impl Screen for Boards {
    fn view<'a>(&'a self, session: &'a Session) -> View<'a> {
        View {
            buttons: menu_buttons(session, None),
            ..self.chooser.view(session, self.game.title(), MenuStyle::Cards, self.entries(session))
        }
    }

    fn handle(&mut self, input: Input, session: &mut Session) -> Handled {
        self.modes.collect();
        if input == Input::Tick {
            return Ok(Go::Stay);
        }
        match self.chooser.handle(&input, &self.entries(session)) {
            Some((Choice::Mode(index), _)) => {
                route::to(self.modes.destination(index, session), session)
            }
            Some((Choice::Card(index), _)) => {
                session.cx.preferences.choose(self.game, self.cards[index].name);
                launch::chosen(self.game, session)
            }
            Some((Choice::Maps, _)) => {
                Ok(Go::open(Maps::new(self.game, session, |game, name, session| {
                    session.cx.preferences.card(game, Some(name)).ok_or(say!("maps.no-room"))?;
                    session.cx.preferences.choose(game, Some(name));
                    launch::chosen(game, session)
                })))
            }
            Some((Choice::Form, _)) => {
                let has_custom =
                    self.cards.iter().any(|card| card.name == Some(BoardChoice::CUSTOM));
                if has_custom {
                    session.cx.preferences.choose(self.game, Some(BoardChoice::CUSTOM));
                }
                Ok(Go::open(Form::new_game(self.game)))
            }
            None => input.by_default(),
        }
    }

    fn uncover(&mut self, session: &mut Session) {
        let was_on_the_form = self.chooser.focus + 1 == self.entries(session).len();
        let focus = self.chooser.focus;
        *self = Self::new(self.game, session);
        self.chooser.focus = if was_on_the_form { self.entries(session).len() - 1 } else { focus };
    }
}
