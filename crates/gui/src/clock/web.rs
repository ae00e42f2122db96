//! The browser's clocks.
#![allow(unsafe_code, reason = "the page is called by name")]

use std::ops::Sub;
use std::time::Duration;

use lianlian_controller::Moment;

#[link(wasm_import_module = "lianlian")]
unsafe extern "C" {
    /// Each gives milliseconds: since the page began, since 1970, and that the time zone is ahead.
    safe fn uptime() -> f64;
    safe fn date() -> f64;
    safe fn zone() -> f64;
}

/// As much of `std::time::Instant` as the game uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Instant(Duration);

impl Instant {
    pub(crate) const START: Self = Self(Duration::ZERO);

    pub(crate) fn now() -> Self {
        Self(Duration::from_micros((uptime() * 1000.0) as u64))
    }

    pub(crate) fn elapsed(self) -> Duration {
        Self::now() - self
    }
}

impl Sub for Instant {
    type Output = Duration;

    fn sub(self, earlier: Self) -> Duration {
        self.0.saturating_sub(earlier.0)
    }
}

pub(crate) fn moment() -> Moment {
    Moment::from_millis(Instant::START.elapsed(), (date() + zone()) as i64)
}

pub(crate) fn millis_since_1970() -> u64 {
    date() as u64
}
