//! The screens of a race, and the ways into its room.

pub(super) mod battle;
mod countdown;
pub(super) mod lobby;
pub(super) mod news;
pub(super) mod open_code;
pub(super) mod race_menu;
pub(crate) mod races;
pub(crate) mod rivals;
pub(crate) mod rooms;
