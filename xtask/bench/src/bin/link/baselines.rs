//! The two usual ways to test a link, to measure the engine against.

use std::collections::{HashSet, VecDeque};

use lianlian_core::Cell;
use lianlian_core::link::{Board, Pair, Square};

type Point = (i32, i32);

/// A board as most programs keep it: an array of codes, with an empty ring around it.
#[derive(Clone)]
pub(crate) struct Plain {
    height: i32,
    width: i32,
    codes: Vec<i32>,
}

fn point(cell: Cell) -> Point {
    (i32::from(cell.row) + 1, i32::from(cell.col) + 1)
}

impl Plain {
    pub(crate) fn new(board: &Board) -> Self {
        let (height, width) = (board.size().height() + 2, board.size().width() + 2);
        let mut codes = vec![0; height * width];
        for (cell, &square) in board.squares().iter() {
            let [row, col] = cell.numbers();
            codes[row * width + col] = Square::code(square) as i32;
        }
        Self { height: height as i32, width: width as i32, codes }
    }

    fn code(&self, (row, col): Point) -> i32 {
        self.codes[(row * self.width + col) as usize]
    }

    fn is_open(&self, (row, col): Point) -> bool {
        (0..self.height).contains(&row)
            && (0..self.width).contains(&col)
            && self.code((row, col)) == 0
    }

    fn are_alike(&self, a: Point, b: Point) -> bool {
        a != b && self.code(a) > 0 && self.code(a) == self.code(b)
    }

    /// Breadth-first search over cell, heading and turns, with a visited set.
    pub(crate) fn search(&self, pair: Pair) -> bool {
        let (start, goal) = (point(pair.0), point(pair.1));
        if !self.are_alike(start, goal) {
            return false;
        }
        let mut visited = HashSet::new();
        let mut queue = VecDeque::from([(start, None, 0)]);
        while let Some(((row, col), heading, turns)) = queue.pop_front() {
            for way in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
                let next = (row + way.0, col + way.1);
                let turns = turns + u8::from(heading.is_some_and(|heading| heading != way));
                if turns > 2 || heading == Some((-way.0, -way.1)) {
                    continue;
                } else if next == goal {
                    return true;
                } else if self.is_open(next) && visited.insert((next, way, turns)) {
                    queue.push_back((next, Some(way), turns));
                }
            }
        }
        false
    }

    /// Extends both tiles along their rows and looks for a clear column between; then the reverse.
    pub(crate) fn scan(&self, pair: Pair) -> bool {
        let (a, b) = (point(pair.0), point(pair.1));
        self.are_alike(a, b)
            && (self.scan_rows(a, b, |row, col| (row, col))
                || self.scan_rows((a.1, a.0), (b.1, b.0), |col, row| (row, col)))
    }

    fn scan_rows(&self, a: Point, b: Point, at: impl Fn(i32, i32) -> Point) -> bool {
        let extend = |(row, mut col): Point, step: i32| {
            while self.is_open(at(row, col + step)) {
                col += step;
            }
            col
        };
        let (left, right) = (extend(a, -1).max(extend(b, -1)), extend(a, 1).min(extend(b, 1)));
        (left..=right)
            .any(|col| (a.0.min(b.0) + 1..a.0.max(b.0)).all(|row| self.code(at(row, col)) == 0))
    }

    /// Groups the tiles by kind, and scans each pair of a group.
    pub(crate) fn all_moves(&self) -> Vec<Pair> {
        let mut groups: Vec<Vec<Cell>> = Vec::new();
        for row in 1..self.height - 1 {
            for col in 1..self.width - 1 {
                let Ok(kind @ 1..) = usize::try_from(self.code((row, col))) else { continue };
                groups.resize_with(groups.len().max(kind + 1), Vec::new);
                groups[kind].push(Cell::new(row as u8 - 1, col as u8 - 1));
            }
        }
        let mut moves = Vec::new();
        for group in groups {
            for (index, &a) in group.iter().enumerate() {
                let pairs = group[index + 1..].iter().map(|&b| Pair(a, b));
                moves.extend(pairs.filter(|&pair| self.scan(pair)));
            }
        }
        moves
    }
}
