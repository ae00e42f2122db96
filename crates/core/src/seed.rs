//! The source of every random choice.

use rand::{RngExt, SeedableRng};

/// Of rand's generators, this one gives the same numbers on every platform.
pub(crate) type Random = rand::rngs::Xoshiro256PlusPlus;

/// A number under `limit`, the same whatever the width of a `usize`.
pub(crate) fn below(limit: usize, random: &mut Random) -> usize {
    random.random_range(0..limit.max(1) as u32) as usize
}

/// Fixes a deal or a shuffle. Any text is a seed.
///
/// ```
/// use lianlian_core::Seed;
///
/// assert_eq!(Seed::new("春节"), Seed::new("春节"));
/// assert_ne!(Seed::new("春节").nth(1), Seed::new("春节").nth(2));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seed(u64);

impl Seed {
    /// The seed that `text` names.
    pub fn new(text: &str) -> Self {
        Self(0xcbf2_9ce4_8422_2325).absorb(text.as_bytes())
    }

    /// A number under `limit`, which says nothing of what else this seed decides.
    pub fn below(self, limit: usize) -> usize {
        below(limit, &mut self.nth(u64::MAX).random())
    }

    /// One of a series of unrelated seeds. The series begins with this seed itself.
    pub fn nth(self, n: u64) -> Self {
        if n == 0 { self } else { self.absorb(&n.to_le_bytes()) }
    }

    /// FNV-1a, because the standard library's hashers may change between releases.
    fn absorb(self, bytes: &[u8]) -> Self {
        Self(
            bytes
                .iter()
                .fold(self.0, |hash, &b| (hash ^ u64::from(b)).wrapping_mul(0x100_0000_01b3)),
        )
    }

    pub(crate) fn random(self) -> Random {
        Random::seed_from_u64(self.0)
    }
}
