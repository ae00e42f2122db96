//! A table's results over time: a chart, and the means of the last few.

use std::rc::Rc;

use super::parts::buttons;
use super::screen::{Go, Handled, Input, Screen};
use crate::api::view::{Block, Body, Chart, Icon, View};
use crate::api::{Action, Cue};
use crate::formats::leaderboard::Table;
use crate::formats::trend::{Lens, Measure};
use crate::games::seam::Offer;
use crate::say;
use crate::session::Session;

/// The newest so many results are drawn.
const MOST_POINTS: usize = 200;
const MEANS: [usize; 2] = [5, 12];

pub(super) struct Trend {
    pub table: Rc<Table>,
    pub lens: Lens,
}

impl Lens {
    /// The buttons that change it, for a table whose results have counted clicks.
    pub(super) fn offers(self, table: &Table) -> Vec<Offer> {
        let sort = Offer::labelled(
            Action::Sort,
            Icon::Sort,
            say!("button.by", measure = self.name(table)),
        );
        let filter = Offer::labelled(Action::Filter, Icon::Flag, say!("button.no-flags"));
        if table.has_pace { vec![sort, filter.active(self.no_flags)] } else { Vec::new() }
    }

    /// Gives whether `input` has changed it.
    pub(super) fn follow(&mut self, input: &Input, table: &Table) -> bool {
        match (input, self.measure) {
            _ if !table.has_pace => return false,
            (Input::Action(Action::Filter), _) => self.no_flags ^= true,
            (Input::Action(Action::Sort), Measure::Usual) => self.measure = Measure::Speed,
            (Input::Action(Action::Sort), Measure::Speed) => self.measure = Measure::Ioe,
            (Input::Action(Action::Sort), Measure::Ioe) => self.measure = Measure::Usual,
            _ => return false,
        }
        true
    }
}

impl Trend {
    fn blocks(&self, session: &Session) -> Vec<Block<'static>> {
        let (table, lens) = (&*self.table, self.lens);
        let (places, values): (Vec<_>, Vec<f64>) = lens.series(table).into_iter().unzip();
        let start = values.len().saturating_sub(MOST_POINTS);
        let (Some(first), Some(last)) = (places.get(start), places.last()) else {
            return vec![Block::Paragraph(session.text(say!("trend.empty")))];
        };
        let drawn = &values[start..];
        let [low, high] =
            [f64::min, f64::max].map(|pick| drawn.iter().copied().fold(drawn[0], pick));
        let height =
            |value: f64| if high > low { ((value - low) / (high - low)) as f32 } else { 0.5 };
        let chart = Chart {
            points: drawn.iter().copied().map(height).collect(),
            means: Lens::means(drawn, MEANS[0]).map(height).collect(),
            range: [low, high].map(|value| session.text(lens.shown(table, Some(value)))),
            dates: [first, last].map(|place| session.text(&place.date)),
        };
        let heading = say!("trend.heading", measure = lens.name(table), count = drawn.len());
        let means = MEANS.map(|count| {
            let means = Lens::means(&values, count);
            let [last, best] = [means.clone().last(), lens.best(table, means)];
            match last {
                Some(_) => say!(
                    "trend.mean",
                    count,
                    last = lens.shown(table, last),
                    best = lens.shown(table, best)
                ),
                None => say!("trend.no-mean", count, more = count - values.len()),
            }
        });
        let [five, twelve] = means;
        vec![
            Block::Heading(session.text(heading)),
            Block::Chart(chart),
            Block::Paragraph(session.text(
                five.then(twelve).then((drawn.len() > MEANS[0]).then(|| say!("trend.legend"))),
            )),
        ]
    }
}

impl Screen for Trend {
    fn view<'a>(&'a self, session: &'a Session) -> View<'a> {
        let offers = self.lens.offers(&self.table).into_iter().chain([Offer::new(Action::Back)]);
        View {
            buttons: buttons(session, offers),
            ..View::new(session.text(self.table.title.clone()), Body::Text(self.blocks(session)))
        }
    }

    fn handle(&mut self, input: Input, session: &mut Session) -> Handled {
        self.lens.follow(&input, &self.table);
        session.cx.cues.extend(input.rows().map(Cue::Scroll));
        if input == Input::Action(Action::Figures) { Ok(Go::Back) } else { input.by_default() }
    }
}
