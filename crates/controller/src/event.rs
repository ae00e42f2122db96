//! What a frontend tells the controller.

use std::time::Duration;

use chrono::{DateTime, NaiveDateTime};
use lianlian_core::Cell;

use crate::{Action, Answer, Key, Phrase};

/// When something happens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moment {
    pub(crate) uptime: Duration,
    pub(crate) wall: i64,
}

impl Moment {
    /// `uptime` is a steady clock, which times games. `wall` dates them: it is the local date and
    /// time as seconds since the start of 1970.
    pub fn new(uptime: Duration, wall: i64) -> Self {
        Self { uptime, wall }
    }

    pub(crate) fn date_time(self) -> NaiveDateTime {
        DateTime::from_timestamp(self.wall, 0).unwrap_or_default().naive_utc()
    }

    /// The date and time as files store it.
    pub(crate) fn stamp(self) -> String {
        self.date_time().format("%Y-%m-%d %H:%M").to_string()
    }
}

/// Something that happened.
#[non_exhaustive]
pub enum Event {
    /// Only time passed.
    Tick,
    /// A key went down, or repeats.
    Key(Key),
    /// Text was pasted.
    Paste(String),
    /// A mouse button went down.
    Press(MouseButton, Target),
    /// A mouse button came up.
    Release(MouseButton, Target),
    /// The pointer moved onto something else. A menu's focus follows it, as does a held cell.
    Hover(Target),
    /// The wheel turned this many steps, down being positive, over anything but a board.
    Wheel(i32),
    /// A command of line mode was typed, such as `3 4` or `hint`.
    Line(String),
    /// The player went away: focus was lost, or the program is being suspended.
    Away,
    /// The program is closing.
    Quit,
    /// A [`Job`](crate::Job) has finished.
    Answer(Answer),
    /// Whether a [`Cue::Copy`](crate::Cue::Copy) reached the clipboard, if the frontend can tell.
    Copied(bool),
    /// The frontend has a lasting problem to show.
    Warning(Phrase),
}

/// A button of the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MouseButton {
    /// Picks.
    Left,
    /// Chords.
    Middle,
    /// Flags a cell, or marks a kind of tile.
    Right,
}

/// What is under the pointer.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Target {
    /// Nothing that reacts.
    Nothing,
    /// A cell of the board.
    Cell(Cell),
    /// A [`Button`](crate::view::Button).
    Button(Action),
    /// An item of a menu, or a row of a table.
    Item(usize),
    /// An arrow beside this item's value: -1 for the left one, 1 for the right.
    Step(usize, i8),
    /// An arrow beside the [`Tab`](crate::view::Tab): -1 for the left one, 1 for the right.
    Tab(i8),
    /// This far along the [`Gauge`](crate::view::Gauge), from 0 to 1.
    Gauge(f32),
}

impl Target {
    pub(crate) fn cell(self) -> Option<Cell> {
        if let Self::Cell(cell) = self { Some(cell) } else { None }
    }
}
