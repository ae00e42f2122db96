//! The rules that vary from game to game.

use crate::{Cell, Size};

/// How tiles link and move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    /// How tiles move after each removal.
    pub shift: Shift,
    /// Whether paths may use a ring of empty cells around the board.
    pub border: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self { shift: Shift::None, border: true }
    }
}

/// How tiles move after each removal. With an odd side, the top or left half is the smaller.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Shift {
    /// Tiles stay where they are.
    #[default]
    None,
    /// Tiles fall.
    Down,
    /// Tiles rise.
    Up,
    /// Tiles slide left.
    Left,
    /// Tiles slide right.
    Right,
    /// The top half goes up, the bottom half down.
    SplitVertical,
    /// The left half goes left, the right half right.
    SplitHorizontal,
    /// The top half goes down, the bottom half up.
    GatherVertical,
    /// The left half goes right, the right half left.
    GatherHorizontal,
    /// The top half goes left, the bottom half right.
    ShearHorizontal,
    /// The left half goes down, the right half up.
    ShearVertical,
    /// A vertical split, then a horizontal one.
    Outward,
    /// A vertical gather, then a horizontal one.
    Inward,
}

impl Shift {
    /// Every shift.
    pub const ALL: [Self; 13] = *<Self as strum::VariantArray>::VARIANTS.as_array().unwrap();

    /// Its name in files and on the command line.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The shift with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        name.parse().ok()
    }

    /// Whether a tile only ever moves along one line.
    pub(super) fn is_straight(self) -> bool {
        !matches!(self, Self::Outward | Self::Inward)
    }

    /// The way that a tile at `cell` is pulled: rows down and columns right, each -1, 0 or 1.
    pub(super) fn pull(self, size: Size, cell: Cell) -> [i8; 2] {
        let outward = |at: u8, len: usize| if usize::from(at) < len / 2 { -1 } else { 1 };
        let (down, right) = (outward(cell.row, size.height()), outward(cell.col, size.width()));
        match self {
            Self::None => [0, 0],
            Self::Down => [1, 0],
            Self::Up => [-1, 0],
            Self::Left => [0, -1],
            Self::Right => [0, 1],
            Self::SplitVertical => [down, 0],
            Self::SplitHorizontal => [0, right],
            Self::GatherVertical => [-down, 0],
            Self::GatherHorizontal => [0, -right],
            Self::ShearHorizontal => [0, down],
            Self::ShearVertical => [-right, 0],
            Self::Outward => [down, right],
            Self::Inward => [-down, -right],
        }
    }
}
