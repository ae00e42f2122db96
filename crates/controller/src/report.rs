//! The state of a game for programs: what line mode prints as JSON.

use lianlian_core::Cell;
use serde::Serialize;

use crate::Phrase;
use crate::game::{Facts, Progress, Standing};
use crate::journal::Millis;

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
    pub(crate) fn of(standing: Standing) -> Self {
        match standing {
            Standing::Ready | Standing::Playing => Self::Playing,
            Standing::Stuck => Self::Stuck,
            Standing::Won => Self::Won,
            Standing::Lost => Self::Lost,
        }
    }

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
    /// Whether the player has had help.
    pub assisted: bool,
    /// A lasting problem, such as a game that cannot be saved.
    pub warning: Option<String>,
}

impl Report {
    pub(crate) fn new(progress: &Progress, millis: Millis, paused: bool) -> Self {
        let game = &progress.game;
        let Facts { board, selected, hint, certain } =
            if paused { Facts::default() } else { game.report() };
        let state = if paused { State::Paused } else { State::of(game.standing()) };
        let (score, assisted) = (game.score(), progress.is_assisted());
        Self {
            state,
            ok: true,
            board,
            selected,
            score,
            millis,
            message: String::new(),
            hint,
            certain,
            assisted,
            warning: None,
        }
    }
}
