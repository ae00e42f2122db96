//! Where a game's board came from, and what the game is called for it.

use serde::{Deserialize, Serialize};

use crate::games::Rules;
use crate::say;
use crate::text::{Localized, Phrase};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) enum Origin {
    Dealt,
    Daily {
        date: String,
    },
    Level {
        pack: String,
        id: String,
        number: usize,
        title: Localized,
        lesson: bool,
    },
    /// A board file or a share code. Equal boards have equal fingerprints.
    Given {
        title: Option<String>,
        fingerprint: u32,
    },
}

impl Origin {
    /// The name of a game from here, played under `rules`.
    pub(crate) fn title(&self, rules: &Rules) -> Phrase {
        match self {
            Self::Dealt | Self::Given { title: None, .. } => rules.title(),
            Self::Daily { .. } => Phrase::named("daily", rules.game().name()),
            Self::Level { number, title, .. } => say!("levels.title", number = *number, title),
            Self::Given { title: Some(title), .. } => title.into(),
        }
    }
}

/// Why a result ranks in a table of its own.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Apart {
    Retried,
    Seeded,
}

impl Apart {
    pub(crate) fn of(retry: bool, seeded: bool) -> Option<Self> {
        retry.then_some(Self::Retried).or(seeded.then_some(Self::Seeded))
    }

    /// `title`, with the reason if there is one.
    pub(crate) fn label(apart: Option<Self>, title: Phrase) -> Phrase {
        match apart {
            Some(Self::Retried) => say!("scores.retried", title),
            Some(Self::Seeded) => say!("scores.seeded", title),
            None => title,
        }
    }
}
