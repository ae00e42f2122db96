//! What the player can do, on any platform.

use lianlian_controller::{Key, MouseButton};
use macroquad::math::Vec2;

use crate::touch::Touch;

/// One thing that the player did. Places are in pixels.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Input {
    Move(Vec2),
    Press(MouseButton, Vec2),
    /// The left button went down with Ctrl or Shift held.
    ModifiedPress(Vec2),
    Release(MouseButton, Vec2),
    /// Steps of the wheel, right and down being positive.
    Wheel(Vec2),
    /// Steps of the wheel with Ctrl held, in being positive.
    Zoom(f32),
    Touch(Touch),
    Key(Key),
    /// A key is being held.
    Repeat(Key),
    FocusLost,
}

impl Input {
    /// A mouse button going down, with Ctrl or Shift held or not.
    pub(crate) fn press(button: MouseButton, place: Vec2, is_modified: bool) -> Self {
        match button {
            MouseButton::Left if is_modified => Self::ModifiedPress(place),
            _ => Self::Press(button, place),
        }
    }

    /// Steps of the wheel, with these keys held.
    pub(crate) fn wheel(steps: Vec2, ctrl: bool, shift: bool) -> Self {
        match (ctrl, shift) {
            (true, _) => Self::Zoom(-steps.y),
            (_, true) => Self::Wheel(Vec2::X * steps.element_sum()),
            _ => Self::Wheel(steps),
        }
    }
}
