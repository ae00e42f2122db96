//! What every screen is: it turns input into changes, and its state into a view.

use std::time::Duration;

use lianlian_core::Cell;

use crate::api::view::View;
use crate::api::{Action, BattleItem, Key, LookOverride, MouseButton, Report, Target};
use crate::games::Progress;
use crate::games::seam::Intent;
use crate::jobs::{Pending, Requested, Yield};
use crate::session::Session;
use crate::text::{Millis, Phrase};

/// Moves `at` by `step` within `0..len`, going round at the ends.
pub(super) fn cycle(at: usize, step: i32, len: usize) -> usize {
    (at as i64 + i64::from(step)).rem_euclid(len.max(1) as i64) as usize
}

pub(crate) trait Screen {
    fn view<'a>(&'a self, session: &'a Session) -> View<'a>;
    fn handle(&mut self, input: Input, session: &mut Session) -> Handled;

    /// Called when the screen above has closed.
    fn uncover(&mut self, _: &mut Session) {}

    /// Whether keys are text, so that the keymap does not apply.
    fn is_typing(&self) -> bool {
        false
    }

    /// Whether there is something to copy, so that Ctrl+C does that and does not quit.
    fn copies(&self) -> bool {
        false
    }

    /// What a page's address bar should hold.
    fn address(&self) -> Option<&str> {
        None
    }

    fn deadline(&self, _: &Session) -> Option<Duration> {
        None
    }

    fn report(&self, _: &Session) -> Option<Report> {
        None
    }

    /// The look that it asks for. With none, it takes that of the screen below.
    fn look_override(&self, _: &Session) -> Option<LookOverride> {
        None
    }

    /// The game whose board this screen is about, and the time in it.
    fn game<'a>(&'a self, _: &'a Session) -> Option<(&'a Progress, Millis)> {
        None
    }
}

/// An event, as a screen needs it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Input {
    /// Time has passed, or a job has ended.
    Tick,
    Action(Action),
    /// An action that the screen asked about, and that the player said yes to.
    Confirmed(Action),
    /// The Flag button, which is a mode where its key is a move.
    MarkButton,
    /// A key that is text, or has no action.
    Typed(Key),
    Paste(String),
    /// All that a text field of the frontend's own now holds.
    Text(String),
    /// A click on an item, or with a step of -1 or 1 on one of its arrows.
    Choose(usize, i32),
    /// A click on an arrow of the tab.
    Turn(i32),
    /// A click on the name of a page.
    Page(usize),
    Wheel(i32),
    Seek(f32),
    Press(MouseButton, Cell),
    Release(Option<Cell>),
    Hold(Cell),
    Hover(Target),
    Intent(Intent),
    /// A click on a rival, from 0.
    Rival(usize),
    /// A typed line that uses an item, on the rival of this name unless that is empty.
    UseItem(BattleItem, String),
    /// A command that the controller answers itself.
    Other,
}

impl Input {
    /// Whether the player meant something by it.
    pub(crate) fn is_deliberate(&self) -> bool {
        !matches!(self, Self::Tick | Self::Hover(_) | Self::Release(_))
    }

    /// How many rows to move, down being positive.
    pub(super) fn rows(&self) -> Option<i32> {
        match *self {
            Self::Action(action) => action.rows(),
            Self::Wheel(steps) => Some(steps),
            _ => None,
        }
    }

    /// The page that it turns to from `page`, on a screen whose menu needs the arrow keys.
    pub(super) fn tab(&self, page: usize, pages: usize) -> Option<usize> {
        match *self {
            Self::Action(Action::Turn) => Some(cycle(page, 1, pages)),
            Self::Turn(step) => Some(cycle(page, step, pages)),
            Self::Page(page) => (page < pages).then_some(page),
            _ => None,
        }
    }

    /// The same, where the arrow keys turn pages too.
    pub(super) fn page(&self, page: usize, pages: usize) -> Option<usize> {
        let step = if let Self::Action(action) = self { action.columns() } else { None };
        step.map_or_else(|| self.tab(page, pages), |step| Some(cycle(page, step, pages)))
    }

    /// What input means on any screen that has no use of its own for it.
    pub(super) fn by_default(&self) -> Handled {
        Ok(match self {
            Self::Action(Action::Back) => Go::Back,
            Self::Action(Action::Help) => Go::Help,
            _ => Go::Stay,
        })
    }
}

/// An error is shown as the screen's message.
pub(crate) type Handled = Result<Go, Phrase>;

/// Where to go after an input.
pub(crate) enum Go {
    Stay,
    Back,
    Open(Box<dyn Screen>),
    /// To this screen, with only the title screen under it.
    Only(Box<dyn Screen>),
    /// To the title screen.
    Home,
    /// To the game in play.
    Play,
    Help,
    /// To end the program, once the player knows of anything unsaved.
    Quit,
    /// Nowhere, until the player has said yes with another key than the action's own. A held key
    /// can then do no harm.
    Ask(Question),
    /// Wherever a job's finding leads. The screen stays on show until then.
    Wait(Waiting),
}

pub(crate) struct Question {
    pub text: Phrase,
    /// What saying yes does, for its button.
    pub yes: Phrase,
    /// The action that it is about.
    pub action: Action,
    /// What a yes leads to. Without it, the screen is told that `action` is confirmed.
    pub then: Option<Box<Then>>,
}

type Then = dyn FnOnce(&mut Session) -> Handled;

pub(crate) struct Waiting {
    /// Goes on, once the finding has come.
    pub poll: Box<Poll>,
    /// How much of the whole is done, where that is known.
    pub percent: Option<u8>,
}

type Poll = dyn FnMut(&mut Session) -> Option<Handled>;

impl Go {
    pub(crate) fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }

    pub(crate) fn ask(text: Phrase, yes: Phrase, action: Action) -> Self {
        Self::Ask(Question { text, yes, action, then: None })
    }

    /// Starts `work`, and goes on with `then` when it is done.
    pub(crate) fn after<W: Requested>(
        work: W,
        session: &mut Session,
        then: impl FnOnce(W::Finding, &mut Session) -> Handled + 'static,
    ) -> Self {
        Self::after_job(session.cx.start(work), then)
    }

    /// The same for work that has been started already.
    pub(crate) fn after_job<W: Requested>(
        job: Pending<W>,
        then: impl FnOnce(W::Finding, &mut Session) -> Handled + 'static,
    ) -> Self {
        Self::Wait(Waiting::new(job, then))
    }

    /// Lets the frontend draw between two slices of work, of which `percent` is done.
    pub(crate) fn next_slice(
        percent: u8,
        session: &mut Session,
        then: impl FnOnce(&mut Session) -> Handled + 'static,
    ) -> Self {
        Self::Wait(Waiting {
            percent: Some(percent),
            ..Waiting::new(session.cx.start(Yield), |(), session| then(session))
        })
    }
}

impl Waiting {
    fn new<W: Requested>(
        mut job: Pending<W>,
        then: impl FnOnce(W::Finding, &mut Session) -> Handled + 'static,
    ) -> Self {
        let mut then = Some(then);
        let poll = move |session: &mut Session| match job.take()? {
            Ok(finding) => Some(then.take()?(finding, session)),
            Err(problem) => Some(Err(problem)),
        };
        Self { poll: Box::new(poll), percent: None }
    }
}
