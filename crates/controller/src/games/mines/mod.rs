//! All of Minesweeper that is not the model's. `state` holds a game, and `rules` its data.

mod configure;
mod deal;
mod help;
mod hint;
mod input;
mod jobs;
mod moves;
mod race;
mod rules;
mod share;
mod show;
mod state;
mod think;

pub(crate) use self::rules::Initial;
pub(crate) use self::state::Mines;
