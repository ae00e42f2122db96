//! The time, which is always an argument.

use std::time::Duration;

use chrono::{DateTime, NaiveDate, NaiveDateTime};

/// When something happens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moment {
    pub(crate) uptime: Duration,
    pub(crate) wall_millis: i64,
}

impl Moment {
    /// `uptime` is a steady clock, which times games. `wall` dates them: it is the local date and
    /// time as seconds since the start of 1970.
    pub fn new(uptime: Duration, wall: i64) -> Self {
        Self::from_millis(uptime, wall.saturating_mul(1000))
    }

    /// The same with the date in milliseconds, which orders games from several devices more finely.
    pub fn from_millis(uptime: Duration, wall_millis: i64) -> Self {
        Self { uptime, wall_millis }
    }

    pub(crate) fn wall_seconds(self) -> i64 {
        self.wall_millis.div_euclid(1000)
    }

    pub(crate) fn date_time(self) -> NaiveDateTime {
        DateTime::from_timestamp_millis(self.wall_millis).unwrap_or_default().naive_utc()
    }

    pub(crate) fn today(self) -> NaiveDate {
        self.date_time().date()
    }

    /// The uptime at which today ends.
    pub(crate) fn midnight(self) -> Duration {
        const DAY: i64 = 86_400_000;
        self.uptime + Duration::from_millis((DAY - self.wall_millis.rem_euclid(DAY)) as u64)
    }

    /// The date and time as files store it.
    pub(crate) fn stamp(self) -> String {
        self.date_time().format("%Y-%m-%d %H:%M").to_string()
    }
}
