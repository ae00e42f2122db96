//! What follows from some numbers, found by listing arrangements. It shares no code with the engine.

use std::collections::BTreeMap;

use lianlian_core::Cell;
use lianlian_core::mines::{Field, Layout, Logic, Outcome, Seen};

use crate::reference::*;

/// Covered cells that are settled, each with whether it is a mine.
pub(crate) type Known = BTreeMap<Cell, bool>;

/// A set of numbers of mines, a bit for each. So a total must be below 128.
type Sums = u128;

fn plus(one: Sums, other: Sums) -> Sums {
    (0..128).filter(|bit| one >> bit & 1 == 1).fold(0, |sums, bit| sums | other << bit)
}

fn up_to(most: usize) -> Sums {
    Sums::MAX >> 127usize.saturating_sub(most)
}

/// The covered neighbours of `number` that are not settled.
pub(crate) fn unsettled(field: &Field, known: &Known, number: Cell) -> Vec<Cell> {
    let is_covered = |&near: &Cell| !matches!(field.seen(near), Seen::Open(_));
    let around = field.size().neighbours(number).filter(is_covered);
    around.filter(|near| !known.contains_key(near)).collect()
}

pub(crate) fn mines_beside(field: &Field, known: &Known, number: Cell) -> Vec<Cell> {
    field.size().neighbours(number).filter(|near| known.get(near) == Some(&true)).collect()
}

/// Cells that numbers tie together.
#[derive(Default)]
struct Island {
    cells: Vec<Cell>,
    /// Places in `cells`, and how many of them are mines.
    rules: Vec<(Vec<usize>, usize)>,
    /// For each cell, the island's possible numbers of mines if it is safe, and if it is a mine.
    sums: Vec<[Sums; 2]>,
}

impl Island {
    fn list(&mut self, laid: &mut Vec<bool>) {
        let can_be_met = |(places, need): &(Vec<usize>, usize)| {
            let mines = places.iter().filter(|&&place| laid.get(place) == Some(&true)).count();
            let undecided = places.iter().filter(|&&place| place >= laid.len()).count();
            (mines..=mines + undecided).contains(need)
        };
        let mut touched =
            self.rules.iter().filter(|rule| rule.0.iter().any(|at| at + 1 == laid.len()));
        if !touched.all(can_be_met) {
            return;
        }
        if laid.len() == self.cells.len() {
            let sum = 1 << laid.iter().filter(|&&mine| mine).count();
            self.sums.iter_mut().zip(laid).for_each(|(sums, mine)| sums[usize::from(*mine)] |= sum);
            return;
        }
        for mine in [false, true] {
            laid.push(mine);
            self.list(laid);
            laid.pop();
        }
    }

    fn all_sums(&self) -> Sums {
        self.sums[0][0] | self.sums[0][1]
    }
}

fn islands(field: &Field, known: &Known, numbers: &[Cell]) -> Vec<Island> {
    let need = |number| shown(field, number) - mines_beside(field, known, number).len();
    let mut rules: Vec<_> =
        numbers.iter().map(|&number| (unsettled(field, known, number), need(number))).collect();
    rules.retain(|(cells, _)| !cells.is_empty());
    let mut islands = Vec::new();
    while !rules.is_empty() {
        let (mut island, mut next) = (Island::default(), Some(0));
        while let Some((cells, need)) = next.map(|place| rules.remove(place)) {
            let place = |cell: Cell| {
                island.cells.iter().position(|&other| other == cell).unwrap_or_else(|| {
                    island.cells.push(cell);
                    island.cells.len() - 1
                })
            };
            island.rules.push((cells.into_iter().map(place).collect(), need));
            let rule_with = |cell| rules.iter().position(|(cells, _)| cells.contains(cell));
            next = island.cells.iter().find_map(rule_with);
        }
        island.sums = vec![[0; 2]; island.cells.len()];
        island.list(&mut Vec::new());
        assert_ne!(island.all_sums(), 0, "nothing fits {numbers:?}");
        islands.push(island);
    }
    islands
}

/// The fewest and the most mines that `numbers` allow in the unsettled cells beside them.
pub(crate) fn bounds(field: &Field, known: &Known, numbers: &[Cell]) -> (usize, usize) {
    let sums = islands(field, known, numbers).iter().map(Island::all_sums).fold(1, plus);
    (sums.trailing_zeros() as usize, sums.ilog2() as usize)
}

pub(crate) fn mines_left(field: &Field, known: &Known) -> usize {
    field.mines() - known.values().filter(|&&mine| mine).count()
}

/// The further cells that `numbers` settle, with or without the `total`.
pub(crate) fn certain(field: &Field, known: &Known, numbers: &[Cell], total: bool) -> Known {
    let mut islands = islands(field, known, numbers);
    if total {
        let mut cells = covered(field);
        cells.retain(|cell| {
            !known.contains_key(cell) && !numbers.iter().any(|&at| touch(at, *cell))
        });
        if let Some(others) = cells.len().checked_sub(1) {
            let sums = vec![[up_to(others), up_to(others) << 1]; cells.len()];
            islands.push(Island { cells, rules: Vec::new(), sums });
        }
    }
    let mut found = Known::new();
    for (place, island) in islands.iter().enumerate() {
        let others = islands.iter().enumerate().filter(|&(other, _)| total && other != place);
        let others = others.map(|(_, other)| other.all_sums()).fold(1, plus);
        let wanted = if total { 1 << mines_left(field, known) } else { Sums::MAX };
        let fits = |sums: Sums| if total { plus(sums, others) & wanted != 0 } else { sums != 0 };
        for (&cell, sums) in island.cells.iter().zip(&island.sums) {
            let [can_be_safe, can_be_mine] = sums.map(fits);
            found.extend((can_be_safe != can_be_mine).then_some((cell, can_be_mine)));
        }
    }
    found
}

/// What one round of the easiest reasoning that helps settles, up to `ceiling`.
fn round(field: &Field, known: &Known, ceiling: Logic) -> Known {
    let mut numbers = open(field);
    numbers.retain(|&number| !unsettled(field, known, number).is_empty());
    let by = |numbers: &[Cell]| certain(field, known, numbers, false);
    let is_near = |a: Cell, b: Cell| a < b && a.row.abs_diff(b.row).max(a.col.abs_diff(b.col)) < 3;
    let reason = |logic| match logic {
        Logic::Basic if mines_left(field, known) == 0 => certain(field, known, &[], true),
        Logic::Basic => numbers.iter().flat_map(|&number| by(&[number])).collect(),
        Logic::Pairs => {
            let pairs = numbers.iter().flat_map(|&a| numbers.iter().map(move |&b| [a, b]));
            pairs.filter(|&[a, b]| is_near(a, b)).flat_map(|pair| by(&pair)).collect()
        }
        _ => certain(field, known, &numbers, logic == Logic::Counting),
    };
    let allowed = Logic::ALL.into_iter().filter(|&logic| logic <= ceiling);
    allowed.map(reason).find(|found| !found.is_empty()).unwrap_or_default()
}

/// The first grade that proves some cell safe, with nothing opened on the way.
pub(crate) fn easiest_logic(field: &Field) -> Option<Logic> {
    let mut known = Known::new();
    Logic::ALL.into_iter().find(|&logic| {
        while known.values().all(|&mine| mine) {
            let found = round(field, &known, logic);
            if found.is_empty() {
                return false;
            }
            known.extend(found);
        }
        true
    })
}

/// The first grade that wins.
pub(crate) fn reference_grade(layout: &Layout, first: Cell) -> Option<Logic> {
    let (mut field, mut known) = (field_of(layout), Known::new());
    field.open(first).unwrap();
    Logic::ALL.into_iter().find(|&logic| {
        while field.outcome() == Outcome::Playing {
            let found = round(&field, &known, logic);
            if found.is_empty() {
                break;
            }
            found.iter().filter(|(_, mine)| !**mine).for_each(|(&cell, _)| _ = field.open(cell));
            known.extend(found);
        }
        field.outcome() == Outcome::Won
    })
}
