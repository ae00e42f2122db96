//! The daily puzzles: one board a day for everyone, and the streak of days won in time.

use std::sync::Arc;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::achievements::{Achievement, Achievements, Scored};
use super::free;
use super::listing::{Listing, MenuItem, Section};
use super::mode::*;
use crate::api::Action;
use crate::api::view::{Icon, Tick};
use crate::games::seam::{Offer, Standing};
use crate::games::{GameKind, Rules};
use crate::say;
use crate::text::{Phrase, day_and_month};

const NAME: &str = "daily";
pub(super) const LISTING: Listing =
    Listing { menu, group: Some(NAME), ..Listing::of::<Daily>(NAME) };

/// A day's marks, the worst first.
const TICKS: [Tick; 3] = [Tick::Lost, Tick::Late, Tick::Won];

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Daily {
    date: NaiveDate,
    /// Whether it was played after its day, and so mends no streak.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    late: bool,
}

/// The games that have a daily puzzle.
pub(crate) fn games() -> impl Iterator<Item = GameKind> {
    GameKind::ALL.iter().copied().filter(|game| game.has_daily())
}

pub(crate) fn of(date: NaiveDate) -> Arc<dyn Mode> {
    Arc::new(Daily { date, late: false })
}

/// In the catalogues, and among the achievements.
fn name(game: GameKind) -> String {
    format!("daily-{}", game.name())
}

fn menu(world: &World) -> Vec<MenuItem> {
    let days = |game| streak(game, world.achieved, world.today);
    let note = |days| (days > 0).then(|| say!("daily.days", days));
    let tick = |game| tick(game, world.achieved, world.today);
    let way_in = MenuItem {
        tick: games().all(|game| tick(game) == Some(Tick::Won)).then_some(Tick::Won),
        note: games().map(days).max().and_then(note),
        ..MenuItem::new(Section::Today, NAME, Icon::Calendar, Destination::Menu(NAME))
    };
    let puzzle = |game| MenuItem {
        tick: tick(game),
        note: note(days(game)),
        ..MenuItem::new(
            Section::Within(NAME),
            &name(game),
            game.icon(),
            Destination::Continue(game, of(world.today)),
        )
    };
    let calendar = |section| {
        let leads_to = Destination::Calendar(games().next()?, world.today);
        Some(MenuItem::new(section, "calendar", Icon::Calendar, leads_to))
    };
    let calendars = [Section::Within(NAME), Section::More].into_iter().filter_map(calendar);
    [way_in].into_iter().chain(games().map(puzzle)).chain(calendars).collect()
}

/// How the puzzle of `day` went, at best.
pub(crate) fn tick(game: GameKind, achieved: &Achievements, day: NaiveDate) -> Option<Tick> {
    TICKS.get(achieved.best(&name(game), &day.to_string())?.0).copied()
}

/// The days in a row whose puzzle was won in time. Today's may still be to come.
pub(crate) fn streak(game: GameKind, achieved: &Achievements, today: NaiveDate) -> usize {
    let is_won = |day: &NaiveDate| tick(game, achieved, *day) == Some(Tick::Won);
    let days = std::iter::successors(Some(today), NaiveDate::pred_opt);
    days.skip((!is_won(&today)).into()).take_while(is_won).count()
}

pub(crate) fn wins(game: GameKind, achieved: &Achievements) -> usize {
    achieved.marks(&name(game)).filter(|&mark| TICKS[mark] != Tick::Lost).count()
}

impl Mode for Daily {
    fn title(&self, rules: &Rules) -> Phrase {
        Phrase::named("daily", rules.game().name()).with("day", day_and_month(self.date))
    }

    /// A puzzle that is won shows its result, from where Restart plays it again.
    fn begin(&self, game: GameKind, world: &World) -> Result<NewGame, Phrase> {
        let order = game.daily(self.date).ok_or(say!("play.not-in-this-game"))?;
        let days = Some(streak(game, world.achieved, world.today)).filter(|&days| days > 0);
        let in_time = say!("daily.intro").then(days.map(|days| say!("daily.streak", days)));
        let best = world.achieved.best(&name(game), &self.date.to_string());
        let seed = format!("daily {} {}", game.name(), self.date);
        Ok(NewGame {
            intro: self.reminder(world.today).or(Some(in_time)),
            is_retry: best.is_some(),
            instead: best.filter(|best| TICKS[best.0] != Tick::Lost).map(|best| best.1.into()),
            ..NewGame::new(*self, BoardFrom::Seeded(order, seed))
        })
    }

    fn file_name_tag(&self) -> Option<String> {
        Some(self.date.format("%Y%m%d").to_string())
    }

    fn has_one_board(&self) -> bool {
        true
    }

    /// This is asked again at the end, so a puzzle that was opened in time can still turn late.
    fn played_on(&self, day: NaiveDate) -> Option<Arc<dyn Mode>> {
        Some(Arc::new(Self { late: self.late || self.date < day, ..*self }))
    }

    fn reminder(&self, today: NaiveDate) -> Option<Phrase> {
        (self.date < today).then(|| say!("daily.late"))
    }

    fn warning(&self, action: Action, now: &InPlay) -> Option<(Phrase, Phrase)> {
        let text = match action {
            Action::New => say!("daily.confirm-new"),
            _ => say!("daily.confirm-restart"),
        };
        (!now.progress.is_retry).then(|| (text, action.label()))
    }

    fn next(&self, now: &InPlay) -> Result<Destination, Phrase> {
        free::another(now)
    }

    fn back(&self, now: &InPlay) -> Destination {
        if self.late { Destination::Calendar(now.game, self.date) } else { Destination::Back }
    }

    fn ending(&self, now: &InPlay) -> Ending {
        let lost = [Action::Restart, Action::New, Action::Replay, Action::Share];
        match now.progress.standing() {
            Standing::Lost => Ending::leading_to(lost.map(Offer::new)),
            _ => Ending::usual(),
        }
    }

    fn table_key(&self) -> String {
        "daily".into()
    }

    fn table_heading(&self, rules: &Rules) -> (Phrase, Vec<Phrase>) {
        (Phrase::named("menu", &name(rules.game())), rules.details(true))
    }

    /// A late win earns its tick, but only `Tick::Won` counts in a [`streak`].
    fn achievement(&self, result: &Scored) -> Option<Achievement> {
        let tick = match (result.won, self.late) {
            (false, _) => Tick::Lost,
            (true, true) => Tick::Late,
            (true, false) => Tick::Won,
        };
        let mark = TICKS.iter().position(|&known| known == tick)?;
        Some(Achievement { series: name(result.game), item: self.date.to_string(), mark })
    }

    fn streak(
        &self,
        game: GameKind,
        achieved: &Achievements,
        today: NaiveDate,
    ) -> Option<(usize, bool)> {
        Some((streak(game, achieved, today), !self.late))
    }
}
