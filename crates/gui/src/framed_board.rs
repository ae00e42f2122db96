//! The board that the layout makes room for.

use lianlian_controller::Action;
use lianlian_controller::view::{Board, Body, Surface, View};
use lianlian_core::Size;

/// What the layout needs to know of a board. A pause hides the board but keeps its buttons, which
/// must not move, so this is kept for as long as the buttons stay the same.
pub(crate) struct FramedBoard {
    pub(crate) size: Size,
    pub(crate) surface: Surface,
    actions: Vec<Action>,
    /// Whether a strip is kept for the warning. It never comes or goes between two moves, as that
    /// would shift the cells under the pointer.
    pub(crate) has_warning_strip: bool,
}

impl FramedBoard {
    /// The board to lay `view` out for, given the one of the view before.
    pub(crate) fn after(before: Option<Self>, view: &View) -> Option<Self> {
        let actions = Vec::from_iter(view.buttons.iter().map(|button| button.action));
        // One button of a game may give its place to another, as Hint does to Rewind.
        let is_same_game = |before: &Self| match view.body {
            Body::Board(_) => before.actions.len() == actions.len(),
            _ => before.actions == actions,
        };
        let before = before.filter(is_same_game);
        let Body::Board(Board { size, surface, .. }) = view.body else { return before };
        let has_ended = view.message.as_ref().is_some_and(|message| message.headline.is_some());
        let has_warning_strip = match before {
            Some(before) => before.has_warning_strip || (has_ended && view.warning.is_some()),
            None => view.warning.is_some(),
        };
        Some(Self { size, surface, actions, has_warning_strip })
    }
}
