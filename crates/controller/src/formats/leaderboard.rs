//! What is worked out from the results: tables, ranks, streaks and stars. Each is a job, since
//! there may be a hundred thousand of them.

use std::collections::{HashMap, HashSet};

use chrono::NaiveDate;
use lianlian_core::Watch;
use serde::{Deserialize, Serialize};

use super::lines::to_line;
use super::origin::{Apart, Origin};
use super::records::{Record, Records, ScoreFiles};
use crate::games::GameKind;
use crate::say;
use crate::text::{Millis, Phrase};
use crate::work::{Data, Work};

/// Something to ask of the results.
pub(crate) trait Question: Data {
    type Answer: Data;

    fn answer(self, records: &Records) -> Self::Answer;
}

/// A question with the files that answer it. The finding also names the first unreadable file.
#[derive(Serialize, Deserialize)]
pub(crate) struct Consult<Q>(pub ScoreFiles, pub Q);

impl<Q: Question> Work for Consult<Q> {
    type Finding = (Q::Answer, Option<Phrase>);

    fn run(self, _: &Watch) -> Self::Finding {
        let records = Records::parse(self.0);
        (self.1.answer(&records), records.problems().first().cloned())
    }

    fn is_quick(&self) -> bool {
        self.0.is_small()
    }
}

/// The most stars won on each level of a pack.
#[derive(Serialize, Deserialize)]
pub(crate) struct Stars {
    pub pack: String,
}

impl Question for Stars {
    type Answer = HashMap<String, u8>;

    fn answer(self, records: &Records) -> Self::Answer {
        let mut stars = HashMap::new();
        for record in records.iter() {
            if let (Origin::Level { pack, id, .. }, Some(won)) = (&record.origin, record.stars)
                && *pack == self.pack
            {
                let best = stars.entry(id.clone()).or_default();
                *best = won.min(3).max(*best);
            }
        }
        stars
    }
}

/// The days in a row on which the daily puzzle was won. Today's may still be to come.
#[derive(Serialize, Deserialize)]
pub(crate) struct DailyStreak {
    pub game: GameKind,
    pub today: String,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Streak {
    pub days: usize,
    pub is_today_played: bool,
}

impl Question for DailyStreak {
    type Answer = Streak;

    fn answer(self, records: &Records) -> Streak {
        let (mut won, mut is_today_played) = (HashSet::<NaiveDate>::new(), false);
        for record in records.iter().filter(|record| record.game == self.game) {
            if let Origin::Daily { date } = &record.origin {
                won.extend(date.parse::<NaiveDate>().ok().filter(|_| record.won));
                is_today_played |= *date == self.today;
            }
        }
        let today = self.today.parse().unwrap_or_default();
        let days = std::iter::successors(Some(today), NaiveDate::pred_opt);
        let days = days.skip((!won.contains(&today)).into()).take_while(|day| won.contains(day));
        Streak { days: days.count(), is_today_played }
    }
}

/// What to say of the win of the game `id`: its streak, or its rank among its rivals.
#[derive(Serialize, Deserialize)]
pub(crate) struct Honours {
    pub id: String,
    pub today: String,
}

impl Question for Honours {
    type Answer = Option<Phrase>;

    fn answer(self, records: &Records) -> Option<Phrase> {
        let own = records.all.iter().rfind(|record| record.id == self.id)?;
        if let Origin::Daily { .. } = own.origin {
            let streak = DailyStreak { game: own.game, today: self.today }.answer(records);
            return Some(say!("daily.streak", days = streak.days));
        } else if own.assisted {
            return Some(say!("scores.ranked-apart"));
        }
        let table = table_key(own);
        let is_rival = |other: &&Record| {
            other.won && !other.assisted && other.rules == own.rules && table_key(other) == table
        };
        let merits: Vec<_> = records.iter().filter(is_rival).map(Record::merit).collect();
        let (rank, wins) =
            (merits.iter().filter(|&merit| *merit <= own.merit()).count(), merits.len());
        match own.apart() {
            Some(_) => Some(say!("scores.rank-apart", rank, wins)),
            None if rank == 1 => (wins > 1).then(|| say!("scores.new-best")),
            None => Some(say!("scores.rank", rank, wins)),
        }
    }
}

/// Results compare only within a table: equal rules, and equal boards where those are fixed.
fn table_key(record: &Record) -> impl Eq + std::hash::Hash + use<> {
    let source = match &record.origin {
        Origin::Dealt => "dealt".to_owned(),
        Origin::Daily { .. } => "daily".to_owned(),
        Origin::Level { pack, id, .. } => format!("level {pack:?} {id:?}"),
        Origin::Given { fingerprint, .. } => format!("board {fingerprint}"),
    };
    (source, record.apart(), to_line(&record.rules))
}

/// Every table, the most recently played first.
#[derive(Serialize, Deserialize)]
pub(crate) struct Tables {
    pub today: String,
}

/// The leaderboard and statistics of one set of rules.
#[derive(Serialize, Deserialize)]
pub(crate) struct Table {
    /// No other table has the same.
    pub title: Phrase,
    pub details: Vec<Phrase>,
    pub has_score: bool,
    /// The best first, and the assisted ones after the rest.
    pub wins: Vec<Win>,
    pub unassisted: usize,
    pub played: usize,
    /// Wins in a row, now and at best.
    pub streaks: [usize; 2],
    /// For a daily puzzle, the days in a row.
    pub days: Option<usize>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Win {
    pub name: String,
    pub score: u64,
    pub millis: Millis,
    pub date: String,
}

impl Question for Tables {
    type Answer = Vec<Table>;

    fn answer(self, records: &Records) -> Vec<Table> {
        let (mut places, mut groups) = (HashMap::new(), Vec::<Vec<&Record>>::new());
        for record in records.all.iter().rev() {
            let place = *places.entry(table_key(record)).or_insert(groups.len());
            groups.resize_with(groups.len().max(place + 1), Vec::new);
            groups[place].push(record);
        }
        let days = |game| DailyStreak { game, today: self.today.clone() }.answer(records).days;
        let mut tables: Vec<_> = groups.into_iter().map(|group| Table::new(group, days)).collect();
        tell_apart(&mut tables);
        tables
    }
}

impl Table {
    /// `records` has the newest first, and is not empty.
    fn new(mut records: Vec<&Record>, days: impl Fn(GameKind) -> usize) -> Self {
        let runs = || records.split(|record| !record.won).map(<[_]>::len);
        let streaks = [runs().next().unwrap_or(0), runs().max().unwrap_or(0)];
        let (latest, played) = (records[0], records.len());
        records.retain(|record| record.won);
        records.reverse();
        records.sort_by_key(|record| record.merit());

        let mut title = latest.origin.title(&latest.rules);
        let mut details = latest.rules.details(!matches!(latest.origin, Origin::Given { .. }));
        match &latest.origin {
            Origin::Given { fingerprint, .. } => {
                title = say!("scores.board", title, mark = format!("{fingerprint:08X}"))
            }
            Origin::Level { pack, id, .. } => details.insert(0, say!("scores.level", pack, id)),
            Origin::Dealt | Origin::Daily { .. } => {}
        }
        let win = |&&Record { ref name, score, millis, ref date, .. }: &&Record| Win {
            name: name.clone(),
            score,
            millis,
            date: date.clone(),
        };
        Self {
            title: Apart::label(latest.apart(), title),
            details,
            has_score: latest.game.has_score(),
            wins: records.iter().map(win).collect(),
            unassisted: records.partition_point(|record| !record.assisted),
            played,
            streaks,
            days: matches!(latest.origin, Origin::Daily { .. }).then(|| days(latest.game)),
        }
    }

    /// The best and the median of the unassisted wins: their scores, or else their times.
    pub(crate) fn best_and_median(&self) -> Option<[u64; 2]> {
        let measure = |index: usize| {
            if self.has_score { self.wins[index].score } else { self.wins[index].millis }
        };
        let last = self.unassisted.checked_sub(1)?;
        Some([measure(0), measure(last / 2).midpoint(measure(last.div_ceil(2)))])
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
                    title = say!("join.list", first = title, second = detail.clone());
                }
            }
            tables[own].title = title;
        }
    }
}
