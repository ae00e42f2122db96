//! The config: its keys, its layers, and the keymap.

mod config;
mod keymap;
mod layers;
mod presets;
mod schema;

pub use self::config::Config;
pub(crate) use self::keymap::Keymap;
pub(crate) use self::presets::{Changes, maps};
pub(crate) use self::schema::{LONGEST_NAME, Setting, TABLES};
