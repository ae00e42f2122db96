//! Unpacks the page's download while it arrives. `cargo xtask web` packs it.
//!
//! A pack is a WebAssembly module, split into [`streams`] and compressed with LZMA. That is 30%
//! smaller than gzip, the best that every browser can unpack by itself.

#[cfg(target_arch = "wasm32")]
mod page;
pub mod streams;
