//! The games. Each has a folder, which is written against `seam` and named in `list`.
//!
//! The rest of the program meets them only as the enums of `list`, and never asks which it has.

mod boards;
pub(crate) mod link;
mod list;
pub(crate) mod mines;
mod options;
mod parts;
mod progress;
mod running;
pub(crate) mod seam;

pub use self::list::GameKind;
pub(crate) use self::list::{Initial, Move, Options, Order, Request, Rules};
pub(crate) use self::progress::{Outcome, Progress};

#[cfg(test)]
#[path = "../../tests/lights/mod.rs"]
mod lights;
