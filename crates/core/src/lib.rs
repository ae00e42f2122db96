//! The model of Lianlian: boards, rules, dealers and solvers.
//!
//! Nothing here reads a clock, a file or the system's randomness. A [`Seed`] fixes every random
//! choice and a [`Budget`] bounds every search, so each result is the same on every machine.

mod budget;
mod grid;
mod json;
pub mod link;
pub mod mines;
mod seed;
mod sheet;
#[doc(hidden)]
pub mod sort;
pub mod text;

pub use budget::{Budget, Watch};
pub use grid::{Cell, Grid, Size};
pub use seed::Seed;
pub use sheet::TextError;
