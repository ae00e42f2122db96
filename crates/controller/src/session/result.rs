//! Recording how a game ended, and what the player is told of that.

use super::context::Context;
use crate::api::Moment;
use crate::formats::journal::Header;
use crate::formats::leaderboard::{Compare, Honours};
use crate::formats::lineage::End;
use crate::formats::lines::Versioned;
use crate::formats::notes::Sighting;
use crate::formats::records::Record;
use crate::formats::records_query::RecordsQuery;
use crate::games::Outcome;
use crate::jobs::Pending;
use crate::modes::Origin;
use crate::say;
use crate::text::Phrase;

/// What a finished game has earned.
#[derive(Default)]
pub(crate) struct Earned {
    pub stars: Option<u8>,
    pub honours: Honours,
    /// Why it sets no record, where that needs saying.
    pub caveat: Option<Phrase>,
    comparing: Option<Pending<RecordsQuery<Compare>>>,
}

/// Stores the result of a game's `end`, which may come after its `first`.
pub(super) fn record(
    header: &Header,
    id: &str,
    [first, end]: [End; 2],
    sighting: Option<&Sighting>,
    cx: &mut Context,
) {
    let outcome @ Outcome { won, score, millis, assisted, retry, calm, stage, pace, place, .. } =
        end.outcome;
    let played = end.played.unwrap_or_else(|| cx.library.timestamp(cx.now));
    // Its day is where its clock, run back from the end, begins: a game may go on past midnight.
    let began = played.min(cx.now.wall_millis).saturating_sub_unsigned(millis);
    let day = Moment { wall_millis: began, ..cx.now }.today();
    cx.library.add_result(Record {
        version: Record::VERSION,
        game: header.game(),
        name: cx.preferences.player_name().unwrap_or(Record::NAMELESS).into(),
        won,
        score,
        millis,
        assisted,
        date: cx.now.stamp(),
        stars: header.origin.stars(outcome),
        id: id.into(),
        origin: header.origin.played_on(day).map_or_else(|| header.origin.clone(), Origin),
        retry,
        calm,
        seeded: header.seeded,
        rules: header.start.rules(),
        stage,
        pace,
        place,
        runner_up: outcome.is_runner_up(),
        played: Some(played),
        revision: Some(end.revision),
        first_end: Some(first.revision).filter(|&first| first != end.revision),
        board_key: sighting.map(|sighting| sighting.board.clone()),
        fresh: sighting.is_some_and(|sighting| sighting.fresh),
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
        let stars =
            header.origin.stars(outcome).max(first_win.and_then(|win| header.origin.stars(win)));
        // The same win again after an undo is assisted, and so differs.
        let gist = |end: Outcome| (end.won, end.assisted, end.millis);
        if outcome.place.is_none() && first_win.is_some_and(|win| gist(win) != gist(outcome)) {
            return Self { stars, caveat: Some(say!("scores.win-stays")), ..Self::default() };
        }
        // A run has its place on the leaderboard, but one with no point is nothing to boast of.
        let is_placed = outcome.cleared || (outcome.stage.is_some() && outcome.score > 0);
        let reasons = [
            (outcome.assisted, say!("scores.with-help")),
            (outcome.retry, say!("scores.seen-before")),
            (header.seeded, say!("scores.chosen-seed")),
        ];
        let caveat = reasons.into_iter().find_map(|(holds, reason)| holds.then_some(reason));
        let query = || Compare { id: id.into(), today: cx.now.today() };
        let query = is_placed.then(|| cx.records_query(query()));
        Self {
            stars,
            caveat: caveat.filter(|_| is_placed && header.origin.is_played_for_rank()),
            comparing: query.map(|query| cx.start(query)),
            ..Self::default()
        }
    }

    pub(super) fn collect(&mut self) {
        match Pending::collect(&mut self.comparing) {
            Some(Ok((honours, _))) => self.honours = honours,
            Some(Err(problem)) => self.caveat = Some(problem),
            None => {}
        }
    }

    /// Whether it heads the main table of its rules.
    pub(crate) fn is_record(&self) -> bool {
        matches!(self.honours, Honours { rank: Some([1, _]), is_apart: false, .. })
    }
}
