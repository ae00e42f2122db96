//! What the pointer presses with, and on.

use lianlian_core::Cell;

use super::action::Action;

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
    /// One of the names of a [`Tab`](crate::view::Tab).
    Page(usize),
    /// A [`Rival`](crate::view::Rival) in an item battle, from 0.
    Rival(usize),
}

impl Target {
    pub(crate) fn cell(self) -> Option<Cell> {
        if let Self::Cell(cell) = self { Some(cell) } else { None }
    }
}
