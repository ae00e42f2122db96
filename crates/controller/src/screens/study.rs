//! A position of a replay, copied so that it can be asked for proofs and odds.

use crate::games::seam::{Intent, Next};
use crate::games::{Progress, Request};
use crate::jobs::Pending;
use crate::session::Context;

/// What the game proposes is never carried out, so the position stays as it is.
pub(super) struct Study {
    pub progress: Progress,
    /// How many steps of the replay led here.
    pub step: usize,
    job: Option<Pending<Request>>,
    has_failed: bool,
}

impl Study {
    pub(super) fn new(progress: &Progress, step: usize) -> Self {
        let mut progress = progress.clone();
        progress.game.stop_waiting();
        Self { progress, step, job: None, has_failed: false }
    }

    pub(super) fn ask(&mut self, intent: Intent, cx: &Context) {
        self.progress.game.interpret(intent, self.progress.at, &cx.preferences.config().games);
        self.has_failed = false;
    }

    /// Takes in the solver's answer, and asks it whatever comes next.
    pub(super) fn think(&mut self, cx: &mut Context) {
        let Self { progress: Progress { game, at, .. }, job, has_failed, .. } = self;
        if let Some(found) = Pending::collect(job) {
            *has_failed = found.map_or(true, |finding| game.learn(finding).refused);
        }
        // A reply ends the wait for it, so at most one comes before the next job.
        for _ in 0..2 {
            if job.is_none()
                && !*has_failed
                && let Some(Next::Work(request)) = game.advance(*at, &cx.preferences.config().games)
            {
                *job = Some(cx.start(request));
            }
        }
    }
}
