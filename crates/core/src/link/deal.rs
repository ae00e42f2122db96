//! Deals and shuffles, each with a solution as its proof.

use rand::seq::{IndexedRandom, SliceRandom};

use super::arrange::{arrange, scattered};
use super::lines::Lines;
use super::solve::solve;
use super::spot::Spot;
use super::{Board, Difficulty, Error, Kind, Pair, Recipe, Square, Verdict};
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

/// Deals a board that can be cleared. The same recipe and seed give the same deal everywhere.
pub fn deal(recipe: &Recipe, seed: Seed) -> Result<Deal, Error> {
    recipe.check()?;
    let (mut random, pairs) = (seed.random(), recipe.pairs());
    let mut places: Vec<_> = recipe.places().collect();
    places.shuffle(&mut random);
    let mut squares = recipe.shape.clone();
    let mut kinds = Kind::all().take(recipe.kinds).cycle().take(pairs).flat_map(|kind| [kind; 2]);
    for &place in &places {
        squares[place] = kinds.next().map_or(Square::Empty, Square::Tile);
    }
    let mut board = Board::new(squares, recipe.rules)?;
    board.settle();

    if recipe.difficulty == Difficulty::Hard
        && let Some(deal) = deal_uniformly(&board, &mut random)
    {
        return Ok(deal);
    }
    let clumped = recipe.difficulty == Difficulty::Easy;
    fit_among_walls(board, &places, clumped, Board::settle, &mut random)
        .ok_or(Error::WallsPreventDeal { pairs })
}

/// Rearranges the tiles so that they can be cleared.
///
/// They keep to the cells that are occupied, unless walls leave no way to clear those. It is `None`
/// where moving tiles does not help either, or a kind has an odd count.
pub fn shuffle(board: &Board, seed: Seed) -> Option<Deal> {
    board.check_even().ok()?;
    let places = board.size().cells().filter(|&cell| board.squares()[cell] != Square::Wall);
    fit_among_walls(board.clone(), &places.collect::<Vec<_>>(), false, |_| {}, &mut seed.random())
}

fn deal_uniformly(board: &Board, random: &mut Random) -> Option<Deal> {
    (0..12).find_map(|_| {
        let board = scattered(board, random);
        match solve(&board, &mut Budget::millis(8)) {
            Verdict::Winnable(solution) => Some(Deal { board, solution }),
            Verdict::Lost | Verdict::Unknown => None,
        }
    })
}

/// Arranges the tiles where they are, or failing that moves those left over to other `places`.
fn fit_among_walls(
    mut board: Board,
    places: &[Cell],
    clumped: bool,
    after_moving: fn(&mut Board),
    random: &mut Random,
) -> Option<Deal> {
    let mut outcome = arrange(&board, clumped, 400, random, &mut Budget::millis(200));
    let mut budget = Budget::millis(400);
    for _ in 0..200 {
        let Err(stranded) = &outcome else { break };
        if board.tiles() == places.len() || !budget.spend(0) {
            break;
        }
        reunite(&mut board, stranded, places, random);
        after_moving(&mut board);
        outcome = arrange(&board, clumped, 16, random, &mut budget);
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
