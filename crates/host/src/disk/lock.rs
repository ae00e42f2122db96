//! Keeping a game's file from other writers, but not from readers.
//!
//! The system holds the lock, so it ends with the process however that ends. A file that another
//! program holds gives [`ErrorKind::WouldBlock`].

use std::fs::{File, OpenOptions};
use std::io::{self, ErrorKind};
use std::path::Path;

/// Opens `path` and locks it. `release_old` drops any handle that holds the lock now, as late
/// as possible.
#[cfg(not(windows))]
pub(super) fn open(
    options: &mut OpenOptions,
    path: &Path,
    release_old: impl FnOnce(),
) -> io::Result<File> {
    let file = options.open(path)?;
    release_old();
    match file.try_lock() {
        Err(std::fs::TryLockError::WouldBlock) => Err(ErrorKind::WouldBlock.into()),
        // Some network folders have no locks. Saving without one beats not saving.
        _ => Ok(file),
    }
}

/// A lock on Windows would keep out the history and the export of another program too.
#[cfg(windows)]
pub(super) fn open(
    options: &mut OpenOptions,
    path: &Path,
    release_old: impl FnOnce(),
) -> io::Result<File> {
    use std::os::windows::fs::OpenOptionsExt;
    const SHARE_READ_AND_RENAME: u32 = 0b101;
    const SHARING_VIOLATION: i32 = 32;
    release_old();
    options.share_mode(SHARE_READ_AND_RENAME).open(path).map_err(|error| {
        match error.raw_os_error() {
            Some(SHARING_VIOLATION) => ErrorKind::WouldBlock.into(),
            _ => error,
        }
    })
}
