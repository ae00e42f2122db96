//! The open screens, and what stands between the player and the top one: a question, or a wait.

use std::time::Duration;

use crate::api::view::{Board, Body, Card, Message, Tone, View};
use crate::api::{Action, BattleItem, Cue};
use crate::games::Progress;
use crate::games::seam::{Note, Offer};
use crate::jobs::PATIENCE;
use crate::orientation::Orientation;
use crate::say;
use crate::screens::{
    self, GameScreen, Go, Handled, Help, Input, Question, Screen, Title, Waiting,
};
use crate::session::Session;
use crate::text::Phrase;

#[derive(Default)]
pub(super) struct Stack {
    title: Title,
    /// The screens over the title screen, the visible one last.
    screens: Vec<Box<dyn Screen>>,
    pub question: Option<Question>,
    /// With the uptime at which the player began to wait.
    pub waiting: Option<(Waiting, Duration)>,
    pub is_done: bool,
}

impl Stack {
    pub(super) fn top(&self) -> &dyn Screen {
        self.screens.last().map_or(&self.title, Box::as_ref)
    }

    pub(super) fn depth(&self) -> usize {
        self.screens.len() + usize::from(self.question.is_some() || self.top().is_typing())
    }

    fn top_mut(&mut self) -> &mut dyn Screen {
        self.screens.last_mut().map_or(&mut self.title, |screen| &mut **screen)
    }

    pub(super) fn deliver(&mut self, input: Input, session: &mut Session) -> Result<(), Phrase> {
        let handled = self.top_mut().handle(input, session);
        self.follow(handled, session)
    }

    /// Goes on from a wait that is over.
    pub(super) fn poll(&mut self, session: &mut Session) -> Result<(), Phrase> {
        while let Some((waiting, since)) = &mut self.waiting
            && let Some(handled) = (waiting.poll)(session)
        {
            let since = *since;
            self.waiting = None;
            self.follow(handled, session)?;
            // One wait that leads to another is one to the player.
            self.waiting.iter_mut().for_each(|(_, began)| *began = since);
        }
        Ok(())
    }

    pub(super) fn follow(&mut self, handled: Handled, session: &mut Session) -> Result<(), Phrase> {
        match handled? {
            Go::Stay => {}
            Go::Ask(question) => self.question = Some(question),
            Go::Wait(waiting) => self.waiting = Some((waiting, session.cx.now.uptime)),
            Go::Quit => {
                self.quit(session);
                if let Some(problem) = session.cx.library.problem.clone() {
                    self.is_done = false;
                    let (text, yes) =
                        (say!("play.quit-unsaved", problem), say!("button.quit-anyway"));
                    return self.follow(Ok(Go::ask(text, yes, Action::Quit)), session);
                }
            }
            Go::Play => {
                self.change(session, |screens| *screens = vec![Box::new(GameScreen::default())])
            }
            Go::Home => self.leave(session, Vec::clear),
            Go::Back => self.leave(session, |screens| drop(screens.pop())),
            Go::Only(screen) => self.leave(session, |screens| *screens = vec![screen]),
            Go::Open(screen) => self.leave(session, |screens| screens.push(screen)),
            Go::Help => return self.follow(Ok(Go::open(Help::new(session))), session),
        }
        Ok(())
    }

    pub(super) fn quit(&mut self, session: &mut Session) {
        (self.is_done, self.waiting) = (true, None);
        session.hang_up();
        session.save();
    }

    /// The player looks elsewhere, so a game in play pauses.
    fn leave(&mut self, session: &mut Session, change: impl FnOnce(&mut Vec<Box<dyn Screen>>)) {
        session.step_away();
        self.change(session, change);
    }

    fn change(&mut self, session: &mut Session, change: impl FnOnce(&mut Vec<Box<dyn Screen>>)) {
        change(&mut self.screens);
        self.top_mut().uncover(session);
        session.cx.cues.push(Cue::Scene);
    }

    /// Suits the look, and which way up a board is, to what is on show.
    pub(super) fn apply_look(&self, session: &mut Session) {
        let asked = self.screens.iter().rev().find_map(|screen| screen.look_override(session));
        session.cx.preferences.set_look_override(asked.unwrap_or_default());
        let (cx, game) = (&session.cx, self.top().game(session));
        let is_mirrored = self.has_mirror(session) && !cx.by_lines;
        let of = |(game, _): (&Progress, _)| {
            Orientation::of(game.board().size, cx.device.tall, is_mirrored)
        };
        let orientation = game.map(of).unwrap_or_default();
        let before = std::mem::replace(&mut session.orientation, orientation);
        if before.is_turned() != orientation.is_turned() {
            session.cx.cues.push(Cue::Scene);
        } else if before.is_mirrored() != is_mirrored {
            session.cx.cues.push(Cue::Flipped);
        }
    }

    fn has_mirror(&self, session: &Session) -> bool {
        let game = self.top().game(session);
        game.is_some_and(|(game, at)| game.suffers(BattleItem::Mirror, at))
    }

    pub(super) fn deadline(&self, session: &Session) -> Option<Duration> {
        let now = session.cx.now.uptime;
        let shows_wait =
            self.waiting.as_ref().map(|(_, since)| *since + PATIENCE).filter(|&at| at > now);
        self.top().deadline(session).into_iter().chain(shows_wait).min()
    }

    pub(super) fn view<'a>(&'a self, session: &'a Session) -> View<'a> {
        let mut view = self.top().view(session);
        if let Body::Board(board) = view.body {
            let board =
                session.cx.preferences.look_override().board(board).oriented(session.orientation);
            let reads_backwards = session.cx.by_lines && self.has_mirror(session);
            view.body = Body::Board(Board { reads_backwards, ..board });
        }
        let long_wait =
            self.waiting.as_ref().filter(|(_, since)| session.cx.now.uptime >= *since + PATIENCE);
        if let Some(Question { text, yes, action, .. }) = &self.question {
            let buttons = screens::answer_buttons(
                session,
                Offer::labelled(Action::Confirm, action.icon(), yes.clone()),
            );
            view.message = Some(Message {
                buttons,
                ..screens::message(session, Note { tone: Tone::Bad, text: text.clone() })
            });
        } else if let Some((waiting, _)) = long_wait {
            let text = waiting
                .percent
                .map_or(say!("play.working"), |percent| say!("play.loading", percent));
            let cancel = screens::answer_buttons(session, Offer::new(Action::Back)).split_off(1);
            view.message = Some(Message { buttons: cancel, ..screens::remark(session, text) });
        } else if let Some(notice) = &session.notice {
            let told = screens::message(session, notice.clone());
            view.message = Some(match view.message {
                Some(Message { headline, stars, buttons, card, .. }) => {
                    let card = card.map(|card| Card { text: told.text.clone(), ..card });
                    Message { headline, stars, buttons, card, ..told }
                }
                None => told,
            });
        }
        view
    }
}
