//! A limit on how often something happens, which allows a burst.

use std::time::Duration;

use tokio::time::Instant;

#[derive(Clone, Copy)]
pub(crate) struct Rate {
    pub each_second: u32,
    pub burst: u32,
}

/// When all that has happened would have been done, had it kept to the rate.
pub(crate) struct Debt(Instant);

impl Debt {
    pub(crate) fn none(now: Instant) -> Self {
        Self(now)
    }

    pub(crate) fn is_paid(&self, now: Instant) -> bool {
        self.0 <= now
    }

    /// How long until it may happen again.
    pub(crate) fn wait(&self, rate: Rate, now: Instant) -> Duration {
        self.0.saturating_duration_since(now + rate.period() * (rate.burst - 1))
    }

    pub(crate) fn add(&mut self, rate: Rate, now: Instant) {
        self.0 = self.0.max(now) + rate.period();
    }
}

impl Rate {
    fn period(self) -> Duration {
        Duration::from_secs(1) / self.each_second
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_passes_and_then_the_rate_holds() {
        let (rate, now) = (Rate { each_second: 2, burst: 3 }, Instant::now());
        let mut debt = Debt::none(now);
        for _ in 0..3 {
            assert_eq!(debt.wait(rate, now), Duration::ZERO);
            debt.add(rate, now);
        }
        assert_eq!(debt.wait(rate, now), Duration::from_millis(500));
        assert!(!debt.is_paid(now + Duration::from_millis(1499)));
        assert!(debt.is_paid(now + Duration::from_millis(1500)));
    }
}
