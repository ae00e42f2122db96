//! What the chores share with the window's tests.

pub mod cargo;
pub mod xvfb;
