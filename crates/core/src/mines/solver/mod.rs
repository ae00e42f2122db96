//! The solver, which sees only open numbers and the mine total.
//!
//! [`Notes`] settle what one or two numbers prove. A [`Survey`] splits what is left into independent
//! parts, and draws a diagram of the arrangements that fit each. A [`Census`] weighs those by the
//! mine total, which gives exact odds. Explanations and guesses are built on these three.

mod census;
mod count;
mod diagram;
mod endgame;
mod estimate;
mod explain;
mod guess;
mod lattice;
mod notes;
mod parts;
mod step;
mod survey;
mod tally;
mod toss;

pub(super) use census::Census;
pub(super) use estimate::estimate;
pub(super) use explain::Explainer;
pub(super) use guess::{best_guess, safest};
pub(super) use lattice::Lattice;
pub(super) use notes::{Notes, State};
pub(super) use survey::Survey;
