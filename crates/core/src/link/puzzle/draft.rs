//! A board in the making: a symmetric layout, whose kinds and bombs the dealer changes.

use rand::RngExt;

use super::ladder::Style;
use crate::link::{Board, Kind, Rules, Special, SpecialCell, Square};
use crate::seed::{Random, below};
use crate::{Cell, Grid, Size};

/// Widths and heights, from the smallest area.
const SIZES: [(usize, usize); 9] =
    [(4, 3), (4, 4), (5, 4), (4, 5), (6, 4), (5, 5), (6, 5), (5, 6), (6, 6)];

#[derive(Clone)]
pub(super) struct Draft {
    squares: Grid<Square>,
    specials: Vec<SpecialCell>,
    rules: Rules,
    /// The cells of the tiles.
    places: Vec<Cell>,
}

impl Draft {
    /// A layout in `style` with its kinds at random, or `None` if this draw did not fit together.
    pub(super) fn new(style: &Style, random: &mut Random) -> Option<Self> {
        let twos = |wanted: bool, random: &mut Random| {
            usize::from(wanted) * (1 + below(style.tiles / 8, random))
        };
        let (walls, crates) = (twos(style.walls, random), twos(style.crates, random));
        let (width, height) = SIZES[below(SIZES.len(), random)];
        let size = Size::new(width, height)?;
        let tiles = size.area().checked_sub(2 * (walls + crates))? & !1;
        if tiles.abs_diff(style.tiles) > 2 {
            return None;
        }
        let mut draft = Self {
            squares: Grid::from_fn(size, |_| Square::Tile(Kind::FIRST)),
            specials: Vec::new(),
            rules: style.rules,
            places: Vec::new(),
        };
        if size.area() % 2 == 1 {
            style.walls.then_some(())?;
            draft.squares[size.centre()] = Square::Wall;
        }
        let is_turned = random.random();
        for (special, twos) in [
            (None, walls),
            (Some(Special::Crate), crates),
            (Some(Special::Ice), twos(style.ice, random)),
            (Some(Special::Lock), twos(style.locks, random)),
            (Some(Special::Key), style.locks.into()),
        ] {
            for _ in 0..twos {
                draft.add_twins(special, is_turned, random)?;
            }
        }
        draft.places.extend(size.cells().filter(|&cell| draft.squares[cell] != Square::Wall));
        // Four of a kind can be paired in three ways. One more kind leaves some with just two.
        let kinds = tiles.div_ceil(4) + usize::from(tiles >= 20 && random.random());
        for index in 0..draft.places.len() {
            let kind = Kind::new((index / 2 % kinds) as u32 + 1)?;
            draft.squares[draft.places[index]] = Square::Tile(kind);
            draft.swap(draft.places[index], draft.places[below(index + 1, random)]);
        }
        for bomb in 0..twos(style.bombs, random).min(2) {
            let fuse = (3 + 3 * bomb + below(3, random)) as u16;
            let cell = draft.any_place(random);
            draft.specials.push(SpecialCell { cell, special: Special::Bomb { fuse } });
        }
        (2 * walls + draft.specials.len() <= style.marks).then_some(draft)
    }

    /// Puts a `special`, or else a wall, on a plain tile and on its mirror image. If the layout
    /// `is_turned`, the image is that of a half turn.
    fn add_twins(
        &mut self,
        special: Option<Special>,
        is_turned: bool,
        random: &mut Random,
    ) -> Option<()> {
        let (width, height) = (self.squares.size().width(), self.squares.size().height());
        let (row, col) = (below(height, random), below(width, random));
        let twin_row = if is_turned { height - 1 - row } else { row };
        for (row, col) in [(row, col), (twin_row, width - 1 - col)] {
            let cell = Cell::new(row as u8, col as u8);
            if self.squares[cell] == Square::Wall || self.specials.iter().any(|it| it.cell == cell)
            {
                return None;
            }
            if matches!(special, None | Some(Special::Crate)) {
                self.squares[cell] = Square::Wall;
            }
            self.specials.extend(special.map(|special| SpecialCell { cell, special }));
        }
        Some(())
    }

    /// Lets two unlike tiles trade places, or now and then moves a bomb.
    pub(super) fn change(&mut self, random: &mut Random) {
        let (a, mut b) = (self.any_place(random), self.any_place(random));
        let chosen = below(8 * self.specials.len(), random);
        if let Some(SpecialCell { cell, special: Special::Bomb { .. } }) =
            self.specials.get_mut(chosen)
        {
            *cell = a;
            return;
        }
        for _ in 0..4 {
            if self.squares[a] == self.squares[b] {
                b = self.any_place(random);
            }
        }
        self.swap(a, b);
    }

    /// The board, unless a bomb lies on another special.
    pub(super) fn board(&self) -> Option<Board> {
        Board::of_checked_size(self.squares.clone(), self.rules).with_specials(&self.specials).ok()
    }

    fn any_place(&self, random: &mut Random) -> Cell {
        self.places[below(self.places.len(), random)]
    }

    fn swap(&mut self, a: Cell, b: Cell) {
        (self.squares[a], self.squares[b]) = (self.squares[b], self.squares[a]);
    }
}
