//! The rules of special tiles once more, on top of the plain reference's paths and slides.

use std::collections::HashSet;

use super::*;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Model {
    cells: Grid<(Square, Option<Special>)>,
    rules: Rules,
}

impl Model {
    pub(crate) fn of(board: &Board) -> Self {
        let cells =
            Grid::from_fn(board.size(), |cell| (board.squares()[cell], board.special(cell)));
        Self { cells, rules: board.rules() }
    }

    fn has(&self, special: Special) -> bool {
        self.cells.iter().any(|(_, held)| held.1 == Some(special))
    }

    pub(crate) fn is_cleared(&self) -> bool {
        self.cells.iter().all(|(_, (square, _))| square.kind().is_none())
    }

    /// The engine's board serves only to carry the squares to the plain reference.
    fn bare(&self) -> Board {
        Board::new(self.cells.map(|&(square, _)| square), self.rules).unwrap()
    }

    fn is_legal(&self, bare: &Board, pair @ Pair(a, b): Pair) -> bool {
        let can_pick = |cell: Cell| match self.cells[cell] {
            (_, Some(Special::Ice)) => false,
            (_, Some(Special::Lock)) => !self.has(Special::Key),
            (square, _) => square.kind().is_some(),
        };
        a != b
            && self.cells[a].0 == self.cells[b].0
            && can_pick(a)
            && can_pick(b)
            && !self.has(Special::Bomb { fuse: 0 })
            && reference::route(bare, pair).is_some_and(|(turns, _)| turns <= 2)
    }

    pub(crate) fn pairs(&self) -> Vec<Pair> {
        let bare = self.bare();
        reference::like_pairs(&bare)
            .into_iter()
            .filter(|&pair| self.is_legal(&bare, pair))
            .collect()
    }

    pub(crate) fn get(&self, cell: Cell) -> (Square, Option<Special>) {
        self.cells[cell]
    }

    /// The engine's board for this position.
    pub(crate) fn board(&self) -> Board {
        let placed =
            |(cell, held): (_, &(_, Option<_>))| Some(SpecialCell { cell, special: held.1? });
        self.bare()
            .with_specials(&self.cells.iter().filter_map(placed).collect::<Vec<_>>())
            .unwrap()
    }

    pub(crate) fn after(&self, pair: Pair) -> Self {
        self.after_with_origins(pair).0
    }

    /// The next position, and for each of its tiles the cell that it came from.
    pub(crate) fn after_with_origins(&self, pair @ Pair(a, b): Pair) -> (Self, Grid<Option<Cell>>) {
        let size = self.cells.size();
        let steps = |from: Cell, to: Cell| from.row.abs_diff(to.row) + from.col.abs_diff(to.col);
        let key_stays =
            size.cells().any(|at| at != a && at != b && self.cells[at].1 == Some(Special::Key));
        let struck = Grid::from_fn(size, |cell| {
            let is_beside = steps(cell, a) == 1 || steps(cell, b) == 1;
            match self.cells[cell] {
                (square, Some(Special::Ice)) if is_beside => (square, None),
                (_, Some(Special::Crate)) if is_beside => (Square::Empty, None),
                (square, Some(Special::Lock)) if !key_stays => (square, None),
                (square, Some(Special::Bomb { fuse })) => {
                    (square, Some(Special::Bomb { fuse: fuse - 1 }))
                }
                unchanged => unchanged,
            }
        });
        // Each tile slides under a number of its own, so that it can be found again.
        let cells: Vec<_> = size.cells().collect();
        let numbered = (1..).zip(struck.iter()).map(|(number, (_, &(square, _)))| {
            square.kind().map_or(square, |_| Square::from_code(number).unwrap())
        });
        let numbered = Board::new(Grid::from_vec(size, numbered.collect()).unwrap(), self.rules);
        let slid = reference::after(&numbered.unwrap(), pair);
        let origins = slid.map(|square| Some(cells[square.kind()?.number() as usize - 1]));
        let cells = Grid::from_fn(size, |cell| match slid[cell] {
            Square::Empty => (Square::Empty, None),
            Square::Wall => struck[cell],
            Square::Tile(number) => struck[cells[number.number() as usize - 1]],
        });
        (Self { cells, rules: self.rules }, origins)
    }

    pub(crate) fn is_cleared_by(&self, solution: &[Pair]) -> bool {
        let play =
            |model: Self, &pair| model.is_legal(&model.bare(), pair).then(|| model.after(pair));
        solution.iter().try_fold(self.clone(), play).is_some_and(|end| end.is_cleared())
    }

    /// Whether any order of moves clears the board, by trying them all.
    pub(crate) fn is_winnable(&self) -> bool {
        fn search(model: &Model, seen: &mut HashSet<Model>) -> bool {
            model.is_cleared()
                || seen.insert(model.clone())
                    && model.pairs().into_iter().any(|pair| search(&model.after(pair), seen))
        }
        search(self, &mut HashSet::new())
    }
}
