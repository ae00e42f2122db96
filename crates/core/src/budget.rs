//! Bounds on searches, counted in work so that a result never depends on the machine's speed.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering::Relaxed};

/// How much work a dealer or solver may do.
#[derive(Clone, Debug)]
pub struct Budget {
    total: u64,
    spent: u64,
    watch: Option<Watch>,
}

impl Budget {
    /// Engines weigh their steps so that a unit takes about 10 ns on a desktop processor.
    const UNITS_PER_MILLI: u64 = 100_000;

    /// The work that a desktop processor does in about `millis` milliseconds.
    pub fn millis(millis: u32) -> Self {
        Self::units(u64::from(millis) * Self::UNITS_PER_MILLI)
    }

    /// Lets another thread follow and cancel the work through `watch`.
    pub fn watched(self, watch: &Watch) -> Self {
        Self { watch: Some(watch.clone()), ..self }
    }

    /// So many units of work.
    pub(crate) fn units(total: u64) -> Self {
        Self { total, spent: 0, watch: None }
    }

    /// The work done so far.
    pub(crate) fn spent(&self) -> u64 {
        self.spent
    }

    /// Counts work, and says whether more may be done.
    pub(crate) fn spend(&mut self, units: u64) -> bool {
        let before = self.spent;
        self.spent += units;
        // Looking at the watch about once a millisecond keeps it out of the hot loops.
        if before >> 17 != self.spent >> 17
            && let Some(Watch(shared)) = &self.watch
        {
            shared.percent.store((self.spent * 100 / self.total.max(1)).min(100) as u8, Relaxed);
            if shared.cancelled.load(Relaxed) {
                self.total = 0;
            }
        }
        self.spent < self.total
    }
}

/// A view of running work, shared between threads.
#[derive(Clone, Debug, Default)]
pub struct Watch(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    cancelled: AtomicBool,
    percent: AtomicU8,
}

impl Watch {
    /// Makes the work end soon, as if its budget had run out.
    pub fn cancel(&self) {
        self.0.cancelled.store(true, Relaxed);
    }

    /// How much of the budget is spent, from 0 to 100.
    pub fn percent(&self) -> u8 {
        self.0.percent.load(Relaxed)
    }
}
