//! The screens. Each turns input into changes and its state into a view; none knows how it looks.

mod chooser;
mod code;
mod form;
mod game;
mod help;
mod history;
mod levels;
mod replay;
mod scores;
mod title;
mod values;

use std::time::Duration;

use lianlian_core::Cell;

pub(crate) use self::form::toggle_sound;
pub(crate) use self::levels::Levels;
pub(crate) use self::replay::Replay;
pub(crate) use self::title::Title;
use crate::app::App;
use crate::game::{Intent, Note, Offer, Stat};
use crate::view::{Button, Column, Figure, Icon, Message, Tab, Tone, View};
use crate::{Action, Key, MouseButton, Phrase, Report, Target, say};

pub(crate) trait Screen {
    fn view<'a>(&'a self, app: &'a App) -> View<'a>;
    /// An error is shown as the screen's message.
    fn handle(&mut self, input: Input, app: &mut App) -> Result<Go, Phrase>;

    /// Called when the screen above has closed.
    fn uncover(&mut self, _: &mut App) {}

    /// Whether keys are text, so that the keymap does not apply.
    fn is_typing(&self) -> bool {
        false
    }

    fn deadline(&self, _: &App) -> Option<Duration> {
        None
    }

    fn report(&self, _: &App) -> Option<Report> {
        None
    }
}

/// An event, as a screen needs it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Input {
    Tick,
    Action(Action),
    /// A key that is text, or has no action.
    Typed(Key),
    Paste(String),
    /// A click on an item, or with a step of -1 or 1 on one of its arrows.
    Choose(usize, i32),
    /// A click on an arrow of the tab.
    Turn(i32),
    Wheel(i32),
    Seek(f32),
    Press(MouseButton, Cell),
    Release(Option<Cell>),
    Hover(Target),
    Intent(Intent),
    /// A command that the controller answers itself.
    Other,
}

impl Input {
    /// How many rows to move, down being positive.
    fn rows(&self) -> Option<i32> {
        match *self {
            Self::Action(action) => action.rows(),
            Self::Wheel(steps) => Some(steps),
            _ => None,
        }
    }

    /// How many pages to turn.
    fn pages(&self) -> Option<i32> {
        match *self {
            Self::Action(action) => action.columns(),
            Self::Turn(step) => Some(step),
            Self::Typed(Key::Tab) => Some(1),
            _ => None,
        }
    }

    /// What input means on any screen that has no use of its own for it.
    fn by_default(&self, app: &App) -> Result<Go, Phrase> {
        Ok(match self {
            Self::Action(Action::Back) => Go::Back,
            Self::Action(Action::Help) => Go::open(help::Help::new(app)),
            _ => Go::Stay,
        })
    }
}

/// Where to go after an input.
pub(crate) enum Go {
    Stay,
    Back,
    Open(Box<dyn Screen>),
    /// To the game in play.
    Play,
    Quit,
}

impl Go {
    pub(crate) fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }
}

/// The game's screen, over the level screen if the game is a level.
pub(crate) fn for_play(app: &App) -> Vec<Box<dyn Screen>> {
    let levels = app.following_level().map(|_| Box::new(Levels::default()) as Box<dyn Screen>);
    levels.into_iter().chain([Box::new(game::GameScreen::default()) as _]).collect()
}

/// Moves `at` by `step` within `0..len`, stopping at the ends.
fn slide(at: usize, step: i32, len: usize) -> usize {
    at.saturating_add_signed(step as isize).min(len.saturating_sub(1))
}

/// Moves `at` by `step` within `0..len`, going round at the ends.
fn cycle(at: usize, step: i32, len: usize) -> usize {
    (at as i64 + i64::from(step)).rem_euclid(len.max(1) as i64) as usize
}

pub(crate) fn message(app: &App, note: Note) -> Message {
    Message {
        headline: None,
        stars: None,
        text: app.text(note.text),
        tone: note.tone,
        buttons: Vec::new(),
    }
}

fn remark(app: &App, text: Phrase) -> Message {
    message(app, Note { tone: Tone::Plain, text })
}

fn tab(app: &App, name: Phrase, page: usize, pages: usize) -> Option<Tab> {
    Some(Tab { label: app.text(say!("join.tab", name, page = page + 1, pages)) })
}

fn figures(app: &App, stats: Vec<Stat>) -> Vec<Figure> {
    let figure = |Stat { icon, label, value, tone }| Figure {
        label: app.text(label),
        value: app.text(value),
        icon,
        tone,
    };
    stats.into_iter().map(figure).collect()
}

fn buttons(app: &App, offers: impl IntoIterator<Item = Offer>) -> Vec<Button> {
    let button = |Offer { action, label, icon, enabled, suggested, active }| {
        let key = app.cx.config.keys.keys(action).first().map(|key| key.caption());
        Button { action, label: app.text(label), key, icon, enabled, suggested, active }
    };
    offers.into_iter().map(button).collect()
}

fn columns(app: &App, titles: impl IntoIterator<Item = (Phrase, bool)>) -> Vec<Column> {
    titles.into_iter().map(|(title, numeric)| Column { title: app.text(title), numeric }).collect()
}

/// While keys are text, Enter and Esc work whatever the keymap says.
fn typing_buttons(app: &App, confirm: Option<Phrase>) -> Vec<Button> {
    let confirm = Offer::labelled(Action::Pick, Icon::Play, confirm.unwrap_or(say!("button.done")))
        .suggested(true);
    let offered =
        buttons(app, [confirm, Offer::labelled(Action::Back, Icon::Back, say!("button.cancel"))]);
    offered
        .into_iter()
        .zip([Key::Enter, Key::Esc])
        .map(|(button, key)| Button { key: Some(key.caption()), ..button })
        .collect()
}
