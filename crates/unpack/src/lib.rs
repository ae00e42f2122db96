//! Unpacks the page's download while it arrives. `cargo xtask web` packs it.
//!
//! A pack is a WebAssembly module, [`split`] into streams and compressed with [`lzma`]. That is a
//! third smaller than gzip, the best that every browser can unpack by itself.
// This crate itself travels unpacked, so the page's build has no allocator and no panic messages.
#![cfg_attr(target_arch = "wasm32", no_std)]

mod join;
pub mod lzma;
mod operands;
#[cfg(target_arch = "wasm32")]
mod page;
#[cfg(not(target_arch = "wasm32"))]
mod split;
mod walk;

pub use join::{join, joined_length};
#[cfg(not(target_arch = "wasm32"))]
pub use split::{push_number, split};
