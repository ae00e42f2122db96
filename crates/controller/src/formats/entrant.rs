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
    Computer(BotSpeed),
    /// An earlier game, which plays by the rules that it had then.
    Ghost {
        start: Box<Initial>,
        was_race: bool,
    },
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

    pub(crate) fn pace(&self) -> Option<BotSpeed> {
        if let Self::Computer(pace) = self { Some(*pace) } else { None }
    }

    /// The name of each, with the computers numbered among themselves.
    pub(crate) fn names<'a>(all: impl Iterator<Item = &'a Self>) -> impl Iterator<Item = Phrase> {
        all.scan(0, |computers, entrant| {
            *computers += usize::from(entrant.pace().is_some());
            Some(entrant.name(*computers))
        })
    }

    /// `number` counts the computers from 1.
    pub(crate) fn name(&self, number: usize) -> Phrase {
        match self {
            Self::Person { name, number } if name.is_empty() => {
                say!("race.player", number = *number)
            }
            Self::Person { name, .. } => name.as_str().into(),
            Self::Computer(_) => say!("race.computer", number),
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
