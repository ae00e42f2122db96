//! The leaderboard and statistics, one page for each set of rules.

use super::{Go, Input, Screen, buttons, columns, cycle, figures, remark, slide, tab};
use crate::app::App;
use crate::game::{Offer, Stat};
use crate::journal::Origin;
use crate::records::Table as Leaderboard;
use crate::view::{Body, Icon, Table, Tone, View};
use crate::words::stopwatch_face;
use crate::{Action, GameKind, Phrase, Record, Records, say};

pub(super) struct Scores {
    records: Records,
    pages: Vec<Leaderboard>,
    page: usize,
    focus: usize,
}

impl Scores {
    pub(super) fn new(app: &mut App) -> Self {
        let records = Records::read(&*app.cx.store);
        if let Some(problem) = records.problems().first() {
            app.tell(Tone::Bad, problem.clone());
        }
        Self { pages: records.tables(), records, page: 0, focus: 0 }
    }

    fn statistics(&self, board: &Leaderboard, app: &App) -> Vec<Stat> {
        let game = board.latest.game;
        let measure = |record: Option<&Record>| match record {
            None => "-".into(),
            Some(record) if game == GameKind::Link => record.score.to_string(),
            Some(record) => stopwatch_face(record.millis),
        };
        let ranked = board.unassisted();
        let streak = match board.latest.origin {
            Origin::Daily { .. } => Stat::new(
                Icon::Calendar,
                say!("figure.days"),
                self.records.daily_streak(game, app.cx.now.date_time().date()),
            ),
            _ => Stat::new(
                Icon::Combo,
                say!("figure.streak"),
                say!("scores.streaks", now = board.streak, best = board.best_streak),
            ),
        };
        vec![
            Stat::new(Icon::Play, say!("figure.played"), board.played),
            Stat::new(Icon::Flag, say!("figure.won"), board.wins.len()),
            Stat::new(Icon::Trophy, say!("figure.best"), measure(ranked.first())),
            Stat::new(
                Icon::Speed,
                say!("figure.median"),
                measure(ranked.get(ranked.len().saturating_sub(1) / 2)),
            ),
            streak,
        ]
    }
}

impl Screen for Scores {
    fn view<'a>(&'a self, app: &'a App) -> View<'a> {
        let board = self.pages.get(self.page);
        let (wins, unassisted) =
            board.map_or((&[][..], 0), |board| (&board.wins[..], board.unassisted().len()));
        // Mines has no score, and ranks by time.
        let has_score = board.is_none_or(|board| board.latest.game == GameKind::Link);
        let titles = [(say!("column.rank"), false), (say!("column.name"), false)].into_iter();
        let titles = titles.chain(has_score.then(|| (say!("figure.score"), true)));
        let columns =
            columns(app, titles.chain([(say!("figure.time"), true), (say!("column.date"), false)]));
        let look_up = Box::new(move |index: usize| {
            let record = &wins[index];
            let rank = match index.checked_sub(unassisted) {
                Some(apart) => say!("scores.assisted", what = apart + 1),
                None => (index + 1).into(),
            };
            let cells = [rank, (&record.name).into()]
                .into_iter()
                .chain(has_score.then(|| record.score.into()));
            cells
                .chain([stopwatch_face(record.millis).into(), (&record.date).into()])
                .map(|cell: Phrase| app.text(cell))
                .collect()
        });
        let table = Table { columns, len: wins.len(), focus: self.focus, look_up };
        View {
            tab: board
                .and_then(|board| tab(app, board.latest.title(), self.page, self.pages.len())),
            status: figures(
                app,
                board.map(|board| self.statistics(board, app)).unwrap_or_default(),
            ),
            message: Some(remark(
                app,
                board.map_or(say!("scores.empty"), |board| board.latest.rules.details()),
            )),
            buttons: buttons(app, [Offer::new(Action::Back)]),
            ..View::new(app.text(say!("menu.scores")), Body::Table(table))
        }
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Result<Go, Phrase> {
        if let Some(step) = input.pages() {
            (self.page, self.focus) = (cycle(self.page, step, self.pages.len()), 0);
        }
        let from = if let Input::Choose(index, _) = input { index } else { self.focus };
        self.focus = slide(
            from,
            input.rows().unwrap_or(0),
            self.pages.get(self.page).map_or(0, |board| board.wins.len()),
        );
        input.by_default(app)
    }
}
