//! The figures that speed players compare. None of them needs a replay.

use super::zini::zini;
use crate::mines::Layout;
use crate::mines::bbbv::Units;

/// The figures of a layout, whoever plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct LayoutFigures {
    /// The 3BV: the fewest clicks that clear the board without chords.
    pub bbbv: usize,
    /// The ZiNi: a greedy estimate of the fewest clicks with flags and chords.
    pub zini: usize,
    /// Groups of zeros.
    pub openings: usize,
    /// Groups of numbers that touch no zero.
    pub islands: usize,
}

impl LayoutFigures {
    /// Counts them, in time close to linear in the board's area.
    pub fn of(layout: &Layout) -> Self {
        let units = Units::of(layout);
        Self {
            bbbv: units.count(),
            zini: zini(layout, &units),
            openings: units.openings(),
            islands: units.islands(),
        }
    }
}

/// Clicks, by their kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Clicks {
    /// Those that open, or try to.
    pub left: usize,
    /// Those that mark, or try to.
    pub right: usize,
    /// Those that chord, or try to.
    pub double: usize,
}

impl Clicks {
    /// So many of each kind.
    pub const fn new(left: usize, right: usize, double: usize) -> Self {
        Self { left, right, double }
    }

    /// All kinds together.
    pub const fn total(self) -> usize {
        self.left.saturating_add(self.right).saturating_add(self.double)
    }
}

/// A game's counts at one moment, and their ratios. A ratio is `None` while its divisor is zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Figures {
    /// The time since the first cell was opened, up to the game's end.
    pub millis: u64,
    /// The layout's 3BV.
    pub bbbv: usize,
    /// The part of it that is open.
    pub bbbv_solved: usize,
    /// Every click, wasted or not.
    pub clicks: Clicks,
    /// Left clicks that opened a safe cell, right clicks that put the first flag on a mine, and
    /// chords that opened anything.
    pub effective: Clicks,
}

impl Figures {
    /// The figures of these counts.
    pub const fn new(
        millis: u64,
        bbbv: usize,
        bbbv_solved: usize,
        clicks: Clicks,
        effective: Clicks,
    ) -> Self {
        Self { millis, bbbv, bbbv_solved, clicks, effective }
    }

    /// The time that the whole board takes at this pace: time × 3BV ÷ 3BV solved.
    pub fn estimated_millis(&self) -> Option<u64> {
        ratio(self.bbbv, self.bbbv_solved).map(|share| (self.millis as f64 * share).round() as u64)
    }

    /// 3BV/s: 3BV solved ÷ time.
    pub fn bbbv_per_second(&self) -> Option<f64> {
        (self.millis > 0).then(|| self.bbbv_solved as f64 * 1000.0 / self.millis as f64)
    }

    /// The index of efficiency: 3BV solved ÷ clicks.
    pub fn ioe(&self) -> Option<f64> {
        ratio(self.bbbv_solved, self.clicks.total())
    }

    /// Effective clicks ÷ clicks.
    pub fn correctness(&self) -> Option<f64> {
        ratio(self.effective.total(), self.clicks.total())
    }

    /// 3BV solved ÷ effective clicks.
    pub fn throughput(&self) -> Option<f64> {
        ratio(self.bbbv_solved, self.effective.total())
    }

    /// Whether no flag was put on a mine.
    pub fn no_flags(&self) -> bool {
        self.effective.right == 0
    }
}

fn ratio(dividend: usize, divisor: usize) -> Option<f64> {
    (divisor > 0).then(|| dividend as f64 / divisor as f64)
}
