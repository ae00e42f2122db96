//! Turning presses and releases on a board into intents.

use lianlian_core::Cell;

use crate::api::MouseButton;
use crate::api::view::Surface;
use crate::games::seam::Intent;

/// Tiles are picked on the press. A field's cells open on the release, so that the player can
/// slide away or add the second button of a chord; flags go down on the press.
#[derive(Clone, Copy, Default)]
pub(super) struct Pointer {
    grip: Option<Grip>,
    over: Option<Cell>,
    /// Whether the keyboard's cursor has moved since the pointer last did.
    is_idle: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Grip {
    Clicking,
    Flagging,
    Chording,
}

impl Pointer {
    pub(super) fn press(
        &mut self,
        button: MouseButton,
        cell: Cell,
        surface: Surface,
    ) -> Option<Intent> {
        let (grip, intent) = match (surface, button, self.grip) {
            (Surface::Tiles, MouseButton::Left, _) => (None, Some(Intent::Click(cell))),
            (Surface::Tiles, ..) => (None, Some(Intent::Mark(cell))),
            (_, MouseButton::Middle, _)
            | (_, MouseButton::Left, Some(Grip::Flagging))
            | (_, MouseButton::Right, Some(Grip::Clicking)) => (Some(Grip::Chording), None),
            (_, MouseButton::Left, _) => (Some(Grip::Clicking), None),
            (_, MouseButton::Right, _) => (Some(Grip::Flagging), Some(Intent::Mark(cell))),
        };
        *self = Self { grip, over: Some(cell), is_idle: false };
        intent
    }

    /// The first release ends the gesture, so a release that never arrives leaves nothing pressed.
    pub(super) fn release(&mut self, cell: Option<Cell>) -> Option<Intent> {
        match (self.grip.take()?, cell?) {
            (Grip::Clicking, cell) => Some(Intent::Click(cell)),
            (Grip::Chording, cell) => Some(Intent::Chord(cell)),
            (Grip::Flagging, cell) => Some(Intent::MarkedNothing(cell)),
        }
    }

    /// Gives whether it has moved onto another cell.
    pub(super) fn hover(&mut self, cell: Option<Cell>) -> bool {
        let has_moved = std::mem::replace(&mut self.over, cell) != cell;
        self.is_idle &= !has_moved;
        has_moved && cell.is_some()
    }

    pub(super) fn give_way(&mut self) {
        self.is_idle = true;
    }

    /// The cell that keys act on, if that is the pointer's and not the cursor's.
    pub(super) fn aim(self) -> Option<Cell> {
        self.over.filter(|_| !self.is_idle)
    }

    /// The cell that is held down, and whether by a chord.
    pub(super) fn held(self) -> Option<(Cell, bool)> {
        let grip = self.grip.filter(|&grip| grip != Grip::Flagging)?;
        Some((self.over?, grip == Grip::Chording))
    }
}
