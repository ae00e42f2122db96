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
    /// For each [`Button`], whether it is down.
    down: [bool; 3],
    /// The left button is still down after a chord, so its release opens nothing.
    left_is_spent: bool,
}

impl Buttons {
    pub(super) fn is_down(self, button: Button) -> bool {
        self.down[button as usize]
    }

    /// The click that `mouse` completes. Files repeat presses and releases when the window has
    /// lost the focus in between, and those complete none.
    pub(super) fn follow(&mut self, mouse: Mouse) -> Option<Click> {
        let (left, right) = (self.is_down(Button::Left), self.is_down(Button::Right));
        let both = (left && right).then_some(Click::Both);
        if let Mouse::Press(button) | Mouse::Release(button) = mouse {
            self.down[button as usize] = matches!(mouse, Mouse::Press(_));
        }
        match mouse {
            Mouse::Press(Button::Right) => (!left && !right).then_some(Click::Right),
            Mouse::Release(Button::Left) => {
                let was_spent = std::mem::take(&mut self.left_is_spent);
                both.or((left && !was_spent).then_some(Click::Left))
            }
            Mouse::Release(Button::Right) => {
                self.left_is_spent |= both.is_some();
                both
            }
            Mouse::Release(Button::Middle) => Some(Click::Middle),
            Mouse::Press(_) | Mouse::Move | Mouse::EarlyFlag | Mouse::ToggleQuestionMarks => None,
        }
    }
}
