//! The sockets around Lianlian's rooms, and the site. The rooms themselves, with all rules of a
//! race, are in `lianlian-controller`. See docs/server.md.
//!
//! This crate serves Lianlian's binaries, and has no API of its own.
#![doc(hidden)]

mod addresses;
mod limits;
mod rooms;
mod serve;
mod site;
mod socket;

pub use addresses::{Addresses, bind};
pub use serve::{Options, serve};
pub use site::Site;
