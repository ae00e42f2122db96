//! A board from outside: a file, a share code, or a position of a replay.

use serde::{Deserialize, Serialize};

use super::free;
use super::listing::Listing;
use super::mode::*;
use crate::games::seam::StartContext;
use crate::games::{Initial, Rules};
use crate::say;
use crate::text::Phrase;

pub(super) const LISTING: Listing = Listing::of::<Given>("given");

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Given {
    pub title: Option<String>,
    /// Equal for equal boards.
    pub fingerprint: u32,
}

pub(crate) fn board(start: Initial, title: Option<String>) -> NewGame {
    NewGame::new(Given { title, fingerprint: start.fingerprint() }, BoardFrom::Ready(start))
}

/// It ranks apart, since the player has seen how it goes on.
pub(crate) fn practice(start: Initial, title: String) -> NewGame {
    NewGame { is_retry: true, ..board(start, Some(title)) }
}

impl Mode for Given {
    fn title(&self, rules: &Rules) -> Phrase {
        self.title.as_ref().map_or_else(|| rules.title(), Phrase::from)
    }

    fn start_context(&self) -> StartContext<'static> {
        StartContext { is_given: true, ..StartContext::default() }
    }

    fn next(&self, now: &InPlay) -> Result<Destination, Phrase> {
        free::another(now)
    }

    fn table_key(&self) -> String {
        format!("board {}", self.fingerprint)
    }

    fn table_heading(&self, rules: &Rules) -> (Phrase, Vec<Phrase>) {
        (say!("scores.board", title = self.title(rules)), rules.details(false))
    }
}
