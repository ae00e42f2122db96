//! Recording how a game ended.

use super::Play;
use crate::app::Context;
use crate::game::Standing;
use crate::journal::{Origin, VERSION};
use crate::{Phrase, Record, Records, say};

/// What a finished game has earned.
pub(crate) struct Outcome {
    pub stars: Option<u8>,
    pub honours: Option<Phrase>,
}

impl Play {
    pub(super) fn record(&mut self, cx: &mut Context) -> Result<(), Phrase> {
        if self.recorded {
            return Ok(());
        }
        let rules = self.header.start.rules();
        let (game, won, stars) = (rules.game(), self.standing() == Standing::Won, self.stars());
        let record = Record {
            version: VERSION,
            game,
            name: cx.player_name(),
            won,
            score: self.progress.game.score(),
            millis: self.progress.at,
            assisted: self.progress.is_assisted(),
            date: cx.now.stamp(),
            stars,
            id: self.saved.name.clone(),
            origin: self.header.origin.clone(),
            retry: self.header.retry,
            rules,
        };
        let mut records = Records::read(&*cx.store);
        let added = records.add(record, &*cx.store);
        let honours = won.then(|| match self.header.origin {
            Origin::Daily { .. } => Some(say!(
                "daily.streak",
                days = records.daily_streak(game, cx.now.date_time().date())
            )),
            Origin::Level { .. } => self.missed_star(),
            _ => records.newest_rank().and_then(|(rank, wins)| self.ranking(rank, wins)),
        });
        self.outcome = Some(Outcome { stars, honours: honours.flatten() });
        self.recorded = added.is_ok();
        added
    }

    fn ranking(&self, rank: usize, wins: usize) -> Option<Phrase> {
        match rank {
            _ if self.progress.is_assisted() => Some(say!("scores.ranked-apart")),
            1 => (wins > 1).then(|| say!("scores.new-best")),
            _ => Some(say!("scores.rank", rank, wins)),
        }
    }

    /// One star for the win, one for being quick, and one for needing no help.
    fn stars(&self) -> Option<u8> {
        let is_won_level =
            self.standing() == Standing::Won && matches!(self.header.origin, Origin::Level { .. });
        is_won_level.then(|| 1 + u8::from(self.was_quick()) + u8::from(self.was_unaided()))
    }

    fn missed_star(&self) -> Option<Phrase> {
        match (self.was_quick(), self.was_unaided()) {
            (_, false) => Some(say!("levels.star-unaided")),
            (false, _) => Some(say!("levels.star-quick")),
            _ => None,
        }
    }

    /// With a third of the time left, time won back included.
    fn was_quick(&self) -> bool {
        self.progress.game.time_allowed().is_none_or(|allowed| self.progress.at <= allowed / 3 * 2)
    }

    fn was_unaided(&self) -> bool {
        !self.progress.is_assisted() && !self.progress.game.has_shuffled()
    }
}
