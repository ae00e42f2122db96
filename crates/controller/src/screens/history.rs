//! The history screen: stored games to resume, replay or delete.

use std::cell::Cell;
use std::collections::HashMap;
use std::time::Duration;

use super::parts::{buttons, columns, message, remark, slide};
use super::screen::{Go, Handled, Input, Screen};
use super::{launch, replay};
use crate::api::view::{Body, Icon, Table, Tone, View};
use crate::api::{Action, Shelf};
use crate::formats::lines::into_text;
use crate::formats::summary::{StoredGame, Summarise, Summary};
use crate::games::seam::{Note, Offer};
use crate::jobs::Pending;
use crate::say;
use crate::session::Session;
use crate::text::Phrase;

/// The rows on either side of the focus that are read before they show.
const AHEAD: usize = 60;
/// One job takes this many games, or fewer once they come to this many bytes.
const BATCH: (usize, usize) = (64, 100_000);

pub(super) struct History {
    games: Vec<(Shelf, String)>,
    focus: usize,
    /// By name. Only rows near the screen are read, as there may be thousands.
    summaries: HashMap<String, Result<Summary, Phrase>>,
    /// A row that a frontend has shown blank. It may scroll far from the focus.
    missed: Cell<Option<usize>>,
    reading: Option<Pending<Summarise>>,
    /// Whether a job has failed, which another would only do again.
    stalled: bool,
}

impl History {
    pub(super) fn new(session: &Session) -> Self {
        let on = |shelf| session.list(shelf).into_iter().map(move |name| (shelf, name));
        let games = on(Shelf::Unfinished).chain(on(Shelf::Finished)).collect();
        Self {
            games,
            focus: 0,
            summaries: HashMap::new(),
            missed: Cell::new(None),
            reading: None,
            stalled: false,
        }
    }

    /// Takes in the rows that have been read, and asks for the nearest of those that have not.
    fn read_on(&mut self, session: &mut Session) -> Result<(), Phrase> {
        if let Some(found) = Pending::collect(&mut self.reading) {
            self.stalled = found.is_err();
            self.summaries.extend(found?);
        }
        if self.reading.is_some() || self.stalled {
            return Ok(());
        }
        let centre = self.missed.take().unwrap_or(self.focus);
        let near = (centre..centre + AHEAD).chain((centre.saturating_sub(AHEAD)..centre).rev());
        let unread = near
            .filter_map(|index| self.games.get(index))
            .filter(|(_, name)| !self.summaries.contains_key(name));
        let (mut batch, mut bytes) = (Vec::new(), 0);
        for (shelf, name) in unread.take(BATCH.0) {
            let text = session.read_game(*shelf, name).map(into_text);
            bytes += text.as_ref().map_or(0, String::len);
            batch.push(StoredGame {
                name: name.clone(),
                path: session.cx.library.store().locate(*shelf, name),
                text,
            });
            if bytes > BATCH.1 {
                break;
            }
        }
        self.reading = (!batch.is_empty()).then(|| session.cx.start(Summarise(batch)));
        Ok(())
    }

    fn summary(&self, index: usize) -> Option<&Result<Summary, Phrase>> {
        self.summaries.get(&self.games.get(index)?.1)
    }

    fn row(&self, index: usize) -> [Phrase; 5] {
        let unread =
            |state| ["".into(), (&self.games[index].1).into(), state, "".into(), "".into()];
        match self.summary(index) {
            Some(Ok(summary)) => summary.columns(),
            Some(Err(_)) => unread(say!("state.unreadable")),
            None => {
                self.missed.set(self.missed.get().or(Some(index)));
                unread("...".into())
            }
        }
    }

    fn has_rank_to_lose(&self, shelf: Shelf) -> bool {
        let is_lost =
            matches!(self.summary(self.focus), Some(Ok(summary)) if !summary.has_rank_to_lose);
        shelf == Shelf::Unfinished && !is_lost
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
        let look_up = Box::new(move |index| self.row(index).map(|cell| session.text(cell)).into());
        let columns = columns(session, titles.into_iter().zip([false, false, false, true, true]));
        let table = Table { columns, len: self.games.len(), focus: self.focus, look_up };
        let message = match self.summary(self.focus) {
            _ if self.games.is_empty() => Some(remark(session, say!("history.empty"))),
            Some(Err(problem)) => {
                Some(message(session, Note { tone: Tone::Bad, text: problem.clone() }))
            }
            _ => None,
        };
        let on_a_game = [
            Offer::labelled(Action::Pick, Icon::Play, say!("button.open")).suggested(true),
            Offer::new(Action::Replay),
            Offer::new(Action::Delete),
        ];
        let offers = on_a_game.map(|offer| offer.enabled(!self.games.is_empty()));
        View {
            message,
            buttons: buttons(session, offers.into_iter().chain([Offer::new(Action::Back)])),
            ..View::new(session.text(say!("menu.history")), Body::Table(table))
        }
    }

    fn handle(&mut self, input: Input, session: &mut Session) -> Handled {
        let Some((shelf, name)) = self.games.get(self.focus).cloned() else {
            return input.by_default();
        };
        match input {
            Input::Tick => self.read_on(session)?,
            Input::Choose(index, _) if index != self.focus => {
                self.focus = slide(index, 0, self.games.len())
            }
            Input::Choose(..) | Input::Action(Action::Pick) => {
                return launch::resume(shelf, name, session);
            }
            // Watching an unfinished game shows its board with the clock stopped.
            Input::Action(Action::Replay) if self.has_rank_to_lose(shelf) => {
                return Ok(Go::ask(
                    say!("history.replay-spoils"),
                    say!("button.watch"),
                    Action::Replay,
                ));
            }
            Input::Action(Action::Replay) | Input::Confirmed(Action::Replay) => {
                return replay::stored(shelf, &name, session);
            }
            Input::Action(Action::Delete) => {
                let result = (shelf == Shelf::Finished).then(|| say!("history.result-stays"));
                return Ok(Go::ask(
                    say!("history.confirm").then(result),
                    say!("button.delete-it"),
                    Action::Delete,
                ));
            }
            Input::Confirmed(Action::Delete) => {
                session.delete(shelf, &name)?;
                self.games.remove(self.focus);
                self.focus = slide(self.focus, 0, self.games.len());
            }
            _ => self.focus = slide(self.focus, input.rows().unwrap_or(0), self.games.len()),
        }
        input.by_default()
    }

    fn deadline(&self, session: &Session) -> Option<Duration> {
        (self.missed.get().is_some() && self.reading.is_none() && !self.stalled)
            .then_some(session.cx.now.uptime)
    }
}
