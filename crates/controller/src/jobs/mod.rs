//! Work that is too long for a frame.

mod job;
mod queue;
mod requests;

pub use self::job::{Answer, Job, Receipt};
pub(crate) use self::queue::{Jobs, PATIENCE, Pending};
pub(crate) use self::requests::{DealBoard, Requested, Yield};
