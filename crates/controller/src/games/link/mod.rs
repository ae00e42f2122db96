//! All of Lianliankan that is not the model's. `state` holds a game, and `rules` its data.

mod arcade;
mod blame;
mod configure;
mod deal;
mod faces;
mod help;
mod input;
mod jobs;
mod known;
mod levels;
mod moves;
mod race;
mod remark;
mod review;
mod rules;
mod score;
mod share;
mod show;
mod state;
mod think;

pub(crate) use self::rules::Initial;
pub(crate) use self::state::Link;
