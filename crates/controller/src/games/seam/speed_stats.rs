//! What speed players rank a result by, beside its time.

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
    pub(crate) fn speed(self, millis: Millis) -> Option<f64> {
        (millis > 0).then(|| self.bbbv_solved as f64 * 1000.0 / millis as f64)
    }

    pub(crate) fn ioe(self) -> Option<f64> {
        (self.clicks > 0).then(|| self.bbbv_solved as f64 / self.clicks as f64)
    }
}
