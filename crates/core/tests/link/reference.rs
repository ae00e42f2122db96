//! The rules once more, written for plainness and sharing no code with the engine.

use std::collections::{HashSet, VecDeque};

use lianlian_core::link::{Board, Pair, Point, Rules, Shift, SpecialCell, Square};
use lianlian_core::{Cell, Grid};

pub(crate) fn is_open(board: &Board, Point { row, col }: Point) -> bool {
    let (height, width) = (board.size().height() as i16, board.size().width() as i16);
    if (0..height).contains(&row) && (0..width).contains(&col) {
        board.squares()[Cell::new(row as u8, col as u8)] == Square::Empty
    } else {
        board.rules().border && (-1..=height).contains(&row) && (-1..=width).contains(&col)
    }
}

/// The least turns, then steps, of any route: a breadth-first search that revisits on a better cost.
pub(crate) fn route(board: &Board, Pair(a, b): Pair) -> Option<(usize, usize)> {
    let mut costs = vec![[None; 4]; (board.size().height() + 2) * (board.size().width() + 2)];
    let index = |p: Point| (p.row + 1) as usize * (board.size().width() + 2) + (p.col + 1) as usize;
    let mut queue = VecDeque::from([(Point::from(a), None, (0, 0))]);
    while let Some((at, heading, (turns, steps))) = queue.pop_front() {
        for (way, (down, right)) in [(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter().enumerate() {
            let next = Point { row: at.row + down, col: at.col + right };
            let cost = (turns + usize::from(heading.is_some_and(|h| h != way)), steps + 1);
            if (next == b.into() || is_open(board, next))
                && costs[index(next)][way].is_none_or(|known| cost < known)
            {
                costs[index(next)][way] = Some(cost);
                queue.extend((next != b.into()).then_some((next, Some(way), cost)));
            }
        }
    }
    costs[index(b.into())].into_iter().flatten().min()
}

/// Every two tiles of a kind, in reading order.
pub(crate) fn like_pairs(board: &Board) -> Vec<Pair> {
    let (cells, squares) = (board.size().cells(), board.squares());
    let all = cells.clone().flat_map(|a| cells.clone().map(move |b| Pair(a, b)));
    all.filter(|&Pair(a, b)| a < b && squares[a].kind().is_some() && squares[a] == squares[b])
        .collect()
}

/// The squares after a removal: tiles take single steps until none can.
pub(crate) fn after(board: &Board, pair: Pair) -> Grid<Square> {
    let mut squares = board.squares().clone();
    (squares[pair.0], squares[pair.1]) = (Square::Empty, Square::Empty);
    let passes = match board.rules().shift {
        Shift::Outward => vec![Shift::SplitVertical, Shift::SplitHorizontal],
        Shift::Inward => vec![Shift::GatherVertical, Shift::GatherHorizontal],
        shift => vec![shift],
    };
    let size = board.size();
    let is_top = |cell: Cell| usize::from(cell.row) < size.height() / 2;
    let is_left = |cell: Cell| usize::from(cell.col) < size.width() / 2;
    for pass in passes {
        let target = |cell: Cell| {
            let up = Cell::new(cell.row.wrapping_sub(1), cell.col);
            let down = Cell::new(cell.row + 1, cell.col);
            let left = Cell::new(cell.row, cell.col.wrapping_sub(1));
            let right = Cell::new(cell.row, cell.col + 1);
            let either = |first: bool, this, that| if first { this } else { that };
            let same_half =
                |to: &Cell| (is_top(*to), is_left(*to)) == (is_top(cell), is_left(cell));
            match pass {
                Shift::Down => Some(down),
                Shift::Up => Some(up),
                Shift::Left => Some(left),
                Shift::Right => Some(right),
                Shift::SplitVertical => Some(either(is_top(cell), up, down)),
                Shift::SplitHorizontal => Some(either(is_left(cell), left, right)),
                Shift::GatherVertical => Some(either(is_top(cell), down, up)).filter(same_half),
                Shift::GatherHorizontal => {
                    Some(either(is_left(cell), right, left)).filter(same_half)
                }
                Shift::ShearHorizontal => Some(either(is_top(cell), left, right)),
                Shift::ShearVertical => Some(either(is_left(cell), down, up)),
                _ => None,
            }
        };
        while let Some((from, to)) =
            size.cells().filter_map(|from| Some((from, target(from)?))).find(|&(from, to)| {
                squares[from].kind().is_some() && squares.get(to) == Some(&Square::Empty)
            })
        {
            (squares[to], squares[from]) = (squares[from], Square::Empty);
        }
    }
    squares
}

/// Whether any order of moves clears the board, by trying them all.
pub(crate) fn is_winnable(board: &Board) -> bool {
    fn search(board: &mut Board, seen: &mut HashSet<(Grid<Square>, Vec<SpecialCell>)>) -> bool {
        board.tiles() == 0
            || seen.insert((board.squares().clone(), board.specials()))
                && board.pairs().into_iter().any(|pair| {
                    let removal = board.remove(pair).unwrap();
                    let won = search(board, seen);
                    board.restore(&removal);
                    won
                })
    }
    search(&mut board.clone(), &mut HashSet::new())
}

/// Whether tiles on these cells can be cleared with kinds of the dealer's choice.
pub(crate) fn can_be_arranged(squares: &Grid<Square>, rules: Rules) -> bool {
    let alike = squares.map(|square| Square::from_code(square.code().min(1)).unwrap());
    is_winnable(&Board::new(alike, rules).unwrap())
}
