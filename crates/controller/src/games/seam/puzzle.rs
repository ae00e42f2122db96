//! Which puzzle a game is. Its rules say so, and thereby its journal and its share code.

use chrono::{Datelike, NaiveDate};
use lianlian_core::Seed;
use serde::{Deserialize, Serialize};

use super::bits::{BitReader, BitWriter};
use super::offer::Offer;
use crate::api::Action;
use crate::api::view::Icon;
use crate::say;
use crate::text::{Phrase, day_and_month};

/// The levels that the puzzles of the day are as hard as, from Monday on. None introduces anything.
const WEEK: [u32; 7] = [9, 15, 30, 45, 60, 80, 100];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum PuzzleId {
    /// Of the ladder, from 1.
    Number(u32),
    Day(NaiveDate),
}

impl PuzzleId {
    /// Its place on the ladder, or the place that it is as hard as.
    pub(crate) fn level(self) -> u32 {
        match self {
            Self::Number(number) => number,
            Self::Day(date) => WEEK[date.weekday().num_days_from_monday() as usize],
        }
    }

    /// Deals it with a game's two dealers: that of its ladder, and that of any seed.
    pub(crate) fn deal<T>(self, ladder: fn(u32) -> T, seeded: fn(u32, Seed) -> T) -> T {
        match self {
            Self::Number(number) => ladder(number),
            Self::Day(date) => seeded(self.level(), Seed::new(&format!("puzzle of {date}"))),
        }
    }

    /// `game` is the game's name in the catalogues.
    pub(crate) fn title(self, game: &str) -> Phrase {
        match self {
            Self::Number(number) => Phrase::named("puzzle-numbered", game).with("number", number),
            Self::Day(date) => {
                Phrase::named("puzzle-of-day", game).with("day", day_and_month(date))
            }
        }
    }

    pub(crate) fn write(self, bits: &mut BitWriter) -> Option<()> {
        let (is_day, number) = match self {
            Self::Number(number) => (false, number),
            Self::Day(date) => (true, date.num_days_from_ce().try_into().ok()?),
        };
        bits.fixed(is_day.into(), 1);
        bits.number(number.into());
        Some(())
    }

    pub(crate) fn read(bits: &mut BitReader) -> Option<Self> {
        match (bits.flag()?, bits.number()?) {
            (false, number) => Some(Self::Number(number)),
            (true, days) => {
                NaiveDate::from_num_days_from_ce_opt(days.try_into().ok()?).map(Self::Day)
            }
        }
    }
}

impl Offer {
    /// What New is in a puzzle.
    pub(crate) fn skip() -> Self {
        Self::labelled(Action::New, Icon::Next, say!("puzzle.skip"))
    }
}
