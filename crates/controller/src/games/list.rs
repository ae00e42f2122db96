//! The one list of games, and the enums that hold a value of any one of them.

use serde::{Deserialize, Serialize};

use super::seam::{Game, Think};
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

        /// Calls the macro `$then` with the list of games, and the rest.
        macro_rules! all_games {
            ($d then:ident! $d($d rest:tt)*) => { $d then! { [$($Game)*] $d($d rest)* } };
        }
        pub(super) use all_games;

        /// Each game under the name of its variant.
        pub(super) mod named {
            $(pub(in crate::games) use crate::games::$folder::$Game;)*
        }

        impl Rules {
            pub(crate) fn game(&self) -> GameKind {
                match self { $(Self::$Game(_) => GameKind::$Game,)* }
            }
        }
    };
}

/// Tests add a game with no optional part, to show that it needs none.
macro_rules! games_and {
    ($d:tt $($more:tt)*) => {
        // Share codes number the games in this order, so a new one goes last.
        games! { $d
            /// Lianliankan.
            Link in link;
            /// Minesweeper.
            Mines in mines;
            $($more)*
        }
    };
}
#[cfg(not(test))]
games_and! { $ }
#[cfg(test)]
games_and! { $ #[doc = "Lights."] Lights in lights; }

/// Which games have each optional part of the seam.
macro_rules! games_with {
    (Run, $then:ident! $($rest:tt)*) => { $then! { [Link] $($rest)* } };
    (Items, $then:ident! $($rest:tt)*) => { $then! { [Link] $($rest)* } };
    (Tiled, $then:ident! $($rest:tt)*) => { $then! { [Link] $($rest)* } };
    (Lessons, $then:ident! $($rest:tt)*) => { $then! { [Mines] $($rest)* } };
    (Proofs, $then:ident! $($rest:tt)*) => { $then! { [Mines] $($rest)* } };
    (Speed, $then:ident! $($rest:tt)*) => { $then! { [Mines] $($rest)* } };
    (Think, $then:ident! $($rest:tt)*) => { $then! { [Link Mines] $($rest)* } };
    (Daily, $then:ident! $($rest:tt)*) => { $then! { [Link Mines] $($rest)* } };
    (Puzzles, $then:ident! $($rest:tt)*) => { $then! { [Link Mines] $($rest)* } };
    (Levels, $then:ident! $($rest:tt)*) => { $then! { [Link Mines] $($rest)* } };
    (Share, $then:ident! $($rest:tt)*) => { $then! { [Link Mines] $($rest)* } };
    (Race, $then:ident! $($rest:tt)*) => { $then! { [Link Mines] $($rest)* } };
    (Review, $then:ident! $($rest:tt)*) => { $then! { [Link Mines] $($rest)* } };
}

macro_rules! job_enums {
    ([$($Game:ident)*]) => {
        one_of! {
            #[derive(Serialize, Deserialize)]
            Request { $($Game(<named::$Game as Think>::Request))* }
        }
        one_of! {
            #[derive(Serialize, Deserialize)]
            Finding { $($Game(<<named::$Game as Think>::Request as Work>::Finding))* }
        }
    };
}
games_with!(Think, job_enums!);

/// A `match` with the same arm for each of these games, and `$rest` for any other.
macro_rules! arms {
    ([$($Game:ident)*] $value:expr, $Enum:ident $held:tt, $G:ident => $body:expr $(, $rest:expr)?) => {
        match $value {
            $(pattern!($Enum $Game $held) => {
                #[allow(dead_code, reason = "not every body names the game")]
                type $G = $crate::games::list::named::$Game;
                $body
            })*
            $(#[allow(unreachable_patterns, reason = "every game may have the part")]
            _ => $rest,)?
        }
    };
}

macro_rules! pattern {
    ($Enum:ident $Game:ident ()) => {
        $Enum::$Game
    };
    ($Enum:ident $Game:ident ($held:pat)) => {
        $Enum::$Game($held)
    };
}

/// Evaluates `$body` with what one of these enums holds, and with `$G` as its game.
/// A `GameKind()` holds nothing.
macro_rules! with_game {
    ($value:expr, $Enum:ident $held:tt, $G:ident => $body:expr) => {
        all_games!(arms! $value, $Enum $held, $G => $body)
    };
}

/// The same in `Some`, or `None` for a game that lacks `$Part`.
macro_rules! with_part {
    ($Part:ident, $value:expr, $Enum:ident $held:tt, $G:ident => $body:expr) => {
        games_with!($Part, arms! $value, $Enum $held, $G => Some($body), None)
    };
}
pub(super) use {arms, games_with, pattern, with_game, with_part};
