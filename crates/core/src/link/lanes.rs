//! Carries out a shift: the board is cut into lanes, and tiles pack toward one end of each.

use super::lines::{Lines, bits};
use super::spot::{Axis, Spot, Table};
use super::{Shift, Square};
use crate::Grid;

/// One thing that happens in a shift.
pub(super) enum LaneEvent {
    /// A tile moves in a straight line.
    Slide { from: Spot, to: Spot },
    /// A lane has packed, and this spot of it went from open to blocked or the reverse.
    Toggle(Spot),
}

/// A run of cells in one line, all pulled the same way, with no wall among them.
pub(super) struct Lane {
    axis: Axis,
    line: u32,
    cells: u64,
    /// Whether tiles pack toward the low bits: up, or left.
    backward: bool,
}

impl Lane {
    /// Closes the gaps, and reports each step in order.
    #[inline]
    pub(super) fn pack(&self, lines: &mut Lines, mut report: impl FnMut(LaneEvent)) {
        let before = lines.line(self.axis, self.line) & self.cells;
        let Some(mut to) = self.foremost(self.cells & !before) else { return };
        let mut moving = before & self.behind(to);
        let mut after = before ^ moving;
        while let Some(from) = self.foremost(moving) {
            report(LaneEvent::Slide { from: self.spot(from), to: self.spot(to) });
            moving ^= 1 << from;
            after |= 1 << to;
            to = if self.backward { to + 1 } else { to - 1 };
        }
        for bit in bits(before ^ after) {
            lines.toggle(self.spot(bit));
            report(LaneEvent::Toggle(self.spot(bit)));
        }
    }

    /// Packs each part that `crates` cut the lane into. Kept out of the plain boards' hot loop.
    #[inline(never)]
    pub(super) fn pack_among(
        &self,
        crates: &Lines,
        lines: &mut Lines,
        report: &mut dyn FnMut(LaneEvent),
    ) {
        let mut rest = self.cells & !crates.line(self.axis, self.line);
        while rest != 0 {
            // Adding the lowest bit carries through the lowest run of bits.
            let cells = rest & !rest.wrapping_add(rest & rest.wrapping_neg());
            Self { cells, ..*self }.pack(lines, &mut *report);
            rest ^= cells;
        }
    }

    /// Whether nothing but perhaps `partner` would slide if the tile at `spot` were gone.
    fn bears_only(&self, lines: &Lines, spot: Spot, partner: Spot) -> bool {
        let (line, bit) = self.axis.locate(partner);
        self.load(lines, spot) & !(u64::from(line == self.line) << bit) == 0
    }

    /// The bits of the tiles behind `spot`.
    pub(super) fn load(&self, lines: &Lines, spot: Spot) -> u64 {
        lines.line(self.axis, self.line) & self.cells & self.behind(self.axis.locate(spot).1)
    }

    /// The spots of those tiles.
    pub(super) fn loaded_spots(&self, lines: &Lines, spot: Spot) -> impl Iterator<Item = Spot> {
        bits(self.load(lines, spot)).map(|bit| self.spot(bit))
    }

    /// In a packed lane of at least `n` tiles, the spot of the `n`th from the back, counted from 1.
    pub(super) fn nth_from_back(&self, lines: &Lines, n: u32) -> Spot {
        let tiles = lines.line(self.axis, self.line) & self.cells;
        self.spot(if self.backward {
            tiles.ilog2() + 1 - n
        } else {
            tiles.trailing_zeros() + n - 1
        })
    }

    pub(super) fn is_backward(&self) -> bool {
        self.backward
    }

    fn foremost(&self, bits: u64) -> Option<u32> {
        (bits != 0).then(|| if self.backward { bits.trailing_zeros() } else { bits.ilog2() })
    }

    fn behind(&self, bit: u32) -> u64 {
        if self.backward { !1 << bit } else { (1 << bit) - 1 }
    }

    fn spot(&self, bit: u32) -> Spot {
        self.axis.spot(self.line, bit)
    }
}

/// The lanes of a board.
pub(super) struct Lanes {
    /// In the order that they pack.
    all: Vec<Lane>,
    /// For each pass of the shift, the index of each spot's lane.
    passes: Vec<Table<u16>>,
}

impl Lanes {
    pub(super) fn new(squares: &Grid<Square>, shift: Shift) -> Self {
        let (mut all, mut passes) = (Vec::<Lane>::new(), Vec::new());
        for (axis, component) in [(Axis::Column, 0), (Axis::Row, 1)] {
            let pull = |cell| shift.pull(squares.size(), cell)[component];
            if pull(Default::default()) == 0 {
                continue;
            }
            let mut indices = Table::new(u16::MAX);
            for (cell, _) in squares.iter().filter(|(_, square)| **square != Square::Wall) {
                let ((line, bit), backward) = (axis.locate(Spot::of(cell)), pull(cell) < 0);
                let mut index = usize::from(indices[axis.spot(line, bit - 1)]);
                if all.get(index).is_none_or(|lane| lane.backward != backward) {
                    index = all.len();
                    all.push(Lane { axis, line, cells: 0, backward });
                }
                all[index].cells |= 1 << bit;
                indices[Spot::of(cell)] = index as u16;
            }
            passes.push(indices);
        }
        Self { all, passes }
    }

    /// How many passes the shift makes: none, one, or a vertical and then a horizontal one.
    pub(super) fn passes(&self) -> usize {
        self.passes.len()
    }

    /// The axis that tiles move along, if the shift makes just one pass.
    pub(super) fn only_axis(&self) -> Option<Axis> {
        self.all.first().filter(|_| self.passes() == 1).map(|lane| lane.axis)
    }

    /// Every lane, in the order that they pack.
    pub(super) fn all(&self) -> &[Lane] {
        &self.all
    }

    /// The lane that holds `spot` in a pass.
    pub(super) fn holding(&self, pass: usize, spot: Spot) -> &Lane {
        &self.all[usize::from(self.passes[pass][spot])]
    }

    /// Packs every lane, and reports each step in order.
    pub(super) fn pack(&self, lines: &mut Lines, mut report: impl FnMut(LaneEvent)) {
        self.all.iter().for_each(|lane| lane.pack(lines, &mut report));
    }

    /// Whether no other tile rests on these two, now or ever. After a second pass one might.
    #[inline]
    pub(super) fn bear_nothing(&self, lines: &Lines, a: Spot, b: Spot) -> bool {
        let is_free = |spot, partner| self.holding(0, spot).bears_only(lines, spot, partner);
        match self.passes() {
            0 => true,
            1 => is_free(a, b) && is_free(b, a),
            _ => false,
        }
    }
}
