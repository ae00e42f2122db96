//! What Lianlian's two binaries need from the operating system: the command line that they share,
//! config and game files, the clock, threads for the solvers, and the sockets of a race.
//!
//! This crate serves those binaries, and has no API of its own. Another frontend builds on
//! `lianlian-controller`.
#![doc(hidden)]

pub mod cli;
mod disk;
mod failure;
pub mod files;
mod host;
mod network;
mod settings;
mod window_memory;

pub use cli::run_window;
pub use disk::Disk;
pub use failure::{Failure, print, warn};
pub use host::Host;
pub use window_memory::WindowMemory;
