//! The names that players give to steps.

use serde::{Deserialize, Serialize};

use super::Logic;

/// The sort of a step, from the easiest up. A reduced pattern appears only once the mines that are
/// known have been subtracted from its numbers.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Pattern {
    /// A number needs all its covered cells, so they are mines.
    AllMines,
    /// A number has all its mines, so its other cells are safe.
    AllSafe,
    /// Every mine of the board is found, so the rest is safe.
    AllFound,
    /// Two 1s touch, and one has all its cells in common with the other.
    OneOne,
    /// A 1 touches a 2, which has one cell of its own.
    OneTwo,
    /// A 1-2 that begins a row of 1, 2, 1.
    OneTwoOne,
    /// A 1-2 that begins a row of 1, 2, 2, 1.
    OneTwoTwoOne,
    /// A reduced 1-1.
    ReducedOneOne,
    /// A reduced 1-2.
    ReducedOneTwo,
    /// A reduced 1-2-1.
    ReducedOneTwoOne,
    /// A reduced 1-2-2-1.
    ReducedOneTwoTwoOne,
    /// A number in a gap of a wall shares the cell on each side of it with another.
    Hole,
    /// Two numbers share three cells, which hold one mine.
    Triangle,
    /// Two numbers in a shape that has no name.
    Pair,
    /// Three numbers or more.
    Chain,
    /// The mine total, while some mines are still to be found.
    Counting,
}

impl Pattern {
    /// Every pattern, from the easiest up.
    pub const ALL: [Self; 16] = *<Self as strum::VariantArray>::VARIANTS.as_array().unwrap();

    /// The name that files use.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The pattern called `name`.
    pub fn from_name(name: &str) -> Option<Self> {
        name.parse().ok()
    }

    /// The grade that it belongs to.
    pub fn logic(self) -> Logic {
        match self {
            Self::AllMines | Self::AllSafe | Self::AllFound => Logic::Basic,
            Self::Chain => Logic::Chains,
            Self::Counting => Logic::Counting,
            _ => Logic::Pairs,
        }
    }
}
