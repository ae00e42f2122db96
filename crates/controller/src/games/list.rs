//! The one list of games, and the enums that hold a value of any one of them.

use serde::{Deserialize, Serialize};

use super::seam::Game;
use crate::work::Work;

/// An enum that may hold a `T`.
pub(super) trait Holds<T>: From<T> {
    fn held(self) -> Option<T>;
}

/// A game's place in the config.
pub(super) trait Listed: Game {
    fn options(all: &Options) -> &Self::Options;
    fn options_mut(all: &mut Options) -> &mut Self::Options;
}

macro_rules! one_of {
    ($(#[$meta:meta])* $Enum:ident { $($Game:ident($Held:ty))* }) => {
        $(#[$meta])*
        pub(crate) enum $Enum { $($Game($Held),)* }

        $(impl From<$Held> for $Enum {
            fn from(held: $Held) -> Self {
                Self::$Game(held)
            }
        }

        impl Holds<$Held> for $Enum {
            fn held(self) -> Option<$Held> {
                if let Self::$Game(held) = self { Some(held) } else { None }
            }
        })*
    };
}

/// `$d` is a dollar sign, which the two macros that this one defines need.
macro_rules! games {
    ($d:tt $($(#[$doc:meta])* $Game:ident in $folder:ident;)*) => {
        /// One of the games.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        #[non_exhaustive]
        pub enum GameKind { $($(#[$doc])* $Game,)* }

        impl GameKind {
            pub(crate) const ALL: &[Self] = &[$(Self::$Game),*];
        }

        /// Every game's table of the config.
        #[derive(Clone, Debug, Default, PartialEq)]
        pub(crate) struct Options { $(pub $folder: <super::$folder::$Game as Game>::Options,)* }

        $(impl Listed for super::$folder::$Game {
            fn options(all: &Options) -> &Self::Options {
                &all.$folder
            }

            fn options_mut(all: &mut Options) -> &mut Self::Options {
                &mut all.$folder
            }
        })*

        one_of! {
            #[derive(Clone)]
            #[allow(clippy::large_enum_variant, reason = "there are only a few at a time")]
            Running { $($Game(super::$folder::$Game))* }
        }
        one_of! {
            #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
            #[serde(rename_all = "kebab-case")]
            Rules { $($Game(<super::$folder::$Game as Game>::Rules))* }
        }
        one_of! {
            #[derive(Clone, Debug, Serialize, Deserialize)]
            Order { $($Game(<super::$folder::$Game as Game>::Order))* }
        }
        one_of! {
            #[derive(Clone, Debug, Serialize, Deserialize)]
            #[serde(rename_all = "kebab-case")]
            Initial { $($Game(<super::$folder::$Game as Game>::Initial))* }
        }
        one_of! {
            #[derive(Clone, Serialize)]
            #[serde(untagged)]
            Move { $($Game(<super::$folder::$Game as Game>::Move))* }
        }
        one_of! {
            #[derive(Serialize, Deserialize)]
            Request { $($Game(<super::$folder::$Game as Game>::Request))* }
        }
        one_of! {
            #[derive(Serialize, Deserialize)]
            Finding { $($Game(<<super::$folder::$Game as Game>::Request as Work>::Finding))* }
        }

        /// Evaluates `$body` with `$G` as the game of a [`GameKind`].
        macro_rules! with_kind {
            ($d kind:expr, $d G:ident => $d body:expr) => {
                match $d kind {
                    $(GameKind::$Game => {
                        type $d G = $crate::games::$folder::$Game;
                        $d body
                    })*
                }
            };
        }

        /// Evaluates `$body` with what one of these enums holds, and with `$G` as its game.
        macro_rules! with_held {
            ($d value:expr, $d Enum:ident($d held:pat) $d(, $d G:ident)? => $d body:expr) => {
                match $d value {
                    $($d Enum::$Game($d held) => {
                        $d(type $d G = $crate::games::$folder::$Game;)?
                        $d body
                    })*
                }
            };
        }
        pub(super) use {with_held, with_kind};

        impl Rules {
            pub(crate) fn game(&self) -> GameKind {
                match self { $(Self::$Game(_) => GameKind::$Game,)* }
            }
        }
    };
}

// Share codes number the games in this order, so a new one goes last.
games! { $
    /// Lianliankan.
    Link in link;
    /// Minesweeper.
    Mines in mines;
}
