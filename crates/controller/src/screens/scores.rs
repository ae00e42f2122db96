//! The leaderboard and statistics, one page for each set of rules.

use super::parts::{buttons, columns, cycle, figures, remark, slide, tab};
use super::screen::{Go, Handled, Input, Screen};
use crate::api::Action;
use crate::api::view::{self, Body, Icon, Tone, View};
use crate::formats::leaderboard::{Table, Tables};
use crate::games::seam::{Offer, Stat};
use crate::say;
use crate::session::Session;
use crate::text::{Phrase, stopwatch_face};

struct Scores {
    pages: Vec<Table>,
    page: usize,
    focus: usize,
}

pub(super) fn open(session: &mut Session) -> Handled {
    let question = session.cx.consult(Tables { today: session.cx.now.today() });
    Ok(Go::after(question, session, |(pages, problem), session| {
        problem.into_iter().for_each(|problem| session.tell(Tone::Bad, problem));
        Ok(Go::open(Scores { pages, page: 0, focus: 0 }))
    }))
}

fn statistics(table: &Table) -> Vec<Stat> {
    let measure =
        |value: u64| if table.has_score { value.to_string() } else { stopwatch_face(value) };
    let [best, median] =
        table.best_and_median().map_or(["-", "-"].map(String::from), |both| both.map(measure));
    let [now, longest] = table.streaks;
    vec![
        Stat::new(Icon::Play, say!("figure.played"), table.played),
        Stat::new(Icon::Flag, say!("figure.won"), table.wins.len()),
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

impl Screen for Scores {
    fn view<'a>(&'a self, session: &'a Session) -> View<'a> {
        let table = self.pages.get(self.page);
        let (wins, unassisted) =
            table.map_or((&[][..], 0), |table| (&table.wins[..], table.unassisted));
        let has_score = table.is_none_or(|table| table.has_score);
        let titles = [(say!("column.rank"), false), (say!("column.name"), false)].into_iter();
        let titles = titles.chain(has_score.then(|| (say!("figure.score"), true)));
        let columns = columns(
            session,
            titles.chain([(say!("figure.time"), true), (say!("column.date"), false)]),
        );
        let look_up = Box::new(move |index: usize| {
            let win = &wins[index];
            let rank = match index.checked_sub(unassisted) {
                Some(apart) => say!("scores.assisted", what = apart + 1),
                None => (index + 1).into(),
            };
            let cells =
                [rank, (&win.name).into()].into_iter().chain(has_score.then(|| win.score.into()));
            let cells = cells.chain([stopwatch_face(win.millis).into(), (&win.date).into()]);
            cells.map(|cell: Phrase| session.text(cell)).collect()
        });
        let details = table.and_then(|table| {
            table.details.iter().cloned().reduce(|first, second| say!("join.list", first, second))
        });
        let body =
            Body::Table(view::Table { columns, len: wins.len(), focus: self.focus, look_up });
        View {
            tab: table
                .and_then(|table| tab(session, table.title.clone(), self.page, self.pages.len())),
            status: figures(session, table.map(statistics).unwrap_or_default()),
            message: details
                .or(table.is_none().then(|| say!("scores.empty")))
                .map(|text| remark(session, text)),
            buttons: buttons(session, [Offer::new(Action::Back)]),
            ..View::new(session.text(say!("menu.scores")), body)
        }
    }

    fn handle(&mut self, input: Input, _: &mut Session) -> Handled {
        if let Some(step) = input.pages() {
            (self.page, self.focus) = (cycle(self.page, step, self.pages.len()), 0);
        }
        let from = if let Input::Choose(index, _) = input { index } else { self.focus };
        let rows = self.pages.get(self.page).map_or(0, |table| table.wins.len());
        self.focus = slide(from, input.rows().unwrap_or(0), rows);
        input.by_default()
    }
}
