//! The state of a game for programs: what line mode prints as JSON.

use lianlian_core::Cell;
use serde::Serialize;

use crate::text::Phrase;

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum State {
    /// Moves can be made.
    Playing,
    /// The clock is stopped and the board hidden.
    Paused,
    /// No pair can be linked.
    Stuck,
    /// The game is won.
    Won,
    /// The game is lost.
    Lost,
}

impl State {
    pub(crate) fn label(self) -> Phrase {
        Phrase::named("state", &format!("{self:?}").to_lowercase())
    }
}

/// A game as a program sees it. Serialized, it also holds the board and the hint;
/// docs/command-line.md lists the fields.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// Where the game stands.
    pub state: State,
    /// Whether the last input took effect.
    pub ok: bool,
    board: serde_json::Value,
    /// The selected tile.
    pub selected: Option<Cell>,
    /// The score.
    pub score: u64,
    /// The time played.
    pub millis: u64,
    /// What the game has to say, which may be nothing.
    pub message: String,
    hint: serde_json::Value,
    certain: Option<bool>,
    #[serde(flatten)]
    more: serde_json::Map<String, serde_json::Value>,
    /// Whether the player has had help.
    pub assisted: bool,
    /// A lasting problem, such as a game that cannot be saved.
    pub warning: Option<String>,
}

impl Facts {
    /// What may be told while the board is hidden.
    pub(crate) fn hidden(self) -> Self {
        Self { more: self.more, ..Self::default() }
    }
}

impl Report {
    pub(crate) fn add(&mut self, field: &str, value: serde_json::Value) {
        self.more.insert(field.into(), value);
    }

    pub(crate) fn new(state: State, facts: Facts, score: u64, millis: u64, assisted: bool) -> Self {
        let Facts { board, selected, hint, certain, more } = facts;
        let (ok, message, warning) = (true, String::new(), None);
        Self {
            state,
            ok,
            board,
            selected,
            score,
            millis,
            message,
            hint,
            certain,
            more,
            assisted,
            warning,
        }
    }
}

/// A game's own part of line mode's JSON.
#[derive(Default)]
pub(crate) struct Facts {
    pub board: serde_json::Value,
    pub selected: Option<Cell>,
    pub hint: serde_json::Value,
    pub certain: Option<bool>,
    /// Fields that not every game has.
    pub more: serde_json::Map<String, serde_json::Value>,
}
