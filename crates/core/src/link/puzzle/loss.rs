//! Why a position is lost, in terms that a player can check on the board.

use super::survey::{PLAIN_KNOT, Survey, knot, legal_moves};
use crate::link::Board;
use crate::link::deadlock::Deadlocks;
use crate::link::position::Position;
use crate::link::spot::Spot;
use crate::link::tile_set::Tile;
use crate::{Budget, Cell};

/// Why a board cannot be cleared. Cells are in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Loss {
    /// None of these tiles can ever be linked, whatever becomes of the rest. Mostly they block each
    /// other, but walls, ice and locks may hold them too.
    Knot {
        /// At least one.
        tiles: Vec<Cell>,
    },
    /// This ice can never thaw.
    Ice {
        /// At least one.
        tiles: Vec<Cell>,
    },
    /// No order of pairs takes this bomb before a fuse runs out.
    Bomb {
        /// Where it is.
        bomb: Cell,
    },
    /// Every way on comes to a dead end, where no pair is left or tiles block each other for good.
    Stuck {
        /// The most pairs that can be played before that. If 0, no pair is left now.
        pairs: usize,
    },
}

impl Loss {
    /// The cells that it is about.
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::Knot { tiles } | Self::Ice { tiles } => tiles,
            Self::Bomb { bomb } => std::slice::from_ref(bomb),
            Self::Stuck { .. } => &[],
        }
    }
}

/// Why `board` cannot be cleared. It is `None` if it can be, or if the budget runs out first.
///
/// It may play every order of pairs, so it suits small boards such as a [`puzzle`](super::puzzle).
pub fn why_lost(board: &Board, budget: &mut Budget) -> Option<Loss> {
    if let Some(bomb) = board.burnt_out() {
        return Some(Loss::Bomb { bomb });
    }
    let (deadlocks, mut position) = (Deadlocks::new(board), Position::new(board));
    let tiles = smallest_knot(&deadlocks, &position, budget);
    if (1..=PLAIN_KNOT).contains(&tiles.len()) {
        return Some(knot_loss(board, &deadlocks, &position, &tiles));
    }
    let outlook = Survey::new(board, &deadlocks).run(budget).filter(|it| it.chance == 0.0)?;
    let urgent = position.bombs().next().filter(|_| outlook.depth > 0);
    Some(match urgent {
        Some((bomb, _)) if !may_take(&mut position, bomb, budget) => {
            Loss::Bomb { bomb: position.spot(bomb).cell() }
        }
        _ => Loss::Stuck { pairs: outlook.depth.into() },
    })
}

/// A knot from which no tile can be left out, or nothing if there is no knot.
fn smallest_knot(deadlocks: &Deadlocks, position: &Position, budget: &mut Budget) -> Vec<Tile> {
    let mut smallest = knot(deadlocks, position, &[], budget);
    let mut set_aside = Vec::new();
    for tile in smallest.clone() {
        set_aside.push(tile);
        let rest = knot(deadlocks, position, &set_aside, budget);
        if rest.is_empty() {
            set_aside.pop();
        } else {
            smallest = rest;
        }
    }
    smallest
}

fn knot_loss(board: &Board, deadlocks: &Deadlocks, position: &Position, knot: &[Tile]) -> Loss {
    let cells = |is_marked: &dyn Fn(Tile) -> bool| -> Vec<Cell> {
        let cells = board.placed().map(|(cell, _)| cell);
        cells.filter(|&cell| is_marked(position.occupant(Spot::of(cell)))).collect()
    };
    let ice = cells(&|tile| {
        knot.contains(&tile)
            && position.obstacles().is_some_and(|it| it.is_frozen(tile))
            && deadlocks.is_sheltered(position, knot, tile)
    });
    // In a larger knot, what keeps the ice's neighbours in place is the better part of the reason.
    if !ice.is_empty() && knot.len() <= 2 {
        return Loss::Ice { tiles: ice };
    }
    // A tile whose every mate is held cannot go either, and the player will look for it.
    let is_held = |tile| knot.contains(&tile);
    Loss::Knot { tiles: cells(&|tile| is_held(tile) || position.mates(tile).all(is_held)) }
}

/// Whether some order of pairs takes `bomb`. Out of budget, one might.
fn may_take(position: &mut Position, bomb: Tile, budget: &mut Budget) -> bool {
    let mut moves = Vec::new();
    !budget.spend(legal_moves(position, &mut moves) + position.take_work())
        || moves.into_iter().any(|tiles| {
            position.play(tiles);
            let is_taken = tiles.contains(&bomb) || may_take(position, bomb, budget);
            position.undo();
            is_taken
        })
}
