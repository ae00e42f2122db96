//! What is stored and shared, each with a version of its own. docs/files.md describes them.

pub(crate) mod achievements;
pub(crate) mod backup;
pub(crate) mod entrant;
pub(crate) mod identity;
pub(crate) mod journal;
pub(crate) mod leaderboard;
pub(crate) mod lineage;
pub(crate) mod lines;
pub(crate) mod loader;
pub(crate) mod merge;
pub(crate) mod notes;
pub(crate) mod pointer_path;
pub(crate) mod progress_link;
pub(crate) mod records;
pub(crate) mod records_query;
pub(crate) mod review;
pub(crate) mod share;
pub(crate) mod summary;
pub(crate) mod trend;
