//! Running the jobs that a game asks for, one at a time.

use super::context::Context;
use crate::games::seam::{Next, Reply};
use crate::games::{Move, Progress, Request};
use crate::jobs::Pending;
use crate::text::Millis;

#[derive(Default)]
pub(crate) struct GameJob {
    pub running: Option<Pending<Request>>,
    /// After a job has failed, the game asks for no more until the player acts.
    pub is_stalled: bool,
}

impl GameJob {
    /// The game's reply to the finding of its job, if that has come.
    pub(crate) fn collect(&mut self, progress: &mut Progress) -> Option<Reply<Move>> {
        let learn = |finding| progress.game.learn(finding).unwrap_or_default();
        let reply = Pending::collect(&mut self.running)?.map_or_else(Reply::refuse, learn);
        self.is_stalled = reply.refused;
        Some(reply)
    }

    /// What the game does next by itself. If that is to start a job, the reply is empty.
    pub(crate) fn advance(
        &mut self,
        progress: &mut Progress,
        at: Millis,
        cx: &mut Context,
    ) -> Option<Reply<Move>> {
        if self.running.is_some() || self.is_stalled {
            return None;
        }
        Some(match progress.game.advance(at, &cx.preferences.config().games)? {
            Next::Reply(reply) => reply,
            Next::Work(request) => {
                self.running = Some(cx.start(request));
                Reply::default()
            }
        })
    }
}
