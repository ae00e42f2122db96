//! What is known about each cell, kept up to date as simple steps are taken.
//!
//! A number is looked at again only when a cell beside it changes, so playing a whole board takes
//! time in proportion to its cells.

use super::lattice::{Lattice, NEIGHBOUR_BITS, Patch, centred};
use crate::mines::{Error, Position, Seen};
use crate::{Cell, Size};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum State {
    #[default]
    OffBoard,
    Unknown,
    Mine,
    /// Proved safe, but its number has not been seen.
    Safe,
    Open,
}

/// A cell, and whether it is a mine or safe.
pub(crate) type Fact = (usize, State);

#[derive(Clone, Copy, Debug, Default)]
struct CellNote {
    state: State,
    /// Of an open cell, the neighbours that are unknown. Empty for any other cell.
    unknown: Patch,
    /// How many of those are mines.
    need: i8,
    /// Whether it waits in `Notes::to_pair`.
    waits: bool,
}

/// A solver's working copy of a position. Cells go by their indices in a [`Lattice`].
#[derive(Clone, Debug)]
pub(crate) struct Notes {
    lattice: Lattice,
    spots: Vec<CellNote>,
    mines: usize,
    mines_found: usize,
    unknown: usize,
    /// Numbers that have changed since they were last looked at alone, and in pairs.
    to_check: Vec<usize>,
    to_pair: Vec<usize>,
    /// Cells proved safe, which `play` has yet to open.
    to_open: Vec<usize>,
}

impl Notes {
    /// Notes on a board that is all covered.
    pub(crate) fn blank(size: Size, mines: usize) -> Self {
        let lattice = Lattice::new(size);
        let mut spots = vec![CellNote::default(); lattice.len()];
        for row in 0..size.height() {
            let start = lattice.index(Cell::new(row as u8, 0));
            spots[start..][..size.width()]
                .fill(CellNote { state: State::Unknown, ..CellNote::default() });
        }
        let (to_check, to_pair, to_open) = Default::default();
        let unknown = size.area();
        Self { lattice, spots, mines, mines_found: 0, unknown, to_check, to_pair, to_open }
    }

    /// Notes on the open numbers and the proved flags of `position`, with nothing deduced yet.
    pub(crate) fn of(position: &Position) -> Self {
        let mut notes = Self::blank(position.cells.size(), position.mines);
        let mut numbers = Vec::with_capacity(notes.unknown);
        position.cells.iter().for_each(|(cell, &seen)| {
            if let Seen::Open(number) = seen {
                let at = notes.lattice.index(cell);
                notes.spots[at].state = State::Safe;
                numbers.push((at, number));
            }
        });
        notes.unknown -= numbers.len();
        numbers.into_iter().for_each(|(at, number)| notes.open(at, number));
        for &flag in &position.proved_flags {
            notes.settle(notes.lattice.index(flag), State::Mine);
        }
        notes
    }

    pub(crate) fn lattice(&self) -> Lattice {
        self.lattice
    }

    pub(crate) fn state(&self, at: usize) -> State {
        self.spots[at].state
    }

    /// The cells in `state`, in reading order.
    pub(crate) fn cells(&self, state: State) -> impl Iterator<Item = usize> {
        self.spots.iter().enumerate().filter(move |(_, spot)| spot.state == state).map(|(at, _)| at)
    }

    /// How many cells are unknown.
    pub(crate) fn unknown(&self) -> usize {
        self.unknown
    }

    /// How many mines the board has in all.
    pub(super) fn mines(&self) -> usize {
        self.mines
    }

    /// How many of the unknown cells are mines. It is negative if the total is too small.
    pub(crate) fn mines_left(&self) -> isize {
        isize::try_from(self.mines).unwrap_or(isize::MAX) - self.mines_found as isize
    }

    /// Whether the rest is all mines, or all safe because every mine is found.
    pub(crate) fn is_finished(&self) -> bool {
        self.mines_left() == 0 || self.mines_left() == self.unknown as isize
    }

    /// The dealer has changed the number of mines.
    pub(crate) fn set_total(&mut self, mines: usize) {
        self.mines = mines;
    }

    /// Whether the unknown neighbours of an open number can hold what it needs.
    pub(super) fn can_be_met(&self, number: usize) -> bool {
        (0..=self.patch(number).count_ones() as i8).contains(&self.need(number))
    }

    /// The risk at each index of the lattice, if that of every unknown cell is `unknown`.
    pub(super) fn risks(&self, unknown: f64) -> Vec<f64> {
        let risk = |spot: &CellNote| match spot.state {
            State::Unknown => unknown,
            State::Mine => 1.0,
            State::OffBoard | State::Safe | State::Open => 0.0,
        };
        self.spots.iter().map(risk).collect()
    }

    /// The numbers that touch an unknown cell, in reading order.
    pub(crate) fn frontier(&self) -> Vec<usize> {
        let spots = self.spots.iter().enumerate();
        spots.filter(|(_, spot)| spot.unknown != 0).map(|(at, _)| at).collect()
    }

    /// Whether a cell is next to an open one.
    pub(super) fn touches_number(&self, at: usize) -> bool {
        self.lattice.around(at).iter().any(|&near| self.state(near) == State::Open)
    }

    /// The unknown neighbours of an open number.
    pub(crate) fn unknown_around(
        &self,
        number: usize,
    ) -> impl Iterator<Item = usize> + Clone + use<> {
        self.lattice.cells(number, centred(self.spots[number].unknown))
    }

    /// The unknown cells that two open numbers both touch.
    pub(super) fn shared(&self, one: usize, other: usize) -> impl Iterator<Item = usize> {
        self.unknown_around(one)
            .filter(move |&at| self.unknown_around(other).any(|near| near == at))
    }

    /// The known mines beside a cell.
    pub(super) fn mines_around(&self, at: usize) -> impl Iterator<Item = usize> {
        self.lattice.around(at).into_iter().filter(|&near| self.state(near) == State::Mine)
    }

    /// The unknown neighbours as bits. It is empty for a cell that is not open.
    pub(super) fn patch(&self, number: usize) -> Patch {
        self.spots[number].unknown
    }

    /// How many mines an open number needs among its unknown neighbours.
    pub(crate) fn need(&self, number: usize) -> i8 {
        self.spots[number].need
    }

    /// Notes that an unknown cell is a mine, or safe.
    pub(crate) fn settle(&mut self, at: usize, state: State) {
        debug_assert_eq!(self.spots[at].state, State::Unknown);
        let is_mine = state == State::Mine;
        self.spots[at].state = state;
        self.unknown -= 1;
        if is_mine {
            self.mines_found += 1;
        } else {
            self.to_open.push(at);
        }
        // Seen from each neighbour, this cell lies in the opposite direction.
        for (near, bit) in self.lattice.around(at).into_iter().zip(NEIGHBOUR_BITS.into_iter().rev())
        {
            let spot = &mut self.spots[near];
            if spot.unknown != 0 {
                spot.unknown &= !bit;
                spot.need -= i8::from(is_mine);
                self.to_check.push(near);
            }
        }
    }

    /// Settles those of `cells` that are still unknown.
    pub(crate) fn settle_all(&mut self, cells: &[Fact]) {
        for &(at, state) in cells {
            if self.state(at) == State::Unknown {
                self.settle(at, state);
            }
        }
    }

    /// Notes the number on a safe cell.
    pub(crate) fn open(&mut self, at: usize, number: u8) {
        let (mut unknown, mut need) = (0, number as i8);
        for (near, bit) in self.lattice.around(at).into_iter().zip(NEIGHBOUR_BITS) {
            let state = self.spots[near].state;
            unknown |= if state == State::Unknown { bit } else { 0 };
            need -= i8::from(state == State::Mine);
        }
        self.spots[at] = CellNote { state: State::Open, unknown, need, waits: false };
        if unknown != 0 || need != 0 {
            self.to_check.push(at);
        }
    }

    /// The dealer has laid (1) or lifted (-1) a mine on an unknown cell.
    pub(crate) fn renumber_around(&mut self, at: usize, change: i8) {
        for near in self.lattice.around(at) {
            if self.spots[near].unknown != 0 {
                self.spots[near].need += change;
                self.to_check.push(near);
            }
        }
    }

    /// The dealer has lifted a known mine. Its numbers drop with it, so their needs stay the same.
    pub(crate) fn acquit(&mut self, at: usize) {
        self.spots[at].state = State::Safe;
        self.mines_found -= 1;
        self.to_open.push(at);
    }

    /// Settles all that single numbers and pairs prove, or names a number that cannot be met.
    pub(crate) fn deduce(&mut self) -> Result<(), Error> {
        while self.advance().map_err(|number| self.contradiction(number))? {}
        Ok(())
    }

    /// Like `deduce`, but also opens each safe cell, asking `number` what it shows.
    pub(crate) fn play(&mut self, number: impl Fn(usize) -> u8) {
        self.play_by(Self::advance, number);
    }

    /// Like `play`, but with one number at a time.
    pub(crate) fn play_alone(&mut self, number: impl Fn(usize) -> u8) {
        self.play_by(Self::advance_alone, number);
    }

    /// Settles those of `facts` whose opposite breaks a number within `lookahead` deductions, and all
    /// that follows. The notes must be deduced, and the facts true.
    pub(crate) fn settle_refuted(&mut self, facts: &[Fact], lookahead: usize) {
        let is_refuted = |notes: &Self, (at, state): Fact| {
            let mut notes = notes.clone();
            notes.settle(at, if state == State::Mine { State::Safe } else { State::Mine });
            (0..lookahead).any(|_| notes.advance().is_err())
                || notes.to_check.iter().any(|&number| !notes.can_be_met(number))
        };
        while let Some(&(at, state)) = facts
            .iter()
            .find(|fact| self.state(fact.0) == State::Unknown && is_refuted(self, **fact))
        {
            self.settle(at, state);
            while self.advance() == Ok(true) {}
        }
    }

    fn play_by(
        &mut self,
        advance: impl Fn(&mut Self) -> Result<bool, usize>,
        number: impl Fn(usize) -> u8,
    ) {
        loop {
            while let Some(at) = self.to_open.pop() {
                self.open(at, number(at));
            }
            if advance(self) != Ok(true) {
                return;
            }
        }
    }

    pub(super) fn contradiction(&self, number: usize) -> Error {
        Error::Contradiction { cell: self.lattice.cell(number).to_string() }
    }

    /// Takes a step with one number, and says whether there was one. The error is a number that
    /// cannot be met.
    fn advance_alone(&mut self) -> Result<bool, usize> {
        while let Some(number) = self.to_check.pop() {
            let spot = self.spots[number];
            if !self.can_be_met(number) {
                return Err(number);
            }
            if let Some(step) = self.alone(number) {
                self.take(step);
                return Ok(true);
            }
            if spot.unknown != 0 && !spot.waits {
                self.spots[number].waits = true;
                self.to_pair.push(number);
            }
        }
        Ok(false)
    }

    /// The same, but with two numbers where one is not enough.
    fn advance(&mut self) -> Result<bool, usize> {
        if self.advance_alone()? {
            return Ok(true);
        }
        // A number keeps waiting until none of its partners has more to give.
        while let Some(&number) = self.to_pair.last() {
            let is_live = self.spots[number].unknown != 0;
            if let Some(step) = is_live.then(|| self.in_pairs(number).next()).flatten() {
                self.take(step);
                return Ok(true);
            }
            self.spots[number].waits = false;
            self.to_pair.pop();
        }
        Ok(false)
    }
}
