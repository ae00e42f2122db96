//! Explains why two tiles do not link.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};

use super::{Board, Pair, Path, Point, Square};
use crate::Cell;

/// Why a pair cannot be removed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// This cell holds no tile that can be picked. It is empty, a wall or off the board, or else
    /// [`Board::hindrance`] says why: ice, a lock, or a fuse that has run out.
    NoTile(Cell),
    /// Both cells are the same.
    SameTile,
    /// The tiles are not alike.
    DifferentKinds,
    /// Even this route, the best there is, turns more than twice.
    TooManyTurns(Path),
    /// There is no route at all.
    WalledIn {
        /// The one of the two tiles that has less room around it.
        tile: Cell,
        /// The tiles and walls that enclose that room, in reading order.
        by: Vec<Cell>,
    },
}

impl Refusal {
    /// What keeps apart two like tiles that do not link.
    pub(super) fn obstacle(board: &Board, pair: Pair) -> Self {
        if let Some(route) = best_route(board, pair) {
            return Self::TooManyTurns(route);
        }
        let (first, second) = (OpenSpace::around(board, pair.0), OpenSpace::around(board, pair.1));
        let (tile, room) =
            if first.area <= second.area { (pair.0, first) } else { (pair.1, second) };
        Self::WalledIn { tile, by: room.fence.into_iter().collect() }
    }
}

type Heading = (i16, i16);
const HEADINGS: [Heading; 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];

fn step(point: Point, (down, right): Heading) -> Point {
    Point { row: point.row + down, col: point.col + right }
}

fn cell_at(board: &Board, point: Point) -> Option<Cell> {
    let cell = Cell::new(point.row.try_into().ok()?, point.col.try_into().ok()?);
    board.size().contains(cell).then_some(cell)
}

fn is_open(board: &Board, point: Point) -> bool {
    let within_ring = |at: i16, len: usize| (-1..=len as i16).contains(&at);
    match cell_at(board, point) {
        Some(cell) => board.squares()[cell] == Square::Empty,
        None => {
            board.rules().border
                && within_ring(point.row, board.size().height())
                && within_ring(point.col, board.size().width())
        }
    }
}

/// The route with the fewest turns, then the fewest cells, by Dijkstra's algorithm.
fn best_route(board: &Board, pair: Pair) -> Option<Path> {
    let (start, goal) = (Point::from(pair.0), Point::from(pair.1));
    // For each point and heading reached, where that straight segment began, and the heading before.
    let mut origins = BTreeMap::new();
    let mut queue: BinaryHeap<_> =
        HEADINGS.map(|heading| Reverse((0, 0, step(start, heading), heading, None))).into();
    while let Some(Reverse((turns, length, point, heading, origin))) = queue.pop() {
        if point == goal {
            let turns = std::iter::successors(origin, |turn| origins[turn]);
            let mut corners = vec![goal];
            corners.extend(turns.map(|(corner, _)| corner).chain([start]));
            corners.reverse();
            return Some(Path { corners });
        }
        if !is_open(board, point) || origins.contains_key(&(point, heading)) {
            continue;
        }
        origins.insert((point, heading), origin);
        queue.push(Reverse((turns, length + 1, step(point, heading), heading, origin)));
        for aside in [(heading.1, heading.0), (-heading.1, -heading.0)] {
            let turn = Some((point, heading));
            queue.push(Reverse((turns + 1, length + 1, step(point, aside), aside, turn)));
        }
    }
    None
}

/// The open space that a tile touches.
struct OpenSpace {
    area: usize,
    fence: BTreeSet<Cell>,
}

impl OpenSpace {
    fn around(board: &Board, tile: Cell) -> Self {
        let (mut inside, mut fence) = (BTreeSet::from([tile.into()]), BTreeSet::new());
        let mut unexplored = vec![tile.into()];
        while let Some(point) = unexplored.pop() {
            for next in HEADINGS.map(|heading| step(point, heading)) {
                if !is_open(board, next) {
                    fence.extend(cell_at(board, next).filter(|&cell| cell != tile));
                } else if inside.insert(next) {
                    unexplored.push(next);
                }
            }
        }
        Self { area: inside.len(), fence }
    }
}
