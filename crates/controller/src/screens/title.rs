//! The title screen: what to play, then everything else.

use std::time::Duration;

use super::chooser::{Chooser, Entry, in_rows};
use super::form::Form;
use super::history::History;
use super::parts::buttons;
use super::racing::open_code::OpenCode;
use super::screen::{Go, Handled, Input, Screen};
use super::{files, launch, route, scores};
use crate::api::view::{Icon, ItemValue, MenuStyle, Rank, View};
use crate::api::{Action, Cue, Shelf};
use crate::formats::achievements::Tally;
use crate::formats::records_query::RecordsQuery;
use crate::games::GameKind;
use crate::games::seam::Offer;
use crate::jobs::Pending;
use crate::modes::achievements::Achievements;
use crate::modes::{self, MenuItem, Section, World};
use crate::say;
use crate::session::Session;
use crate::text::{Phrase, day_and_month};

const PER_ROW: usize = 3;
const MINOR_PER_ROW: usize = 4;

#[derive(Default)]
pub(crate) struct Title {
    chooser: Chooser,
    can_continue: bool,
    unfinished: Vec<String>,
    achieved: Achievements,
    /// Whether `refresh` has run yet.
    is_fresh: bool,
    tallying: Option<Pending<RecordsQuery<Tally>>>,
}

#[derive(Clone, Copy)]
enum Choice {
    Continue,
    /// By its place among the modes' items.
    Mode(usize),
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
    /// Looks at what is stored, as another screen may have added to it.
    fn refresh(&mut self, session: &mut Session) {
        if std::mem::replace(&mut self.can_continue, session.can_continue()) != self.can_continue {
            self.chooser = Chooser::default();
        }
        self.unfinished = session.list(Shelf::Unfinished);
        let tally = session.tally();
        (self.tallying, self.is_fresh) = (Some(session.cx.start(tally)), true);
    }

    fn items(&self, session: &Session) -> Vec<MenuItem> {
        let Self { achieved, unfinished, .. } = self;
        modes::menu(&World { achieved, unfinished, ..session.world() })
    }

    fn entries(&self, session: &Session) -> Vec<Entry<Choice>> {
        let resume = Entry {
            note: session.unfinished().map(|play| play.header.name(&play.progress)),
            ..entry(Choice::Continue, Icon::Play, "continue")
        };
        let mut entries = Vec::from_iter(self.can_continue.then_some(resume));
        let items = self.items(session);
        let of_games = GameKind::ALL.iter().copied().map(Section::MoreOf);
        for section in [Section::Main, Section::Today].into_iter().chain(of_games) {
            let mut heading = match section {
                Section::Main => None,
                Section::Today => {
                    Some(say!("daily.today", day = day_and_month(session.cx.now.today())))
                }
                Section::MoreOf(game) => Some(say!("menu.modes", game = game.title())),
            };
            let within = items.iter().enumerate().filter(|(_, item)| item.section == section);
            let within = within.map(|(index, item)| Entry {
                heading: heading.take(),
                note: item.note.clone(),
                value: item.tick.map_or(ItemValue::None, ItemValue::Tick),
                rank: if section == Section::Main { Rank::Main } else { Rank::Usual },
                ..entry(Choice::Mode(index), item.icon, &item.name)
            });
            entries.extend(in_rows(within.collect(), PER_ROW));
        }
        entries.extend(in_rows(others(session), MINOR_PER_ROW));
        entries
    }
}

fn others(session: &Session) -> Vec<Entry<Choice>> {
    let device = &session.cx.device;
    let others = [
        (true, Choice::Scores, Icon::Trophy, "scores"),
        (true, Choice::History, Icon::History, "history"),
        (true, Choice::Code, Icon::Share, "code"),
        (device.files, Choice::OpenFile, Icon::OpenFile, "open-file"),
        (device.files, Choice::Export, Icon::Export, "export"),
        (true, Choice::Settings, Icon::Settings, "settings"),
        (true, Choice::Help, Icon::Help, "help"),
        (device.quits, Choice::Quit, Icon::Quit, "quit"),
    ];
    let minor = |(_, choice, icon, name)| Entry { rank: Rank::Minor, ..entry(choice, icon, name) };
    others.into_iter().filter(|other| other.0).map(minor).collect()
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
        if !self.is_fresh {
            self.refresh(session);
        }
        if let Some(Ok((achieved, _))) = Pending::collect(&mut self.tallying) {
            self.achieved = achieved;
        }
        if matches!(input, Input::Tick | Input::Action(Action::Back)) {
            return Ok(Go::Stay);
        }
        let Some((choice, _)) = self.chooser.handle(&input, &self.entries(session)) else {
            return input.by_default();
        };
        match choice {
            Choice::Continue => launch::resume_newest(session),
            Choice::Mode(index) => {
                route::to(self.items(session).swap_remove(index).leads_to, session)
            }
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

    /// The dailies change then.
    fn deadline(&self, session: &Session) -> Option<Duration> {
        Some(session.cx.now.midnight())
    }

    fn uncover(&mut self, session: &mut Session) {
        session.leave_room();
        self.refresh(session);
    }
}
