//! The leaderboard's tables, and a result's place in its table.

use std::collections::HashMap;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::achievements::Tally;
use super::lines::to_line;
use super::records::{Apart, Record, Records};
use super::records_query::Query;
use crate::games::seam::SpeedStats;
use crate::sort::Sort as _;
use crate::text::{Millis, Phrase, stopwatch_face};

/// Asks how the game `id` compares with the others.
#[derive(Serialize, Deserialize)]
pub(crate) struct Compare {
    pub id: String,
    pub today: NaiveDate,
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Honours {
    /// Its place, and the number of places, unless it was assisted or lost.
    pub rank: Option<[usize; 2]>,
    pub is_apart: bool,
    /// The best of the others in its table.
    pub previous_best: Option<String>,
    /// For a daily that was won in time, the days in a row.
    pub days: Option<usize>,
}

impl Query for Compare {
    type Answer = Honours;

    fn answer(self, records: &Records) -> Honours {
        let Some(own) = records.all.iter().rfind(|record| record.id == self.id) else {
            return Honours::default();
        };
        let (table, competes) =
            (table_key(own), |record: &Record| record.is_placed() && !record.assisted);
        let is_rival = |other: &&Record| {
            competes(other)
                && other.rules == own.rules
                && other.id != own.id
                && table_key(other) == table
        };
        let rivals: Vec<_> = records.iter().filter(is_rival).collect();
        let ahead = rivals.iter().filter(|rival| rival.merit() <= own.merit()).count();
        let best = rivals.iter().min_by_key(|rival| rival.merit());
        let streak = own.origin.streak(own.game, &Tally.answer(records), self.today);
        Honours {
            rank: competes(own).then_some([ahead + 1, rivals.len() + 1]),
            is_apart: own.is_apart(),
            previous_best: best.map(|best| shown(best.measure(), own.has_score())),
            days: streak.filter(|&(_, counts)| counts && own.won).map(|(days, _)| days),
        }
    }
}

fn shown(measure: u64, is_score: bool) -> String {
    if is_score { measure.to_string() } else { stopwatch_face(measure) }
}

/// Results compare only within a table: equal rules, and equal boards where those are fixed.
fn table_key(record: &Record) -> impl Eq + std::hash::Hash + use<> {
    (record.origin.table_key(), record.apart(), record.calm, to_line(&record.rules))
}

/// Every table, the most recently played first.
#[derive(Serialize, Deserialize)]
pub(crate) struct Tables {
    pub today: NaiveDate,
}

/// The leaderboard and statistics of one set of rules.
#[derive(Serialize, Deserialize)]
pub(crate) struct Table {
    /// No other table has the same.
    pub title: Phrase,
    pub details: Vec<Phrase>,
    pub group: String,
    pub is_apart: bool,
    pub has_score: bool,
    pub has_stages: bool,
    /// Whether any of its results has counted clicks.
    pub has_pace: bool,
    /// The best first, and the assisted ones after the rest.
    pub places: Vec<Place>,
    pub unassisted: usize,
    pub played: usize,
    pub won: usize,
    /// Wins in a row, now and at best.
    pub streaks: [usize; 2],
    /// For a daily puzzle, the days in a row.
    pub days: Option<usize>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Place {
    /// The name of the game's file.
    pub id: String,
    pub name: Phrase,
    pub stage: Option<usize>,
    pub score: u64,
    pub millis: Millis,
    pub date: String,
    pub pace: Option<SpeedStats>,
    /// Its number among the places, the oldest first.
    pub serial: usize,
}

impl Query for Tables {
    type Answer = Vec<Table>;

    fn answer(self, records: &Records) -> Vec<Table> {
        let (mut places, mut groups) = (HashMap::new(), Vec::<Vec<&Record>>::new());
        for record in records.all.iter().rev() {
            let place = *places.entry(table_key(record)).or_insert(groups.len());
            groups.resize_with(groups.len().max(place + 1), Vec::new);
            groups[place].push(record);
        }
        let achieved = Tally.answer(records);
        let days = |of: &Record| Some(of.origin.streak(of.game, &achieved, self.today)?.0);
        let mut tables: Vec<_> = groups.into_iter().map(|group| Table::new(group, days)).collect();
        tell_apart(&mut tables);
        tables
    }
}

impl Table {
    /// `records` has the newest first, and is not empty.
    fn new(mut records: Vec<&Record>, days: impl Fn(&Record) -> Option<usize>) -> Self {
        let runs = || records.split(|record| !record.won).map(<[_]>::len);
        let streaks = [runs().next().unwrap_or(0), runs().max().unwrap_or(0)];
        let (latest, played) = (records[0], records.len());
        let won = records.iter().filter(|record| record.won).count();
        records.retain(|record| record.is_placed());
        let mut records = Vec::from_iter(records.into_iter().rev().enumerate());
        records.order_by_key(|(_, record)| record.merit());

        let (title, details) = latest.origin.table_heading(&latest.rules);
        let place = |&(serial, record): &(usize, &Record)| Place {
            serial,
            pace: record.pace,
            id: record.id.clone(),
            name: record.player(),
            stage: record.stage,
            score: record.score,
            millis: record.millis,
            date: record.date.clone(),
        };
        Self {
            title: Apart::label(latest.apart(), title),
            details,
            group: latest.origin.group(latest.game).into(),
            has_stages: latest.stage.is_some(),
            is_apart: latest.is_apart(),
            has_score: latest.has_score(),
            has_pace: records.iter().any(|(_, record)| record.pace.is_some()),
            places: records.iter().map(place).collect(),
            unassisted: records.partition_point(|(_, record)| !record.assisted),
            played,
            won,
            streaks,
            days: days(latest),
        }
    }

    /// Its rules, in a line.
    pub(crate) fn description(&self) -> Option<Phrase> {
        self.details.iter().cloned().reduce(Phrase::comma)
    }

    /// The best and the median of the unassisted places: their scores, or else their times.
    pub(crate) fn best_and_median(&self) -> Option<[String; 2]> {
        let measure = |index: usize| {
            if self.has_score { self.places[index].score } else { self.places[index].millis }
        };
        let last = self.unassisted.checked_sub(1)?;
        let both = [measure(0), measure(last / 2).midpoint(measure(last.div_ceil(2)))];
        Some(both.map(|measure| shown(measure, self.has_score)))
    }
}

/// Adds to each title that several tables share the details that set its table apart.
fn tell_apart(tables: &mut [Table]) {
    let mut namesakes = HashMap::<String, Vec<usize>>::new();
    for (index, table) in tables.iter().enumerate() {
        namesakes.entry(table.title.to_string()).or_default().push(index);
    }
    for group in namesakes.values() {
        for &own in group {
            let (mut title, mut alike) = (tables[own].title.clone(), group.clone());
            for detail in &tables[own].details {
                let before = alike.len();
                alike.retain(|&other| tables[other].details.contains(detail));
                if alike.len() < before {
                    title = title.comma(detail.clone());
                }
            }
            tables[own].title = title;
        }
    }
}
