//! What a table's places are ranked by, and how they have gone over time.

use super::leaderboard::{Place, Table};
use crate::say;
use crate::sort::Sort as _;
use crate::text::{Phrase, stopwatch_face};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Measure {
    /// The score, or where there is none the time.
    #[default]
    Usual,
    Speed,
    Ioe,
}

/// A way to look at a table.
#[derive(Clone, Copy, Default)]
pub(crate) struct Lens {
    pub measure: Measure,
    pub no_flags: bool,
}

impl Lens {
    pub(crate) fn name(self, table: &Table) -> Phrase {
        match self.measure {
            Measure::Usual if table.has_score => say!("figure.score"),
            Measure::Usual => say!("figure.time"),
            Measure::Speed => say!("detail.speed"),
            Measure::Ioe => say!("detail.ioe"),
        }
    }

    /// Results from before clicks were kept have only the usual measure.
    pub(crate) fn value(self, table: &Table, place: &Place) -> Option<f64> {
        match self.measure {
            Measure::Usual => Some(if table.has_score { place.score } else { place.millis } as f64),
            Measure::Speed => place.pace?.figures(place.millis).bbbv_per_second(),
            Measure::Ioe => place.pace?.figures(place.millis).ioe(),
        }
    }

    pub(crate) fn shown(self, table: &Table, value: Option<f64>) -> Phrase {
        match (value, self.measure) {
            (None, _) => "-".into(),
            (Some(score), Measure::Usual) if table.has_score => (score.round() as u64).into(),
            (Some(millis), Measure::Usual) => stopwatch_face(millis.round() as u64).into(),
            (Some(ratio), _) => format!("{ratio:.2}").into(),
        }
    }

    /// Lower is better.
    fn cost(self, table: &Table, value: f64) -> f64 {
        if self.measure == Measure::Usual && !table.has_score { value } else { -value }
    }

    /// The places that it shows, by their indices: the best first, and the assisted ones last.
    pub(crate) fn order(self, table: &Table) -> Vec<usize> {
        let is_shown = |&index: &usize| {
            !self.no_flags || table.places[index].pace.is_some_and(|pace| pace.no_flags)
        };
        let mut order = Vec::from_iter((0..table.places.len()).filter(is_shown));
        if self.measure != Measure::Usual {
            let key = |&index: &usize| {
                let value = self.value(table, &table.places[index]);
                (
                    index >= table.unassisted,
                    value.map_or(f64::INFINITY, |value| self.cost(table, value)),
                )
            };
            order.order_by(|one, other| {
                let (one, other) = (key(one), key(other));
                one.0.cmp(&other.0).then(one.1.total_cmp(&other.1))
            });
        }
        order
    }

    /// The unassisted places that it shows, the oldest first, each with its value.
    pub(crate) fn series(self, table: &Table) -> Vec<(&Place, f64)> {
        let ranked = self.order(table).into_iter().filter(|&index| index < table.unassisted);
        let valued =
            |index: usize| Some((&table.places[index], self.value(table, &table.places[index])?));
        let mut series = Vec::from_iter(ranked.filter_map(valued));
        series.order_by_key(|(place, _)| place.serial);
        series
    }

    /// The mean of each `count` results in a row.
    pub(crate) fn means(values: &[f64], count: usize) -> impl Iterator<Item = f64> + Clone {
        values.windows(count).map(move |window| window.iter().sum::<f64>() / count as f64)
    }

    pub(crate) fn best(self, table: &Table, values: impl Iterator<Item = f64>) -> Option<f64> {
        values.min_by(|&one, &other| self.cost(table, one).total_cmp(&self.cost(table, other)))
    }
}
