//! The leaderboard's index: every table of results, in groups.

use std::rc::Rc;

use super::parts::{Groups, buttons, remark, slide, table_body};
use super::ranking::Ranking;
use super::screen::{Go, Handled, Input, Screen};
use crate::api::Action;
use crate::api::view::{Icon, Tone, View};
use crate::formats::leaderboard::{Table, Tables};
use crate::games::seam::Offer;
use crate::say;
use crate::session::Session;
use crate::text::Phrase;

struct Scores {
    tables: Vec<Rc<Table>>,
    groups: Groups,
    /// Whether the tables of retries and chosen seeds are left out.
    is_filtered: bool,
    focus: usize,
}

pub(super) fn open(session: &mut Session) -> Handled {
    let query = session.cx.records_query(Tables { today: session.cx.now.today() });
    Ok(Go::after(query, session, |(tables, problem), session| {
        problem.into_iter().for_each(|problem| session.tell(Tone::Bad, problem));
        let tables = tables.into_iter().map(Rc::new).collect();
        Ok(Go::open(Scores { tables, groups: Groups::default(), is_filtered: false, focus: 0 }))
    }))
}

impl Scores {
    fn shown(&self) -> Vec<Rc<Table>> {
        let is_shown = |table: &&Rc<Table>| {
            self.groups.admits(&table.group) && !(self.is_filtered && table.is_apart)
        };
        self.tables.iter().filter(is_shown).cloned().collect()
    }
}

fn row(table: &Table) -> [Phrase; 3] {
    let best = table.best_and_median().map_or("-".into(), |[best, _]| best);
    [table.title.clone(), say!("join.out-of", part = table.won, whole = table.played), best.into()]
}

impl Screen for Scores {
    fn view<'a>(&'a self, session: &'a Session) -> View<'a> {
        let (shown, focus) = (self.shown(), self.focus);
        let message = match shown.get(focus) {
            Some(table) => table.description(),
            None if self.tables.is_empty() => Some(say!("scores.empty")),
            None => Some(say!("group.empty")),
        };
        let offers = [
            Offer::labelled(Action::Pick, Icon::Play, say!("button.open"))
                .suggested(true)
                .enabled(!shown.is_empty()),
            Offer::labelled(Action::Filter, Icon::Filter, say!("button.main-only"))
                .active(self.is_filtered),
            Offer::new(Action::Back),
        ];
        let titles = [say!("column.game"), say!("figure.won"), say!("figure.best")];
        let titles = titles.into_iter().zip([false, true, true]);
        let body = table_body(session, titles, shown.len(), focus, move |at| row(&shown[at]));
        View {
            tab: self.groups.tab(session),
            message: message.map(|text| remark(session, text)),
            buttons: buttons(session, offers),
            ..View::new(session.text(say!("menu.scores")), body)
        }
    }

    fn handle(&mut self, input: Input, _: &mut Session) -> Handled {
        self.is_filtered ^= input == Input::Action(Action::Filter);
        if self.groups.turn(&input) || input == Input::Action(Action::Filter) {
            self.focus = 0;
        }
        let (shown, from) =
            (self.shown(), if let Input::Choose(index, _) = input { index } else { self.focus });
        self.focus = slide(from, input.rows().unwrap_or(0), shown.len());
        match input {
            Input::Choose(..) | Input::Action(Action::Pick) if !shown.is_empty() => {
                Ok(Go::open(Ranking::new(shown, self.focus)))
            }
            _ => input.by_default(),
        }
    }
}
