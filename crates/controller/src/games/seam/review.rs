//! What a game says of itself afterwards, and what it trades with other programs.

use lianlian_core::Cell;
use lianlian_core::mines::replay::MouseEvent;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::say;
use crate::text::{Millis, Phrase};

#[derive(Default)]
pub(crate) struct Reviewed {
    /// In the order of their moves.
    pub landmarks: Vec<Landmark>,
    /// The name of the pattern that cost most.
    pub costliest: Option<Phrase>,
    /// The topic of the lesson that would help most.
    pub topic: Option<String>,
    /// Whether the budget ran out, so that landmarks may be missing.
    pub is_cut_short: bool,
    /// What to say if there is no fault and no guess.
    pub clean: Option<Phrase>,
}

/// A move that is worth a look. It is shown in the position just before.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Landmark {
    /// How many moves stood before it.
    pub made: usize,
    /// Its name in the catalogues and in JSON.
    pub kind: String,
    pub is_fault: bool,
    pub text: Phrase,
    /// Those of the move.
    pub cells: Vec<Cell>,
    /// The cell that would have been better.
    pub better: Option<Cell>,
    /// Its fields in JSON.
    pub facts: Value,
}

impl Landmark {
    pub(crate) const PAUSE: &str = "pause";

    pub(crate) fn fault(made: usize, kind: &str, text: Phrase) -> Self {
        let (kind, cells) = (kind.into(), Vec::new());
        Self { made, kind, is_fault: true, text, cells, better: None, facts: json!({}) }
    }

    pub(crate) fn pause(made: usize, millis: Millis) -> Self {
        let text = say!("review.pause", seconds = format!("{:.1}", millis as f64 / 1000.0));
        Self {
            is_fault: false,
            facts: json!({ "millis": millis }),
            ..Self::fault(made, Self::PAUSE, text)
        }
    }
}

/// Another program's game, as one of ours.
pub(crate) struct Imported<Initial, Move> {
    pub start: Initial,
    pub title: Option<String>,
    pub moves: Vec<(Millis, Move)>,
    pub path: Vec<MouseEvent>,
}

/// What an exported game holds beyond its moves.
pub(crate) struct Export<'a> {
    /// Of each move that stands.
    pub times: &'a [Millis],
    pub path: &'a [MouseEvent],
    pub player: &'a str,
    /// In milliseconds since 1970.
    pub began: u64,
    pub is_assisted: bool,
    /// Whether the player could know the board beforehand.
    pub is_known: bool,
}

/// A game as a file for other programs.
pub struct Exported {
    /// The file.
    pub content: Vec<u8>,
    /// How it ends otherwise than the game did.
    pub caveat: Option<Phrase>,
}
