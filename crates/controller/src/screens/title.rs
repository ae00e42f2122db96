//! The title screen and main menu.

use super::chooser::{Chooser, Entry};
use super::code::OpenCode;
use super::form::Form;
use super::help::Help;
use super::history::History;
use super::scores::Scores;
use super::{Go, Input, Levels, Screen, buttons};
use crate::app::App;
use crate::game::Offer;
use crate::rules::Rules;
use crate::view::{Icon, MenuStyle, View};
use crate::{Action, GameKind, Phrase, say};

pub(crate) struct Title {
    chooser: Chooser,
    can_continue: bool,
}

#[derive(Clone, Copy)]
enum Choice {
    Continue,
    Game(GameKind),
    Campaign,
    Relaxed,
    Daily(GameKind),
    Scores,
    History,
    Code,
    Settings,
    Help,
    Quit,
}

const PAIRS: [(Choice, Icon, &str); 12] = [
    (Choice::Game(GameKind::Link), Icon::Link, "link"),
    (Choice::Game(GameKind::Mines), Icon::Mine, "mines"),
    (Choice::Campaign, Icon::Map, "campaign"),
    (Choice::Relaxed, Icon::Leaf, "relaxed"),
    (Choice::Daily(GameKind::Link), Icon::Calendar, "daily-link"),
    (Choice::Daily(GameKind::Mines), Icon::Calendar, "daily-mines"),
    (Choice::Scores, Icon::Trophy, "scores"),
    (Choice::History, Icon::History, "history"),
    (Choice::Code, Icon::Share, "code"),
    (Choice::Settings, Icon::Settings, "settings"),
    (Choice::Help, Icon::Help, "help"),
    (Choice::Quit, Icon::Quit, "quit"),
];

impl Title {
    pub(crate) fn new(app: &App) -> Self {
        Self { chooser: Chooser::default(), can_continue: app.can_continue() }
    }

    fn entries(&self) -> Vec<Entry<Choice>> {
        let entry = |(choice, icon, name), beside| Entry {
            about: Some(Phrase::named("menu-about", name)),
            beside,
            ..Entry::command(choice, icon, Phrase::named("menu", name))
        };
        let first =
            self.can_continue.then(|| entry((Choice::Continue, Icon::Play, "continue"), false));
        first
            .into_iter()
            .chain((0..).zip(PAIRS).map(|(index, item)| entry(item, index % 2 == 1)))
            .collect()
    }
}

impl Screen for Title {
    fn view<'a>(&'a self, app: &'a App) -> View<'a> {
        let style = MenuStyle::Title(app.text(say!("menu.tagline")));
        let view = self.chooser.view(app, say!("menu.title"), style, self.entries());
        View {
            buttons: buttons(app, [Action::Pick, Action::Help, Action::Quit].map(Offer::new)),
            ..view
        }
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Result<Go, Phrase> {
        if input == Input::Action(Action::Back) {
            return Ok(Go::Stay);
        }
        let Some((choice, _)) = self.chooser.handle(&input, &self.entries()) else {
            return input.by_default(app);
        };
        match choice {
            Choice::Continue => app.resume_newest().map(|()| Go::Play),
            Choice::Relaxed => {
                app.deal(Rules::Link(app.cx.config.link_rules().relaxed())).map(|()| Go::Play)
            }
            Choice::Daily(game) => app.begin_daily(game).map(|()| Go::Play),
            Choice::Game(game) => Ok(Go::open(Form::new_game(game))),
            Choice::Campaign => Levels::new(app).map(Go::open),
            Choice::Scores => Ok(Go::open(Scores::new(app))),
            Choice::History => Ok(Go::open(History::new(app))),
            Choice::Code => Ok(Go::open(OpenCode::default())),
            Choice::Settings => Ok(Go::open(Form::settings())),
            Choice::Help => Ok(Go::open(Help::new(app))),
            Choice::Quit => Ok(Go::Quit),
        }
    }

    fn uncover(&mut self, app: &mut App) {
        if self.can_continue != app.can_continue() {
            *self = Self::new(app);
        }
    }
}
