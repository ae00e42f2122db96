//! Which game a file is, and when it was played. Neither depends on where the file has been.
//!
//! A game is its first line and its moves. Copies of it share a name, the *stem*, until their moves
//! differ. One then keeps its name, and the other is named after the [`Revision`] at which it forked.

use crate::sort::Sort as _;
use std::cmp::Reverse;
use std::fmt;

use chrono::NaiveDateTime;
use serde::{Deserialize, Serialize};

use super::lines::{is_torn, lines};

const FORK: &str = "-fork";

/// A point in a game: how many moves lead there, and a checksum of those and of the first line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct Revision(pub u32, pub u32);

impl Revision {
    pub(crate) fn of_header(line: &[u8]) -> Self {
        Self(0, crc32fast::hash(line.trim_ascii()))
    }

    /// The revision after a journal's `line`, or `None` if that is no move: the clock, a look at
    /// the board, a rival's entry, or a write that was cut short.
    pub(crate) fn after(self, line: &[u8]) -> Option<Self> {
        #[derive(Deserialize)]
        struct Head<'a> {
            #[serde(rename = "do")]
            verb: &'a str,
            by: Option<usize>,
        }
        let is_move = serde_json::from_slice(line).map_or(!is_torn(line), |Head { verb, by }| {
            by.is_none() && !matches!(verb, "wait" | "seen" | "calm")
        });
        let mut checksum = crc32fast::Hasher::new_with_initial(self.1);
        checksum.update(is_move.then(|| line.trim_ascii())?);
        Some(Self(self.0 + 1, checksum.finalize()))
    }

    /// All that a game's file passes through, each at the index of its number of moves.
    pub(crate) fn all_in(file: &[u8]) -> Vec<Self> {
        let mut lines = lines(file).map(|(_, line)| line);
        let mut all = vec![Self::of_header(lines.next().unwrap_or_default())];
        lines.for_each(|line| all.extend(all[all.len() - 1].after(line)));
        all
    }
}

/// The name of a game's file, taken apart. Of two names for one game, the greater holds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct GameName<'a> {
    pub stem: &'a str,
    pub fork: Option<Revision>,
}

impl<'a> GameName<'a> {
    pub(crate) fn parse(name: &'a str) -> Self {
        let forked = || {
            let (stem, fork) = name.rsplit_once(FORK)?;
            let (moves, checksum) = fork.split_once('-')?;
            let fork = Revision(moves.parse().ok()?, u32::from_str_radix(checksum, 16).ok()?);
            Some(Self { stem, fork: Some(fork) })
        };
        forked().unwrap_or(Self { stem: name, fork: None })
    }
}

impl fmt::Display for GameName<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.fork {
            Some(Revision(moves, sum)) => write!(formatter, "{}{FORK}{moves}-{sum:08x}", self.stem),
            None => formatter.write_str(self.stem),
        }
    }
}

/// When something was played, as the local time in milliseconds since 1970. Each is later than all
/// that the store held before it, even if the clock has gone back.
pub(crate) type Timestamp = i64;

/// How the name of a game begins.
pub(crate) const NAME_TIME: &str = "%Y%m%d-%H%M%S";

fn parse_time(text: &str, format: &str) -> Option<Timestamp> {
    Some(NaiveDateTime::parse_and_remainder(text, format).ok()?.0.and_utc().timestamp_millis())
}

/// The time of a `date` field.
pub(crate) fn time_of_date(date: &str) -> Option<Timestamp> {
    parse_time(date, "%Y-%m-%d %H:%M")
}

/// When the game `name` began.
pub(crate) fn time_of_name(name: &str) -> Option<Timestamp> {
    parse_time(name, NAME_TIME)
}

/// What follows `key` in a line of JSON. Thousands of files are searched so, and parsing is slow.
fn value_of<'a>(key: &str, line: &'a [u8]) -> Option<&'a str> {
    Some(str::from_utf8(line).ok()?.split_once(key)?.1)
}

/// The `played` field of a line.
pub(crate) fn played_in(line: &[u8]) -> Option<Timestamp> {
    value_of(r#""played":"#, line)?.split([',', '}']).next()?.trim().parse().ok()
}

fn date_in(line: &[u8]) -> Option<Timestamp> {
    time_of_date(value_of(r#""date":""#, line)?)
}

/// When a game was last played. Before version 3, a game only says when it began.
pub(crate) fn last_played(name: &str, file: &[u8]) -> Option<Timestamp> {
    let played = file.rsplit(|&byte| byte == b'\n').find_map(played_in);
    played.or_else(|| time_of_name(name)).or_else(|| date_in(lines(file).next()?.1))
}

/// When the newest result of a score file was played.
pub(crate) fn last_result(file: &[u8]) -> Option<Timestamp> {
    lines(file).filter_map(|(_, line)| played_in(line).or_else(|| date_in(line))).max()
}

/// The games `names`, the most recently played first.
pub(crate) fn newest_first(mut names: Vec<String>, read: impl Fn(&str) -> Vec<u8>) -> Vec<String> {
    names.order_by_key(|name| Reverse((last_played(name, &read(name)), name.clone())));
    names
}
