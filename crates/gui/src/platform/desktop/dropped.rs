//! The file that has been dropped on the window. Of several, it is the first.

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use macroquad::input::get_dropped_files;

static DROPPED: Mutex<Option<PathBuf>> = Mutex::new(None);

/// For the systems on which we take drops ourselves, as miniquad does it badly there.
#[cfg(any(target_os = "linux", windows))]
pub(crate) fn put(path: PathBuf) {
    *DROPPED.lock().unwrap_or_else(PoisonError::into_inner) = Some(path);
}

pub(crate) fn take() -> Option<PathBuf> {
    let own = DROPPED.lock().unwrap_or_else(PoisonError::into_inner).take();
    own.or_else(|| get_dropped_files().into_iter().find_map(|file| file.path))
}
