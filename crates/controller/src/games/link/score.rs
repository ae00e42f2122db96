//! Points, combos, and the time that pairs win back.

use super::rules::{Rules, Scoring};
use crate::games::seam::Allowance;
use crate::text::Millis;

#[derive(Clone, Default)]
pub(super) struct Score {
    /// What pairs have earned, less what aids have cost.
    points: i64,
    /// Whether `points` can fall below the 0 that is shown, as in journals before version 3.
    can_owe: bool,
    pairs: u64,
    /// The pairs in quick succession, and when the last was made.
    streak: Option<(u32, Millis)>,
    pub longest_streak: u32,
    /// Whether there is no countdown after all.
    pub is_calm: bool,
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
    pub(super) fn new(version: u32) -> Self {
        Self { can_owe: version < 3, ..Self::default() }
    }

    /// The score that the next stage of a run begins with `at`.
    pub(super) fn carried(&self, at: Millis) -> Self {
        let Self { can_owe, longest_streak, .. } = *self;
        Self { points: self.total() as i64, can_owe, longest_streak, began: at, ..Self::default() }
    }

    /// Takes `points` off the score, or as many as it has. Gives how many that was.
    pub(super) fn charge(&mut self, points: u64) -> u64 {
        let taken = if self.can_owe { points } else { points.min(self.points as u64) };
        self.points = self.points.saturating_sub_unsigned(taken);
        taken
    }

    /// Counts a new pair, and gives its points and its streak.
    pub(super) fn link(&mut self, scoring: &Scoring, at: Millis) -> (u64, u32) {
        let streak = self.streak(scoring, at) + 1;
        let points = u64::from(scoring.pair_points) * u64::from(scoring.combo(streak));
        self.give(points);
        (self.streak, self.longest_streak) = (Some((streak, at)), self.longest_streak.max(streak));
        (points, streak)
    }

    /// Counts a pair that is redone. It earns what its undo took, and starts no combo.
    pub(super) fn give(&mut self, points: u64) {
        self.points = self.points.saturating_add_unsigned(points);
        self.pairs += 1;
    }

    pub(super) fn take_back(&mut self, points: u64) -> u64 {
        self.pairs -= 1;
        self.charge(points)
    }

    /// Gives a streak that is alive `at` so many `millis` more.
    pub(super) fn prolong_streak(&mut self, scoring: &Scoring, millis: Millis, at: Millis) {
        if self.streak(scoring, at) > 0 {
            self.streak.iter_mut().for_each(|(_, last)| *last += millis);
        }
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
        Some(((end - at) as f32 / millis(scoring.combo_window) as f32).min(1.0))
    }

    pub(super) fn streak_ends(&self, scoring: &Scoring) -> Option<Millis> {
        self.streak.map(|(_, last)| last.saturating_add(millis(scoring.combo_window)))
    }

    /// When the clock runs out, if the last `undone` pairs are taken back.
    pub(super) fn time_allowed(&self, rules: &Rules, undone: u64) -> Option<Millis> {
        let won_back = millis(rules.scoring.time_per_pair).saturating_mul(self.pairs - undone);
        let limit = self.began + u64::from(rules.time_limit) * 1000;
        (rules.time_limit > 0 && !self.is_calm).then(|| won_back.saturating_add(limit))
    }

    pub(super) fn award_time(&mut self, rules: &Rules, at: Millis) {
        let seconds =
            self.time_allowed(rules, 0).map_or(0, |allowed| allowed.saturating_sub(at) / 1000);
        self.time_bonus = seconds.saturating_mul(rules.scoring.time_bonus.into());
    }

    pub(super) fn total(&self) -> u64 {
        self.points.saturating_add_unsigned(self.time_bonus).max(0) as u64
    }
}
