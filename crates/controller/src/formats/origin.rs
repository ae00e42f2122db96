//! Where a game's board came from, and what the game is called for it.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::games::{GameKind, Rules};
use crate::say;
use crate::text::{Localized, Phrase, day_and_month};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) enum Origin {
    Dealt,
    Daily {
        date: NaiveDate,
        /// Whether it was begun after its day, and so counts for no streak.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        late: bool,
    },
    /// A run through every stage.
    Arcade,
    Race,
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
            &Self::Daily { date, .. } => {
                Phrase::named("daily", rules.game().name()).with("day", day_and_month(date))
            }
            Self::Arcade => say!("menu.arcade"),
            Self::Race => say!("race.title", game = rules.title()),
            Self::Level { number, title, .. } => say!("levels.title", number = *number, title),
            Self::Given { title: Some(title), .. } => title.into(),
        }
    }
}

/// A part of the leaderboard and of the history.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Group {
    /// Boards that were dealt or given.
    Game(GameKind),
    Daily,
    Levels,
    Arcade,
}

impl Group {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let games = GameKind::ALL.iter().copied().map(Self::Game);
        games.chain([Self::Daily, Self::Levels, Self::Arcade])
    }

    pub(crate) fn of(origin: &Origin, game: GameKind) -> Self {
        match origin {
            Origin::Dealt | Origin::Race | Origin::Given { .. } => Self::Game(game),
            Origin::Daily { .. } => Self::Daily,
            Origin::Level { .. } => Self::Levels,
            Origin::Arcade => Self::Arcade,
        }
    }

    pub(crate) fn name(self) -> Phrase {
        match self {
            Self::Game(game) => Phrase::named("group", game.name()),
            Self::Daily => say!("group.daily"),
            Self::Levels => say!("group.levels"),
            Self::Arcade => say!("group.arcade"),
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
