//! A race is journals side by side. The referee plays each through the rules, and gives the places.

mod referee;
mod source;

pub(crate) use self::referee::Referee;
pub(crate) use self::source::Source;
