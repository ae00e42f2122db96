//! What sort of board to deal.

use super::Error;
use crate::Size;

/// What the dealer keeps clear for the first click.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::EnumString, strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum FirstClick {
    /// The cell and its neighbours, so that the click opens a region.
    #[default]
    Opening,
    /// The cell alone. This applies only where guessing is allowed.
    Safe,
}

impl FirstClick {
    /// Every choice.
    pub const ALL: [Self; 2] = [Self::Opening, Self::Safe];

    /// The name that settings and files use.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The choice called `name`.
    pub fn from_name(name: &str) -> Option<Self> {
        name.parse().ok()
    }
}

/// What sort of board to [`deal`](super::deal).
///
/// ```
/// use lianlian_core::Size;
/// use lianlian_core::mines::{Error, FirstClick, Recipe};
///
/// let mut recipe = Recipe::new(Size::new(9, 9).unwrap(), 80);
/// assert!(matches!(recipe.check(), Err(Error::TooManyMines { max: 72, .. })));
/// (recipe.no_guess, recipe.first_click) = (false, FirstClick::Safe);
/// assert_eq!(recipe.check(), Ok(()));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Recipe {
    /// The width and height.
    pub size: Size,
    /// How many mines to lay.
    pub mines: usize,
    /// Whether deduction alone must finish the board. If not, every layout is equally likely.
    pub no_guess: bool,
    /// What is kept clear for the first click.
    pub first_click: FirstClick,
    /// Whether to allow at most three mines in any 3x3 block.
    pub even_spread: bool,
}

impl Recipe {
    /// A board that begins with an opening and needs no guess.
    pub fn new(size: Size, mines: usize) -> Self {
        Self { size, mines, no_guess: true, first_click: FirstClick::Opening, even_spread: false }
    }

    /// Refuses more mines than leave room for the first click, wherever that falls.
    pub fn check(&self) -> Result<(), Error> {
        let Self { size, mines, .. } = *self;
        let kept_clear =
            if self.has_opening() { size.width().min(3) * size.height().min(3) } else { 1 };
        let max = size.area() - kept_clear;
        if mines > max {
            return Err(Error::TooManyMines { size: size.to_string(), mines, max });
        }
        Ok(())
    }

    pub(super) fn has_opening(&self) -> bool {
        self.no_guess || self.first_click == FirstClick::Opening
    }
}
