//! The commented default config, embedded so that a binary runs from anywhere.
//!
//! This crate serves Lianlian's other crates, and has no API of its own.
#![doc(hidden)]

/// The text of `config.toml`.
pub const TEXT: &str = include_str!("config.toml");
