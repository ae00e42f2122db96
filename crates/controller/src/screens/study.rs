//! A position of a replay, copied so that it can be asked for proofs and odds.

use lianlian_core::Cell;

use crate::games::Progress;
use crate::games::seam::Intent;
use crate::session::{Context, GameJob};

/// What the game proposes is never carried out, so the position stays as it is.
pub(super) struct Study {
    pub progress: Progress,
    /// How many steps of the replay led here.
    pub step: usize,
    job: GameJob,
}

impl Study {
    pub(super) fn new(progress: &Progress, step: usize, next_move: Option<Cell>) -> Self {
        let mut progress = progress.clone();
        progress.game.stop_waiting();
        next_move.into_iter().for_each(|cell| progress.game.study(cell));
        Self { progress, step, job: GameJob::default() }
    }

    pub(super) fn ask(&mut self, intent: Intent, cx: &Context) {
        self.progress.game.interpret(intent, self.progress.at, &cx.preferences.config().games);
        self.job.is_stalled = false;
    }

    /// Takes in the solver's answer, and asks it whatever comes next.
    pub(super) fn think(&mut self, cx: &mut Context) {
        self.job.collect(&mut self.progress);
        // A reply ends the wait for it, so at most one comes before the next job.
        let at = self.progress.at;
        for _ in 0..2 {
            self.job.advance(&mut self.progress, at, cx);
        }
    }
}
