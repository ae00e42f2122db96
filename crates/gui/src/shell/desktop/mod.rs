//! The window on Linux, Windows and macOS.

mod clipboard;
mod frame;
mod inputs;
mod launch;
mod window;

use std::process::ExitCode;

pub(crate) fn main() -> ExitCode {
    #[cfg(windows)]
    if let Some(status) = crate::platform::windows::find_a_place_for_errors() {
        return status;
    }
    lianlian_host::run_window(launch::open)
}
