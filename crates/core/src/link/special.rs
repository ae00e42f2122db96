//! Special tiles: ice, crates, locks with their keys, and bombs.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Cell;

/// What makes a tile or a wall special. What lies on a tile slides with it.
///
/// "Beside" means sharing a side with either tile of a pair, before the slide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Special {
    /// The tile cannot be picked. It thaws when a pair is removed beside it.
    Ice,
    /// A wall that breaks when a pair is removed beside it. A win needs no crate broken.
    Crate,
    /// The tile cannot be picked. Every lock comes off when the last key goes.
    Lock,
    /// The tile plays like any other.
    Key,
    /// The tile must go before its fuse runs out.
    Bomb {
        /// Falls by one with each pair that leaves the bomb on the board. At 0 no move is legal.
        fuse: u16,
    },
}

impl Special {
    /// One of each sort, in the order of a board file's headers.
    pub(super) const SORTS: [Self; 5] =
        [Self::Ice, Self::Crate, Self::Lock, Self::Key, Self::Bomb { fuse: 0 }];

    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Ice => "ice",
            Self::Crate => "crate",
            Self::Lock => "lock",
            Self::Key => "key",
            Self::Bomb { .. } => "bomb",
        }
    }

    /// The fuse, if this is a bomb.
    pub fn fuse(self) -> Option<u16> {
        match self {
            Self::Bomb { fuse } => Some(fuse),
            _ => None,
        }
    }
}

/// A special and its cell. In JSON it is `{"cell": [2, 3], "is": "bomb", "fuse": 5}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SpecialCell {
    /// Where it is.
    pub cell: Cell,
    /// What it is.
    pub special: Special,
}

/// How many specials to deal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct SpecialCounts {
    /// Frozen tiles.
    pub ice: usize,
    /// Crates, each of which takes a place that a tile could have had.
    pub crates: usize,
    /// Locked tiles. Any locks bring one pair of keys.
    pub locks: usize,
    /// Tiles with a bomb.
    pub bombs: usize,
}

impl SpecialCounts {
    pub(super) fn keys(self) -> usize {
        if self.locks > 0 { 2 } else { 0 }
    }
}

/// Why a tile cannot be picked, whatever its partner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hindrance {
    /// It is under ice.
    Frozen,
    /// It has a lock, and a key is still on the board.
    Locked,
    /// A fuse has run out, so no move is legal.
    BurntOut {
        /// The first such bomb, in reading order.
        bomb: Cell,
    },
}

/// Spelled out by hand, since serde's tagged and flattened forms would add much to the page's size.
#[derive(Serialize, Deserialize)]
struct SpecialJson {
    cell: Cell,
    is: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    fuse: Option<u16>,
}

impl Serialize for SpecialCell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { cell, special } = *self;
        SpecialJson { cell, is: special.name().into(), fuse: special.fuse() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for SpecialCell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let SpecialJson { cell, is, fuse } = Deserialize::deserialize(deserializer)?;
        match (Special::SORTS.into_iter().find(|sort| sort.name() == is), fuse) {
            (Some(Special::Bomb { .. }), Some(fuse)) => {
                Ok(Self { cell, special: Special::Bomb { fuse } })
            }
            (Some(special), None) if special.fuse().is_none() => Ok(Self { cell, special }),
            _ => Err(D::Error::custom("expected ice, crate, lock, key, or bomb with a fuse")),
        }
    }
}
