//! Things to choose from.

use serde::{Deserialize, Serialize};

use super::invitation::Invitation;
use super::sketch::Sketch;
use crate::api::icon::Icon;

/// Things to choose from, in rows.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Menu {
    /// What sort of menu it is.
    pub style: MenuStyle,
    /// The items in reading order. [`Target::Item`](crate::Target::Item) counts them from 0.
    pub items: Vec<Item>,
    /// The item that the keyboard is on. When it moves, scroll it into sight.
    pub focus: usize,
    /// A few tiles that show the look in force.
    pub preview: Option<Sketch>,
    /// In a lobby, how others can join.
    pub invitation: Option<Invitation>,
}

impl Menu {
    /// The items row by row, each row with the index of its first item.
    pub fn rows(&self) -> impl Iterator<Item = (usize, &[Item])> {
        self.items.chunk_by(|_, next| next.beside).scan(0, |start, row| {
            *start += row.len();
            Some((*start - row.len(), row))
        })
    }
}

/// The sorts of menu.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MenuStyle {
    /// The title screen, with a line to go under the logo.
    Title(String),
    /// Rows with an item each, often with a value. Items that share a row are small cards.
    List,
    /// Rows of cards, such as levels with their stars.
    Cards,
    /// The days of a month, a week to a row, under these names of the days. The first week is
    /// short, and ends in the last column.
    Calendar(Vec<String>),
}

/// One thing to choose.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Item {
    /// Its name.
    pub label: String,
    /// A picture to go with the name.
    pub icon: Option<Icon>,
    /// What it holds.
    pub value: ItemValue,
    /// Whether it can be chosen now.
    pub enabled: bool,
    /// A few words to go with the name, such as a size or a streak.
    pub note: Option<String>,
    /// What it is for. The message has this for the item with the focus, but in a list for fingers:
    /// show it in the row there.
    pub about: Option<String>,
    /// Whether what is typed into it is a number, for which a phone has a pad.
    pub is_figure: bool,
    /// The name of the part of the menu that begins here.
    pub heading: Option<String>,
    /// The board that it stands for.
    pub sketch: Option<Sketch>,
    /// How large to show it.
    pub rank: Rank,
    /// The face of the computer that it stands for, as an emoji.
    pub face: Option<&'static str>,
    pub(crate) beside: bool,
}

/// How much an item matters beside the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rank {
    /// A game.
    Main,
    /// Most items.
    Usual,
    /// Settings, help and the like.
    Minor,
}

/// How a day's puzzle went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Tick {
    /// Played, but not won.
    Lost,
    /// Won after its day.
    Late,
    /// Won in time.
    Won,
}

/// What a menu item holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ItemValue {
    /// Nothing: it is a command.
    None,
    /// A value with arrows, [`Target::Step`](crate::Target::Step), that change it.
    Choice(String),
    /// Text that the player can replace.
    Text(String),
    /// Text being typed. Show its end, with a caret.
    Typing(String),
    /// Stars won, out of three.
    Stars(u8),
    /// Text that is only to be read.
    Remark(String),
    /// A puzzle that has been played.
    Tick(Tick),
}
