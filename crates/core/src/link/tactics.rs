//! How a search shares its work between looking for a win and proving a loss.

#[derive(Clone, Copy)]
pub(super) struct Tactics {
    /// How many dead ends it takes to start over for the first time.
    pub first_run: u64,
    /// Each later run is longer than that by the dead ends so far, divided by this.
    pub run_divisor: u64,
    /// Whether the best line stays in the running after a restart. One that reaches a rare tile is
    /// hard to find again, and so deserves many tries.
    pub keeps_best_line: bool,
    /// The most moves that a restart leaves out of its line.
    pub most_left_out: usize,
}

impl Tactics {
    /// Which board a seed deals depends on these, so they must never change.
    pub(super) const DEALER: Self =
        Self { first_run: 30, run_divisor: 16, keeps_best_line: false, most_left_out: 3 };

    /// Tuned on hard 16x9 positions under `left`, `right` and `inward`.
    pub(super) const VERDICT: Self =
        Self { first_run: 30, run_divisor: 128, keeps_best_line: true, most_left_out: 5 };
}
