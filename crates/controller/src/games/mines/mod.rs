//! All of Minesweeper that is not the model's. `state` holds a game, and `rules` its data.

mod argument;
mod blunder;
mod clicks;
mod configure;
mod deal;
mod drill;
mod figures;
mod help;
mod hint;
mod input;
mod jobs;
mod lesson;
mod levels;
mod moves;
mod race;
mod review;
mod rules;
mod share;
mod show;
mod speed;
mod state;
mod think;

pub(crate) use self::rules::Initial;
pub(crate) use self::state::Mines;
