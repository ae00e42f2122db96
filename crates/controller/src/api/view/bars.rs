//! What stands around the body: the tab, figures, the message and buttons.

use super::sketch::Sketch;
use crate::api::action::Action;
use crate::api::battle_item::BattleItem;
use crate::api::icon::Icon;

/// The page that is showing.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Tab {
    /// Its name, with its number among the pages.
    pub label: String,
    /// The names of all pages, where they are few enough to stand side by side. A click on one is
    /// [`Target::Page`](crate::Target::Page).
    pub names: Vec<String>,
    /// Which of them is showing.
    pub current: usize,
}

/// A labelled figure.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Figure {
    /// What it measures.
    pub label: String,
    /// The figure itself.
    pub value: String,
    /// A picture that can stand for the label.
    pub icon: Icon,
    /// How it should strike the player.
    pub tone: Tone,
    /// How much is left of the time that it lasts, from 0 to 1.
    pub timer: Option<f32>,
    /// Whether it has come up late, and may be left out so that the board stays put.
    pub is_spare: bool,
}

/// A bar that is partly full.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Gauge {
    /// How full, from 0 to 1.
    pub fill: f32,
    /// How it should strike the player.
    pub tone: Tone,
    /// Whether it is a replay's timeline. After a press on that, send each move of the pointer as a
    /// [`Hover`](crate::Event::Hover) on it, until the release.
    pub is_timeline: bool,
}

/// A mark on a replay's gauge.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Pin {
    /// From 0 to 1.
    pub place: f32,
    /// Whether it marks a fault.
    pub tone: Tone,
    /// Whether the replay stands at it.
    pub is_current: bool,
}

/// What the game has to say.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Message {
    /// A few words to set large, when a game has ended or is stuck.
    pub headline: Option<String>,
    /// Stars won, out of three, to go with the headline.
    pub stars: Option<u8>,
    /// A sentence or two.
    pub text: String,
    /// How it should strike the player.
    pub tone: Tone,
    /// What to do about it, such as the ways on from a result. Show these with the message, and
    /// never in the place of the view's own buttons.
    pub buttons: Vec<Button>,
    /// Turns back a page of a proof. Show it small, before the text.
    pub back: Option<Button>,
    /// More to tell, unless the player has put it aside to see the board.
    pub card: Option<Card>,
    /// The text for someone who cannot see marks on the board: it names the cells.
    pub spoken: String,
}

/// How something should strike the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tone {
    /// Just so you know.
    Plain,
    /// Good news.
    Good,
    /// Bad news.
    Bad,
}

/// An action on offer.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Button {
    /// What it does; send it back as [`Target::Button`](crate::Target::Button).
    pub action: Action,
    /// Its name.
    pub label: String,
    /// The name of its key, if it has one.
    pub key: Option<String>,
    /// A picture that can stand for the name.
    pub icon: Icon,
    /// Whether it would do anything now. If not, it still explains why when pressed.
    pub enabled: bool,
    /// Whether it is the natural next step.
    pub suggested: bool,
    /// Whether it stands for a mode that is switched on, such as flagging with every click.
    pub active: bool,
}

/// A result, or a board with no move left. It lies over the dimmed board, under its message's
/// headline and stars and above its buttons.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Card {
    /// What the figures do not say. It stands in for the message's text.
    pub text: String,
    /// The time, the score, the rank and the like.
    pub figures: Vec<Figure>,
    /// What each star is for, and whether it was won.
    pub goals: Vec<(String, bool)>,
    /// A race's players in their order, each with a result and a tally.
    pub places: Vec<[String; 3]>,
    /// Whether this ends a whole campaign or run.
    pub is_finale: bool,
}

/// Someone else in a race.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Rival {
    /// What to call it.
    pub name: String,
    /// What it has left, or its place.
    pub standing: String,
    /// How far it has come, from 0 to 1.
    pub done: f32,
    /// The same as a percentage.
    pub percent: String,
    /// Its board, with nothing on it that could help.
    pub sketch: Sketch,
    /// A computer's face, as an emoji.
    pub face: Option<&'static str>,
    /// In an item battle, whether the player's attacks go to it. A click on it is then
    /// [`Target::Rival`](crate::Target::Rival).
    pub is_aimed_at: Option<bool>,
    /// What it holds.
    pub items: Vec<BattleItem>,
    /// Their names.
    pub holds: String,
    /// The attack that it suffers.
    pub effect: Option<Effect>,
    /// All of this but the board, for a player who cannot see it.
    pub spoken: String,
}

/// What an attack does to a player, while it lasts.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Effect {
    /// The attack.
    pub item: BattleItem,
    /// A word for the state, such as "Frozen".
    pub label: String,
    /// The seconds that are left, rounded up.
    pub seconds: u8,
}
