//! What a game's folder is written against. Nothing here knows any game.

mod allowed;
mod bits;
mod game;
mod offer;
mod play;
mod review;
mod setting;
mod speed_stats;

pub(crate) use self::allowed::{Allowance, Allowed, UNLIMITED, is_theme_file};
pub(crate) use self::bits::{BitReader, BitWriter, bits_for};
pub(crate) use self::game::{
    BoardSource, BotMove, Configure, Deal, Drawing, Explaining, Game, Help, HelpBlock, Interpret,
    Moves, Race, Share, Show, StartContext, Status, Think,
};
pub(crate) use self::offer::{Offer, Stat};
pub(crate) use self::play::{Act, Effect, Intent, Next, Note, Reply, Standing, Wait};
pub(crate) use self::review::{Export, Imported, Landmark, Review, Reviewed};
pub(crate) use self::setting::{
    Chosen, Mode, Preset, Setting, Unit, allowance, detail, from_value, on_off, setting, size,
    time_limit, to_value,
};
pub(crate) use self::speed_stats::SpeedStats;
