//! What a job is made of: a request and its finding, both plain data.

use lianlian_core::Watch;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// What can go to another thread, into a file, or as text to a Web Worker.
pub(crate) trait Data: Serialize + DeserializeOwned + Send + 'static {}

impl<T: Serialize + DeserializeOwned + Send + 'static> Data for T {}

/// A request for work that may be too long for a frame. It holds all that the work needs.
pub(crate) trait Work: Data {
    type Finding: Data;

    fn run(self, watch: &Watch) -> Self::Finding;

    /// Whether this request is so small that it is answered on the spot, with no job.
    fn is_quick(&self) -> bool {
        false
    }
}
