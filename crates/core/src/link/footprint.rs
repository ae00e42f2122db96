//! Tells when a move that loses will still lose after another.
//!
//! Suppose that `m` loses here, and that `n` would be legal after it and lead to the same position
//! in either order. Then `m` loses after `n` too, and need not be tried there. That holds if `m`
//! blocks no open spot, and `n` needs nothing that `m` disturbs.
//!
//! Specials add three conditions. Both orders must clear the same ice and crates, neither move may
//! let tiles through a crate, and `n` must be able to wait a move without a fuse running out.

use super::bit_set::BitSet;
use super::obstacles::Obstacles;
use super::position::{Move, Position};
use super::spot::Axis;
use super::{Board, Square};

/// What a move has to do with. The members are tiles or columns, as [`Footprints`] says.
#[derive(Clone, Copy, Default)]
pub(super) struct Footprint {
    pub disturbs: BitSet,
    pub needs: BitSet,
}

impl Footprint {
    const EVERYTHING: Self = Self { disturbs: BitSet::FULL, needs: BitSet::FULL };
}

/// How to find footprints under a board's shift.
pub(super) enum Footprints {
    /// Under a straight shift the order of moves never matters to where tiles end up. A move needs
    /// its own two tiles, and disturbs those and the ones behind them. Here they are for each tile.
    Tiles {
        loads: Vec<BitSet>,
        /// Near ice or a crate, it also disturbs all tiles of its own line and the two beside it,
        /// whose slides decide what it clears. This is empty where nothing slides or can be cleared.
        neighbours: Vec<BitSet>,
    },
    /// Under two passes, each quarter of a board with no walls is a staircase. A tile that goes
    /// lowers its column, and the tiles beyond the top of that move along. A move needs and
    /// disturbs all of those columns.
    Columns,
    /// Two passes among walls can block a spot that was open, so any move may disturb any other.
    Everything,
}

impl Footprints {
    /// For the positions that follow from `position`, which has come from `board`.
    pub(super) fn new(board: &Board, position: &Position) -> Self {
        if board.rules().shift.is_straight() {
            let mut loads = vec![BitSet::default(); position.dealt()];
            for tile in position.tiles() {
                loads[tile] = position.behind(tile).chain([tile]).collect();
            }
            Self::Tiles { loads, neighbours: neighbours(position) }
        } else if board.squares().iter().all(|(_, square)| *square != Square::Wall) {
            Self::Columns
        } else {
            Self::Everything
        }
    }

    /// The footprint of a move that `position` is about to play.
    #[inline]
    pub(super) fn of(&self, position: &Position, [a, b]: Move) -> Footprint {
        let plain = match self {
            Self::Tiles { loads, .. } if position.is_settled() => {
                Footprint { disturbs: loads[a] | loads[b], needs: BitSet::from_iter([a, b]) }
            }
            Self::Columns if position.is_settled() => {
                let columns = columns(position, [a, b]);
                Footprint { disturbs: columns, needs: columns }
            }
            _ => return Footprint::EVERYTHING,
        };
        position.obstacles().map_or(plain, |it| self.among_obstacles(plain, position, it, [a, b]))
    }

    /// Widens the `footprint` that a move would have on a board with no specials.
    #[inline(never)]
    fn among_obstacles(
        &self,
        mut footprint: Footprint,
        position: &Position,
        obstacles: &Obstacles,
        tiles: Move,
    ) -> Footprint {
        if position.shortest_fuse() == Some(1) {
            footprint.needs = BitSet::FULL;
        }
        match self {
            _ if position.lanes().passes() == 0 || !obstacles.has_breakable() => footprint,
            Self::Tiles { neighbours, .. } if !position.breaks_crate(tiles) => {
                for tile in tiles {
                    if obstacles.is_near_breakable(position.spot(tile)) {
                        footprint.disturbs |= neighbours[tile];
                    }
                }
                footprint
            }
            _ => Footprint::EVERYTHING,
        }
    }

    /// Whether the last move is sure to have blocked no spot that was open.
    pub(super) fn only_opens(&self, position: &Position) -> bool {
        !matches!(self, Self::Everything)
            && position.was_settled()
            && !position.slid_through_crate()
    }
}

/// For each tile, those in its line of a straight shift and the two lines beside it.
fn neighbours(position: &Position) -> Vec<BitSet> {
    let (Some(axis), Some(_)) = (position.lanes().only_axis(), position.obstacles()) else {
        return Vec::new();
    };
    let line = |tile| axis.locate(position.spot(tile)).0;
    let near =
        |tile| position.tiles().filter(|&other| line(other).abs_diff(line(tile)) < 2).collect();
    (0..position.dealt()).map(near).collect()
}

/// The columns in which a move takes or slides a tile, with a word for each half of the board.
fn columns(position: &Position, tiles: Move) -> BitSet {
    let (lanes, lines) = (position.lanes(), position.lines());
    let stacks = tiles.map(|tile| lanes.holding(0, position.spot(tile)));
    let lowered_by = if std::ptr::eq(stacks[0], stacks[1]) { 2 } else { 1 };
    let mut columns = BitSet::default();
    for stack in stacks {
        // Of two cells that a column gives up, the lower has more tiles beyond it.
        let gap = stack.nth_from_back(lines, lowered_by);
        let moved = lanes.holding(1, gap).load(lines, gap) | 1 << Axis::Row.locate(gap).1;
        columns.insert_word(stack.is_backward().into(), moved);
    }
    columns
}

#[cfg(test)]
mod tests {
    use rand::RngExt;
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::link::{Rules, Shift};
    use crate::seed::Random;
    use crate::{Grid, Seed, Size};

    fn random_move(position: &Position, random: &mut Random) -> Option<Move> {
        let couples = position.tiles().flat_map(|a| position.mates(a).map(move |b| [a, b]));
        couples.filter(|&tiles| position.joins(tiles)).collect::<Vec<_>>().choose(random).copied()
    }

    /// Otherwise a move could sleep through its chance, and a winnable position be called lost.
    #[test]
    fn a_move_may_as_well_come_before_those_that_it_does_not_disturb() {
        let (random, mut compared) = (&mut Seed::new("footprints").random(), 0);
        for shift in Shift::ALL.into_iter().cycle().take(3900) {
            let size = Size::new(random.random_range(1..=10), random.random_range(1..=8)).unwrap();
            let codes = random.random_range(-1..=1)..=random.random_range(1..=12);
            let square = |_| Square::from_code(random.random_range(codes.clone())).unwrap();
            let squares = Grid::from_fn(size, square);
            let board = Board::new(squares, Rules { shift, border: random.random() }).unwrap();
            let [mut early, mut late] = [(); 2].map(|()| Position::new(&board));
            let footprints = Footprints::new(&board, &late);
            for _ in 0..random.random_range(0..8) {
                let Some(tiles) = random_move(&late, random) else { break };
                early.play(tiles);
                late.play(tiles);
            }
            let Some(sleeper) = random_move(&late, random) else { continue };
            let disturbs = footprints.of(&late, sleeper).disturbs;
            early.play(sleeper);
            for _ in 0..12 {
                let Some(tiles) = random_move(&late, random) else { break };
                if !(disturbs & footprints.of(&late, tiles).needs).is_empty() {
                    continue;
                }
                assert!(early.joins(tiles), "{board}");
                early.play(tiles);
                late.play(tiles);
                late.play(sleeper);
                assert!(late.tiles().all(|tile| early.spot(tile) == late.spot(tile)), "{board}");
                late.undo();
                compared += 1;
            }
        }
        assert!(compared > 5000, "only {compared} orders were compared");
    }
}
