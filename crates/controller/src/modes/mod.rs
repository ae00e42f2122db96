//! The ways to play, one a file. Screens and formats ask a game's [`Mode`], and never which it is.

pub(crate) mod achievements;
pub(crate) mod arcade;
pub(crate) mod daily;
pub(crate) mod free;
pub(crate) mod given;
pub(crate) mod level;
mod listing;
mod mode;
pub(crate) mod puzzle;
pub(crate) mod race;

use std::ops::Deref;
use std::sync::Arc;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Value, json};

use self::listing::Listing;
pub(crate) use self::listing::{MenuItem, Section};
pub(crate) use self::mode::*;
use crate::games::GameKind;
use crate::games::seam::PuzzleId;
use crate::pack::Pack;
use crate::text::Phrase;

/// Every mode, in the order of the title screen and of the leaderboard's tabs.
const ALL: &[Listing] = &[
    daily::LISTING,
    level::LISTING,
    puzzle::LISTING,
    arcade::LISTING,
    free::LISTING,
    race::LISTING,
    given::LISTING,
];

/// What the modes put in the menus.
pub(crate) fn menu(world: &World) -> Vec<MenuItem> {
    ALL.iter().flat_map(|listing| (listing.menu)(world)).collect()
}

/// The tabs of the leaderboard and of the history, by their names in the catalogues.
pub(crate) fn groups() -> impl Iterator<Item = &'static str> {
    let games = GameKind::ALL.iter().map(|game| game.name());
    let mut groups = Vec::from_iter(games.chain(ALL.iter().filter_map(|listing| listing.group)));
    groups.dedup();
    groups.into_iter()
}

/// The mode of level `number` of `pack`, counted from 1.
pub(crate) fn of_level(pack: &Pack, number: usize) -> Result<Arc<dyn Mode>, Phrase> {
    match pack.is_puzzles {
        true => pack.level(number).map(|_| puzzle::of(PuzzleId::Number(number as u32))),
        false => level::of(pack, number),
    }
}

/// A game's mode, as journals and results store it: a name, or a name with fields.
#[derive(Clone, Debug)]
pub(crate) struct Origin(pub Arc<dyn Mode>);

impl Origin {
    pub(crate) fn new(mode: impl Mode) -> Self {
        Self(Arc::new(mode))
    }

    fn listed(&self) -> Option<(&'static Listing, Value)> {
        ALL.iter().find_map(|listing| Some((listing, (listing.write)(&*self.0)?)))
    }

    fn stored(&self) -> Option<Value> {
        let (Listing { name, .. }, fields) = self.listed()?;
        Some(if fields == json!({}) { json!(name) } else { json!({ *name: fields }) })
    }

    /// Which of the [`groups`] such a game is in.
    pub(crate) fn group(&self, game: GameKind) -> &'static str {
        self.listed().and_then(|(listing, _)| listing.group).unwrap_or(game.name())
    }
}

impl Deref for Origin {
    type Target = dyn Mode;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl PartialEq for Origin {
    fn eq(&self, other: &Self) -> bool {
        self.stored() == other.stored()
    }
}

impl Serialize for Origin {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.stored().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Origin {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (name, fields) = match Value::deserialize(deserializer)? {
            Value::String(name) => (name, json!({})),
            Value::Object(one) if one.len() == 1 => one.into_iter().next().unwrap_or_default(),
            other => (other.to_string(), Value::Null),
        };
        let listing = ALL.iter().find(|listing| listing.name == name);
        let listing = listing.ok_or_else(|| D::Error::custom(format!("unknown origin {name}")))?;
        (listing.read)(fields).map(Self).map_err(D::Error::custom)
    }
}
