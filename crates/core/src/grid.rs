//! Rectangles of cells, which both games are played on.

use std::fmt;
use std::ops::{Index, IndexMut};

/// A place on a board, counted from 0. It prints as players name it: `row,column`, from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Rows above this one.
    pub row: u8,
    /// Columns left of this one.
    pub col: u8,
}

impl Cell {
    /// The cell at `row` and `col`, counted from 0.
    pub const fn new(row: u8, col: u8) -> Self {
        Self { row, col }
    }

    /// The cell that players call `row`, `col`, counting from 1.
    pub fn numbered(row: usize, col: usize) -> Option<Self> {
        let from_zero = |number: usize| u8::try_from(number).ok()?.checked_sub(1);
        Some(Self::new(from_zero(row)?, from_zero(col)?))
    }

    /// The row and column as players count them, from 1.
    pub fn numbers(self) -> [usize; 2] {
        [usize::from(self.row) + 1, usize::from(self.col) + 1]
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [row, col] = self.numbers();
        write!(f, "{row},{col}")
    }
}

/// A board's width and height, each from 1 to 255. It prints as `WIDTHxHEIGHT`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: u8,
    height: u8,
}

impl Size {
    /// `None` unless both sides are from 1 to 255.
    pub const fn new(width: usize, height: usize) -> Option<Self> {
        match (width, height) {
            (1..=255, 1..=255) => Some(Self { width: width as u8, height: height as u8 }),
            _ => None,
        }
    }

    /// The number of columns.
    pub const fn width(self) -> usize {
        self.width as usize
    }

    /// The number of rows.
    pub const fn height(self) -> usize {
        self.height as usize
    }

    /// The number of cells.
    pub const fn area(self) -> usize {
        self.width() * self.height()
    }

    /// Whether `cell` is on a board of this size.
    pub const fn contains(self, cell: Cell) -> bool {
        cell.row < self.height && cell.col < self.width
    }

    /// The cell in the middle, or the one above and left of it.
    pub const fn centre(self) -> Cell {
        Cell::new((self.height - 1) / 2, (self.width - 1) / 2)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.height).flat_map(move |row| (0..self.width).map(move |col| Cell { row, col }))
    }

    /// The up to eight cells around `cell`, in reading order.
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        let near = |at: u8, len: u8| at.saturating_sub(1)..at.saturating_add(2).min(len);
        near(cell.row, self.height)
            .flat_map(move |row| near(cell.col, self.width).map(move |col| Cell { row, col }))
            .filter(move |&other| other != cell)
    }

    pub(crate) fn index(self, cell: Cell) -> usize {
        debug_assert!(self.contains(cell), "{cell} is off a {self} board");
        usize::from(cell.row) * self.width() + usize::from(cell.col)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// One value for each cell of a board.
///
/// ```
/// use lianlian_core::{Cell, Grid, Size};
///
/// let mut grid = Grid::from_fn(Size::new(3, 2).unwrap(), |cell| cell.col);
/// grid[Cell::new(1, 0)] = 9;
/// assert_eq!(grid.rows().collect::<Vec<_>>(), [[0, 1, 2], [9, 1, 2]]);
/// assert_eq!(grid.get(Cell::new(2, 0)), None);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid of what `value` gives for each cell, asked in reading order.
    pub fn from_fn(size: Size, value: impl FnMut(Cell) -> T) -> Self {
        let mut values = Vec::with_capacity(size.area());
        size.cells().map(value).for_each(|value| values.push(value));
        Self { size, values }
    }

    /// A grid of `values` in reading order, or `None` if their number does not fit `size`.
    pub fn from_vec(size: Size, values: Vec<T>) -> Option<Self> {
        (values.len() == size.area()).then_some(Self { size, values })
    }

    /// The width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The value at `cell`, or `None` off the board.
    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.size.contains(cell).then(|| &self[cell])
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.values.chunks(self.size.width())
    }

    /// Every cell with its value, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, &T)> {
        self.size.cells().zip(&self.values)
    }

    /// A grid of the same size, with `convert` applied to each value.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { size: self.size, values: self.values.iter().map(convert).collect() }
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.values[self.size.index(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.values[self.size.index(cell)]
    }
}
