//! What a cell of the board holds.

use std::num::NonZeroU32;

/// What a tile shows. Only tiles of one kind link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Kind(NonZeroU32);

impl Kind {
    pub(super) const FIRST: Self = Self(NonZeroU32::MIN);

    /// The kind with this number, or `None` for 0.
    pub fn new(number: u32) -> Option<Self> {
        NonZeroU32::new(number).map(Self)
    }

    /// Its number, from 1.
    pub fn number(self) -> u32 {
        self.0.get()
    }

    /// Every kind, from the first.
    pub(super) fn all() -> impl Iterator<Item = Self> + Clone {
        (1..=u32::MAX).filter_map(Self::new)
    }
}

/// The content of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Square {
    /// Paths pass through it.
    Empty,
    /// Blocks paths and never moves.
    Wall,
    /// Blocks paths until it is removed.
    Tile(Kind),
}

impl Square {
    /// The number that files use: 0 for empty, -1 for a wall, or the tile's kind.
    pub fn code(self) -> i64 {
        match self {
            Self::Empty => 0,
            Self::Wall => -1,
            Self::Tile(kind) => kind.number().into(),
        }
    }

    /// The square with this [`code`](Self::code).
    pub fn from_code(code: i64) -> Option<Self> {
        match code {
            0 => Some(Self::Empty),
            -1 => Some(Self::Wall),
            _ => Kind::new(code.try_into().ok()?).map(Self::Tile),
        }
    }

    /// The kind of the tile, if this is one.
    pub fn kind(self) -> Option<Kind> {
        match self {
            Self::Tile(kind) => Some(kind),
            Self::Empty | Self::Wall => None,
        }
    }
}
