//! The window on Linux, Windows and macOS.

mod clipboard;
mod inputs;
mod launch;
mod window;
mod window_state;

use std::process::ExitCode;

pub(crate) fn main() -> ExitCode {
    #[cfg(windows)]
    if let Some(status) = crate::platform::windows::find_a_place_for_errors() {
        return status;
    }
    lianlian_host::run_window(launch::open)
}
