//! Work that is too long for a frame.

use lianlian_core::Watch;

use crate::game::{Finding, Work};

/// A search or a deal to run off the frame. Send its answer back as [`Event::Answer`].
///
/// A job that the game has moved on from ends early, and its answer is ignored.
///
/// [`Event::Answer`]: crate::Event::Answer
pub struct Job {
    ticket: u64,
    watch: Watch,
    work: Work,
}

impl Job {
    /// Does the work, on whichever thread calls it.
    pub fn run(self) -> Answer {
        Answer { ticket: self.ticket, finding: (self.work)(&self.watch) }
    }
}

/// What a [`Job`] found.
pub struct Answer {
    ticket: u64,
    finding: Finding,
}

/// The jobs that the frontend has yet to take.
#[derive(Default)]
pub(crate) struct Jobs {
    pub waiting: Vec<Job>,
    issued: u64,
}

impl Jobs {
    pub(crate) fn start(&mut self, work: Work) -> Pending {
        self.issued += 1;
        let pending = Pending { ticket: self.issued, watch: Watch::default() };
        self.waiting.push(Job { ticket: self.issued, watch: pending.watch.clone(), work });
        pending
    }
}

/// A job whose answer is wanted. Dropping this cancels the job.
pub(crate) struct Pending {
    ticket: u64,
    watch: Watch,
}

impl Pending {
    pub(crate) fn accept(&self, answer: Answer) -> Option<Finding> {
        (answer.ticket == self.ticket).then_some(answer.finding)
    }

    pub(crate) fn percent(&self) -> u8 {
        self.watch.percent()
    }
}

impl Drop for Pending {
    fn drop(&mut self) {
        self.watch.cancel();
    }
}
