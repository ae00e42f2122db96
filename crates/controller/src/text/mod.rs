//! Words for the player, and text that comes from outside.

mod breaks;
mod cells;
mod language;
mod phrase;
mod time;
pub(crate) mod toml_file;
mod untrusted;

pub use self::breaks::unbreakable_pieces;
pub(crate) use self::cells::named;
pub use self::language::Language;
pub(crate) use self::language::Localized;
pub use self::phrase::Phrase;
pub(crate) use self::phrase::{Reader, suggest};
pub(crate) use self::time::{Millis, clock_face, day_and_month, month_and_year, stopwatch_face};
pub use self::untrusted::printable_json;
pub(crate) use self::untrusted::{is_unsafe, narrow};
