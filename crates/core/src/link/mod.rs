//! Lianliankan: remove pairs of like tiles that a path of at most two turns can join.
//!
//! ```
//! use lianlian_core::link::{self, Recipe, Shift, Verdict};
//! use lianlian_core::{Budget, Seed, Size};
//!
//! let mut recipe = Recipe::new(Size::new(8, 6).unwrap(), 12);
//! recipe.rules.shift = Shift::Down;
//! let mut board = link::deal(&recipe, Seed::new("lantern"))?.board;
//!
//! let Verdict::Winnable(solution) = link::solve(&board, &mut Budget::millis(100)) else {
//!     panic!("every deal can be cleared");
//! };
//! for pair in solution {
//!     assert!(board.remove(pair).unwrap().path.turns() <= 2);
//! }
//! assert_eq!(board.tiles(), 0);
//! # Ok::<(), link::Error>(())
//! ```

// Three layers, each built on those before:
// - the rule on bits: `spot`, `lines`, `lanes`, `link_table`;
// - a board for players (`board`, `overlay`, `path`, `refusal`, `file`, `special_headers`), and a
//   quicker one for machines (`position`, `obstacles`, `moves`, `tile_set`);
// - the dealers (`deal`, `arrange`, `decorate`, `spread`, `recipe`) and the solver (`solve`,
//   `search`, `plan`, `dead_ends`, `deadlock`), whose `choices` come from `move_sets` (with
//   `footprint` and `bit_set`) or from `move_lists` (with `bans`).
// The ladder of puzzles, in `puzzle`, builds on all three.
mod arrange;
mod bans;
mod bit_set;
mod board;
mod choices;
mod dead_ends;
mod deadlock;
mod deal;
mod decorate;
mod error;
mod file;
mod footprint;
mod lanes;
mod lines;
mod link_table;
mod move_lists;
mod move_sets;
mod moves;
mod obstacles;
mod overlay;
mod path;
mod plan;
mod position;
mod puzzle;
mod recipe;
mod refusal;
mod rules;
mod search;
mod solve;
mod special;
mod special_headers;
mod spot;
mod spread;
mod square;
mod tile_set;

pub use board::{Board, Pair, Removal, Slide};
pub use deal::{Deal, deal, shuffle};
pub use error::Error;
pub use file::BoardFile;
pub use overlay::SpecialChanges;
pub use path::{Path, Point};
pub use puzzle::{Feature, Loss, Puzzle, puzzle, puzzle_from, why_lost};
pub use recipe::{Difficulty, Recipe};
pub use refusal::Refusal;
pub use rules::{Rules, Shift};
pub use solve::{Verdict, solve, solve_after};
pub use special::{Hindrance, Special, SpecialCell, SpecialCounts};
pub use square::{Kind, Square};

/// The most cells along a side of a board.
pub const MAX_SIDE: usize = 60;
