//! A job on its way to a worker, and its answer on the way back.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Mutex, PoisonError, Weak};

use lianlian_core::Watch;

use super::requests::{Finding, Request};

/// Where an answer goes. It holds `Some(None)` for a job that failed.
pub(super) type Mailbox = Mutex<Option<Option<Finding>>>;

/// A search or a deal to run off the frame. Send its answer back as [`Event::Answer`].
///
/// A job that the game has moved on from ends early, and its answer is ignored.
///
/// [`Event::Answer`]: crate::Event::Answer
pub struct Job {
    pub(super) request: Request,
    pub(super) watch: Watch,
    pub(super) mailbox: Weak<Mailbox>,
    pub(super) is_ahead: bool,
}

impl Job {
    /// Whether it only prepares for later. A frontend that waits for its jobs before it answers needs
    /// this one only while the controller [`is_waiting`](crate::Controller::is_waiting).
    pub fn is_ahead(&self) -> bool {
        self.is_ahead
    }

    /// Does the work, on whichever thread calls it. Work that panics is answered as a failure.
    pub fn run(self) -> Answer {
        let is_wanted = self.mailbox.strong_count() > 0;
        let work = AssertUnwindSafe(|| self.request.run(&self.watch));
        Answer {
            finding: is_wanted.then(|| catch_unwind(work).ok().map(Box::new)).flatten(),
            mailbox: self.mailbox,
        }
    }

    /// The request as text, for [`run_text`](Self::run_text) in another instance of this very build.
    pub fn into_text(self) -> (String, Receipt) {
        (serde_json::to_string(&self.request).unwrap_or_default(), Receipt(self.mailbox))
    }

    /// Does the work that `request` describes, and gives the text for [`Receipt::answer`].
    pub fn run_text(request: &str) -> String {
        // All JSON is read from bytes: `from_str` would put a second copy of each reader in the page.
        let found = serde_json::from_slice(request.as_bytes())
            .map(|request: Request| request.run(&Watch::default()));
        found.and_then(|finding| serde_json::to_string(&finding)).unwrap_or_default()
    }
}

/// Stands for a job that has gone elsewhere as text.
pub struct Receipt(Weak<Mailbox>);

impl Receipt {
    /// Whether the game still waits for the answer. If not, the worker may be stopped.
    pub fn is_wanted(&self) -> bool {
        self.0.strong_count() > 0
    }

    /// The answer that `finding` holds. Any other text, such as none, means that the job failed.
    pub fn answer(self, finding: &str) -> Answer {
        Answer { finding: serde_json::from_slice(finding.as_bytes()).ok(), mailbox: self.0 }
    }
}

/// What a [`Job`] found.
pub struct Answer {
    finding: Option<Box<Finding>>,
    mailbox: Weak<Mailbox>,
}

impl Answer {
    pub(crate) fn deliver(self) {
        if let Some(mailbox) = self.mailbox.upgrade() {
            *mailbox.lock().unwrap_or_else(PoisonError::into_inner) =
                Some(self.finding.map(|finding| *finding));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::super::queue::Jobs;
    use crate::games::Request;

    #[test]
    fn work_that_panics_is_answered_as_a_failure() {
        // No Lianliankan board is this wide, so the solver's setting up gives way.
        let question = r#"{"Verdict":{"depth":0,"solution":[],"played":[],"traces":false}}"#;
        let request = format!(
            r#"{{"Link":{{"About":{{"squares":[{:?}],"shift":"none","border":true,"question":{question}}}}}}}"#,
            [1; 99]
        );
        let mut jobs = Jobs::default();
        let mut pending =
            jobs.start(serde_json::from_str::<Request>(&request).unwrap(), Duration::ZERO);
        assert!(pending.take().is_none());
        jobs.waiting.pop().unwrap().run().deliver();
        assert!(
            pending.take().unwrap().is_err_and(|problem| problem.to_string().contains("failed"))
        );
    }
}
