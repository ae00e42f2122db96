//! Numbers of layouts, which on a large board pass the range of `f64` by far.

use std::ops::{Add, AddAssign, Mul};

/// Chances that differ by less than this differ by rounding alone.
pub(super) const ROUNDING: f64 = 1e-9;

/// 2^500. The product of two numbers below it still fits an `f64`.
const BASE: f64 = f64::from_bits((1023 + 500) << 52);

/// The number `digits * BASE^scale`. It never overflows, and a product is zero only if a factor
/// is, so "no layout has a mine here" is a proof and never an accident of rounding.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Count {
    /// Zero, or from 1 up to `BASE`.
    digits: f64,
    scale: i32,
}

impl Count {
    pub(super) const ZERO: Self = Self { digits: 0.0, scale: 0 };
    pub(super) const ONE: Self = Self { digits: 1.0, scale: 0 };

    fn new(digits: f64, scale: i32) -> Self {
        if digits >= BASE {
            Self { digits: digits / BASE, scale: scale + 1 }
        } else if scale == 0 || digits >= 1.0 {
            Self { digits, scale }
        } else if digits == 0.0 {
            Self::ZERO
        } else {
            Self { digits: digits * BASE, scale: scale - 1 }
        }
    }

    pub(super) fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    /// This divided by `whole`.
    pub(super) fn over(self, whole: Self) -> f64 {
        let quotient = self.digits / whole.digits;
        match self.scale - whole.scale {
            ..-1 => quotient / BASE / BASE,
            -1 => quotient / BASE,
            0 => quotient,
            1 => quotient * BASE,
            2.. => quotient * BASE * BASE,
        }
    }

    /// The ways to choose 0, 1, 2 and so on out of `cells`, without end.
    pub(super) fn choices(cells: usize) -> impl Iterator<Item = Self> {
        (0..).scan(Self::ONE, move |ways, chosen: usize| {
            let next = *ways * (cells.saturating_sub(chosen) as f64 / (chosen + 1) as f64);
            Some(std::mem::replace(ways, next))
        })
    }
}

impl Add for Count {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        if self.scale == other.scale {
            return Self::new(self.digits + other.digits, self.scale);
        }
        let (large, small) = if self.scale > other.scale { (self, other) } else { (other, self) };
        let rest = if large.scale - small.scale == 1 { small.digits / BASE } else { 0.0 };
        Self::new(large.digits + rest, large.scale)
    }
}

impl AddAssign for Count {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul for Count {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::new(self.digits * other.digits, self.scale + other.scale)
    }
}

impl Mul<f64> for Count {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.digits * factor, self.scale)
    }
}

/// The sum of the products of two lists, term by term.
pub(super) fn dot(left: &[Count], right: &[Count]) -> Count {
    left.iter().zip(right).fold(Count::ZERO, |sum, (&left, &right)| sum + left * right)
}

/// The chance of a mine, given the weight of the layouts with and without one. Rounding never
/// makes it 0 or 1.
pub(super) fn risk(mined: Count, clear: Count) -> f64 {
    match (mined.is_zero(), clear.is_zero()) {
        (true, _) => 0.0,
        (false, true) => 1.0,
        (false, false) => mined.over(mined + clear).clamp(f64::MIN_POSITIVE, 1.0f64.next_down()),
    }
}
