//! The screens, one a file, and the ways from one to the next. None knows how it looks.

mod boards;
mod calendar;
mod chooser;
mod code;
mod countdown;
pub(crate) mod files;
mod form;
mod game;
mod help;
mod history;
pub(crate) mod launch;
pub(crate) mod levels;
mod lobby;
mod name;
mod parts;
mod pointer;
mod race_menu;
pub(crate) mod races;
mod ranking;
pub(crate) mod replay;
mod result;
pub(crate) mod rivals;
pub(crate) mod rooms;
mod scores;
mod screen;
mod shelves;
mod title;
mod values;

pub(crate) use self::code::with_code;
pub(crate) use self::form::toggle_sound;
pub(crate) use self::game::GameScreen;
pub(crate) use self::help::Help;
pub(crate) use self::parts::{answer_buttons, message, remark};
pub(crate) use self::screen::{Go, Handled, Input, Question, Screen, Waiting};
pub(crate) use self::title::Title;
