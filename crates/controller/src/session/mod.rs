//! What outlives any screen: the settings in force, the stored games, and the game in play.

mod clock;
mod connection;
mod context;
mod game_job;
mod game_log;
mod library;
mod packs;
mod play;
mod preferences;
mod race_sync;
mod result;
mod room_client;
mod state;
mod tracer;

pub(crate) use self::context::Context;
pub(crate) use self::game_job::GameJob;
pub(crate) use self::game_log::GameLog;
pub(crate) use self::library::Library;
pub(crate) use self::play::Play;
pub(crate) use self::preferences::Preferences;
pub(crate) use self::race_sync::RaceSync;
pub(crate) use self::room_client::{Phase, RoomClient};
pub(crate) use self::state::{Detour, NewGames, Session};
pub(crate) use self::tracer::Spot;
