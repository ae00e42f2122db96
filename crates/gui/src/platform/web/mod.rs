//! A browser's storage, workers, socket and letters. The other half is the JavaScript in `web/`.
#![allow(unsafe_code, reason = "the page is called by name")]

mod bridge;
mod host;
mod settings;
mod storage;
mod store;
mod typesetter;

pub(crate) use self::bridge::Call;
pub(crate) use self::host::{Host, Surroundings};
pub(crate) use self::typesetter::{Glyph, Typesetter};
