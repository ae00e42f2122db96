//! What a frontend shows. The view says what is there, never how it looks.
//!
//! All text is in the player's language and free of control characters. Hidden mines, and the
//! board of a paused game, are not in the view, so no frontend can leak them.
//!
//! Match the kinds of thing to draw, such as [`Body`] and [`Face`], with no `_` arm. A new kind then
//! stops your build, where it would otherwise draw nothing.

mod bars;
mod board;
mod invitation;
mod menu;
mod narrator;
mod page;
mod sketch;

pub use self::bars::{Button, Card, Effect, Figure, Gauge, Message, Pin, Rival, Tab, Tone};
pub(crate) use self::board::BEST_SIGN;
pub use self::board::{Board, Face, Mark, Route, SHORT_FUSE, Square, Surface, Trail};
pub use self::invitation::{Invitation, QrCode};
pub use self::menu::{Item, ItemValue, Menu, MenuStyle, Rank, Tick};
pub use self::narrator::Narrator;
pub(crate) use self::narrator::Reading;
pub use self::page::{Block, Chart, Column, Table};
pub use self::sketch::Sketch;
pub use super::icon::Icon;

/// One screen, as it is at this moment.
#[non_exhaustive]
pub struct View<'a> {
    /// The name of the screen or game.
    pub title: String,
    /// The page that is showing, where there are several. [`Target::Tab`](crate::Target::Tab)'s
    /// arrows turn it, as do the left and right keys where no menu needs them.
    pub tab: Option<Tab>,
    /// Figures such as the score, the most important first.
    pub status: Vec<Figure>,
    /// A bar: time left, progress of a deal, or the place in a replay.
    pub gauge: Option<Gauge>,
    /// The main part.
    pub body: Body<'a>,
    /// What the game has to say. It comes and goes, so keep room for it beside the body.
    pub message: Option<Message>,
    /// A lasting problem, such as a game that cannot be saved.
    pub warning: Option<String>,
    /// What the player can do here, the most important first. Each is also a key hint.
    pub buttons: Vec<Button>,
    /// The other players of a race.
    pub rivals: Vec<Rival>,
    /// The marks of a review, on the gauge.
    pub pins: Vec<Pin>,
    /// In an item battle, the attack that the player suffers. The board already shows what it does.
    pub effect: Option<Effect>,
    /// The items that the player holds there, in words. The buttons have them too.
    pub items: Option<String>,
}

impl<'a> View<'a> {
    pub(crate) fn new(title: String, body: Body<'a>) -> Self {
        Self {
            title,
            tab: None,
            status: Vec::new(),
            gauge: None,
            body,
            message: None,
            warning: None,
            buttons: Vec::new(),
            rivals: Vec::new(),
            pins: Vec::new(),
            effect: None,
            items: None,
        }
    }
}

/// The main part of a screen.
pub enum Body<'a> {
    /// A game's board.
    Board(Board<'a>),
    /// Things to choose from.
    Menu(Menu),
    /// Rows and columns of text.
    Table(Table<'a>),
    /// Text to read, which the frontend scrolls.
    Text(Vec<Block<'a>>),
}
