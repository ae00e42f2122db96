//! The card that tells how a game has ended.

use super::view::Figure;

/// A result, or a board with no move left. It lies over the dimmed board, under its message's
/// headline and stars and above its buttons.
#[doc(hidden)]
#[derive(Clone, Debug, Default)]
pub struct Card {
    /// What the figures do not say. It stands in for the message's text.
    pub text: String,
    pub figures: Vec<Figure>,
    /// What each star is for, and whether it was won.
    pub goals: Vec<(String, bool)>,
    /// Whether this ends a whole campaign or run.
    pub is_finale: bool,
}
