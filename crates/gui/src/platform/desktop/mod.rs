//! Linux, Windows and macOS.

mod clipboard;
mod dropped;
mod frame;
mod inputs;
mod launch;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(not(target_os = "linux"))]
mod portable;
mod typesetter;
mod window;
#[cfg(windows)]
mod windows;

use std::process::ExitCode;
use std::time::Duration;
pub(crate) use std::time::Instant;

pub(crate) use lianlian_host::Host;
use macroquad::math::Vec2;

#[cfg(all(target_os = "linux", feature = "sound"))]
pub(crate) use self::linux::hush_sound_library;
#[cfg(target_os = "linux")]
use self::linux::{NativeInput, Sleeper, accept_drops};
#[cfg(all(not(target_os = "linux"), feature = "sound"))]
pub(crate) use self::portable::hush_sound_library;
#[cfg(not(target_os = "linux"))]
use self::portable::{NativeInput, Sleeper, accept_drops};
pub(crate) use self::typesetter::{Glyph, Typesetter};

/// What miniquad reports for one notch of the wheel to the right, and one down.
const WHEEL_STEP: Vec2 = if cfg!(windows) {
    Vec2::new(120.0, -120.0)
} else if cfg!(target_os = "macos") {
    Vec2::splat(-30.0)
} else {
    Vec2::NEG_ONE
};

/// On X11, miniquad hides the window for a moment when it enters or leaves full screen.
pub(crate) const FULLSCREEN_DROPS_FOCUS: bool = cfg!(target_os = "linux");

pub(crate) fn main() -> ExitCode {
    #[cfg(windows)]
    if let Some(status) = windows::find_a_place_for_errors() {
        return status;
    }
    lianlian_host::run_window(launch::open)
}

/// How long to sleep where input cannot end the sleep.
fn nap(timeout: Option<Duration>) {
    let longest = Duration::from_millis(12);
    std::thread::sleep(timeout.map_or(longest, |timeout| timeout.min(longest)));
}
