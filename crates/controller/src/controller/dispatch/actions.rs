//! What a key, a click or a line means: an action for any screen, or input for the one on top.

use super::Controller;
use crate::api::view::{Body, Tone};
use crate::api::{Action, Cue, Key, MouseButton, Target};
use crate::controller::line::{self, Command};
use crate::controller::repeat::Press;
use crate::say;
use crate::screens::racing::races;
use crate::screens::{self, Go, Handled, Input, Question, leaving};
use crate::session::Session;
use crate::text::Phrase;

impl Controller {
    pub(super) fn press_key(&mut self, key: Key) {
        (self.session.cx.by_keys, self.session.cx.by_lines) = (true, false);
        let action = match key {
            Key::Ctrl('c') if self.stack.top().copies() => Some(Action::Share),
            Key::Ctrl('c') => Some(Action::Quit),
            Key::Enter if self.stack.question.is_some() => Some(Action::Pick),
            Key::Esc if self.stack.question.is_some() => Some(Action::Back),
            _ => self.session.config().keys.action(key).filter(|_| !self.is_typing()),
        };
        // Away from a board, the keys of the items are digits to type.
        let has_board = self.stack.top().game(&self.session).is_some();
        let Some(action) = action.filter(|action| has_board || !Action::ITEMS.contains(action))
        else {
            self.repeats.interrupt();
            return self.deliver(Input::Typed(key));
        };
        let press = self.repeats.press(action, self.session.cx.now.uptime);
        match (action, if self.session.cx.device.keys_repeat { press } else { Press::Fresh }) {
            (Action::Pick, Press::Fresh) if self.stack.question.is_some() => {
                self.act(Action::Confirm)
            }
            (Action::Pick, _) if self.stack.question.is_some() => {}
            (Action::Mark | Action::Shuffle, Press::Doubtful | Press::Repeat) => {
                self.ask_again(action)
            }
            (_, Press::Repeat) if !action.repeats() => {}
            _ => self.act(action),
        }
    }

    pub(super) fn click(&mut self, button: MouseButton, target: Target) {
        (self.session.cx.by_keys, self.session.cx.by_lines) = (false, false);
        let is_double = match target {
            Target::Button(action) => {
                self.repeats.press(action, self.session.cx.now.uptime) != Press::Fresh
            }
            _ => {
                self.repeats.interrupt();
                false
            }
        };
        match target {
            Target::Cell(cell) => self.deliver(Input::Press(button, cell)),
            _ if button != MouseButton::Left => {}
            Target::Nothing => {}
            Target::Button(Action::Mark) => self.deliver(Input::MarkButton),
            Target::Button(Action::Shuffle) if is_double => self.ask_again(Action::Shuffle),
            Target::Button(action) => self.act(action),
            Target::Item(index) => self.deliver(Input::Choose(index, 0)),
            Target::Step(index, step) => self.deliver(Input::Choose(index, step.signum().into())),
            Target::Tab(step) => self.deliver(Input::Turn(step.signum().into())),
            Target::Page(page) => self.deliver(Input::Page(page)),
            Target::Rival(rival) => self.deliver(Input::Rival(rival)),
            Target::Gauge(fraction) => self.deliver(Input::Seek(fraction)),
        }
    }

    /// For an action that may be a held key or a double click, and that must not be repeated so.
    fn ask_again(&mut self, action: Action) {
        let is_offered =
            self.view().buttons.iter().any(|button| button.action == action && button.enabled);
        let is_on_board = matches!(self.view().body, Body::Board(_));
        if is_offered || (is_on_board && action == Action::Mark) {
            self.go(|_| {
                Ok(Go::ask(Phrase::named("again", action.name()), say!("button.again"), action))
            });
        } else {
            self.act(action);
        }
    }

    pub(super) fn obey(&mut self, text: &str) {
        self.repeats.interrupt();
        self.session.cx.by_lines = true;
        let command = match line::parse(text) {
            Ok(Command::Intent(intent)) => return self.deliver(Input::Intent(intent)),
            Ok(Command::Use(item, name)) => return self.deliver(Input::UseItem(item, name)),
            // Nobody may be there to answer a question.
            Ok(Command::Action(Action::Quit)) => return self.stack.quit(&mut self.session),
            Ok(Command::Action(action)) => return self.act(action),
            command => command,
        };
        self.deliver(Input::Other);
        let reading = match (&command, &self.view().body) {
            (Ok(Command::Read(reading)), Body::Board(board)) => reading.of(board, self.look()),
            _ => Err(say!("line.no-board")),
        };
        self.go(|session| match command? {
            Command::Read(_) => tell(reading?, session),
            Command::Board => {
                session.cx.cues.push(Cue::ShowBoard);
                Ok(Go::Stay)
            }
            Command::Help => tell(say!("line.help"), session),
            Command::Start => races::start(session),
            Command::Status => Ok(Go::Stay),
            Command::Share => {
                screens::with_code(session, |code, session| tell(Phrase::unabridged(code), session))
            }
            _ => Err(say!("line.try-help")),
        });
    }

    /// Actions that mean the same on every screen end here.
    pub(super) fn act(&mut self, action: Action) {
        let cues = &mut self.session.cx.cues;
        match action {
            Action::Confirm => match self.stack.question.take() {
                Some(Question { then: Some(then), .. }) => self.go(then),
                Some(Question { action: Action::Quit, .. }) => self.stack.quit(&mut self.session),
                Some(Question { action, .. }) => self.deliver(Input::Confirmed(action)),
                None => {}
            },
            Action::Back if self.stack.question.is_some() => self.stack.question = None,
            Action::Quit if self.session.cx.device.quits => {
                let is_asked = self.stack.question.as_ref().is_some_and(|it| it.action == action);
                let warning = leaving::closing_warning(&self.session).filter(|_| !is_asked);
                self.go(|_| {
                    Ok(warning.map_or(Go::Quit, |text| Go::ask(text, action.label(), action)))
                })
            }
            Action::Fullscreen => cues.push(Cue::Fullscreen),
            Action::ZoomIn => cues.push(Cue::Zoom(1)),
            Action::ZoomOut => cues.push(Cue::Zoom(-1)),
            Action::Mute => self.go(|session| screens::toggle_sound(session).map(|()| Go::Stay)),
            _ => self.deliver(Input::Action(action)),
        }
    }
}

fn tell(text: Phrase, session: &mut Session) -> Handled {
    session.tell(Tone::Plain, text);
    Ok(Go::Stay)
}
