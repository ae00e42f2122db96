//! The way in: what a frontend sends, and how that reaches the screen on top.

mod dispatch;
mod event;
mod line;
mod repeat;
mod setup;
mod stack;

pub use self::dispatch::Controller;
pub use self::event::Event;
pub use self::setup::{Setup, Start};
