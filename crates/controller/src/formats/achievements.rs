//! Adding the results up, each as its mode counts it.

use serde::{Deserialize, Serialize};

use super::records::{Record, Records};
use super::records_query::Query;
use crate::modes::achievements::{Achievements, Scored};

/// Asks for the [`Achievements`].
#[derive(Serialize, Deserialize)]
pub(crate) struct Tally;

impl Query for Tally {
    type Answer = Achievements;

    fn answer(self, records: &Records) -> Achievements {
        let mut achieved = Achievements::default();
        for &Record { ref origin, ref id, game, won, stars, stage, calm, .. } in records.iter() {
            let earned = origin.achievement(&Scored { game, won, stars, stage, is_calm: calm });
            earned.into_iter().for_each(|earned| achieved.add(earned, id));
        }
        achieved
    }
}
