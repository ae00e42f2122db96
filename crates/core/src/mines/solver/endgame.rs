//! Perfect play, once so few layouts remain that every line of play can be tried.
//!
//! Opening a cell sorts the layouts by the number that it shows, and loses those with a mine there.
//! A set of layouts is worth the most wins that any cell gives, summed over the sets that it makes.

use std::collections::HashMap;

use rand::RngExt;

use super::count::Count;
use super::{Census, Notes, State};
use crate::{Budget, Seed};

/// With more layouts than this, the search would seldom end in time.
const LAYOUTS: f64 = 1000.0;
/// The most work for one search, which leaves the rest of the budget to the ordinary guess.
const WORK: u64 = 4_000_000;

/// The most unknown cells, so that a set of them is one word.
const CELLS: usize = 64;
type Cells = u64;

/// What each unknown cell would show under one layout: bit `n` for the number `n`, or `MINE`.
/// Joining such rows with `|` gives all that each cell may show.
type Faces = [u16; CELLS];
const MINE_BIT: usize = 9;
const MINE: u16 = 1 << MINE_BIT;

/// Counts work, and gives `None` once there has been too much.
type Spend<'a> = &'a mut dyn FnMut(u64) -> Option<()>;

/// The guess that wins the most layouts. `None` if finding it is too much work, or if no guess
/// can reveal anything.
pub(super) fn perfect_guess(notes: &Notes, census: &Census, budget: &mut Budget) -> Option<usize> {
    if notes.unknown() > CELLS || census.layouts.over(Count::ONE) > LAYOUTS {
        return None;
    }
    let cells: Vec<usize> = notes.cells(State::Unknown).collect();
    let around = |at: usize| -> Cells {
        let places = notes.lattice().around(at).map(|near| cells.binary_search(&near));
        places.into_iter().flatten().map(|place| 1 << place).sum()
    };
    let numbers = notes.frontier().into_iter();
    let mut rules: Vec<_> = numbers.map(|at| (around(at), notes.need(at) as u32)).collect();
    rules.push(((0..cells.len()).map(|place| 1 << place).sum(), notes.mines_left() as u32));
    let neighbours: Vec<Cells> = cells.iter().map(|&at| around(at)).collect();
    let faces_of = |mines: Cells| -> Faces {
        std::array::from_fn(|place| match neighbours.get(place) {
            Some(around) if mines >> place & 1 == 0 => 1 << (mines & around).count_ones(),
            _ => MINE,
        })
    };
    let mut work = 0;
    let mut spend = |units| {
        work += units;
        (budget.spend(units) && work < WORK).then_some(())
    };
    let faces: Vec<Faces> =
        layouts(&rules, cells.len(), &mut spend)?.into_iter().map(faces_of).collect();
    let mut random = Seed::new("endgame").random();
    let keys = faces.iter().map(|_| random.random()).collect();
    let mut all: Vec<u32> = (0..faces.len() as u32).collect();
    let mut search = Endgame { faces, keys, known: HashMap::new(), spend: &mut spend };
    let (_, guess) = search.best(&mut all)?;
    guess.map(|place| cells[place])
}

/// Every set of the first `cells` cells that has, for each rule, that many mines in those cells.
fn layouts(rules: &[(Cells, u32)], cells: usize, spend: Spend) -> Option<Vec<Cells>> {
    let (mut found, mut pending) = (Vec::new(), vec![(0, 0)]);
    while let Some((decided, mines)) = pending.pop() {
        if decided == cells {
            found.push(mines);
            continue;
        }
        let (cell, later): (Cells, Cells) = (1 << decided, !1 << decided);
        for mines in [mines, mines | cell] {
            let can_be_met = |&(around, need): &(Cells, u32)| {
                around & cell == 0
                    || ((mines & around).count_ones()..=((mines | later) & around).count_ones())
                        .contains(&need)
            };
            pending.extend(rules.iter().all(can_be_met).then_some((decided + 1, mines)));
        }
        spend(5)?;
    }
    Some(found)
}

/// A position is the set of layouts that still fit, as places in `faces`.
struct Endgame<'a> {
    faces: Vec<Faces>,
    /// A random word for each layout. A set's hash is the sum of its words.
    keys: Vec<u64>,
    /// The wins of each set that has been worked out.
    known: HashMap<u64, usize>,
    spend: Spend<'a>,
}

impl Endgame<'_> {
    /// How many layouts of `set` perfect play wins. Each level of the recursion opens another of
    /// the at most 64 cells.
    fn wins(&mut self, set: &mut [u32]) -> Option<usize> {
        if set.len() == 1 {
            return Some(1);
        }
        let key = set.iter().fold(0, |key, &layout| self.keys[layout as usize].wrapping_add(key));
        if let Some(&wins) = self.known.get(&key) {
            return Some(wins);
        }
        let (wins, _) = self.best(set)?;
        self.known.insert(key, wins);
        Some(wins)
    }

    /// The most wins, and the cell to open for them.
    fn best(&mut self, set: &mut [u32]) -> Option<(usize, Option<usize>)> {
        (self.spend)(40 + 4 * set.len() as u64)?;
        let (mut shown, mut mines): (Faces, [u16; CELLS]) = ([0; CELLS], [0; CELLS]);
        for &layout in set.iter() {
            for (place, &face) in self.faces[layout as usize].iter().enumerate() {
                shown[place] |= face;
                mines[place] += face >> MINE_BIT;
            }
        }
        // A cell that can show only one number reveals nothing. If all are so, one layout is won.
        let has_two_numbers = |faces: u16| faces & faces.wrapping_sub(1) != 0;
        let mut telling: Vec<usize> =
            (0..CELLS).filter(|&place| has_two_numbers(shown[place] & !MINE)).collect();
        telling.sort_by_key(|&place| mines[place]);
        let mut best = (1, None);
        for place in telling {
            // The most that this cell can still win, as its outcomes are worked out one by one.
            let mut hope = set.len() - usize::from(mines[place]);
            if hope <= best.0 {
                break;
            }
            set.sort_unstable_by_key(|&layout| self.faces[layout as usize][place]);
            let mut rest = &mut set[..hope];
            while !rest.is_empty() && hope > best.0 {
                let face = |layout: u32| self.faces[layout as usize][place];
                let same = rest.partition_point(|&layout| face(layout) == face(rest[0]));
                let outcome;
                (outcome, rest) = rest.split_at_mut(same);
                hope -= same - self.wins(outcome)?;
            }
            if hope > best.0 {
                best = (hope, Some(place));
            }
            // Opening a safe cell never hurts, so nothing else need be tried.
            if mines[place] == 0 {
                break;
            }
        }
        Some(best)
    }
}
