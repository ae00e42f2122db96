//! The words that the controller and a frontend share. Nothing here knows a game or a screen.

mod action;
mod battle_item;
pub mod budgets;
mod cue;
mod device;
mod icon;
mod key;
mod look;
mod look_override;
mod memory;
mod moment;
mod network;
mod report;
mod store;
mod target;
mod theme;
mod upright;
pub mod view;

pub use self::action::Action;
pub use self::battle_item::BattleItem;
pub use self::cue::Cue;
pub use self::device::{Device, Storage};
pub use self::key::Key;
pub use self::look::{Look, Scenery, TileSet};
pub(crate) use self::look_override::LookOverride;
pub(crate) use self::memory::Memory;
pub use self::moment::Moment;
pub use self::network::{Listener, NetCommand, NetEvent, Network};
pub(crate) use self::report::Facts;
pub use self::report::{Report, State};
pub use self::store::{GAME_LIMIT, GameFile, Shelf, Store};
pub use self::target::{MouseButton, Target};
pub use self::theme::{Rgb, Theme};
