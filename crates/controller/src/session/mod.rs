//! What outlives any screen: the settings in force, the stored games, and the game in play.

mod clock;
mod connection;
mod context;
mod dress;
mod game_log;
mod lap;
mod library;
mod play;
mod preferences;
mod result;
mod state;
mod tracer;
mod visit;

pub(crate) use self::context::Context;
pub(crate) use self::dress::Dress;
pub(crate) use self::game_log::GameLog;
pub(crate) use self::lap::Lap;
pub(crate) use self::library::Library;
pub(crate) use self::play::Play;
pub(crate) use self::preferences::Preferences;
pub(crate) use self::state::{Dealer, Session};
pub(crate) use self::tracer::Spot;
pub(crate) use self::visit::{Phase, Visit};
