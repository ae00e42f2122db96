//! The title screen: a few large ways to play. A game's other ways are beside its boards.

use std::time::Duration;

use super::boards::Boards;
use super::chooser::{Chooser, Entry, in_rows};
use super::form::toggle_calm;
use super::keep::{self, KeepProgress};
use super::modes_menu::{ModesMenu, entry};
use super::more::More;
use super::parts::buttons;
use super::screen::{Go, Handled, Input, Screen};
use super::{launch, levels, route};
use crate::api::view::{Icon, MenuStyle, Rank, View};
use crate::api::{Action, Shelf};
use crate::games::GameKind;
use crate::games::seam::{Offer, on_off};
use crate::modes::Section;
use crate::pack::PackName;
use crate::say;
use crate::session::Session;
use crate::settings::Config;

const PER_ROW: usize = 3;

#[derive(Default)]
pub(crate) struct Title {
    chooser: Chooser,
    can_continue: bool,
    modes: ModesMenu,
    /// The games whose button leads straight to their first level, for one who has played nothing.
    /// It is `None` until the store has been looked at.
    untried: Option<Vec<GameKind>>,
    /// How many imports there had been then.
    imports: usize,
}

#[derive(Clone, Copy)]
enum Choice {
    Continue,
    Game(GameKind),
    Mode(usize),
    Calm,
    Keep,
    More,
}

impl Title {
    fn refresh(&mut self, session: &mut Session) {
        if std::mem::replace(&mut self.can_continue, session.can_continue()) != self.can_continue {
            self.chooser = Chooser::default();
        }
        if std::mem::replace(&mut self.imports, session.imports) != session.imports {
            (self.untried, self.chooser) = Default::default();
        }
        self.modes.refresh(session);
        self.untried.get_or_insert_with(|| {
            let shelves = [Shelf::Unfinished, Shelf::Finished, Shelf::Scores];
            let is_new =
                shelves.into_iter().all(|shelf| session.cx.library.store().is_empty(shelf));
            // Whoever has set up a board wants to play that.
            let is_usual = |game| session.config().rules(game) == Config::default().rules(game);
            let games = GameKind::ALL.iter().copied();
            games
                .filter(|&game| is_new && game.built_in_pack().is_some() && is_usual(game))
                .collect()
        });
    }

    fn entries(&self, session: &Session) -> Vec<Entry<Choice>> {
        let resume = Entry {
            note: session.unfinished().map(|play| play.header.name(&play.progress)),
            ..entry(Choice::Continue, Icon::Play, "continue")
        };
        let mut entries = Vec::from_iter(self.can_continue.then_some(resume));
        let games =
            GameKind::ALL.iter().map(|&game| entry(Choice::Game(game), game.icon(), game.name()));
        let main = games.chain(self.modes.entries(Section::Main, Choice::Mode, session));
        entries.extend(in_rows(main.map(|it| Entry { rank: Rank::Main, ..it }).collect(), PER_ROW));
        entries.extend(in_rows(self.modes.entries(Section::Today, Choice::Mode, session), PER_ROW));
        let keep = keep::is_advised(session).then(|| entry(Choice::Keep, Icon::Shield, "keep"));
        // Where one more needs a place, it gives its own to Continue. It is also in the settings.
        let is_calm = session.config().ui.calm;
        let is_full = self.can_continue && (session.cx.device.quits || keep.is_some());
        let calm = (!is_full).then(|| Entry {
            about: Some(say!("setting-about.ui-calm")),
            note: Some(on_off(is_calm)),
            ..Entry::command(Choice::Calm, Icon::Leaf, say!("setting.ui-calm"))
        });
        entries.extend(in_rows(
            calm.into_iter().chain(keep).chain([entry(Choice::More, Icon::Menu, "more")]).collect(),
            PER_ROW,
        ));
        entries
    }
}

impl Screen for Title {
    fn view<'a>(&'a self, session: &'a Session) -> View<'a> {
        let style = MenuStyle::Title(session.text(say!("menu.tagline")));
        let view = self.chooser.view(session, say!("menu.title"), style, self.entries(session));
        // It only names its key.
        let quit = (session.cx.device.quits && session.cx.device.keyboard).then_some(Action::Quit);
        View { buttons: buttons(session, quit.map(Offer::new)), ..view }
    }

    fn handle(&mut self, input: Input, session: &mut Session) -> Handled {
        if self.untried.is_none() {
            self.refresh(session);
        }
        self.modes.collect();
        if matches!(input, Input::Tick | Input::Action(Action::Back)) {
            return Ok(Go::Stay);
        }
        let Some((choice, _)) = self.chooser.handle(&input, &self.entries(session)) else {
            return input.by_default();
        };
        match choice {
            Choice::Continue => launch::resume_newest(session),
            Choice::Game(game) => {
                let untried = self.untried.get_or_insert_default();
                match untried.extract_if(.., |it| *it == game).next() {
                    Some(_) => levels::play(PackName::built_in(game), 1, session),
                    None => Ok(Go::open(Boards::new(game, session))),
                }
            }
            Choice::Mode(index) => route::to(self.modes.destination(index, session), session),
            Choice::Calm => toggle_calm(session).map(|()| Go::Stay),
            Choice::Keep => KeepProgress::open(session),
            Choice::More => Ok(Go::open(More::default())),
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
