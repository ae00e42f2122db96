//! Points, combos, and the time that pairs win back.

use super::rules::{Rules, Scoring};
use crate::games::seam::Allowance;
use crate::text::Millis;

#[derive(Clone, Default)]
pub(super) struct Score {
    earned: u64,
    pairs: u64,
    /// The combo, and when its last pair was made.
    combo: Option<(u32, Millis)>,
    /// The points for time left, once the board is cleared.
    pub time_bonus: u64,
    /// Hints and shuffles that were paid for. Undo does not give them back.
    pub hints: u32,
    pub shuffles: u32,
}

fn millis(seconds: f64) -> Millis {
    (seconds * 1000.0).round() as Millis
}

pub(super) fn left(allowance: Allowance, used: u32) -> Allowance {
    allowance.map(|allowed| allowed.saturating_sub(used))
}

impl Score {
    /// Counts a new pair, and gives its points and its combo.
    pub(super) fn link(&mut self, scoring: &Scoring, at: Millis) -> (u64, u32) {
        let combo = (self.combo(scoring, at) + 1).min(scoring.combo_cap).max(1);
        let points = u64::from(scoring.pair_points) * u64::from(combo);
        self.give(points);
        self.combo = Some((combo, at));
        (points, combo)
    }

    /// Counts a pair that is redone. It earns what it first did, and starts no combo.
    pub(super) fn give(&mut self, points: u64) {
        self.earned += points;
        self.pairs += 1;
    }

    pub(super) fn take_back(&mut self, points: u64) {
        self.earned -= points;
        self.pairs -= 1;
    }

    pub(super) fn end_combo(&mut self) {
        self.combo = None;
    }

    /// The combo that is still alive `at`, or 0.
    pub(super) fn combo(&self, scoring: &Scoring, at: Millis) -> u32 {
        self.combo
            .filter(|_| self.combo_ends(scoring).is_some_and(|end| at < end))
            .map_or(0, |(combo, _)| combo)
    }

    pub(super) fn combo_ends(&self, scoring: &Scoring) -> Option<Millis> {
        self.combo.map(|(_, last)| last.saturating_add(millis(scoring.combo_window)))
    }

    /// When the clock runs out, if the last `undone` pairs are taken back.
    pub(super) fn time_allowed(&self, rules: &Rules, undone: u64) -> Option<Millis> {
        let won_back = millis(rules.scoring.time_per_pair).saturating_mul(self.pairs - undone);
        (rules.time_limit > 0).then(|| won_back.saturating_add(u64::from(rules.time_limit) * 1000))
    }

    pub(super) fn award_time(&mut self, rules: &Rules, at: Millis) {
        let seconds =
            self.time_allowed(rules, 0).map_or(0, |allowed| allowed.saturating_sub(at) / 1000);
        self.time_bonus = seconds.saturating_mul(rules.scoring.time_bonus.into());
    }

    pub(super) fn total(&self, scoring: &Scoring) -> u64 {
        let cost = |count: u32, each: u32| u64::from(count) * u64::from(each);
        (self.earned.saturating_add(self.time_bonus))
            .saturating_sub(cost(self.hints, scoring.hint_cost))
            .saturating_sub(cost(self.shuffles, scoring.shuffle_cost))
    }
}
