//! The screen of the game in play: its board, its result, or the menu that hides it when paused.

use std::time::Duration;

use lianlian_core::Cell;

use super::chooser::{Chooser, Entry};
use super::code::ShowCode;
use super::form::Form;
use super::{Go, Input, Replay, Screen, buttons, figures, message, remark, slide};
use crate::app::App;
use crate::game::{Intent, Note, Offer, Progress, Standing, Wait};
use crate::journal::{Millis, Origin};
use crate::play::Play;
use crate::pointer::Pointer;
use crate::view::{Board, Body, Face, Gauge, Icon, Mark, MenuStyle, Message, Tone, View};
use crate::{Action, Cue, Phrase, Report, Shelf, say};

#[derive(Default)]
pub(super) struct GameScreen {
    pointer: Pointer,
    pause_menu: Chooser,
}

/// `None` is the settings, which have no key.
fn pause_entries() -> Vec<Entry<Option<Action>>> {
    let plain = |action: Action| Entry::command(Some(action), action.icon(), action.label());
    vec![
        Entry::command(Some(Action::Pause), Icon::Play, say!("button.resume")),
        plain(Action::New),
        plain(Action::Restart),
        plain(Action::Share),
        Entry::command(None, Icon::Settings, say!("menu.settings")),
        Entry::command(Some(Action::Back), Icon::Menu, say!("button.menu")),
    ]
}

impl Screen for GameScreen {
    fn view<'a>(&'a self, app: &'a App) -> View<'a> {
        let Some(play) = &app.play else { return View::new(String::new(), Body::Text(Vec::new())) };
        let (progress, at) = (&play.progress, play.elapsed(&app.cx));
        let title = play.header.origin.title(&play.header.start.rules());
        let mut view = if play.is_paused() {
            let paused = Message {
                headline: Some(app.text(say!("headline.paused"))),
                ..remark(app, say!("play.paused"))
            };
            View {
                message: Some(paused),
                ..self.pause_menu.view(app, title, MenuStyle::List, pause_entries())
            }
        } else {
            View {
                message: commentary(play, app),
                ..View::new(app.text(title), Body::Board(self.board(play)))
            }
        };
        view.status = figures(app, progress.figures(at));
        view.gauge = countdown(progress, at);
        if let Some((wait, percent)) = play.long_wait(&app.cx).filter(|_| !play.is_paused()) {
            let text = if wait == Wait::Deal {
                say!("play.dealing", percent)
            } else {
                say!("play.thinking", percent)
            };
            view.message = Some(remark(app, text));
        }
        View { buttons: buttons(app, offers(play, app)), ..view }
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Result<Go, Phrase> {
        let Some(play) = &mut app.play else { return Ok(Go::Back) };
        if !matches!(input, Input::Tick | Input::Hover(_) | Input::Release(_)) {
            play.refused = false;
        }
        if play.is_paused() {
            return match (self.pause_menu.handle(&input, &pause_entries()), input) {
                (Some((None, _)), _) => Ok(Go::open(Form::settings())),
                (Some((Some(action), _)), _) | (None, Input::Action(action)) => {
                    self.command(action, app)
                }
                (None, Input::Intent(_)) => Err(say!("line.paused")),
                _ => Ok(Go::Stay),
            };
        }
        let intent = match input {
            Input::Intent(intent) => Some(intent),
            Input::Press(button, cell) if play.progress.game.size().contains(cell) => {
                (play.cursor, play.shows_cursor) = (cell, false);
                self.pointer
                    .press(button, cell, play.progress.game.surface())
                    .filter(|_| !play.standing().is_over())
            }
            Input::Release(cell) => {
                self.pointer.release(cell).filter(|_| !play.standing().is_over())
            }
            Input::Hover(target) => {
                self.pointer.hover(target.cell());
                None
            }
            Input::Action(action) => match Intent::of(action, play.cursor) {
                // One press too many must not replace the result with a refusal.
                Some(intent) if intent.cells().next().is_some() => {
                    play.shows_cursor = true;
                    Some(intent).filter(|_| !play.standing().is_over())
                }
                None if !move_cursor(play, action) => return self.command(action, app),
                intent => intent,
            },
            _ => None,
        };
        if let Some(intent) = intent {
            play.intend(intent, &mut app.cx);
        }
        Ok(Go::Stay)
    }

    fn uncover(&mut self, _: &mut App) {
        self.pointer = Pointer::default();
    }

    fn deadline(&self, app: &App) -> Option<Duration> {
        app.play.as_ref()?.deadline(&app.cx)
    }

    fn report(&self, app: &App) -> Option<Report> {
        let play = app.play.as_ref()?;
        let mut report = Report::new(&play.progress, play.elapsed(&app.cx), play.is_paused());
        report.ok = !play.refused;
        Some(report)
    }
}

impl GameScreen {
    /// Actions on the game as a whole.
    fn command(&mut self, action: Action, app: &mut App) -> Result<Go, Phrase> {
        let Some(play) = &mut app.play else { return Ok(Go::Back) };
        match action {
            Action::Pause if play.standing().is_over() => Err(say!("play.over")),
            Action::Pause => {
                play.set_paused(!play.is_paused(), &mut app.cx);
                app.cx.cues.push(Cue::Jumped);
                *self = Self::default();
                Ok(Go::Stay)
            }
            Action::Back if play.long_wait(&app.cx).is_some() => {
                play.stop_waiting();
                Ok(Go::Stay)
            }
            Action::New => app.begin_another().map(|()| Go::Play),
            Action::Restart => app.restart().map(|()| Go::Play),
            Action::Share => ShowCode::new(app).map(Go::open),
            Action::Replay if play.standing().is_over() => {
                let name = play.saved.name.clone();
                Replay::stored(Shelf::Finished, &name, app).map(Go::open)
            }
            _ => Input::Action(action).by_default(app),
        }
    }

    fn board<'a>(&self, play: &'a Play) -> Board<'a> {
        let (game, is_over) = (&*play.progress.game, play.standing().is_over());
        let held = self.pointer.held().filter(|&(cell, _)| !is_over && game.size().contains(cell));
        let pressed: Vec<Cell> = match held {
            Some((cell, _)) if matches!(game.square(cell).face, Face::Number(_)) => {
                game.size().neighbours(cell).collect()
            }
            Some((cell, true)) => game.size().neighbours(cell).chain([cell]).collect(),
            Some((cell, false)) => vec![cell],
            None => Vec::new(),
        };
        let look_up = Box::new(move |cell| {
            let mut square = game.square(cell);
            if matches!(square.face, Face::Covered | Face::Question) && pressed.contains(&cell) {
                square.mark = Some(Mark::Pressed);
            }
            square
        });
        let cursor = (play.shows_cursor && play.standing() != Standing::Won).then_some(play.cursor);
        Board { cursor, follow: Some(play.cursor), look_up, ..play.progress.board() }
    }
}

/// Gives whether `action` is a move of the cursor.
fn move_cursor(play: &mut Play, action: Action) -> bool {
    let (rows, columns) = match action {
        Action::Home | Action::End => (None, action.rows()),
        _ => (action.rows(), action.columns()),
    };
    let size = play.progress.game.size();
    let along = |at: u8, step: Option<i32>, len| slide(at.into(), step.unwrap_or(0), len) as u8;
    play.cursor = Cell::new(
        along(play.cursor.row, rows, size.height()),
        along(play.cursor.col, columns, size.width()),
    );
    let moved = rows.or(columns).is_some();
    play.shows_cursor |= moved;
    moved
}

fn countdown(progress: &Progress, at: Millis) -> Option<Gauge> {
    let fill = progress.time_left(at)? as f32 / progress.game.time_allowed()? as f32;
    Some(Gauge { fill, tone: if progress.is_time_low(at) { Tone::Bad } else { Tone::Plain } })
}

fn commentary(play: &Play, app: &App) -> Option<Message> {
    let outcome = play.outcome.as_ref();
    let standing = || {
        let Note { tone, text } = play.progress.game.remark(play.elapsed(&app.cx))?;
        Some(Note { tone, text: text.then(outcome.and_then(|outcome| outcome.honours.clone())) })
    };
    let headline = play.progress.headline().map(|headline| app.text(headline));
    let note = play.note.clone().or_else(standing)?;
    Some(Message {
        headline,
        stars: outcome.and_then(|outcome| outcome.stars),
        buttons: match play.standing().is_over() {
            true => buttons(
                app,
                [Offer::new(Action::New).suggested(true)]
                    .into_iter()
                    .chain([Action::Restart, Action::Replay, Action::Share].map(Offer::new)),
            ),
            false => Vec::new(),
        },
        ..message(app, note)
    })
}

fn offers(play: &Play, app: &App) -> Vec<Offer> {
    let leave = match play.long_wait(&app.cx) {
        Some(_) => Offer::labelled(Action::Back, Icon::Back, say!("button.cancel")),
        None => Offer::labelled(Action::Back, Icon::Menu, say!("button.menu")),
    };
    if play.is_paused() {
        let resume =
            Offer::labelled(Action::Pause, Icon::Play, say!("button.resume")).suggested(true);
        return vec![resume, Offer::new(Action::Help), leave, Offer::new(Action::Quit)];
    }
    let own = play.progress.game.offers().into_iter();
    if !play.standing().is_over() {
        return own.chain([Offer::new(Action::Pause), Offer::new(Action::Help), leave]).collect();
    }
    let another = match (&play.header.origin, app.following_level()) {
        (Origin::Level { number, .. }, Some(next)) if next > *number => {
            Offer::labelled(Action::New, Icon::Next, say!("button.next-level"))
        }
        _ => Offer::new(Action::New),
    };
    let looking_back = [Action::Restart, Action::Replay, Action::Share].map(Offer::new);
    [another.suggested(true)].into_iter().chain(own).chain(looking_back).chain([leave]).collect()
}
