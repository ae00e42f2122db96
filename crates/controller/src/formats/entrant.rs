//! Who takes part in a race, as its journal names them.

use serde::{Deserialize, Serialize};

use crate::games::Initial;
use crate::say;
use crate::text::{Millis, Phrase};

pub(crate) const MOST_RIVALS: usize = 5;
/// The player and the rivals.
pub(crate) const SEATS: usize = MOST_RIVALS + 1;

/// Where a rival's moves come from.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) enum Entrant {
    /// `number` stands in for a name that is empty.
    Person {
        name: String,
        number: usize,
    },
    Computer(Computer),
    /// An earlier game, which plays by the rules that it had then.
    Ghost {
        start: Box<Initial>,
        was_race: bool,
    },
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredComputer")]
pub(crate) struct Computer {
    pub pace: BotSpeed,
    pub character: Character,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum StoredComputer {
    Version2(BotSpeed),
    Whole { pace: BotSpeed, character: Character },
}

impl From<StoredComputer> for Computer {
    fn from(stored: StoredComputer) -> Self {
        match stored {
            StoredComputer::Version2(pace) => Self { pace, character: Character::ALL[0] },
            StoredComputer::Whole { pace, character } => Self { pace, character },
        }
    }
}

/// A computer's name, face and temper. Each seat of a room has its own.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Character {
    Tiger,
    Panda,
    Fox,
    Monkey,
    Rabbit,
}

impl Character {
    pub(crate) const ALL: [Self; MOST_RIVALS] =
        [Self::Tiger, Self::Panda, Self::Fox, Self::Monkey, Self::Rabbit];

    /// Its entry in a `table` of the catalogues.
    pub(crate) fn told(self, table: &str) -> Phrase {
        Phrase::named(table, ["tiger", "panda", "fox", "monkey", "rabbit"][self as usize])
    }

    pub(crate) fn face(self) -> &'static str {
        ["🐯", "🐼", "🦊", "🐵", "🐰"][self as usize]
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum BotSpeed {
    Gentle,
    Steady,
    Swift,
}

impl Entrant {
    pub(crate) fn is_person(&self) -> bool {
        matches!(self, Self::Person { .. })
    }

    pub(crate) fn computer(&self) -> Option<Computer> {
        if let Self::Computer(computer) = self { Some(*computer) } else { None }
    }

    pub(crate) fn name(&self) -> Phrase {
        match self {
            Self::Person { name, number } if name.is_empty() => {
                say!("race.player", number = *number)
            }
            Self::Person { name, .. } => name.as_str().into(),
            Self::Computer(computer) => computer.character.told("character"),
            Self::Ghost { .. } => say!("race.ghost"),
        }
    }
}

impl BotSpeed {
    pub(crate) const ALL: [Self; 3] = [Self::Gentle, Self::Steady, Self::Swift];

    pub(crate) fn name(self) -> Phrase {
        match self {
            Self::Gentle => say!("race.gentle"),
            Self::Steady => say!("race.steady"),
            Self::Swift => say!("race.swift"),
        }
    }

    /// The time that it takes where a steady player takes `thought`.
    pub(crate) fn time(self, thought: Millis) -> Millis {
        match self {
            Self::Gentle => thought * 7 / 4,
            Self::Steady => thought,
            Self::Swift => thought / 2,
        }
    }
}
