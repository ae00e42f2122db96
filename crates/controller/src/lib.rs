//! Everything about Lianlian that is the same in every frontend: screens and menus, scoring and
//! the clock, the journal behind undo, saving and replay, the config, the keymap and the wording.
//!
//! A frontend sends each [`Event`] to the [`Controller`] with the time, and draws its
//! [`View`](view::View). Nothing here reads a clock or a file, or starts a thread.
//!
//! ```
//! use lianlian_controller::{Config, Controller, Event, Moment, Setup, Start, State};
//!
//! let mut config = Config::default();
//! config.set("link.width", "2")?;
//! config.set("link.height", "1")?;
//! let now = Moment::default();
//! let mut game = Controller::new(Setup::new(config, "any seed"), Start::Link, now)?;
//!
//! game.handle(Event::Line("1 1 1 2".into()), now);
//! assert_eq!(game.report().unwrap().state, State::Won);
//! assert!(game.view().message.unwrap().headline.is_some());
//! # Ok::<(), lianlian_controller::Phrase>(())
//! ```

// Each module builds only on those above it. docs/architecture.md has the map.
mod orientation;
mod work;

mod text;

mod api;

mod games;

mod settings;

mod pack;

mod modes;

mod formats;

mod race;

mod jobs;

mod session;

mod screens;

mod controller;

use lianlian_core::sort;

pub use api::{
    Action, Cue, GameFile, Key, Look, Moment, MouseButton, Report, Rgb, Scenery, Shelf, State,
    Storage, Store, Target, Theme, TileSet, view,
};
pub use api::{BattleItem, Device, GAME_LIMIT, Listener, NetCommand, NetEvent, Network};
pub use controller::{Controller, Event, Setup, Start};
pub use formats::records::{Record, Records};
pub use games::GameKind;
pub use jobs::Receipt;
pub use jobs::{Answer, Job};
pub use pack::Pack;
pub use settings::Config;
pub use text::unbreakable_pieces;
pub use text::{Language, Phrase};

/// What Lianlian's command line and server are made of. No frontend needs it, and it may change.
pub mod internal {
    pub use crate::api::budgets;
    pub use crate::formats::backup::{Backup, Import};
    pub use crate::formats::review::Recording;
    pub use crate::formats::summary::Summary;
    pub use crate::games::link::PlayerModel;
    pub use crate::games::mines::{ExplainedStep, explain};
    pub use crate::games::seam::Exported;
    pub use crate::pack::LAST_LEVEL;
    pub use crate::race::protocol::Reason;
    pub use crate::race::{ConnectionId, Outgoing, Room, is_room_code};
    pub use crate::text::printable_json;
}
