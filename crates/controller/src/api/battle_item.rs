//! The items of a battle.

use serde::{Deserialize, Serialize};

use super::icon::Icon;
use crate::text::{Millis, Phrase};

/// Something that a player of an item battle earns, holds and uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum BattleItem {
    /// Shows its user a pair.
    Compass,
    /// Shuffles its user's board, so that it can be cleared.
    Shuffle,
    /// Stops the next attack, just by being held.
    Shield,
    /// A rival cannot pick.
    Freeze,
    /// Half of a rival's faces are hidden.
    Fog,
    /// A rival's view is flipped.
    Mirror,
}

impl BattleItem {
    pub(crate) const ALL: [Self; 6] =
        [Self::Compass, Self::Shuffle, Self::Shield, Self::Freeze, Self::Fog, Self::Mirror];

    /// In line mode, in JSON and in the catalogues.
    pub(crate) fn name(self) -> &'static str {
        ["compass", "shuffle", "shield", "freeze", "fog", "mirror"][self as usize]
    }

    pub(crate) fn label(self) -> Phrase {
        Phrase::named("item", self.name())
    }

    /// Its picture.
    pub fn icon(self) -> Icon {
        [Icon::Compass, Icon::Shuffle, Icon::Shield, Icon::Freeze, Icon::Fog, Icon::Mirror]
            [self as usize]
    }

    /// How long its effect on a rival lasts, or 0 if it is no attack.
    pub(crate) fn lasts(self) -> Millis {
        match self {
            Self::Freeze => 3000,
            Self::Fog | Self::Mirror => 5000,
            Self::Compass | Self::Shuffle | Self::Shield => 0,
        }
    }

    pub(crate) fn is_attack(self) -> bool {
        self.lasts() > 0
    }

    /// The entry of `table` for this item, which may tell the `seconds` that it lasts.
    pub(crate) fn told(self, table: &str) -> Phrase {
        Phrase::named(table, self.name()).with("seconds", self.lasts() / 1000)
    }
}
