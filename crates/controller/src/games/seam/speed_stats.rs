//! What speed players rank a result by, beside its time.

use lianlian_core::mines::replay::{Clicks, Figures};
use serde::{Deserialize, Serialize};

use crate::text::Millis;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SpeedStats {
    pub bbbv: usize,
    pub bbbv_solved: usize,
    pub clicks: usize,
    /// Whether no flag was put on a mine.
    pub no_flags: bool,
}

impl SpeedStats {
    /// For the core's ratios of 3BV. A result keeps only the sum of its clicks.
    pub(crate) fn figures(self, millis: Millis) -> Figures {
        let clicks = Clicks::new(self.clicks, 0, 0);
        Figures::new(millis, self.bbbv, self.bbbv_solved, clicks, Clicks::default())
    }
}
