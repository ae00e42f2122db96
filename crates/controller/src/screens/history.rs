//! The history screen: stored games to resume, replay or delete.

use std::collections::HashSet;

use super::parts::{Groups, buttons, message, remark, slide, table_body};
use super::screen::{Go, Handled, Input, Screen, cycle};
use super::shelves::{Shelves, Stored};
use super::{launch, replay};
use crate::api::view::{Icon, Tone, View};
use crate::api::{Action, Shelf};
use crate::formats::summary::Summary;
use crate::games::seam::{Note, Offer};
use crate::jobs::{Pending, Yield};
use crate::say;
use crate::session::Session;
use crate::text::Phrase;

/// So many fruitless tries of one game in a row fold into one line.
const FOLDED: usize = 3;
/// The games that one event removes.
const SWEEP: usize = 16;

type Test = fn(&Stored) -> bool;

/// Each with its name in the catalogues.
const FILTERS: [(&str, Test); 4] = [
    ("all", |_| true),
    ("unfinished", |game| game.shelf == Shelf::Unfinished),
    ("won", |game| game.summary().is_some_and(|summary| summary.is_won)),
    ("lost", |game| {
        game.shelf == Shelf::Finished && game.summary().is_some_and(|summary| !summary.is_won)
    }),
];

#[derive(Default)]
pub(super) struct History {
    shelves: Shelves,
    groups: Groups,
    filter: usize,
    /// The games that the player has brought out of a fold.
    unfolded: HashSet<String>,
    /// Each row's games, by their places on the shelves.
    rows: Vec<Vec<usize>>,
    focus: usize,
    /// The abandoned games that are still to be removed, and the break before the next few.
    sweeping: Option<(Vec<String>, Pending<Yield>)>,
}

impl History {
    pub(super) fn new(session: &Session) -> Self {
        let mut history = Self { shelves: Shelves::new(session), ..Self::default() };
        history.arrange();
        history
    }

    fn is_in_group(&self, game: &Stored) -> bool {
        game.summary().map_or(self.groups.is_all(), |summary| self.groups.admits(&summary.group))
    }

    fn arrange(&mut self) {
        let games = &self.shelves.games;
        let is_shown = |&index: &usize| {
            self.is_in_group(&games[index]) && FILTERS[self.filter].1(&games[index])
        };
        // The newest game is the one to continue, and so is never folded away.
        let try_of = |index: usize| {
            let Stored { shelf, name, .. } = &games[index];
            let summary = games[index].summary().filter(|summary| !summary.is_won && index > 0)?;
            (!self.unfolded.contains(name)).then_some((shelf, &summary.title))
        };
        let shown = Vec::from_iter((0..games.len()).filter(is_shown));
        let runs = shown
            .chunk_by(|&first, &next| try_of(first).is_some() && try_of(first) == try_of(next));
        let rows = runs.flat_map(|run| run.chunks(if run.len() < FOLDED { 1 } else { run.len() }));
        self.rows = rows.map(Vec::from).collect();
        self.focus = slide(self.focus, 0, self.rows.len());
    }

    /// The unfinished games of this tab, but for those that the title screen would go on with.
    fn abandoned(&self) -> Vec<String> {
        let unfinished =
            self.shelves.games.iter().take_while(|game| game.shelf == Shelf::Unfinished);
        let mut under_way = Vec::new();
        let mut is_wanted = |index: usize, summary: &Summary| {
            let newest = summary.tag.clone().filter(|tag| !under_way.contains(tag));
            under_way.extend(newest.clone());
            index == 0 || newest.is_some()
        };
        let abandoned = unfinished.enumerate().filter(|&(index, game)| {
            game.summary().is_some_and(|summary| !is_wanted(index, summary))
                && self.is_in_group(game)
        });
        abandoned.map(|(_, game)| game.name.clone()).collect()
    }

    fn sweep(&mut self, mut names: Vec<String>, session: &mut Session) -> Result<(), Phrase> {
        let (mut gone, mut outcome) = (Vec::new(), Ok(()));
        for name in names.split_off(names.len().saturating_sub(SWEEP)) {
            match session.delete(Shelf::Unfinished, &name) {
                Ok(()) => gone.push(name),
                Err(problem) => outcome = Err(problem),
            }
        }
        self.shelves.games.retain(|game| !gone.contains(&game.name));
        self.sweeping = (!names.is_empty()).then(|| (names, session.cx.start(Yield)));
        self.arrange();
        outcome
    }

    fn keep_up(&mut self, session: &mut Session) -> Result<(), Phrase> {
        if let Some((names, _)) = self.sweeping.take_if(|(_, pause)| pause.take().is_some()) {
            self.sweep(names, session)?;
        }
        if self.shelves.read_on(session)? {
            self.arrange();
        }
        Ok(())
    }

    fn row(&self, index: usize) -> [Phrase; 5] {
        let (games, blank) = (&self.rows[index], || Phrase::from(""));
        let Stored { name, read, .. } = &self.shelves.games[games[0]];
        match read.as_ref().map(|read| read.as_ref().map(|summary| summary.columns())) {
            Some(Ok([date, title, state, ..])) if games.len() > 1 => {
                [date, title, say!("history.folded", state, games = games.len()), blank(), blank()]
            }
            Some(Ok(columns)) => columns,
            Some(Err(_)) => [blank(), name.into(), say!("state.unreadable"), blank(), blank()],
            None => [blank(), name.into(), "...".into(), blank(), blank()],
        }
    }

    /// The game of the row that has the focus, unless that is a fold.
    fn game(&self) -> Option<&Stored> {
        let &[index] = &self.rows.get(self.focus)?[..] else { return None };
        Some(&self.shelves.games[index])
    }

    /// Acts on the row that has the focus.
    fn act(&mut self, action: Action, is_sure: bool, session: &mut Session) -> Handled {
        let Some(game) = self.game() else {
            let folded = self.rows.get(self.focus).into_iter().flatten();
            self.unfolded.extend(folded.map(|&index| self.shelves.games[index].name.clone()));
            self.arrange();
            return Ok(Go::Stay);
        };
        let (shelf, name) = (game.shelf, game.name.clone());
        let has_rank_to_lose = game.summary().is_none_or(|summary| summary.has_rank_to_lose);
        match action {
            // Watching an unfinished game shows its board with the clock stopped.
            Action::Replay if shelf == Shelf::Unfinished && has_rank_to_lose && !is_sure => {
                Ok(Go::ask(say!("history.replay-spoils"), say!("button.watch"), action))
            }
            Action::Replay => replay::stored(shelf, &name, session),
            Action::Delete if is_sure => {
                session.delete(shelf, &name)?;
                self.shelves.games.retain(|game| game.name != name);
                self.arrange();
                Ok(Go::Stay)
            }
            Action::Delete => {
                let result = (shelf == Shelf::Finished).then(|| say!("history.result-stays"));
                Ok(Go::ask(say!("history.confirm").then(result), say!("button.delete-it"), action))
            }
            _ => launch::resume(shelf, name, session),
        }
    }
}

impl Screen for History {
    fn view<'a>(&'a self, session: &'a Session) -> View<'a> {
        let titles = [
            say!("column.date"),
            say!("column.game"),
            say!("column.state"),
            say!("figure.score"),
            say!("figure.time"),
        ];
        let titles = titles.into_iter().zip([false, false, false, true, true]);
        let body = table_body(session, titles, self.rows.len(), self.focus, |at| self.row(at));
        let message = match self.game().map(|game| &game.read) {
            _ if self.shelves.games.is_empty() => Some(remark(session, say!("history.empty"))),
            _ if self.rows.is_empty() && self.shelves.is_reading() => None,
            _ if self.rows.is_empty() => Some(remark(session, say!("group.empty"))),
            Some(Some(Err(problem))) => {
                Some(message(session, Note { tone: Tone::Bad, text: problem.clone() }))
            }
            Some(_) => None,
            None => Some(remark(session, say!("history.unfold"))),
        };
        let filter = Phrase::named("filter", FILTERS[self.filter].0);
        let offers = [
            Offer::labelled(Action::Pick, Icon::Play, say!("button.open"))
                .suggested(true)
                .enabled(!self.rows.is_empty()),
            Offer::new(Action::Replay).enabled(self.game().is_some()),
            Offer::new(Action::Delete).enabled(self.game().is_some()),
            Offer::labelled(Action::Filter, Icon::Filter, filter).active(self.filter > 0),
            Offer::new(Action::Clear).enabled(!self.abandoned().is_empty()),
            Offer::new(Action::Back),
        ];
        View {
            tab: self.groups.tab(session),
            message,
            buttons: buttons(session, offers),
            ..View::new(session.text(say!("menu.history")), body)
        }
    }

    fn handle(&mut self, input: Input, session: &mut Session) -> Handled {
        let is_filtered = input == Input::Action(Action::Filter);
        if self.groups.turn(&input) || is_filtered {
            (self.filter, self.focus) = (cycle(self.filter, is_filtered.into(), FILTERS.len()), 0);
            self.arrange();
        }
        match input {
            Input::Tick => self.keep_up(session)?,
            Input::Choose(index, _) if index != self.focus => {
                self.focus = slide(index, 0, self.rows.len())
            }
            Input::Choose(..) => return self.act(Action::Pick, false, session),
            Input::Action(action @ (Action::Pick | Action::Replay | Action::Delete)) => {
                return self.act(action, false, session);
            }
            Input::Action(Action::Clear) => {
                let games = Some(self.abandoned().len()).filter(|&games| games > 0);
                let question = say!(
                    "history.confirm-clear",
                    games = games.ok_or(say!("history.none-abandoned"))?
                );
                return Ok(Go::ask(question, say!("button.clear-them"), Action::Clear));
            }
            Input::Confirmed(Action::Clear) => self.sweep(self.abandoned(), session)?,
            Input::Confirmed(action) => return self.act(action, true, session),
            _ => self.focus = slide(self.focus, input.rows().unwrap_or(0), self.rows.len()),
        }
        input.by_default()
    }
}
