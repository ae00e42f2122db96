//! The deductions that need only one number, or two.

use super::lattice::{Window, centred, recentred};
use super::{Fact, Notes, State};

/// What one number proves, alone or with a partner.
#[derive(Clone, Copy, Debug)]
pub(super) struct Inference {
    /// The number at the centre of both windows. Any safe cells are its neighbours.
    pub(super) number: usize,
    pub(super) partner: Option<usize>,
    pub(super) safe: Window,
    pub(super) mines: Window,
}

impl Inference {
    pub(super) fn numbers(self) -> impl Iterator<Item = usize> {
        std::iter::once(self.number).chain(self.partner)
    }
}

impl Notes {
    /// A number that needs no more mines, or as many as it has unknown neighbours, settles them.
    pub(super) fn alone(&self, number: usize) -> Option<Inference> {
        let (unknown, need) = (self.patch(number), self.need(number));
        let step = Inference { number, partner: None, safe: 0, mines: 0 };
        match need {
            _ if unknown == 0 => None,
            0 => Some(Inference { safe: centred(unknown), ..step }),
            _ if need == unknown.count_ones() as i8 => {
                Some(Inference { mines: centred(unknown), ..step })
            }
            _ => None,
        }
    }

    /// Of two overlapping numbers, one may need so many more mines than the other that it takes
    /// all its own cells to make up the difference. Then the other's own cells are safe.
    pub(super) fn in_pairs(&self, number: usize) -> impl Iterator<Item = Inference> {
        let (ours, need) = (centred(self.patch(number)), self.need(number));
        self.lattice().nearby(number).filter_map(move |(other, shift)| {
            let theirs = Window::from(self.patch(other)) << shift;
            if ours & theirs == 0 || ours == theirs {
                return None;
            }
            let (only_ours, only_theirs) = (ours & !theirs, theirs & !ours);
            let excess = self.need(other) - need;
            if excess == only_theirs.count_ones() as i8 {
                Some(Inference {
                    number,
                    partner: Some(other),
                    safe: only_ours,
                    mines: only_theirs,
                })
            } else if -excess == only_ours.count_ones() as i8 {
                let (safe, mines) = (recentred(only_theirs, shift), recentred(only_ours, shift));
                Some(Inference { number: other, partner: Some(number), safe, mines })
            } else {
                None
            }
        })
    }

    /// The settled cells that `step` cannot do without: the mines that use up the number with the
    /// safe cells, and the safe cells that hem in the number with the mines. A cell that both
    /// numbers touch counts for both alike, so it does not matter.
    pub(super) fn premises(&self, step: Inference) -> impl Iterator<Item = usize> {
        let (used_up, hemmed_in) = match step.partner {
            None if step.safe == 0 => (None, Some(step.number)),
            partner => (Some(step.number), partner),
        };
        let around = |number: Option<usize>| {
            number.into_iter().flat_map(|number| self.lattice().around(number))
        };
        let only_around = move |number, other, state| {
            let settled = around(number).filter(move |&at| self.state(at) == state);
            settled.filter(move |&at| around(other).all(|shared| shared != at))
        };
        only_around(used_up, hemmed_in, State::Mine).chain(only_around(
            hemmed_in,
            used_up,
            State::Safe,
        ))
    }

    /// What one number settles, or two of which the one beside the safe cells comes first. It is
    /// nothing if they settle nothing.
    pub(super) fn settled_by(&self, numbers: &[usize]) -> Vec<Fact> {
        let own = |number, other, state| {
            let is_own = move |at: &usize| self.unknown_around(other).all(|near| near != *at);
            self.unknown_around(number).filter(is_own).map(move |at| (at, state))
        };
        match *numbers {
            [number] if self.alone(number).is_some() => {
                let state = if self.need(number) == 0 { State::Safe } else { State::Mine };
                self.unknown_around(number).map(|at| (at, state)).collect()
            }
            [low, high]
                if self.need(high) - self.need(low)
                    == own(high, low, State::Mine).count() as i8 =>
            {
                own(high, low, State::Mine).chain(own(low, high, State::Safe)).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Settles the cells of `step` that are still unknown.
    pub(super) fn take(&mut self, step: Inference) {
        for (window, state) in [(step.safe, State::Safe), (step.mines, State::Mine)] {
            for at in self.lattice().cells(step.number, window) {
                if self.state(at) == State::Unknown {
                    self.settle(at, state);
                }
            }
        }
    }
}
