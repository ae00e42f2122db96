//! A race is journals side by side. A room seats the players, and its referee plays each journal
//! through the rules and gives the places. The same room runs on a server and, against computers,
//! in the player's own program.

mod debt;
mod link;
mod prizes;
pub(crate) mod protocol;
mod referee;
mod room;
mod round;
mod seats;
mod source;
mod temper;

pub use self::link::is_room_code;
pub(crate) use self::link::{RaceLink, digest};
pub use self::room::{ConnectionId, Outgoing, Room};
pub(crate) use self::round::MOST_CELLS;
pub(crate) use self::source::Source;
