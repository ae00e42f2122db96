//! Deals and shuffles, each with a solution as its proof.

use rand::seq::{IndexedRandom, SliceRandom};

use super::arrange::{Manner, arrange, scattered};
use super::decorate::{Wanted, decorate};
use super::lines::Lines;
use super::solve::solve;
use super::spot::Spot;
use super::spread::Spread;
use super::{
    Board, Difficulty, Error, Kind, Pair, Recipe, Special, SpecialCell, SpecialCounts, Square,
    Verdict,
};
use crate::seed::Random;
use crate::{Budget, Cell, Seed};

/// A board, and the proof that it can be cleared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    /// The tiles as they lie.
    pub board: Board,
    /// Removing these pairs in turn clears the board.
    pub solution: Vec<Pair>,
}

/// How many games the dealer plays in search of one that bears all the specials. Each sweeps more
/// than the last, which uncovers more tiles for ice.
const ATTEMPTS: usize = 24;

/// How many places for the crates it tries, where they leave no way to clear the tiles.
const CRATE_ATTEMPTS: usize = 3;

/// How many wholly random boards a hard deal tries, and the solver's milliseconds for each.
#[derive(Clone, Copy)]
struct UniformTries {
    boards: usize,
    millis: u32,
}

impl UniformTries {
    const PLAIN: Self = Self { boards: 12, millis: 8 };
    /// Few enough for a deal to fit in one frame of the screen.
    const WITH_SPECIALS: Self = Self { boards: 6, millis: 1 };
    const NONE: Self = Self { boards: 0, millis: 0 };
}

/// Deals a board that can be cleared. The same recipe and seed give the same deal everywhere.
pub fn deal(recipe: &Recipe, seed: Seed) -> Result<Deal, Error> {
    recipe.check()?;
    let random = &mut seed.random();
    if recipe.specials == SpecialCounts::default() {
        deal_tiles(recipe, &[], UniformTries::PLAIN, 0, random)
    } else {
        deal_with_specials(recipe, random)
    }
}

fn deal_with_specials(recipe: &Recipe, random: &mut Random) -> Result<Deal, Error> {
    let SpecialCounts { ice, crates, locks, .. } = recipe.specials;
    let wanted = Wanted::counted(recipe.specials);
    let (mut best, mut walled_in) = (None, 0);
    for attempt in 0..ATTEMPTS {
        let is_place = |cell| recipe.shape[cell].kind().is_some();
        let cells = Spread::new(recipe.shape.size()).choose(crates, &is_place, random);
        let tries = if attempt == 0 { UniformTries::WITH_SPECIALS } else { UniformTries::NONE };
        let dealt = match deal_tiles(recipe, &cells, tries, attempt / 2, random) {
            Ok(dealt) => dealt,
            Err(error) if crates == 0 => return Err(error),
            Err(_) if walled_in + 1 == CRATE_ATTEMPTS => break,
            Err(_) => {
                walled_in += 1;
                continue;
            }
        };
        let specials = decorate(&dealt, &wanted, attempt, random);
        if specials.len() == crates + wanted.len() {
            return Ok(Deal { board: dealt.board.with_specials(&specials)?, ..dealt });
        }
        let count = |sort| specials.iter().filter(|placed| placed.special == sort).count();
        best = best.max(Some((count(Special::Ice), count(Special::Lock))));
    }
    Err(match best {
        None => Error::CratesPreventDeal { crates },
        Some((most, _)) if most < ice => Error::TooMuchIce { ice, most },
        Some((_, most)) => Error::TooManyLocks { locks, most },
    })
}

/// Deals the tiles of `recipe` around `crates`, with no other specials.
fn deal_tiles(
    recipe: &Recipe,
    crates: &[Cell],
    tries: UniformTries,
    sweep: usize,
    random: &mut Random,
) -> Result<Deal, Error> {
    let (pairs, mut squares) = (recipe.pairs(), recipe.shape.clone());
    crates.iter().for_each(|&cell| squares[cell] = Square::Wall);
    let mut places: Vec<_> =
        recipe.places().filter(|&cell| squares[cell] != Square::Wall).collect();
    places.shuffle(random);
    let mut kinds = Kind::all().take(recipe.kinds).cycle().take(pairs).flat_map(|kind| [kind; 2]);
    for &place in &places {
        squares[place] = kinds.next().map_or(Square::Empty, Square::Tile);
    }
    let crates: Vec<_> =
        crates.iter().map(|&cell| SpecialCell { cell, special: Special::Crate }).collect();
    let mut board = Board::new(squares, recipe.rules)?.with_specials(&crates)?;
    board.settle();

    if recipe.difficulty == Difficulty::Hard
        && let Some(deal) = deal_uniformly(&board, tries, random)
    {
        return Ok(deal);
    }
    let manner = Manner { clumped: recipe.difficulty == Difficulty::Easy, sweep };
    fit_among_walls(board, &places, manner, Board::settle, random)
        .ok_or(Error::WallsPreventDeal { pairs })
}

/// Rearranges the tiles so that they can be cleared.
///
/// They keep to the cells that are occupied, unless walls leave no way to clear those. It is `None`
/// where moving tiles does not help either, or a kind has an odd count.
///
/// Specials never make it fail, not even a fuse that has run out:
///
/// - Crates stay. Some are taken away only if no way is found to clear the tiles among them.
/// - Keys move to tiles that can go early.
/// - Ice, a lock or a bomb keeps its cell if the new solution allows, or else moves to a tile that
///   suits it. Ice and locks for which no tile is found are dropped.
/// - A fuse never gets shorter. It grows if it must, to leave some moves to spare.
pub fn shuffle(board: &Board, seed: Seed) -> Option<Deal> {
    board.check_even().ok()?;
    let (random, specials) = (&mut seed.random(), board.specials());
    if specials.is_empty() {
        return shuffle_tiles(board.clone(), 0, random);
    }
    let (mut crates, mut wanted) = (Vec::new(), Vec::new());
    for placed @ SpecialCell { cell, special } in specials {
        match special {
            Special::Crate => crates.push(placed),
            _ => wanted.push(Wanted { special, cell: Some(cell) }),
        }
    }
    let mut dealt = shuffle_among_crates(board, crates, random)?;
    let all = dealt.board.specials().len() + wanted.len();
    let mut best = (decorate(&dealt, &wanted, 0, random), dealt.clone());
    for attempt in 1..ATTEMPTS {
        if best.0.len() == all {
            break;
        }
        let Some(next) = shuffle_tiles(dealt.board, attempt / 2, random) else { break };
        dealt = next;
        let specials = decorate(&dealt, &wanted, attempt, random);
        if specials.len() > best.0.len() {
            best = (specials, dealt.clone());
        }
    }
    let (specials, Deal { board, solution }) = best;
    Some(Deal { board: board.with_specials(&specials).ok()?, solution })
}

/// Shuffles the tiles alone, and after each failure gives up half of the `crates`.
fn shuffle_among_crates(
    board: &Board,
    mut crates: Vec<SpecialCell>,
    random: &mut Random,
) -> Option<Deal> {
    crates.shuffle(random);
    let mut kept = crates.len();
    loop {
        let bare = Board::new(board.squares_without(&crates[kept..]), board.rules()).ok()?;
        let dealt = shuffle_tiles(bare.with_specials(&crates[..kept]).ok()?, 0, random);
        if dealt.is_some() || kept == 0 {
            return dealt;
        }
        kept /= 2;
    }
}

/// Shuffles a board whose only specials are crates.
fn shuffle_tiles(board: Board, sweep: usize, random: &mut Random) -> Option<Deal> {
    let places = board.size().cells().filter(|&cell| board.squares()[cell] != Square::Wall);
    let places: Vec<_> = places.collect();
    fit_among_walls(board, &places, Manner { clumped: false, sweep }, |_| {}, random)
}

fn deal_uniformly(board: &Board, tries: UniformTries, random: &mut Random) -> Option<Deal> {
    (0..tries.boards).find_map(|_| {
        let board = scattered(board, random);
        match solve(&board, &mut Budget::millis(tries.millis)) {
            Verdict::Winnable(solution) => Some(Deal { board, solution }),
            Verdict::Lost | Verdict::Unknown => None,
        }
    })
}

/// Arranges the tiles where they are, or failing that moves those left over to other `places`.
fn fit_among_walls(
    mut board: Board,
    places: &[Cell],
    manner: Manner,
    after_moving: fn(&mut Board),
    random: &mut Random,
) -> Option<Deal> {
    let mut outcome = arrange(&board, manner, 400, random, &mut Budget::millis(200));
    let mut budget = Budget::millis(400);
    for _ in 0..200 {
        let Err(stranded) = &outcome else { break };
        if board.tiles() == places.len() || !budget.spend(0) {
            break;
        }
        reunite(&mut board, stranded, places, random);
        after_moving(&mut board);
        outcome = arrange(&board, manner, 16, random, &mut budget);
    }
    outcome.ok()
}

/// Moves one of each two `stranded` tiles to a free place, in sight of the other if there is one.
fn reunite(board: &mut Board, stranded: &[Cell], places: &[Cell], random: &mut Random) {
    let walls = board.squares().map(|&square| square.kind().map_or(square, |_| Square::Empty));
    let walls = Lines::new(&walls, board.rules().border);
    for &[a, b] in stranded.as_chunks().0 {
        let mut free = places.to_vec();
        free.retain(|&place| board.squares()[place] == Square::Empty);
        free.shuffle(random);
        let in_sight = [(a, b), (b, a)].into_iter().find_map(|(stays, goes)| {
            free.iter()
                .find(|&&place| walls.link(Spot::of(stays), Spot::of(place)))
                .map(|&place| (goes, place))
        });
        if let Some((from, to)) = in_sight.or_else(|| Some((a, *free.choose(random)?))) {
            board.put([(from, Square::Empty), (to, board.squares()[from])]);
        }
    }
}
