//! The history screen: stored games to resume, replay or delete.

use std::cell::OnceCell;

use super::{Go, Input, Replay, Screen, buttons, columns, message, remark, slide};
use crate::app::App;
use crate::game::{Note, Offer, Progress};
use crate::journal::Journal;
use crate::view::{Body, Icon, Table, Tone, View};
use crate::words::clock_face;
use crate::{Action, Phrase, Shelf, State, say};

pub(super) struct History {
    games: Vec<Stored>,
    focus: usize,
    /// Whether Delete has been pressed once on the focused game.
    confirming: bool,
}

struct Stored {
    shelf: Shelf,
    name: String,
    /// Read when the row first shows, as there may be thousands.
    summary: OnceCell<Result<[Phrase; 5], Phrase>>,
}

impl Stored {
    fn summary(&self, app: &App) -> &Result<[Phrase; 5], Phrase> {
        self.summary.get_or_init(|| {
            let path = app.cx.store.locate(self.shelf, &self.name);
            let journal = Journal::parse(&app.read_game(self.shelf, &self.name)?, &path)?;
            let (progress, header) = (Progress::load(&journal, &path)?, &journal.header);
            let standing = progress.game.standing();
            let state = if standing.is_over() {
                State::of(standing).label()
            } else {
                say!("state.unfinished")
            };
            let (title, time) =
                (header.origin.title(&header.start.rules()), clock_face(progress.at / 1000));
            Ok([(&header.date).into(), title, state, progress.game.score().into(), time.into()])
        })
    }
}

impl History {
    pub(super) fn new(app: &App) -> Self {
        let on = |shelf| {
            app.cx.store.list(shelf).into_iter().map(move |name| Stored {
                shelf,
                name,
                summary: OnceCell::new(),
            })
        };
        Self {
            games: on(Shelf::Unfinished).chain(on(Shelf::Finished)).collect(),
            focus: 0,
            confirming: false,
        }
    }
}

impl Screen for History {
    fn view<'a>(&'a self, app: &'a App) -> View<'a> {
        let titles = [
            say!("column.date"),
            say!("column.game"),
            say!("column.state"),
            say!("figure.score"),
            say!("figure.time"),
        ];
        let look_up = Box::new(move |index: usize| {
            let game = &self.games[index];
            let unreadable = |_| {
                ["".into(), (&game.name).into(), say!("state.unreadable"), "".into(), "".into()]
            };
            game.summary(app).clone().unwrap_or_else(unreadable).map(|cell| app.text(cell)).into()
        });
        let columns = columns(app, titles.into_iter().zip([false, false, false, true, true]));
        let table = Table { columns, len: self.games.len(), focus: self.focus, look_up };
        let trouble = |text| message(app, Note { tone: Tone::Bad, text });
        let message = match self.games.get(self.focus).map(|game| game.summary(app)) {
            None => Some(remark(app, say!("history.empty"))),
            Some(_) if self.confirming => Some(trouble(say!("history.confirm"))),
            Some(summary) => summary.clone().err().map(trouble),
        };
        let on_a_game = [
            Offer::labelled(Action::Pick, Icon::Play, say!("button.open"))
                .suggested(!self.confirming),
            Offer::new(Action::Replay),
            Offer::new(Action::Delete).suggested(self.confirming),
        ];
        let offers = on_a_game
            .into_iter()
            .filter(|_| !self.games.is_empty())
            .chain([Offer::new(Action::Back)]);
        View {
            message,
            buttons: buttons(app, offers),
            ..View::new(app.text(say!("menu.history")), Body::Table(table))
        }
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Result<Go, Phrase> {
        if matches!(input, Input::Tick | Input::Hover(_) | Input::Release(_)) {
            return Ok(Go::Stay);
        }
        let confirmed = std::mem::take(&mut self.confirming);
        let Some(Stored { shelf, name, .. }) = self.games.get(self.focus) else {
            return input.by_default(app);
        };
        match input {
            Input::Choose(index, _) if index != self.focus => {
                self.focus = slide(index, 0, self.games.len())
            }
            Input::Choose(..) | Input::Action(Action::Pick) => {
                return app.resume(*shelf, name).map(|()| Go::Play);
            }
            Input::Action(Action::Replay) => {
                return Replay::stored(*shelf, name, app).map(Go::open);
            }
            Input::Action(Action::Delete) if confirmed => {
                app.delete(*shelf, name)?;
                self.games.remove(self.focus);
                self.focus = slide(self.focus, 0, self.games.len());
            }
            Input::Action(Action::Delete) => self.confirming = true,
            _ => self.focus = slide(self.focus, input.rows().unwrap_or(0), self.games.len()),
        }
        input.by_default(app)
    }
}
