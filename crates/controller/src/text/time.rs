//! Times and dates, as players read them.

use chrono::{Datelike, NaiveDate};

use super::phrase::Phrase;
use crate::say;

/// Time on a game's own clock.
pub(crate) type Millis = u64;

/// A time as `m:ss`, or `h:mm:ss` from an hour.
pub(crate) fn clock_face(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// A time as `m:ss.cc`, for results.
pub(crate) fn stopwatch_face(millis: Millis) -> String {
    format!("{}.{:02}", clock_face(millis / 1000), millis % 1000 / 10)
}

fn month(date: NaiveDate) -> Phrase {
    Phrase::named("month", &date.month().to_string())
}

pub(crate) fn day_and_month(date: NaiveDate) -> Phrase {
    say!("date.day", day = date.day(), month = month(date))
}

pub(crate) fn month_and_year(date: NaiveDate) -> Phrase {
    say!("date.month", month = month(date), year = date.year().to_string())
}
