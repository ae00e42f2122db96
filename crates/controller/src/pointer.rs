//! Turning presses and releases on a board into intents.

use lianlian_core::Cell;

use crate::MouseButton;
use crate::game::Intent;
use crate::view::Surface;

/// Tiles are picked on the press. A field's cells open on the release, so that the player can
/// slide away or add the second button of a chord; flags go down on the press.
#[derive(Clone, Copy, Default)]
pub(crate) struct Pointer {
    grip: Option<Grip>,
    over: Option<Cell>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Grip {
    Opening,
    Flagging,
    Chording,
}

impl Pointer {
    pub(crate) fn press(
        &mut self,
        button: MouseButton,
        cell: Cell,
        surface: Surface,
    ) -> Option<Intent> {
        let (grip, intent) = match (surface, button, self.grip) {
            (Surface::Tiles, MouseButton::Left, _) => (None, Some(Intent::Pick(cell))),
            (Surface::Tiles, ..) => (None, Some(Intent::Mark(cell))),
            (_, MouseButton::Middle, _)
            | (_, MouseButton::Left, Some(Grip::Flagging))
            | (_, MouseButton::Right, Some(Grip::Opening)) => (Some(Grip::Chording), None),
            (_, MouseButton::Left, _) => (Some(Grip::Opening), None),
            (_, MouseButton::Right, _) => (Some(Grip::Flagging), Some(Intent::Mark(cell))),
        };
        *self = Self { grip, over: Some(cell) };
        intent
    }

    /// The first release ends the gesture, so a release that never arrives leaves nothing pressed.
    pub(crate) fn release(&mut self, cell: Option<Cell>) -> Option<Intent> {
        match (self.grip.take()?, cell?) {
            (Grip::Opening, cell) => Some(Intent::Pick(cell)),
            (Grip::Chording, cell) => Some(Intent::Chord(cell)),
            (Grip::Flagging, _) => None,
        }
    }

    pub(crate) fn hover(&mut self, cell: Option<Cell>) {
        self.over = cell;
    }

    /// The cell that is held down, and whether by a chord.
    pub(crate) fn held(self) -> Option<(Cell, bool)> {
        let grip = self.grip.filter(|&grip| grip != Grip::Flagging)?;
        Some((self.over?, grip == Grip::Chording))
    }
}
