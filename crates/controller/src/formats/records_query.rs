//! Asking something of the results. That is a job, since there may be a hundred thousand of them.

use lianlian_core::Watch;
use serde::{Deserialize, Serialize};

use super::records::{Records, ScoreFiles};
use crate::text::Phrase;
use crate::work::{Data, Work};

/// Something to ask of the results.
pub(crate) trait Query: Data {
    type Answer: Data;

    fn answer(self, records: &Records) -> Self::Answer;
}

/// A query with the files that answer it. The finding also names the first unreadable file.
#[derive(Serialize, Deserialize)]
pub(crate) struct RecordsQuery<Q>(pub ScoreFiles, pub Q);

impl<Q: Query> Work for RecordsQuery<Q> {
    type Finding = (Q::Answer, Option<Phrase>);

    fn run(self, _: &Watch) -> Self::Finding {
        let records = Records::parse(self.0);
        (self.1.answer(&records), records.problems().first().cloned())
    }

    fn is_quick(&self) -> bool {
        self.0.is_small()
    }
}
