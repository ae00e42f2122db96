//! The calendar of dailies. `modes/daily.rs` has their rules.

use std::time::Duration;

use chrono::{Datelike, Days, Months, NaiveDate};

use super::chooser::{Chooser, Entry};
use super::launch;
use super::parts::{buttons, figures, tabs, turning};
use super::screen::{Go, Handled, Input, Screen};
use crate::api::view::{Icon, ItemValue, MenuStyle, Tick, Tone, View};
use crate::api::{Action, Cue, Target};
use crate::games::GameKind;
use crate::games::seam::{Offer, Stat};
use crate::modes::achievements::Achievements;
use crate::modes::daily;
use crate::say;
use crate::session::Session;
use crate::text::{Phrase, day_and_month, month_and_year};

struct Calendar {
    achieved: Achievements,
    /// Which game's.
    page: usize,
    /// The day that the keyboard is on, whose month is shown. It is never after today.
    day: NaiveDate,
}

pub(super) fn open(game: GameKind, day: NaiveDate, session: &mut Session) -> Handled {
    Ok(Go::after(session.tally(), session, move |(achieved, problem), session| {
        problem.into_iter().for_each(|problem| session.tell(Tone::Bad, problem));
        Ok(Go::Only(Box::new(Calendar {
            achieved,
            page: daily::games().position(|it| it == game).unwrap_or(0),
            day,
        })))
    }))
}

impl Calendar {
    fn game(&self) -> GameKind {
        daily::games().nth(self.page).unwrap_or(GameKind::ALL[0])
    }

    fn entries(&self, today: NaiveDate) -> Vec<Entry<NaiveDate>> {
        let entry = |day: NaiveDate| {
            let tick = daily::tick(self.game(), &self.achieved, day);
            let state = match tick {
                Some(Tick::Won) => say!("daily.won"),
                Some(Tick::Late) => say!("daily.won-late"),
                Some(Tick::Lost) => say!("daily.lost"),
                None if day < today => say!("daily.missed"),
                None => say!("daily.waiting"),
            };
            Entry {
                about: Some(say!("join.valued", label = day_and_month(day), value = state)),
                value: tick.map_or(ItemValue::None, ItemValue::Tick),
                enabled: day <= today,
                beside: day.day() > 1 && day.weekday().num_days_from_monday() > 0,
                ..Entry::new(day, day.day().into())
            }
        };
        (1..).map_while(|day| self.day.with_day(day)).map(entry).collect()
    }

    fn day_at(&self, index: usize) -> Option<NaiveDate> {
        self.day.with_day0(index.try_into().ok()?)
    }

    fn moved(&self, input: &Input) -> Option<NaiveDate> {
        let (day, month) = (self.day, Months::new(1));
        match *input {
            Input::Action(Action::Left) => day.pred_opt(),
            Input::Action(Action::Right) => day.succ_opt(),
            Input::Action(Action::Up) => day.checked_sub_days(Days::new(7)),
            Input::Action(Action::Down) => day.checked_add_days(Days::new(7)),
            Input::Action(Action::PageUp) => day.checked_sub_months(month),
            Input::Action(Action::PageDown) => day.checked_add_months(month),
            Input::Action(Action::Home) => day.with_day(1),
            Input::Action(Action::End) => Some(NaiveDate::MAX),
            Input::Hover(Target::Item(index)) => self.day_at(index),
            _ => None,
        }
    }
}

impl Screen for Calendar {
    fn view<'a>(&'a self, session: &'a Session) -> View<'a> {
        let (today, game) = (session.cx.now.today(), self.game());
        let weekdays = (1..=7).map(|day| session.text(Phrase::named("weekday", &day.to_string())));
        let stats = vec![
            Stat::new(Icon::Combo, say!("figure.days"), daily::streak(game, &self.achieved, today)),
            Stat::new(Icon::Flag, say!("figure.won"), daily::wins(game, &self.achieved)),
        ];
        let offers = [
            Offer::labelled(Action::Pick, Icon::Play, say!("button.start")),
            Offer::labelled(Action::PageUp, Icon::Previous, say!("button.earlier")),
            Offer::labelled(Action::PageDown, Icon::Next, say!("button.later"))
                .enabled(self.day.with_day(1) < today.with_day(1)),
        ];
        let turn = turning(session, say!("button.other-game"));
        let offers = offers.into_iter().chain(turn).chain([Offer::new(Action::Back)]);
        let (chooser, style) =
            (Chooser { focus: self.day.day0() as usize }, MenuStyle::Calendar(weekdays.collect()));
        View {
            tab: tabs(session, daily::games().map(GameKind::title).collect(), self.page),
            status: figures(session, stats),
            buttons: buttons(session, offers),
            ..chooser.view(session, month_and_year(self.day), style, self.entries(today))
        }
    }

    fn deadline(&self, session: &Session) -> Option<Duration> {
        Some(session.cx.now.midnight())
    }

    fn handle(&mut self, input: Input, session: &mut Session) -> Handled {
        let (today, month) = (session.cx.now.today(), self.day.with_day(1));
        let chosen = match input {
            Input::Action(Action::Pick) => Some(self.day),
            Input::Choose(index, _) => self.day_at(index),
            _ => None,
        };
        match chosen {
            Some(day) if day > today => return Err(say!("daily.not-yet")),
            Some(day) => return launch::go_on(self.game(), daily::of(day), session),
            None => {}
        }
        self.page = input.tab(self.page, daily::games().count()).unwrap_or(self.page);
        self.day = self.moved(&input).filter(|day| day.year() > 0).unwrap_or(self.day).min(today);
        session.cx.cues.extend((self.day.with_day(1) != month).then_some(Cue::Scene));
        input.by_default()
    }
}
