//! The solver, which sees only open numbers and the mine total.
//!
//! [`Notes`] settle what one or two numbers prove. A [`Survey`] splits what is left into independent
//! parts, and draws a diagram of the arrangements that fit each. A [`Census`] weighs those by the
//! mine total, which gives exact odds. Proofs and guesses are built on these three.
//!
//! A whole proof is found by the `prover`, cut down as an `outline`, and given its counts by `argue`.
//! A hard step is made one that a player can follow by `suppose` and `groups`.

mod argue;
mod census;
mod count;
mod deeper;
mod diagram;
mod endgame;
mod estimate;
mod fewest;
mod groups;
mod guess;
mod inference;
mod lattice;
mod naming;
mod notes;
mod outline;
mod parts;
mod prover;
mod suppose;
mod survey;
mod tally;
mod toss;
mod witness;

pub(super) use census::Census;
pub(super) use deeper::Stuck;
pub(super) use estimate::estimate;
pub(super) use guess::{best_guess, safest};
pub(super) use lattice::Lattice;
pub(super) use naming::other_pairs_help;
use notes::Fact;
pub(super) use notes::{Notes, State};
pub(super) use prover::{Goal, find_proof, search_proof};
pub(super) use survey::Survey;
pub(super) use witness::any_layout;
