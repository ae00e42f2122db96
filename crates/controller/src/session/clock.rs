//! A game's own clock.

use std::time::Duration;

use crate::text::Millis;

/// Runs only between [`run`](Self::run)`(true)` and `run(false)`. `now` is the program's uptime.
#[derive(Clone, Copy)]
pub(crate) struct Clock {
    banked: Millis,
    since: Option<Duration>,
}

impl Clock {
    pub(crate) fn stopped_at(banked: Millis) -> Self {
        Self { banked, since: None }
    }

    pub(crate) fn read(self, now: Duration) -> Millis {
        self.banked + self.since.map_or(0, |since| now.saturating_sub(since).as_millis() as Millis)
    }

    pub(crate) fn is_running(self) -> bool {
        self.since.is_some()
    }

    pub(crate) fn run(&mut self, running: bool, now: Duration) {
        if running != self.is_running() {
            *self = Self { banked: self.read(now), since: running.then_some(now) };
        }
    }

    /// The uptime at which the clock will read `at`, if it is running.
    pub(crate) fn when(self, at: Millis) -> Option<Duration> {
        Some(self.since? + Duration::from_millis(at.saturating_sub(self.banked)))
    }
}
