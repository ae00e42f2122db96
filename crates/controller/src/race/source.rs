//! Where a racer's entries come from.

use std::sync::Arc;

use super::temper;
use crate::formats::entrant::Computer;
use crate::formats::journal::Entry;
use crate::games::Progress;
use crate::games::seam::{Act, BotMove, TAP};

#[derive(Clone)]
pub(crate) enum Source {
    /// They are handed to the referee as they are made.
    Person,
    Computer(Computer),
    Ghost(Arc<[Entry]>),
}

/// A number that stands for chance, and is the same whenever `seed` and `count` are.
pub(super) fn draw(seed: &str, count: usize) -> u32 {
    crc32fast::hash(format!("{seed} {count}").as_bytes()).wrapping_mul(0x9e37_79b1) >> 8
}

impl Source {
    /// The entry that follows the first `made` of the racer in `seat`, if it can be known beforehand.
    pub(super) fn next(
        &self,
        seat: usize,
        games: &[Progress],
        made: usize,
        seed: &str,
    ) -> Option<Entry> {
        let Computer { pace, character } = match self {
            Self::Person => return None,
            Self::Ghost(entries) => return entries.get(made).cloned(),
            Self::Computer(computer) => *computer,
        };
        let (own, draw) = (&games[seat], draw(seed, made));
        let (act, wait, thought) = match temper::attack(character, seat, games, draw) {
            Some(attack) => (Act::Battle(attack), 0, TAP),
            None => {
                let BotMove { own, wait, thought } = own.game.computer_move(own.at, draw)?;
                (Act::Move(own), wait, thought)
            }
        };
        // Nobody is as even as a clock: a move takes from 60% to 140% of its time.
        let thought = pace.time(thought) * u64::from(60 + draw / 1000 % 81) / 100;
        Some(Entry { at: own.at + wait + thought, by: None, act })
    }
}
