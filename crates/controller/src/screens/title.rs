//! The title screen: what to play, then everything else.

use super::boards::Boards;
use super::chooser::{Chooser, Entry, in_rows};
use super::code::OpenCode;
use super::form::Form;
use super::history::History;
use super::parts::buttons;
use super::race_menu::RaceMenu;
use super::screen::{Go, Handled, Input, Screen};
use super::{calendar, files, launch, levels, scores};
use crate::api::view::{Icon, ItemValue, MenuStyle, Rank, View};
use crate::api::{Action, Cue};
use crate::formats::achievements::{Achievements, Tally};
use crate::formats::origin::Origin;
use crate::formats::pack::Pack;
use crate::formats::records_query::RecordsQuery;
use crate::games::seam::Offer;
use crate::games::{GameKind, Order};
use crate::jobs::Pending;
use crate::say;
use crate::session::Session;
use crate::text::{Phrase, day_and_month};

const PER_ROW: usize = 3;
const MINOR_PER_ROW: usize = 4;

#[derive(Default)]
pub(crate) struct Title {
    chooser: Chooser,
    can_continue: bool,
    has_run: bool,
    achieved: Achievements,
    /// Whether all that has been asked for since the screen was last covered.
    is_fresh: bool,
    tallying: Option<Pending<RecordsQuery<Tally>>>,
}

#[derive(Clone, Copy)]
enum Choice {
    Continue,
    Game(GameKind),
    Race,
    Daily(GameKind),
    Calendar,
    Levels(GameKind),
    Arcade(GameKind),
    Mode(GameKind, &'static str),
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

fn section(heading: Phrase, mut entries: Vec<Entry<Choice>>) -> Vec<Entry<Choice>> {
    entries.iter_mut().take(1).for_each(|first| first.heading = Some(heading.clone()));
    in_rows(entries, PER_ROW).collect()
}

impl Title {
    /// Looks at what is stored, as another screen may have added to it.
    fn refresh(&mut self, session: &mut Session) {
        if std::mem::replace(&mut self.can_continue, session.can_continue()) != self.can_continue {
            self.chooser = Chooser::default();
        }
        self.has_run =
            self.can_continue && !launch::likely_from(&Origin::Arcade, session).is_empty();
        let tally = session.tally();
        (self.tallying, self.is_fresh) = (Some(session.cx.start(tally)), true);
    }

    fn entries(&self, session: &Session) -> Vec<Entry<Choice>> {
        let in_play = session.play.as_ref().filter(|play| !play.standing().is_over());
        let resume = Entry {
            note: in_play.map(|play| play.header.name(&play.progress)),
            ..entry(Choice::Continue, Icon::Play, "continue")
        };
        let game = |&game: &GameKind| Entry {
            rank: Rank::Main,
            ..entry(Choice::Game(game), game.icon(), game.name())
        };
        let mut entries = Vec::from_iter(self.can_continue.then_some(resume));
        let race = Entry { rank: Rank::Main, ..entry(Choice::Race, Icon::Race, "race") };
        entries.extend(in_rows(GameKind::ALL.iter().map(game).chain([race]).collect(), PER_ROW));
        entries.extend(self.todays(session));
        entries.extend(GameKind::ALL.iter().flat_map(|&game| self.modes(game, session)));
        entries.extend(in_rows(others(session), MINOR_PER_ROW));
        entries
    }

    fn todays(&self, session: &Session) -> Vec<Entry<Choice>> {
        let today = session.cx.now.today();
        let puzzle = |&game: &GameKind| {
            let dailies = self.achieved.dailies(game);
            let days = Some(dailies.streak(today)).filter(|&days| days > 0);
            Entry {
                value: dailies.tick(today).map_or(ItemValue::None, ItemValue::Tick),
                note: days.map(|days| say!("daily.days", days)),
                ..entry(Choice::Daily(game), game.icon(), &format!("daily-{}", game.name()))
            }
        };
        let calendar = entry(Choice::Calendar, Icon::Calendar, "calendar");
        let puzzles = GameKind::ALL.iter().map(puzzle).chain([calendar]).collect();
        section(say!("daily.today", day = day_and_month(today)), puzzles)
    }

    fn modes(&self, game: GameKind, session: &Session) -> Vec<Entry<Choice>> {
        let stars =
            Some(self.achieved.all_stars(session.dealer.pack_id(game))).filter(|&stars| stars > 0);
        let levels = Entry {
            note: stars.map(|stars| say!("levels.stars", stars)),
            ..entry(
                Choice::Levels(game),
                if game.has_proofs() { Icon::Lesson } else { Icon::Map },
                Pack::of_our_own(game)[1],
            )
        };
        let best = self.achieved.stage.map(|stage| say!("arcade.best", stage));
        let arcade = Order::arcade(game).map(|_| Entry {
            note: self.has_run.then(|| say!("arcade.under-way")).or(best),
            ..entry(Choice::Arcade(game), Icon::Arcade, "arcade")
        });
        let modes = game.modes().into_iter();
        let modes = modes.map(|(name, icon)| entry(Choice::Mode(game, name), icon, name));
        let all = [levels].into_iter().chain(arcade).chain(modes).collect();
        section(say!("menu.modes", game = game.title()), all)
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
            Choice::Game(game) => Ok(Go::open(Boards::new(game, session))),
            Choice::Daily(game) => launch::daily(game, session.cx.now.today(), session),
            Choice::Race => Ok(Go::open(RaceMenu::new(session))),
            Choice::Calendar => calendar::open(GameKind::ALL[0], session.cx.now.today(), session),
            Choice::Levels(game) => levels::open(game, session),
            Choice::Arcade(game) => launch::arcade(game, session),
            Choice::Mode(game, name) => {
                session.cx.preferences.recall_preset(game, &session.cx.library);
                launch::configured(game, Some(name), session)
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

    fn uncover(&mut self, session: &mut Session) {
        session.leave_room();
        self.refresh(session);
    }
}
