//! Where a racer's entries come from.

use std::sync::Arc;

use crate::formats::entrant::BotSpeed;
use crate::formats::journal::Entry;
use crate::games::Progress;
use crate::games::seam::{Act, BotMove};

#[derive(Clone)]
pub(crate) enum Source {
    /// They are handed to the referee as they are made.
    Person,
    Computer(BotSpeed),
    Ghost(Arc<[Entry]>),
}

impl Source {
    /// The entry that follows the first `made`, if it can be known beforehand. `seed` stands for chance.
    pub(super) fn next(&self, progress: &Progress, made: usize, seed: &str) -> Option<Entry> {
        match self {
            Self::Person => None,
            Self::Ghost(entries) => entries.get(made).cloned(),
            Self::Computer(pace) => {
                let draw = crc32fast::hash(format!("{seed} {made}").as_bytes())
                    .wrapping_mul(0x9e37_79b1)
                    >> 8;
                let BotMove { own, wait, thought } =
                    progress.game.computer_move(progress.at, draw)?;
                // Nobody is as even as a clock: a move takes from 60% to 140% of its time.
                let thought = pace.time(thought) * u64::from(60 + draw / 1000 % 81) / 100;
                Some(Entry { at: progress.at + wait + thought, by: None, act: Act::Move(own) })
            }
        }
    }
}
