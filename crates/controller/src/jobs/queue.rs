//! Starting jobs, and waiting for their findings.

use std::marker::PhantomData;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use lianlian_core::Watch;

use super::job::{Job, Mailbox};
use super::requests::Requested;
use crate::say;
use crate::text::Phrase;

/// A wait that is longer than this is shown to the player.
pub(crate) const PATIENCE: Duration = Duration::from_millis(150);

/// The jobs that the frontend has yet to take.
#[derive(Default)]
pub(crate) struct Jobs {
    pub waiting: Vec<Job>,
}

impl Jobs {
    pub(crate) fn start<W: Requested>(&mut self, work: W, now: Duration) -> Pending<W> {
        self.add(work, now, false)
    }

    /// For work that nobody waits for yet.
    pub(crate) fn start_ahead<W: Requested>(&mut self, work: W, now: Duration) -> Pending<W> {
        self.add(work, now, true)
    }

    fn add<W: Requested>(&mut self, work: W, now: Duration, is_ahead: bool) -> Pending<W> {
        let (mailbox, watch, is_quick) =
            (Arc::new(Mutex::new(None)), Watch::default(), work.is_quick());
        let job = Job {
            request: work.request(),
            watch: watch.clone(),
            mailbox: Arc::downgrade(&mailbox),
            is_ahead,
        };
        if is_quick {
            job.run().deliver()
        } else {
            self.waiting.push(job)
        }
        Pending { mailbox, watch, since: now, work: PhantomData }
    }
}

/// A job whose finding is wanted. Dropping this cancels the job.
pub(crate) struct Pending<W> {
    mailbox: Arc<Mailbox>,
    watch: Watch,
    /// The uptime at which it began.
    pub since: Duration,
    work: PhantomData<W>,
}

impl<W: Requested> Pending<W> {
    /// The finding, once it has come.
    pub(crate) fn take(&mut self) -> Option<Result<W::Finding, Phrase>> {
        let finding = self.mailbox.lock().unwrap_or_else(PoisonError::into_inner).take()?;
        Some(finding.and_then(W::found).ok_or(say!("error.job-failed")))
    }

    /// The same, from a place that is left empty once the finding has come.
    pub(crate) fn collect(place: &mut Option<Self>) -> Option<Result<W::Finding, Phrase>> {
        place.as_mut()?.take().inspect(|_| *place = None)
    }

    /// How much of its budget is spent.
    pub(crate) fn percent(&self) -> u8 {
        self.watch.percent()
    }
}

impl<W> Drop for Pending<W> {
    fn drop(&mut self) {
        self.watch.cancel();
    }
}
