//! What the results add up to: the stars of levels, and the days of dailies.

use std::collections::{BTreeMap, HashMap};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::origin::Origin;
use super::records::Records;
use super::records_query::Question;
use crate::api::view::Tick;
use crate::games::GameKind;

/// Asks for the [`Achievements`].
#[derive(Serialize, Deserialize)]
pub(crate) struct Tally;

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Achievements {
    /// The most won on each level, by the id of its pack and its own.
    stars: HashMap<String, HashMap<String, u8>>,
    /// Each game's, in the order of the games.
    dailies: Vec<Dailies>,
    /// The furthest stage that a run has come to.
    pub stage: Option<usize>,
}

impl Question for Tally {
    type Answer = Achievements;

    fn answer(self, records: &Records) -> Achievements {
        let mut stars = HashMap::<_, HashMap<_, u8>>::new();
        for record in records.iter() {
            if let (Origin::Level { pack, id, .. }, Some(won)) = (&record.origin, record.stars) {
                let best = stars.entry(pack.clone()).or_default().entry(id.clone()).or_default();
                *best = won.min(3).max(*best);
            }
        }
        let dailies = GameKind::ALL.iter().map(|&game| Dailies::of(game, records)).collect();
        let stage = records.iter().filter_map(|record| record.stage).max();
        Achievements { stars, dailies, stage }
    }
}

impl Achievements {
    pub(crate) fn dailies(&self, game: GameKind) -> &Dailies {
        static NONE: Dailies = Dailies(BTreeMap::new());
        self.dailies.get(game as usize).unwrap_or(&NONE)
    }

    pub(crate) fn stars(&self, pack: &str, level: &str) -> u8 {
        self.stars.get(pack).and_then(|levels| levels.get(level)).copied().unwrap_or(0)
    }

    pub(crate) fn all_stars(&self, pack: &str) -> usize {
        self.stars.get(pack).into_iter().flat_map(HashMap::values).copied().map(usize::from).sum()
    }
}

/// How each day's puzzle of one game went, at best.
#[derive(Serialize, Deserialize)]
pub(crate) struct Dailies(BTreeMap<NaiveDate, Tick>);

impl Dailies {
    pub(super) fn of(game: GameKind, records: &Records) -> Self {
        let mut days = BTreeMap::new();
        for record in records.iter().filter(|record| record.game == game) {
            if let Origin::Daily { date, late } = record.origin {
                let tick = match (record.won, late) {
                    (false, _) => Tick::Lost,
                    (true, true) => Tick::Late,
                    (true, false) => Tick::Won,
                };
                let best = days.entry(date).or_insert(tick);
                *best = tick.max(*best);
            }
        }
        Self(days)
    }

    pub(crate) fn tick(&self, day: NaiveDate) -> Option<Tick> {
        self.0.get(&day).copied()
    }

    /// The days in a row whose puzzle was won in time. Today's may still be to come.
    pub(crate) fn streak(&self, today: NaiveDate) -> usize {
        let is_won = |day: &NaiveDate| self.tick(*day) == Some(Tick::Won);
        let days = std::iter::successors(Some(today), NaiveDate::pred_opt);
        days.skip((!is_won(&today)).into()).take_while(is_won).count()
    }

    pub(crate) fn wins(&self) -> usize {
        self.0.values().filter(|&&tick| tick != Tick::Lost).count()
    }
}
