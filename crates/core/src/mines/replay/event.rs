//! What the mouse did, where and when.

use crate::{Cell, Size};

/// A place measured from the board's top left corner, in 64ths of a cell. It may be off the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Point {
    /// The distance to the right.
    pub x: i32,
    /// The distance down.
    pub y: i32,
}

impl Point {
    /// The length of a cell's side.
    pub const PER_CELL: i32 = 64;

    /// The point `x` to the right and `y` down.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The middle of `cell`.
    pub fn centre(cell: Cell) -> Self {
        let middle = |place: u8| i32::from(place) * Self::PER_CELL + Self::PER_CELL / 2;
        Self::new(middle(cell.col), middle(cell.row))
    }

    /// The cell under this point, if it is on a board of this size.
    pub fn cell(self, size: Size) -> Option<Cell> {
        let place = |length: i32| u8::try_from(length.div_euclid(Self::PER_CELL)).ok();
        Some(Cell::new(place(self.y)?, place(self.x)?)).filter(|&cell| size.contains(cell))
    }
}

/// A button of the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Button {
    /// Opens when it is released.
    Left,
    /// Marks when it is pressed. Together with the left one, it chords.
    Right,
    /// Chords when it is released.
    Middle,
}

/// What the mouse did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mouse {
    /// It moved.
    Move,
    /// A button went down.
    Press(Button),
    /// A button came up.
    Release(Button),
    /// It set a flag before the recording began, with clicks that the file does not have.
    EarlyFlag,
    /// Question marks were switched on or off, in the middle of the game.
    ToggleQuestionMarks,
}

impl Mouse {
    /// In the order of their codes. Saved paths count them from 0, and EVF and RMV from 1.
    pub(super) const BY_CODE: [Self; 8] = [
        Self::Move,
        Self::Press(Button::Left),
        Self::Release(Button::Left),
        Self::Press(Button::Right),
        Self::Release(Button::Right),
        Self::Press(Button::Middle),
        Self::Release(Button::Middle),
        Self::EarlyFlag,
    ];

    /// Its place in [`BY_CODE`](Self::BY_CODE).
    pub(super) fn code(self) -> u8 {
        Self::BY_CODE.iter().take_while(|&&mouse| mouse != self).count() as u8
    }
}

/// One event of a replay or of a pointer's path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct MouseEvent {
    /// Milliseconds since the recording began.
    pub millis: u32,
    /// What happened.
    pub mouse: Mouse,
    /// Where the pointer was.
    pub point: Point,
}

impl MouseEvent {
    /// The event in which `mouse` happens at `point`.
    pub const fn new(millis: u32, mouse: Mouse, point: Point) -> Self {
        Self { millis, mouse, point }
    }
}
