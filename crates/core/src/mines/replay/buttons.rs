//! How presses and releases add up to clicks, as they do in Windows' Minesweeper and its heirs.

use super::{Button, Mouse};

/// A click, at the moment when it takes effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Click {
    Left,
    Right,
    /// The first release after left and right were down together.
    Both,
    Middle,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Buttons {
    left: bool,
    right: bool,
    middle: bool,
    /// The left button is still down after a chord, so its release opens nothing.
    left_is_spent: bool,
}

impl Buttons {
    pub(super) fn is_down(self, button: Button) -> bool {
        match button {
            Button::Left => self.left,
            Button::Right => self.right,
            Button::Middle => self.middle,
        }
    }

    /// The click that `mouse` completes. Files repeat presses and releases when the window has
    /// lost the focus in between, and those complete none.
    pub(super) fn follow(&mut self, mouse: Mouse) -> Option<Click> {
        let before = *self;
        let both = (before.left && before.right).then_some(Click::Both);
        match mouse {
            Mouse::Move | Mouse::EarlyFlag => None,
            Mouse::Press(Button::Left) => {
                self.left = true;
                None
            }
            Mouse::Press(Button::Right) => {
                self.right = true;
                (!before.left && !before.right).then_some(Click::Right)
            }
            Mouse::Press(Button::Middle) => {
                self.middle = true;
                None
            }
            Mouse::Release(Button::Left) => {
                (self.left, self.left_is_spent) = (false, false);
                both.or((before.left && !before.left_is_spent).then_some(Click::Left))
            }
            Mouse::Release(Button::Right) => {
                self.right = false;
                self.left_is_spent |= both.is_some();
                both
            }
            Mouse::Release(Button::Middle) => {
                self.middle = false;
                Some(Click::Middle)
            }
        }
    }
}
