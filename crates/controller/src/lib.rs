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

mod action;
mod app;
#[doc(hidden)]
pub mod budgets;
mod config;
mod controller;
mod cue;
mod event;
mod game;
mod job;
mod journal;
mod key;
mod line;
mod look;
mod opening;
mod pack;
mod play;
mod pointer;
mod records;
mod report;
mod rules;
mod screens;
mod setup;
mod share;
mod store;
mod theme;
mod toml_file;
pub mod view;
mod words;

pub use action::Action;
pub use config::Config;
pub use controller::Controller;
pub use cue::Cue;
pub use event::{Event, Moment, MouseButton, Target};
pub use job::{Answer, Job};
pub use key::Key;
pub use look::{Look, TileSet};
pub use pack::Pack;
pub use records::{Record, Records};
pub use report::{Report, State};
pub use rules::GameKind;
pub use setup::{Setup, Start};
pub use store::{GameFile, Shelf, Store};
pub use theme::{Rgb, Theme};
pub use words::{Language, Phrase};
