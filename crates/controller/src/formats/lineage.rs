//! A game's revision and its ends, kept up line by line as it is played or loaded.

use super::identity::{Revision, Timestamp, played_in};
use crate::games::{Outcome, Progress};

#[derive(Clone)]
pub(crate) struct Lineage {
    revision: Revision,
    /// The oldest first. Undo can lead on from one to another.
    pub ends: Vec<End>,
}

/// A point at which a game was over.
#[derive(Clone, Copy)]
pub(crate) struct End {
    pub revision: Revision,
    pub played: Option<Timestamp>,
    pub outcome: Outcome,
}

impl Lineage {
    pub(crate) fn new(header: &[u8], progress: &Progress) -> Self {
        let mut lineage = Self { revision: Revision::of_header(header), ends: Vec::new() };
        lineage.note_end(header, progress);
        lineage
    }

    /// Takes in the `line` that has led to `progress`.
    pub(crate) fn follow(&mut self, line: &[u8], progress: &Progress) {
        if let Some(revision) = self.revision.after(line) {
            self.revision = revision;
            self.note_end(line, progress);
        }
    }

    fn note_end(&mut self, line: &[u8], progress: &Progress) {
        let end = |outcome| End { revision: self.revision, played: played_in(line), outcome };
        self.ends.extend(progress.outcome().map(end));
    }
}
