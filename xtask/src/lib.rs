//! What the chores share with the window's tests.

pub mod xvfb;
