//! All of Lianliankan that is not the model's. `state` holds a game, and `rules` its data.

mod arcade;
mod battle;
mod blame;
mod configure;
mod deal;
mod faces;
mod help;
mod input;
mod jobs;
mod journey;
mod known;
mod levels;
mod maps;
mod moves;
mod player_model;
mod puzzle;
mod race;
mod remark;
mod review;
mod rules;
mod score;
mod share;
mod show;
mod specials;
mod state;
mod think;
mod trap;

pub use self::player_model::PlayerModel;
pub(crate) use self::rules::Initial;
pub(crate) use self::state::Link;
