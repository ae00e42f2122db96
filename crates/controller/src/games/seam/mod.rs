//! What a game's folder is written against. Nothing here knows any game.

mod allowed;
mod battle;
mod bits;
mod game;
mod offer;
mod parts;
mod play;
mod puzzle;
mod review;
mod setting;
mod speed_stats;

pub use self::review::Exported;
pub(crate) use self::{
    allowed::*, battle::*, bits::*, game::*, offer::*, parts::*, play::*, puzzle::*, review::*,
    setting::*, speed_stats::*,
};
