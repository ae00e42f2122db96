//! Puts ice, locks, keys and bombs on a deal so that its solution still clears it.
//!
//! None of them changes a path or a slide. So ice may lie on any tile that the solution uncovers
//! before it takes it, a lock on any that it takes after the keys, and a bomb on any at all.

use super::position::Position;
use super::spot::steps;
use super::spread::Spread;
use super::{Deal, Special, SpecialCell, SpecialCounts};
use crate::seed::Random;
use crate::{Cell, Grid};

/// How many more moves a fuse allows than the solution needs.
const FUSE_SLACK: usize = 4;

/// A longer fuse would hardly be felt, so it is dealt only when the early tiles run out.
const LONG_FUSE: usize = 20;

/// A special to lay, and the cell that it should keep if it can.
#[derive(Clone, Copy)]
pub(super) struct Wanted {
    pub special: Special,
    pub cell: Option<Cell>,
}

impl Wanted {
    /// What a recipe asks for, besides crates.
    pub(super) fn counted(counts: SpecialCounts) -> Vec<Self> {
        let mut wanted = Vec::new();
        let counts = [counts.ice, 0, counts.locks, counts.keys(), counts.bombs];
        for (special, count) in Special::SORTS.into_iter().zip(counts) {
            wanted.resize(wanted.len() + count, Self { special, cell: None });
        }
        wanted
    }
}

/// What the solution does with one tile.
#[derive(Clone, Copy)]
struct Fate {
    /// The move that takes it, from 1.
    taken_at: usize,
    /// Whether an earlier move is beside it.
    is_uncovered: bool,
    /// Whether it goes early, and yet has no link at the start.
    is_buried: bool,
}

/// The fate of each cell's tile, and those cells in the order that their tiles go.
fn fates(deal: &Deal) -> (Grid<Option<Fate>>, Vec<Cell>) {
    let (start, mut position) = (Position::new(&deal.board), Position::new(&deal.board));
    let (mut fates, mut order) = (deal.board.squares().map(|_| None), Vec::new());
    let mut is_uncovered = vec![false; start.dealt() + 1];
    for (taken_at, &pair) in (1..).zip(&deal.solution) {
        let Some(tiles) = position.move_of(pair) else { break };
        for tile in tiles {
            let is_buried =
                taken_at <= LONG_FUSE && !start.mates(tile).any(|mate| start.joins([tile, mate]));
            let home = start.spot(tile).cell();
            fates[home] = Some(Fate { taken_at, is_uncovered: is_uncovered[tile], is_buried });
            order.push(home);
        }
        for spot in tiles.map(|tile| position.spot(tile).neighbours()).into_iter().flatten() {
            is_uncovered[position.occupant(spot)] |= position.lines().is_blocked(spot);
        }
        position.play(tiles);
    }
    (fates, order)
}

/// The crates of `deal`, which has no other specials, and as many of those `wanted` as it can bear.
///
/// Each later `attempt` brings the keys forward, which leaves more tiles for locks.
pub(super) fn decorate(
    deal: &Deal,
    wanted: &[Wanted],
    attempt: usize,
    random: &mut Random,
) -> Vec<SpecialCell> {
    let (fates, order) = fates(deal);
    let (mut laid, mut spread) = (deal.board.specials(), Spread::new(deal.board.size()));
    laid.iter().for_each(|placed| _ = spread.take(placed.cell));
    let pairs = deal.solution.len();

    let keys = wanted.iter().filter(|wanted| wanted.special == Special::Key).count();
    // The keys go on whichever pair lies farthest apart, in the second sixth of the solution.
    let [soonest, latest] = [pairs / 6, pairs / 3].map(|moves| moves >> attempt.min(16));
    let apart = |moves: &usize| order.as_chunks().0.get(*moves).map(|&[a, b]| steps(a, b));
    let before_keys = (soonest..=latest).max_by_key(apart).unwrap_or(0);
    let first_key = (2 * before_keys).min(order.len().saturating_sub(keys));
    for &cell in order.iter().skip(first_key).take(keys) {
        spread.take(cell);
        laid.push(SpecialCell { cell, special: Special::Key });
    }
    let unlocked_at = (first_key + keys).div_ceil(2);

    // On a small board, only a fuse shorter than the game can matter.
    let early = LONG_FUSE.min(pairs.saturating_sub(1)).saturating_sub(FUSE_SLACK).max(1);
    let fitted = |special, cell: Cell| match (special, fates[cell]) {
        (Special::Bomb { fuse }, Some(fate)) => {
            Special::Bomb { fuse: fuse.max((fate.taken_at + FUSE_SLACK) as u16) }
        }
        _ => special,
    };
    let may_stay = |special, fate: Fate| match special {
        Special::Ice => fate.is_uncovered,
        Special::Lock => fate.taken_at > unlocked_at,
        _ => fate.taken_at + FUSE_SLACK <= LONG_FUSE.max(special.fuse().unwrap_or(0).into()),
    };
    let mut homeless = Vec::new();
    for &Wanted { special, cell } in wanted.iter().filter(|wanted| wanted.special != Special::Key) {
        let suits = |&cell: &Cell| fates[cell].is_some_and(|fate| may_stay(special, fate));
        match cell.filter(suits).filter(|&cell| spread.take(cell)) {
            Some(cell) => laid.push(SpecialCell { cell, special: fitted(special, cell) }),
            None => homeless.push(special),
        }
    }

    // Bombs come last, since any tile can bear one.
    let bomb = Special::Bomb { fuse: 0 };
    let rounds: [(Special, &dyn Fn(Fate) -> bool); 6] = [
        (Special::Ice, &|fate| may_stay(Special::Ice, fate)),
        (Special::Lock, &|fate| may_stay(Special::Lock, fate)),
        (bomb, &|fate| fate.taken_at <= early && fate.is_buried),
        (bomb, &|fate| fate.taken_at <= early),
        (bomb, &|fate| fate.taken_at <= 2 * early),
        (bomb, &|_| true),
    ];
    for (sort, suits) in rounds {
        let is_due = |special: &Special| special.name() == sort.name();
        let count = homeless.iter().filter(|special| is_due(special)).count();
        for cell in spread.choose(count, &|cell| fates[cell].is_some_and(suits), random) {
            let Some(index) = homeless.iter().position(is_due) else { break };
            laid.push(SpecialCell { cell, special: fitted(homeless.swap_remove(index), cell) });
        }
    }
    laid
}
