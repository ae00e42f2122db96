//! The screen of the game in play: its board, its result, or the menu that hides it when paused.

use std::time::Duration;

use lianlian_core::{Cell, Size};

use super::chooser::{Chooser, Entry};
use super::code::ShowCode;
use super::form::Form;
use super::parts::{buttons, figures, message, remark, slide};
use super::pointer::Pointer;
use super::screen::{Go, Handled, Input, Screen};
use super::{launch, levels, replay};
use crate::api::view::{Board, Body, Face, Gauge, Icon, Mark, MenuStyle, Message, Tone, View};
use crate::api::{Action, Cue, Report, Shelf};
use crate::formats::origin::Origin;
use crate::games::Progress;
use crate::games::seam::{Intent, Note, Offer, Standing, Wait};
use crate::orientation::Orientation;
use crate::say;
use crate::session::{Play, Session};
use crate::text::Millis;

#[derive(Default)]
pub(crate) struct GameScreen {
    pointer: Pointer,
    /// The cursor shows only while keys are in use.
    shows_cursor: bool,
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
    fn view<'a>(&'a self, session: &'a Session) -> View<'a> {
        let Some(play) = &session.play else {
            return View::new(String::new(), Body::Text(Vec::new()));
        };
        let (progress, at) = (&play.progress, play.elapsed(&session.cx));
        let title = play.header.title(progress);
        let mut view = if play.is_paused() {
            let paused = Message {
                headline: Some(session.text(say!("headline.paused"))),
                ..remark(session, say!("play.paused").then(play.news.clone()))
            };
            View {
                message: Some(paused),
                ..self.pause_menu.view(session, title, MenuStyle::List, pause_entries())
            }
        } else {
            View {
                message: commentary(play, session),
                ..View::new(session.text(title), Body::Board(self.board(play)))
            }
        };
        view.status = figures(session, progress.figures(at));
        view.gauge = countdown(progress, at);
        if let Some((wait, percent)) = play.long_wait(&session.cx).filter(|_| !play.is_paused()) {
            let text = if wait == Wait::Deal {
                say!("play.dealing", percent)
            } else {
                say!("play.thinking", percent)
            };
            view.message = Some(remark(session, text));
        }
        View { buttons: buttons(session, offers(play, session)), ..view }
    }

    fn handle(&mut self, input: Input, session: &mut Session) -> Handled {
        let Some(play) = &mut session.play else { return Ok(Go::Back) };
        if input.is_deliberate() {
            play.refused = false;
        }
        if play.is_paused() {
            return match (self.pause_menu.handle(&input, &pause_entries()), input) {
                (Some((None, _)), _) => Ok(Go::open(Form::settings())),
                (Some((Some(action), _)), _) | (None, Input::Action(action)) => {
                    self.command(action, session)
                }
                (None, Input::Intent(_)) => Err(say!("line.paused")),
                _ => Ok(Go::Stay),
            };
        }
        let (game, is_over) = (play.progress.shown(), play.standing().is_over());
        // One press too many must not replace the result with a refusal.
        let on_the_board = |intent: Option<Intent>| intent.filter(|_| !is_over);
        let intent = match input {
            Input::Intent(intent) => Some(intent),
            Input::MarkButton => on_the_board(Some(Intent::MarkMode)),
            Input::Press(button, cell) if game.size().contains(cell) => {
                let intent = self.pointer.press(button, cell, game.surface());
                (play.cursor, self.shows_cursor) = (cell, false);
                on_the_board(intent)
            }
            Input::Release(cell) => on_the_board(self.pointer.release(cell)),
            Input::Hover(target) => {
                self.shows_cursor &=
                    !self.pointer.hover(target.cell().filter(|&cell| game.size().contains(cell)));
                None
            }
            Input::Action(action) | Input::Confirmed(action) => {
                match Intent::of(action, self.pointer.aim().unwrap_or(play.cursor)) {
                    Some(intent) if intent.cells().next().is_some() => {
                        self.shows_cursor = self.pointer.aim().is_none();
                        on_the_board(Some(intent))
                    }
                    None if move_cursor(play, action, session.orientation) => {
                        self.pointer.give_way();
                        self.shows_cursor = true;
                        None
                    }
                    None => return self.command(action, session),
                    intent => intent,
                }
            }
            _ => None,
        };
        if let Some(intent) = intent {
            play.intend(intent, &mut session.cx);
        }
        // A hint brings the cursor to its cell, and Enter must then act there.
        if std::mem::take(&mut play.cursor_led) {
            self.pointer.give_way();
            self.shows_cursor |= session.cx.by_keys;
        }
        Ok(Go::Stay)
    }

    fn uncover(&mut self, _: &mut Session) {
        self.pointer = Pointer::default();
    }

    fn deadline(&self, session: &Session) -> Option<Duration> {
        session.play.as_ref()?.deadline(&session.cx)
    }

    fn report(&self, session: &Session) -> Option<Report> {
        let play = session.play.as_ref()?;
        let mut report = play.progress.report(play.elapsed(&session.cx), play.is_paused());
        report.ok = !play.refused;
        Some(report)
    }

    fn board_size(&self, session: &Session) -> Option<Size> {
        Some(session.play.as_ref()?.progress.shown().size())
    }
}

impl GameScreen {
    /// Actions on the game as a whole.
    fn command(&mut self, action: Action, session: &mut Session) -> Handled {
        let Some(play) = &mut session.play else { return Ok(Go::Back) };
        match action {
            Action::Pause if play.standing().is_over() => Err(say!("play.over")),
            Action::Pause => {
                play.set_paused(!play.is_paused(), &mut session.cx);
                session.cx.cues.push(Cue::Jumped);
                *self = Self { shows_cursor: self.shows_cursor, ..Self::default() };
                Ok(Go::Stay)
            }
            Action::Back if play.long_wait(&session.cx).is_some() => {
                play.stop_waiting();
                Ok(Go::Stay)
            }
            Action::Back if matches!(play.header.origin, Origin::Level { .. }) => {
                if session.following_level().is_some() {
                    levels::open(session)
                } else {
                    Ok(Go::Back)
                }
            }
            Action::New => launch::another(session),
            Action::Restart => launch::restart(session),
            Action::Share => ShowCode::open(session),
            Action::Replay if play.standing().is_over() => {
                let name = play.log.name.clone();
                replay::stored(Shelf::Finished, &name, session)
            }
            _ => Input::Action(action).by_default(),
        }
    }

    fn board<'a>(&self, play: &'a Play) -> Board<'a> {
        let (game, is_over) = (play.progress.shown(), play.standing().is_over());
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
        let cursor = (self.shows_cursor && play.standing() != Standing::Won).then_some(play.cursor);
        Board { cursor, follow: Some(play.cursor), look_up, ..play.progress.board() }
    }
}

/// Gives whether `action` is a move of the cursor.
fn move_cursor(play: &mut Play, action: Action, orientation: Orientation) -> bool {
    let (rows, columns) = match action {
        Action::Home | Action::End => (None, action.rows()),
        _ => (action.rows(), action.columns()),
    };
    let (down, right) = orientation.dealt_step(rows.unwrap_or(0), columns.unwrap_or(0));
    let (Cell { row, col }, size) = (play.cursor, play.progress.shown().size());
    play.cursor = Cell::new(
        slide(row.into(), down, size.height()) as u8,
        slide(col.into(), right, size.width()) as u8,
    );
    rows.or(columns).is_some()
}

fn countdown(progress: &Progress, at: Millis) -> Option<Gauge> {
    let fill = progress.time_left(at)? as f32 / progress.shown().time_allowed()? as f32;
    Some(Gauge { fill, tone: if progress.is_time_low(at) { Tone::Bad } else { Tone::Plain } })
}

fn commentary(play: &Play, session: &Session) -> Option<Message> {
    let earned = play.earned.as_ref();
    let standing = || {
        let Note { tone, text } = play.progress.shown().remark(play.elapsed(&session.cx))?;
        Some(Note { tone, text: text.then(earned.and_then(|earned| earned.honours.clone())) })
    };
    let note = match (play.note.clone().or_else(standing), play.news.clone()) {
        (Some(Note { tone, text }), news) => Note { tone, text: text.then(news) },
        (None, news) => Note { tone: Tone::Plain, text: news? },
    };
    // A stray click after a win must not paint it as a loss.
    let tone = if play.standing() == Standing::Won { Tone::Good } else { note.tone };
    let ways_on = [another(play, session).suggested(true)].into_iter();
    let ways_on = ways_on.chain([Action::Restart, Action::Replay, Action::Share].map(Offer::new));
    Some(Message {
        headline: play.progress.headline().map(|headline| session.text(headline)),
        stars: earned.and_then(|earned| earned.stars),
        buttons: buttons(session, ways_on.filter(|_| play.standing().is_over())),
        ..message(session, Note { tone, ..note })
    })
}

fn another(play: &Play, session: &Session) -> Offer {
    match (&play.header.origin, session.following_level()) {
        (Origin::Level { number, .. }, Some(next)) if next > *number => {
            Offer::labelled(Action::New, Icon::Next, say!("button.next-level"))
        }
        _ => Offer::new(Action::New),
    }
}

/// The same actions in the same places from start to end, so that no button becomes another.
fn offers(play: &Play, session: &Session) -> Vec<Offer> {
    let own = play.progress.shown().offers().into_iter();
    let own = own.map(|offer| if play.is_paused() { offer.enabled(false) } else { offer });
    let pause = match play.is_paused() {
        true => Offer::labelled(Action::Pause, Icon::Play, say!("button.resume")).suggested(true),
        false => Offer::new(Action::Pause).enabled(!play.standing().is_over()),
    };
    let leave = match play.long_wait(&session.cx) {
        Some(_) => Offer::labelled(Action::Back, Icon::Back, say!("button.cancel")),
        None => Offer::labelled(Action::Back, Icon::Menu, say!("button.menu")),
    };
    let new = Offer::labelled(Action::New, Icon::New, say!("button.new-short"));
    own.chain([new, pause, Offer::new(Action::Help), leave]).collect()
}
