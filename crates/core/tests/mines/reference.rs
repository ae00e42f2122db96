//! Slow and obvious ways to get the right answer, and the boards to ask about.

use lianlian_core::mines::{Field, FirstClick, Layout, Outcome, Recipe, Seen, deal};
use lianlian_core::{Budget, Cell, Grid, Seed, Size};
use rand::{RngExt, SeedableRng};

pub(crate) type Random = rand::rngs::Xoshiro256PlusPlus;

pub(crate) fn random(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

pub(crate) fn budget() -> Budget {
    Budget::millis(4000)
}

pub(crate) fn size(width: usize, height: usize) -> Size {
    Size::new(width, height).unwrap()
}

/// A cell as players name it.
pub(crate) fn at(row: usize, col: usize) -> Cell {
    Cell::numbered(row, col).unwrap()
}

pub(crate) fn any_cell(size: Size, random: &mut Random) -> Cell {
    at(random.random_range(1..=size.height()), random.random_range(1..=size.width()))
}

pub(crate) fn touch(one: Cell, other: Cell) -> bool {
    one.row.abs_diff(other.row).max(one.col.abs_diff(other.col)) == 1
}

/// A uniformly random layout in which `first` is safe.
pub(crate) fn any_layout(size: Size, mines: usize, first: Cell, random: &mut Random) -> Layout {
    let mut recipe = Recipe::new(size, mines);
    (recipe.no_guess, recipe.first_click) = (false, FirstClick::Safe);
    deal(&recipe, first, Seed::new("any").nth(random.random()), &mut budget()).unwrap()
}

/// A game that can be won only by opening every safe cell.
pub(crate) fn field_of(layout: &Layout) -> Field {
    let mut field = Field::new(layout.size(), layout.mines(), false);
    field.lay(layout.clone()).unwrap();
    field
}

/// A game on a board small enough for brute force, with a few lucky clicks made.
pub(crate) fn small_game(random: &mut Random) -> Field {
    loop {
        let size = size(random.random_range(1..=6), random.random_range(3..=5));
        let first = any_cell(size, random);
        let layout = any_layout(size, random.random_range(1..=size.area() / 3), first, random);
        let mut field = field_of(&layout);
        field.open(first).unwrap();
        for _ in 0..random.random_range(0..size.area() / 2) {
            let cell = any_cell(size, random);
            if !layout.is_mine(cell) {
                _ = field.open(cell);
            }
        }
        if field.outcome() == Outcome::Playing && covered(&field).len() <= 16 {
            return field;
        }
    }
}

pub(crate) fn covered(field: &Field) -> Vec<Cell> {
    field.size().cells().filter(|&cell| !matches!(field.seen(cell), Seen::Open(_))).collect()
}

pub(crate) fn open(field: &Field) -> Vec<Cell> {
    field.size().cells().filter(|&cell| matches!(field.seen(cell), Seen::Open(_))).collect()
}

pub(crate) fn shown(field: &Field, cell: Cell) -> usize {
    let Seen::Open(number) = field.seen(cell) else { panic!("{cell} is not open") };
    number.into()
}

/// The board as text.
pub(crate) fn picture(field: &Field) -> String {
    let symbols = Grid::from_fn(field.size(), |cell| field.seen(cell).symbol());
    symbols.rows().map(String::from_iter).collect::<Vec<_>>().join("\n")
}

/// Every set of covered cells that, as mines, fits `numbers` and any `total`.
pub(crate) fn arrangements(field: &Field, numbers: &[Cell], total: Option<usize>) -> Arrangements {
    let cells = covered(field);
    let around =
        |number| (0..).zip(&cells).map(|(bit, &cell)| u32::from(touch(number, cell)) << bit).sum();
    let mut rules: Vec<(u32, usize)> =
        numbers.iter().map(|&cell| (around(cell), shown(field, cell))).collect();
    rules.extend(total.map(|total| (u32::MAX, total)));
    let fits = |set: &u32| {
        rules.iter().all(|&(cells, mines)| (set & cells).count_ones() as usize == mines)
    };
    Arrangements { sets: (0..1 << cells.len()).filter(fits).collect(), cells }
}

pub(crate) struct Arrangements {
    cells: Vec<Cell>,
    sets: Vec<u32>,
}

impl Arrangements {
    /// The share of them that have a mine on `cell`.
    pub(crate) fn risk(&self, cell: Cell) -> f64 {
        let Some(bit) = self.cells.iter().position(|&other| other == cell) else { return 0.0 };
        self.sets.iter().filter(|&set| set >> bit & 1 == 1).count() as f64 / self.sets.len() as f64
    }

    /// Each of them as a list of its mines.
    pub(crate) fn layouts(&self) -> Vec<Vec<Cell>> {
        let mines = |set: &u32| {
            let cells = (0..).zip(&self.cells).filter(|(bit, _)| set >> bit & 1 == 1);
            cells.map(|(_, &cell)| cell).collect()
        };
        self.sets.iter().map(mines).collect()
    }

    pub(crate) fn safe(&self) -> Vec<Cell> {
        self.cells.iter().copied().filter(|&cell| self.risk(cell) == 0.0).collect()
    }
}

/// The odds according to ms_toollib.
pub(crate) fn peer_odds(field: &Field) -> Grid<f64> {
    let code = |cell| if let Seen::Open(number) = field.seen(cell) { number.into() } else { 10 };
    let mut board: Vec<Vec<i32>> =
        Grid::from_fn(field.size(), code).rows().map(<[_]>::to_vec).collect();
    ms_toollib::mark_board(&mut board, false).unwrap();
    let (odds, _) = ms_toollib::cal_probability_onboard(&board, field.mines() as f64).unwrap();
    Grid::from_vec(field.size(), odds.concat()).unwrap().map(|risk| risk.max(0.0))
}
