//! Reasons for a hard step that a player can follow: a contradiction, or a few cases.

use std::collections::BTreeSet;

use super::groups::{Bound, Groups, tightest};
use super::{Fact, Notes, State};
use crate::Budget;

/// A player follows no more cases than this, and no supposition through more numbers.
const MOST_CASES: usize = 6;
const MOST_NUMBERS: usize = 80;

/// Why a cell has its state, before `argue` gives that its counts.
pub(super) enum Reason {
    Contradiction(Branch),
    /// One branch for each way to meet this number.
    Cases(usize, Vec<Branch>),
}

/// A supposition, and the plain steps that take it to its end.
pub(super) struct Branch {
    pub(super) supposed: Vec<Fact>,
    /// The one or two numbers of each step.
    pub(super) forced: Vec<Vec<usize>>,
    pub(super) end: End,
}

pub(super) enum End {
    /// The cell in question has its state.
    Agrees,
    Breaks(usize),
    Miscounts(Bound, Groups),
}

impl Reason {
    fn branches(&self) -> &[Branch] {
        match self {
            Self::Contradiction(branch) => std::slice::from_ref(branch),
            Self::Cases(_, branches) => branches,
        }
    }

    /// About how many sentences it takes.
    pub(super) fn length(&self) -> u32 {
        let of_branch = |Branch { forced, end, .. }: &Branch| {
            let end = match end {
                End::Agrees | End::Breaks(_) => 1,
                End::Miscounts(_, groups) => 2 + groups.numbers.len() / 3,
            };
            1 + forced.iter().map(Vec::len).sum::<usize>() + end
        };
        let own = match self {
            Self::Contradiction(_) => 1,
            Self::Cases(..) => 2,
        };
        (own + self.branches().iter().map(of_branch).sum::<usize>()) as u32
    }

    /// The numbers that it uses.
    pub(super) fn numbers(&self) -> Vec<usize> {
        let mut numbers = match self {
            Self::Contradiction(_) => BTreeSet::new(),
            Self::Cases(number, _) => [*number].into(),
        };
        for Branch { forced, end, .. } in self.branches() {
            numbers.extend(forced.iter().flatten());
            match end {
                End::Agrees => {}
                End::Breaks(number) => _ = numbers.insert(*number),
                End::Miscounts(_, groups) => numbers.extend(&groups.numbers),
            }
        }
        numbers.into_iter().collect()
    }
}

/// The shortest reason that was found why `numbers`, and the total if it `counts`, prove `fact`.
pub(super) fn reason(
    notes: &Notes,
    numbers: &[usize],
    fact @ (at, state): Fact,
    counts: bool,
    budget: &mut Budget,
) -> Option<Reason> {
    (numbers.len() <= MOST_NUMBERS).then_some(())?;

    let mut search = Search { notes, numbers, fact, counts, budget };
    let opposite = if state == State::Mine { State::Safe } else { State::Mine };
    if let Some(branch) = search.follow(vec![(at, opposite)]) {
        return Some(Reason::Contradiction(branch));
    }
    let split = |&number: &usize| {
        let ways =
            Some(ways_to_meet(notes, number)).filter(|it| (2..=MOST_CASES).contains(&it.len()))?;
        let branches = ways.into_iter().map(|way| search.follow(way));
        Some(Reason::Cases(number, branches.collect::<Option<_>>()?))
    };
    numbers.iter().filter_map(split).min_by_key(Reason::length)
}

/// Every way to settle the unknown neighbours of `number`.
fn ways_to_meet(notes: &Notes, number: usize) -> Vec<Vec<Fact>> {
    let cells: Vec<usize> = notes.unknown_around(number).collect();
    let sets = (0..1u32 << cells.len()).filter(|set| set.count_ones() as i8 == notes.need(number));
    let state = |set: u32, bit: usize| if set >> bit & 1 == 1 { State::Mine } else { State::Safe };
    sets.map(|set| cells.iter().enumerate().map(|(bit, &at)| (at, state(set, bit))).collect())
        .collect()
}

struct Search<'a> {
    notes: &'a Notes,
    numbers: &'a [usize],
    fact: Fact,
    counts: bool,
    budget: &'a mut Budget,
}

impl Search<'_> {
    /// Takes plain steps from `supposed` to an end, and then drops those that it can do without.
    fn follow(&mut self, supposed: Vec<Fact>) -> Option<Branch> {
        let (numbers, mut forced) = (self.numbers, Vec::new());
        let mut notes = self.after(&supposed, &[])?;
        // Each round settles a cell beside the numbers, so there are few.
        let mut end = loop {
            if let Some(end) = self.end(&notes) {
                break end;
            }
            let pairs = numbers.iter().flat_map(|&number| notes.in_pairs(number));
            let pairs = pairs.filter(|pair| pair.numbers().all(|number| numbers.contains(&number)));
            let next = numbers.iter().filter_map(|&it| notes.alone(it)).chain(pairs).next()?;
            forced.push(next.numbers().collect());
            notes.take(next);
        };
        for place in (0..forced.len()).rev() {
            let dropped = forced.remove(place);
            match self.after(&supposed, &forced).and_then(|notes| self.end(&notes)) {
                Some(sooner) => end = sooner,
                None => forced.insert(place, dropped),
            }
        }
        Some(Branch { supposed, forced, end })
    }

    /// The notes after a supposition and these steps, if each of them holds.
    fn after(&mut self, supposed: &[Fact], forced: &[Vec<usize>]) -> Option<Notes> {
        let work = self.notes.lattice().len() / 8 + 50 * self.numbers.len();
        let mut notes = self.budget.spend(work as u64).then(|| self.notes.clone())?;
        notes.settle_all(supposed);
        for step in forced {
            let is_met = step.iter().all(|&number| notes.can_be_met(number));
            notes.settle_all(&Some(notes.settled_by(step)).filter(|it| is_met && !it.is_empty())?);
        }
        Some(notes)
    }

    fn end(&mut self, notes: &Notes) -> Option<End> {
        if let Some(&number) = self.numbers.iter().find(|&&number| !notes.can_be_met(number)) {
            return Some(End::Breaks(number));
        } else if notes.state(self.fact.0) == self.fact.1 {
            return Some(End::Agrees);
        }
        let miscount = |bound| {
            let groups = tightest(notes, self.numbers, bound, self.budget)?;
            let excess = groups.mines - notes.mines_left();
            let is_off = if bound == Bound::Least { excess > 0 } else { excess < 0 };
            is_off.then_some(End::Miscounts(bound, groups))
        };
        [Bound::Least, Bound::Most].into_iter().filter(|_| self.counts).find_map(miscount)
    }
}
