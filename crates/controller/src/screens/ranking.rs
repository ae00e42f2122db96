//! One table of the leaderboard, with its statistics. Each place leads to its replay.

use std::rc::Rc;

use super::parts::{buttons, figures, remark, slide, tab, table_body};
use super::replay;
use super::screen::{Go, Handled, Input, Screen};
use super::trend::Trend;
use crate::api::Action;
use crate::api::view::{Icon, View};
use crate::formats::leaderboard::Table;
use crate::formats::trend::{Lens, Measure};
use crate::games::seam::{Offer, Stat};
use crate::say;
use crate::session::Session;
use crate::text::{Phrase, stopwatch_face};

pub(super) struct Ranking {
    /// With its neighbours in the index.
    tables: Vec<Rc<Table>>,
    page: usize,
    focus: usize,
    lens: Lens,
    /// The places on show, as the lens orders them.
    order: Vec<usize>,
}

impl Ranking {
    pub(super) fn new(tables: Vec<Rc<Table>>, page: usize) -> Self {
        let lens = Lens::default();
        Self { order: lens.order(&tables[page]), tables, page, focus: 0, lens }
    }

    fn watch(&self, session: &mut Session) -> Handled {
        let index = *self.order.get(self.focus).ok_or(say!("scores.no-win"))?;
        let place = &self.tables[self.page].places[index];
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
        .chain(table.has_stages.then(|| (say!("figure.stage"), true)))
        .chain(table.has_score.then(|| (say!("figure.score"), true)))
        .chain([(say!("figure.time"), true)])
        .chain(paces(table).map(|lens| (lens.name(table), true)))
        .chain([(say!("column.date"), false)])
}

fn paces(table: &Table) -> impl Iterator<Item = Lens> {
    let measures = [Measure::Speed, Measure::Ioe].into_iter().filter(|_| table.has_pace);
    measures.map(|measure| Lens { measure, no_flags: false })
}

/// The row `index` of the places in `order`.
fn row<'a>(
    table: &'a Table,
    order: &[usize],
    index: usize,
) -> impl Iterator<Item = Phrase> + use<'a> {
    let place = &table.places[order[index]];
    let rank = match index.checked_sub(order.partition_point(|&index| index < table.unassisted)) {
        Some(apart) => say!("scores.assisted", what = apart + 1),
        None => (index + 1).into(),
    };
    [rank, place.name.clone()]
        .into_iter()
        .chain(place.stage.map(Phrase::from))
        .chain(table.has_score.then(|| place.score.into()))
        .chain([stopwatch_face(place.millis).into()])
        .chain(paces(table).map(|lens| lens.shown(table, lens.value(table, place))))
        .chain([(&place.date).into()])
}

impl Screen for Ranking {
    fn view<'a>(&'a self, session: &'a Session) -> View<'a> {
        let table = &*self.tables[self.page];
        let (len, row) = (self.order.len(), move |index| row(table, &self.order, index));
        let body = table_body(session, titles(table), len, self.focus, row);
        let watch = Offer::labelled(Action::Pick, Icon::History, say!("button.replay"));
        let chart = Offer::labelled(Action::Figures, Icon::Chart, say!("button.chart"));
        let offers =
            [watch.suggested(true).enabled(len > 0)].into_iter().chain(self.lens.offers(table));
        View {
            tab: tab(session, table.title.clone(), self.page, self.tables.len()),
            status: figures(session, statistics(table)),
            message: table.description().map(|text| remark(session, text)),
            buttons: buttons(session, offers.chain([chart, Offer::new(Action::Back)])),
            ..View::new(session.text(say!("menu.scores")), body)
        }
    }

    fn handle(&mut self, input: Input, session: &mut Session) -> Handled {
        let page = input.page(self.page, self.tables.len());
        self.page = page.unwrap_or(self.page);
        let table = self.tables[self.page].clone();
        if self.lens.follow(&input, &table) || page.is_some() {
            self.lens = if table.has_pace { self.lens } else { Lens::default() };
            (self.order, self.focus) = (self.lens.order(&table), 0);
        }
        let rows = self.order.len();
        match input {
            Input::Action(Action::Figures) => {
                return Ok(Go::open(Trend { table, lens: self.lens }));
            }
            Input::Choose(index, _) if index != self.focus => self.focus = slide(index, 0, rows),
            Input::Choose(..) | Input::Action(Action::Pick | Action::Replay) => {
                return self.watch(session);
            }
            _ => self.focus = slide(self.focus, input.rows().unwrap_or(0), rows),
        }
        input.by_default()
    }
}
