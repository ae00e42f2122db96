//! Linux, Windows and macOS.

mod common;
pub(crate) mod dropped;
#[cfg(target_os = "linux")]
pub(crate) mod linux;
#[cfg(target_os = "macos")]
pub(crate) mod macos;
#[cfg(not(target_os = "linux"))]
mod portable;
mod typesetter;
#[cfg(windows)]
pub(crate) mod windows;

pub(crate) use lianlian_host::Host;

pub(crate) use self::common::Monitor;
#[cfg(all(target_os = "linux", feature = "sound"))]
pub(crate) use self::linux::hush_sound_library;
#[cfg(target_os = "linux")]
pub(crate) use self::linux::{NativeInput, Sleeper, accept_drops};
#[cfg(not(target_os = "linux"))]
pub(crate) use self::portable::*;
pub(crate) use self::typesetter::{Glyph, Typesetter};
