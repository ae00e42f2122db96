//! The arcade run: a stage for each shift, all in one journal.
//!
//! The journal holds each stage whole, with its rules, so these numbers can change freely.

use lianlian_core::link::Shift;

use super::rules::{Initial, Order, Rules, STAGES};
use super::score::left;
use super::state::Link;
use crate::games::seam::{Allowance, Deal, Moves, Run, Standing, StartContext, Status};
use crate::text::Millis;

/// Each stage's width, height, kinds and seconds. The shifts come in their own order.
const BOARDS: [[u32; 4]; STAGES] = [
    [10, 6, 14, 170],
    [10, 6, 15, 165],
    [10, 7, 17, 190],
    [12, 7, 20, 235],
    [12, 7, 21, 230],
    [12, 8, 23, 265],
    [12, 8, 24, 260],
    [14, 8, 26, 305],
    [14, 8, 28, 305],
    [14, 9, 30, 345],
    [14, 9, 31, 340],
    [16, 9, 34, 395],
    [16, 9, 36, 395],
];

/// The hints and shuffles that clearing `stage` earns.
pub(super) fn reward(stage: usize) -> (u32, u32) {
    (1, stage.is_multiple_of(2).into())
}

fn rules(stage: usize, hints: Allowance, shuffles: Allowance) -> Rules {
    let ([width, height, kinds, time_limit], shift) = (BOARDS[stage - 1], Shift::ALL[stage - 1]);
    Rules { width, height, kinds, time_limit, shift, hints, shuffles, ..Rules::default() }
}

impl Link {
    /// The stage that is to come, once this one is cleared.
    fn next_stage(&self) -> Option<usize> {
        self.stage.filter(|_| self.standing() == Standing::Cleared).map(|stage| stage + 1)
    }

    pub(super) fn next_rules(&self) -> Option<Rules> {
        let (stage, (hints, shuffles)) = (self.next_stage()?, reward(self.stage?));
        let carried =
            |allowed, used, earned| left(allowed, used).map(|left| left.saturating_add(earned));
        Some(rules(
            stage,
            carried(self.rules().hints, self.score.hints, hints),
            carried(self.rules().shuffles, self.score.shuffles, shuffles),
        ))
    }

    /// Undo cannot go back past this.
    pub(super) fn enter_stage(&mut self, start: &Initial, at: Millis) -> Option<()> {
        let (stage, score) = (self.next_stage()?, self.score.carried(at));
        let context = StartContext { seed: &self.seed, is_run: true, ..StartContext::default() };
        *self = Self { stage: Some(stage), score, ..Self::begin(start, context).ok()? };
        Some(())
    }
}

impl Run for Link {
    fn first_stage() -> Order {
        Self::order(rules(1, Some(3), Some(3)))
    }

    fn stage(&self) -> Option<usize> {
        self.stage
    }
}
