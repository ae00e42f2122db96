//! A set of small numbers that is as cheap to copy as to combine.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use super::lines::bits;

#[derive(Clone, Copy, Default)]
pub(super) struct BitSet([u64; 4]);

impl BitSet {
    /// Every member is less than this.
    pub(super) const CAPACITY: usize = 256;

    pub(super) const FULL: Self = Self([u64::MAX; 4]);

    pub(super) fn contains(&self, member: usize) -> bool {
        self.0[member / 64] >> (member % 64) & 1 == 1
    }

    pub(super) fn remove(&mut self, member: usize) {
        self.0[member / 64] &= !(1 << (member % 64));
    }

    pub(super) fn insert(&mut self, member: usize) {
        self.insert_word(member / 64, 1 << (member % 64));
    }

    /// Adds up to 64 members at once, counted from `64 * index`.
    pub(super) fn insert_word(&mut self, index: usize, members: u64) {
        self.0[index] |= members;
    }

    pub(super) fn is_empty(self) -> bool {
        self.0.into_iter().fold(0, BitOr::bitor) == 0
    }

    /// The lowest member, or else [`CAPACITY`](Self::CAPACITY).
    pub(super) fn first(self) -> usize {
        let lowest = |above: usize, &word: &u64| {
            word.trailing_zeros() as usize + if word == 0 { above } else { 0 }
        };
        self.0.iter().rfold(0, lowest)
    }

    /// Visits the members, from the lowest.
    #[inline]
    pub(super) fn for_each(self, mut visit: impl FnMut(usize)) {
        for (index, word) in self.0.into_iter().enumerate() {
            bits(word).for_each(|bit| visit(64 * index + bit as usize));
        }
    }

    /// The members that pass a `test`, which is not branched on.
    #[inline]
    pub(super) fn filter(mut self, mut test: impl FnMut(usize) -> bool) -> Self {
        for (index, word) in self.0.iter_mut().enumerate() {
            let pass = |kept, bit| kept | u64::from(test(64 * index + bit as usize)) << bit;
            *word = bits(*word).fold(0, pass);
        }
        self
    }

    fn combine(self, other: Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|index| operation(self.0[index], other.0[index])))
    }
}

impl FromIterator<usize> for BitSet {
    fn from_iter<I: IntoIterator<Item = usize>>(members: I) -> Self {
        let mut set = Self::default();
        members.into_iter().for_each(|member| set.insert(member));
        set
    }
}

impl BitAnd for BitSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combine(other, BitAnd::bitand)
    }
}

impl BitOr for BitSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combine(other, BitOr::bitor)
    }
}

impl BitOrAssign for BitSet {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl Sub for BitSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }
}
