//! Minesweeper: its rules, a dealer whose boards need no guess, and a solver that explains itself.
//!
//! Following the advice wins every such board:
//!
//! ```
//! use lianlian_core::mines::{Advice, Field, Outcome, Recipe, advise, deal};
//! use lianlian_core::{Budget, Cell, Seed, Size};
//!
//! let (size, first) = (Size::new(9, 9).unwrap(), Cell::new(4, 4));
//! let layout = deal(&Recipe::new(size, 10), first, Seed::new("tea"), &mut Budget::millis(4000))?;
//! let mut field = Field::new(size, 10, true);
//! field.lay(layout)?;
//! field.open(first).unwrap();
//! while field.outcome() == Outcome::Playing {
//!     match advise(&field.position(), &mut Budget::millis(1000))? {
//!         Advice::Safe(deduction) => field.open(deduction.cell).unwrap(),
//!         Advice::Guess { .. } => unreachable!("the deal needs no guess"),
//!     };
//! }
//! assert_eq!(field.outcome(), Outcome::Won);
//! # Ok::<(), lianlian_core::mines::Error>(())
//! ```

mod advice;
mod bbbv;
mod board_file;
mod dealer;
mod draft;
mod drill;
mod error;
mod field;
mod grade;
mod layout;
mod logic;
mod mbf;
mod moves;
mod odds;
mod pass;
mod pattern;
mod position;
mod proof;
mod puzzle;
mod recipe;
pub mod replay;
mod review;
mod safety;
mod seen;
mod solver;
mod step;
mod tatham;

pub use advice::{Advice, Deduction, Reason, advise};
pub use board_file::BoardFile;
pub use dealer::{deal, deal_graded};
pub use drill::{Drill, Topic, drill};
pub use error::Error;
pub use field::Field;
pub use grade::{grade, is_guess_free};
pub use layout::Layout;
pub use logic::Logic;
pub use moves::{Change, Outcome, Refusal};
pub use odds::{Odds, odds};
pub use pattern::Pattern;
pub use position::Position;
pub use proof::{Proof, prove, prove_cell, prove_cells};
pub use puzzle::{Effort, Puzzle, puzzle, puzzle_from, puzzle_measures};
pub use recipe::{FirstClick, Recipe};
pub use review::{Finding, MoveKind, Remark, Review, TimedMove, review};
pub use safety::{Safety, safety};
pub use seen::{Mark, Seen};
pub use step::{Argument, Case, Clue, Miscount, Step};
