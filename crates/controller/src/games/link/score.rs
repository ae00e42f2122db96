//! Points, combos, and the time that pairs win back.

use super::rules::{Rules, Scoring};
use crate::games::seam::Allowance;
use crate::text::Millis;

#[derive(Clone, Default)]
pub(super) struct Score {
    earned: u64,
    pairs: u64,
    /// The pairs in quick succession, and when the last was made.
    streak: Option<(u32, Millis)>,
    pub longest_streak: u32,
    /// When the countdown began.
    pub began: Millis,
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

impl Scoring {
    /// What a pair's points are multiplied by.
    pub(super) fn combo(&self, streak: u32) -> u32 {
        streak.min(self.combo_cap).max(1)
    }
}

impl Score {
    /// The score that the next stage of a run begins with `at`.
    pub(super) fn carried(&self, scoring: &Scoring, at: Millis) -> Self {
        let (earned, longest_streak) = (self.total(scoring), self.longest_streak);
        Self { earned, longest_streak, began: at, ..Self::default() }
    }

    /// Counts a new pair, and gives its points and its streak.
    pub(super) fn link(&mut self, scoring: &Scoring, at: Millis) -> (u64, u32) {
        let streak = self.streak(scoring, at) + 1;
        let points = u64::from(scoring.pair_points) * u64::from(scoring.combo(streak));
        self.give(points);
        (self.streak, self.longest_streak) = (Some((streak, at)), self.longest_streak.max(streak));
        (points, streak)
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
        self.streak = None;
    }

    /// The streak that is still alive `at`, or 0.
    pub(super) fn streak(&self, scoring: &Scoring, at: Millis) -> u32 {
        self.streak.filter(|_| self.streak_left(scoring, at).is_some()).map_or(0, |streak| streak.0)
    }

    /// The share of its time that the streak has left `at`, while it is alive.
    pub(super) fn streak_left(&self, scoring: &Scoring, at: Millis) -> Option<f32> {
        let end = self.streak_ends(scoring).filter(|&end| at < end)?;
        Some((end - at) as f32 / millis(scoring.combo_window) as f32)
    }

    pub(super) fn streak_ends(&self, scoring: &Scoring) -> Option<Millis> {
        self.streak.map(|(_, last)| last.saturating_add(millis(scoring.combo_window)))
    }

    /// When the clock runs out, if the last `undone` pairs are taken back.
    pub(super) fn time_allowed(&self, rules: &Rules, undone: u64) -> Option<Millis> {
        let won_back = millis(rules.scoring.time_per_pair).saturating_mul(self.pairs - undone);
        let limit = self.began + u64::from(rules.time_limit) * 1000;
        (rules.time_limit > 0).then(|| won_back.saturating_add(limit))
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
