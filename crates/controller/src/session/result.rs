//! Recording how a game ended, and what the player is told of that.

use super::context::Context;
use crate::formats::journal::Header;
use crate::formats::leaderboard::{Consult, Honours};
use crate::formats::lines::Versioned;
use crate::formats::origin::Origin;
use crate::formats::records::Record;
use crate::games::Outcome;
use crate::jobs::Pending;
use crate::say;
use crate::text::Phrase;

/// What a finished game has earned.
#[derive(Default)]
pub(crate) struct Earned {
    pub stars: Option<u8>,
    pub honours: Option<Phrase>,
    ranking: Option<Pending<Consult<Honours>>>,
}

fn stars(header: &Header, outcome: Outcome) -> Option<u8> {
    outcome.stars().filter(|_| matches!(header.origin, Origin::Level { .. }))
}

pub(super) fn record(header: &Header, id: &str, outcome: Outcome, cx: &mut Context) {
    let Outcome { won, score, millis, assisted, retry, .. } = outcome;
    cx.library.add_result(&Record {
        version: Record::VERSION,
        game: header.game(),
        name: cx.preferences.player_name(),
        won,
        score,
        millis,
        assisted,
        date: cx.now.stamp(),
        stars: stars(header, outcome),
        id: id.into(),
        origin: header.origin.clone(),
        retry,
        seeded: header.seeded,
        rules: header.start.rules(),
    });
}

impl Earned {
    /// For a game that has just been recorded with `outcome`.
    pub(super) fn new(
        header: &Header,
        id: &str,
        outcome: Outcome,
        first_win: Option<Outcome>,
        cx: &mut Context,
    ) -> Self {
        let mut earned = Self {
            stars: stars(header, outcome).max(first_win.and_then(|win| stars(header, win))),
            ..Self::default()
        };
        match (first_win, &header.origin) {
            (None, _) => {}
            // The same win again after an undo is assisted, and so differs.
            (Some(win), _)
                if (win.won, win.assisted, win.millis)
                    != (outcome.won, outcome.assisted, outcome.millis) =>
            {
                earned.honours = Some(say!("scores.win-stays"));
            }
            (_, Origin::Level { .. }) if !outcome.unaided => {
                earned.honours = Some(say!("levels.star-unaided"))
            }
            (_, Origin::Level { .. }) => {
                earned.honours = (!outcome.quick).then(|| say!("levels.star-quick"))
            }
            _ => {
                let question = cx.consult(Honours { id: id.into(), today: cx.now.today() });
                earned.ranking = Some(cx.start(question));
            }
        }
        earned
    }

    pub(super) fn collect(&mut self) {
        if let Some(found) = Pending::collect(&mut self.ranking) {
            self.honours = found.map_or_else(Some, |(honours, _)| honours);
        }
    }
}
