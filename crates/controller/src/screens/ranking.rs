//! One table of the leaderboard, with its statistics. Each place leads to its replay.

use std::rc::Rc;

use super::parts::{buttons, columns, figures, remark, slide, tab};
use super::replay;
use super::screen::{Handled, Input, Screen};
use crate::api::Action;
use crate::api::view::{self, Body, Icon, View};
use crate::formats::leaderboard::Table;
use crate::formats::origin::Group;
use crate::games::seam::{Offer, Stat};
use crate::say;
use crate::session::Session;
use crate::text::{Phrase, stopwatch_face};

pub(super) struct Ranking {
    /// With its neighbours in the index.
    tables: Vec<Rc<Table>>,
    page: usize,
    focus: usize,
}

impl Ranking {
    pub(super) fn new(tables: Vec<Rc<Table>>, page: usize) -> Self {
        Self { tables, page, focus: 0 }
    }

    fn watch(&self, session: &mut Session) -> Handled {
        let place = self.tables[self.page].places.get(self.focus).ok_or(say!("scores.no-win"))?;
        let shelf = session.shelf_of(&place.id).ok_or(say!("scores.no-replay"))?;
        replay::stored(shelf, &place.id, session)
    }
}

fn statistics(table: &Table) -> Vec<Stat> {
    let [best, median] = table.best_and_median().unwrap_or(["-", "-"].map(String::from));
    let [now, longest] = table.streaks;
    vec![
        Stat::new(Icon::Play, say!("figure.played"), table.played),
        Stat::new(Icon::Flag, say!("figure.won"), table.won),
        Stat::new(Icon::Trophy, say!("figure.best"), best),
        Stat::new(Icon::Speed, say!("figure.median"), median),
        match table.days {
            Some(days) => Stat::new(Icon::Calendar, say!("figure.days"), days),
            None => Stat::new(
                Icon::Combo,
                say!("figure.streak"),
                say!("scores.streaks", now, best = longest),
            ),
        },
    ]
}

/// The names of the columns, each with whether it holds figures.
fn titles(table: &Table) -> impl Iterator<Item = (Phrase, bool)> {
    [(say!("column.rank"), false), (say!("column.name"), false)]
        .into_iter()
        .chain((table.group == Group::Arcade).then(|| (say!("figure.stage"), true)))
        .chain(table.has_score.then(|| (say!("figure.score"), true)))
        .chain([(say!("figure.time"), true), (say!("column.date"), false)])
}

fn row(table: &Table, index: usize) -> impl Iterator<Item = Phrase> {
    let place = &table.places[index];
    let rank = match index.checked_sub(table.unassisted) {
        Some(apart) => say!("scores.assisted", what = apart + 1),
        None => (index + 1).into(),
    };
    [rank, place.name.clone()]
        .into_iter()
        .chain(place.stage.map(Phrase::from))
        .chain(table.has_score.then(|| place.score.into()))
        .chain([stopwatch_face(place.millis).into(), (&place.date).into()])
}

impl Screen for Ranking {
    fn view<'a>(&'a self, session: &'a Session) -> View<'a> {
        let table = &*self.tables[self.page];
        let look_up =
            Box::new(move |index| row(table, index).map(|cell| session.text(cell)).collect());
        let (columns, len) = (columns(session, titles(table)), table.places.len());
        let body = Body::Table(view::Table { columns, len, focus: self.focus, look_up });
        let watch = Offer::labelled(Action::Pick, Icon::History, say!("button.replay"));
        View {
            tab: tab(session, table.title.clone(), self.page, self.tables.len()),
            status: figures(session, statistics(table)),
            message: table.description().map(|text| remark(session, text)),
            buttons: buttons(
                session,
                [watch.suggested(true).enabled(len > 0), Offer::new(Action::Back)],
            ),
            ..View::new(session.text(say!("menu.scores")), body)
        }
    }

    fn handle(&mut self, input: Input, session: &mut Session) -> Handled {
        if let Some(page) = input.page(self.page, self.tables.len()) {
            (self.page, self.focus) = (page, 0);
        }
        let rows = self.tables[self.page].places.len();
        match input {
            Input::Choose(index, _) if index != self.focus => self.focus = slide(index, 0, rows),
            Input::Choose(..) | Input::Action(Action::Pick | Action::Replay) => {
                return self.watch(session);
            }
            _ => self.focus = slide(self.focus, input.rows().unwrap_or(0), rows),
        }
        input.by_default()
    }
}
