//! What the systems share.

use std::time::Duration;

use macroquad::math::Vec2;

/// The screen on which the window will open.
#[derive(Clone, Copy)]
pub(crate) struct Monitor {
    /// In pixels.
    pub(crate) size: Vec2,
    /// Pixels for each point.
    pub(crate) scale: f32,
}

/// How long to sleep where input cannot end the sleep.
pub(super) fn nap(timeout: Option<Duration>) {
    let longest = Duration::from_millis(12);
    std::thread::sleep(timeout.map_or(longest, |timeout| timeout.min(longest)));
}
