//! All of Minesweeper that is not the model's. `state` holds a game, and `rules` its data.

mod argument;
mod book;
mod clicks;
mod configure;
mod deal;
mod drill;
mod examination;
mod explain;
mod figures;
mod help;
mod hint;
mod input;
mod jobs;
mod lesson;
mod levels;
mod moves;
mod page;
mod puzzle;
mod race;
mod review;
mod rules;
mod share;
mod show;
mod speed;
mod state;
mod think;

pub use self::explain::{ExplainedStep, explain};
pub(crate) use self::rules::Initial;
pub(crate) use self::state::Mines;
