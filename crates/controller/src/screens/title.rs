//! The title screen and main menu.

use super::chooser::{Chooser, Entry};
use super::code::OpenCode;
use super::form::Form;
use super::history::History;
use super::parts::buttons;
use super::screen::{Go, Handled, Input, Screen};
use super::{files, launch, levels, scores};
use crate::api::view::{Icon, MenuStyle, View};
use crate::api::{Action, Cue};
use crate::games::GameKind;
use crate::games::seam::Offer;
use crate::say;
use crate::session::Session;
use crate::text::Phrase;

pub(crate) struct Title {
    chooser: Chooser,
    can_continue: bool,
}

#[derive(Clone, Copy)]
enum Choice {
    Continue,
    Game(GameKind),
    Campaign,
    Mode(GameKind, &'static str),
    Daily(GameKind),
    Scores,
    History,
    Code,
    OpenFile,
    Export,
    Settings,
    Help,
    Quit,
}

fn entry(choice: Choice, icon: Icon, name: &str) -> Entry<Choice> {
    Entry {
        about: Some(Phrase::named("menu-about", name)),
        ..Entry::command(choice, icon, Phrase::named("menu", name))
    }
}

impl Title {
    pub(crate) fn new(session: &Session) -> Self {
        Self { chooser: Chooser::default(), can_continue: session.can_continue() }
    }

    fn entries(&self, session: &Session) -> Vec<Entry<Choice>> {
        let (games, device) = (GameKind::ALL.iter().copied(), &session.cx.device);
        let mut pairs: Vec<_> =
            games.clone().map(|game| entry(Choice::Game(game), game.icon(), game.name())).collect();
        pairs.push(entry(Choice::Campaign, Icon::Map, "campaign"));
        for game in games.clone() {
            pairs.extend(
                game.modes()
                    .into_iter()
                    .map(|(name, icon)| entry(Choice::Mode(game, name), icon, name)),
            );
        }
        pairs.extend(games.map(|game| {
            entry(Choice::Daily(game), Icon::Calendar, &format!("daily-{}", game.name()))
        }));
        let others = [
            (true, Choice::Scores, Icon::Trophy, "scores"),
            (true, Choice::History, Icon::History, "history"),
            (true, Choice::Code, Icon::Share, "code"),
            (true, Choice::Settings, Icon::Settings, "settings"),
            (device.files, Choice::OpenFile, Icon::OpenFile, "open-file"),
            (device.files, Choice::Export, Icon::Export, "export"),
            (true, Choice::Help, Icon::Help, "help"),
            (device.quits, Choice::Quit, Icon::Quit, "quit"),
        ];
        pairs.extend(
            others
                .into_iter()
                .filter(|other| other.0)
                .map(|(_, choice, icon, name)| entry(choice, icon, name)),
        );
        let pairs =
            (0..).zip(pairs).map(|(index, entry)| Entry { beside: index % 2 == 1, ..entry });
        self.can_continue
            .then(|| entry(Choice::Continue, Icon::Play, "continue"))
            .into_iter()
            .chain(pairs)
            .collect()
    }
}

impl Screen for Title {
    fn view<'a>(&'a self, session: &'a Session) -> View<'a> {
        let style = MenuStyle::Title(session.text(say!("menu.tagline")));
        let view = self.chooser.view(session, say!("menu.title"), style, self.entries(session));
        // Here the buttons only name keys.
        let quit = session.cx.device.quits.then_some(Action::Quit);
        let actions = [Action::Pick, Action::Help]
            .into_iter()
            .chain(quit)
            .filter(|_| session.cx.device.keyboard);
        View { buttons: buttons(session, actions.map(Offer::new)), ..view }
    }

    fn handle(&mut self, input: Input, session: &mut Session) -> Handled {
        if matches!(input, Input::Tick | Input::Action(Action::Back)) {
            return Ok(Go::Stay);
        }
        let Some((choice, _)) = self.chooser.handle(&input, &self.entries(session)) else {
            return input.by_default();
        };
        match choice {
            Choice::Continue => launch::resume_newest(session),
            Choice::Game(game) => Ok(Go::open(Form::new_game(game, session))),
            Choice::Campaign => levels::open(session),
            Choice::Mode(game, name) => {
                session.cx.preferences.recall_preset(game, &session.cx.library);
                launch::configured(game, Some(name), session)
            }
            Choice::Daily(game) => launch::daily(game, session),
            Choice::Scores => scores::open(session),
            Choice::History => Ok(Go::open(History::new(session))),
            Choice::Code => Ok(Go::open(OpenCode::default())),
            Choice::OpenFile => {
                session.cx.cues.push(Cue::ChooseFile);
                Ok(Go::Stay)
            }
            Choice::Export => files::export(session),
            Choice::Settings => Ok(Go::open(Form::settings())),
            Choice::Help => Ok(Go::Help),
            Choice::Quit => Ok(Go::Quit),
        }
    }

    fn uncover(&mut self, session: &mut Session) {
        if self.can_continue != session.can_continue() {
            *self = Self::new(session);
        }
    }
}
