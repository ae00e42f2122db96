//! Bounds on the mines that are left, which a player can add up by eye.

use std::collections::{BTreeSet, HashMap};

use super::{Fact, Notes, State};
use crate::Budget;

/// Nobody adds up more numbers than this.
const MOST_GROUPS: usize = 12;
/// Where a search meets more sets of cells than this, its sum would be too long anyway.
const MOST_STATES: usize = 2000;

/// Some numbers, and the mines that they make the unknown cells hold at least or at most.
#[derive(Clone, Default)]
pub(super) struct Groups {
    pub(super) numbers: Vec<usize>,
    pub(super) mines: isize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    /// The needs of numbers that share no cell.
    Least,
    /// The needs of some numbers, and one for each cell that touches none of them.
    Most,
}

/// The tightest such bound from `numbers`, which can all be met, with as few of them as give it.
pub(super) fn tightest(
    notes: &Notes,
    numbers: &[usize],
    bound: Bound,
    budget: &mut Budget,
) -> Option<Groups> {
    let mut cells = Vec::from_iter(numbers.iter().flat_map(|&at| notes.unknown_around(at)));
    cells.sort_unstable();
    cells.dedup();
    (cells.len() < u128::BITS as usize && budget.spend(0)).then_some(())?;
    let bit = |cell| 1 << cells.partition_point(|&other| other < cell);
    let set = |&at: &usize| (at, notes.need(at).into(), notes.unknown_around(at).map(bit).sum());
    let mut search =
        Search { sets: numbers.iter().map(set).collect(), bound, best: HashMap::new() };
    let best = search.best_for((1 << cells.len()) - 1);
    budget.spend((search.best.len() * (20 + numbers.len())) as u64);
    let beyond = if bound == Bound::Most { notes.unknown() - cells.len() } else { 0 };
    let best = best.filter(|best| best.numbers.len() <= MOST_GROUPS)?;
    Some(Groups { mines: best.mines + beyond as isize, ..best })
}

/// Numbers whose groups give every other cell the state of `fact`, and so its cell too.
pub(super) fn sum_proving(
    notes: &Notes,
    (at, state): Fact,
    budget: &mut Budget,
) -> Option<Vec<usize>> {
    let mut apart = notes.frontier();
    apart.retain(|&number| notes.unknown_around(number).all(|near| near != at));
    let bound = if state == State::Safe { Bound::Least } else { Bound::Most };
    let groups = tightest(notes, &apart, bound, budget)?;
    (groups.mines == notes.mines_left()).then_some(groups.numbers)
}

/// The unknown cells that touch none of `numbers`.
pub(super) fn outside(notes: &Notes, numbers: &[usize]) -> Vec<usize> {
    let beside = BTreeSet::from_iter(numbers.iter().flat_map(|&at| notes.unknown_around(at)));
    notes.cells(State::Unknown).filter(|at| !beside.contains(at)).collect()
}

/// Those cells, if the needs of `numbers` and the total leave `state` to them all.
pub(super) fn settled_by_sum(notes: &Notes, numbers: &[usize], state: State) -> Vec<Fact> {
    let rest = outside(notes, numbers);
    let needs: isize = numbers.iter().map(|&at| isize::from(notes.need(at))).sum();
    let sizes: usize = numbers.iter().map(|&at| notes.unknown_around(at).count()).sum();
    let holds = match state {
        State::Safe => sizes + rest.len() == notes.unknown() && needs == notes.mines_left(),
        _ => needs + rest.len() as isize == notes.mines_left(),
    };
    rest.into_iter().filter(|_| holds).map(|at| (at, state)).collect()
}

struct Search {
    /// Each number, with its need and its cells as bits.
    sets: Vec<(usize, isize, u128)>,
    bound: Bound,
    best: HashMap<u128, Groups>,
}

impl Search {
    /// The first of `cells` is either in no group, or in that of one of its numbers.
    fn best_for(&mut self, cells: u128) -> Option<Groups> {
        if cells == 0 {
            return Some(Groups::default());
        } else if let Some(best) = self.best.get(&cells) {
            return Some(best.clone());
        }
        (self.best.len() < MOST_STATES).then_some(())?;
        let (first, is_most) = (1 << cells.trailing_zeros(), self.bound == Bound::Most);
        let slack = |it: &Groups| (if is_most { it.mines } else { -it.mines }, it.numbers.len());
        let mut best = self.best_for(cells & !first)?;
        best.mines += isize::from(is_most);
        for index in 0..self.sets.len() {
            let (number, need, own) = self.sets[index];
            if own & first != 0 && (is_most || own & !cells == 0) {
                let mut with = self.best_for(cells & !own)?;
                with.numbers.insert(0, number);
                with.mines += need;
                best = std::cmp::min_by_key(best, with, slack);
            }
        }
        self.best.insert(cells, best.clone());
        Some(best)
    }
}
