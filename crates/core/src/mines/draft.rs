//! A layout in the making, whose mines can still be moved.

use rand::RngExt;

use super::solver::Lattice;
use super::{Error, Layout, Recipe};
use crate::seed::Random;
use crate::{Budget, Cell, Grid};

/// With an even spread, the most mines that a 3x3 block may hold.
const BLOCK_LIMIT: u8 = 3;
/// How often to shake a jammed even spread before giving up.
const SWEEPS: usize = 2000;

#[derive(Clone)]
pub(super) struct Draft {
    recipe: Recipe,
    lattice: Lattice,
    mined: Vec<bool>,
    /// The mines in the 3x3 block around each cell. For a safe cell, that is its number.
    block: Vec<u8>,
    mines: usize,
    /// The cells that the first click does not keep clear, in no particular order.
    allowed: Vec<usize>,
}

impl Draft {
    /// A board without mines.
    pub(super) fn new(recipe: &Recipe, first: Cell) -> Self {
        let lattice = Lattice::new(recipe.size);
        let reach = u8::from(recipe.has_opening());
        let distance = |cell: Cell| cell.row.abs_diff(first.row).max(cell.col.abs_diff(first.col));
        let beyond = recipe.size.cells().filter(|&cell| distance(cell) > reach);
        let allowed = beyond.map(|cell| lattice.index(cell)).collect();
        let (mined, block) = (vec![false; lattice.len()], vec![0; lattice.len()]);
        Self { recipe: *recipe, lattice, mined, block, mines: 0, allowed }
    }

    pub(super) fn is_mine(&self, at: usize) -> bool {
        self.mined[at]
    }

    /// The number on a safe cell.
    pub(super) fn number(&self, at: usize) -> u8 {
        self.block[at]
    }

    pub(super) fn mines(&self) -> usize {
        self.mines
    }

    /// How many mines there are beyond those that the recipe asks for.
    pub(super) fn surplus(&self) -> isize {
        self.mines as isize - self.recipe.mines as isize
    }

    /// Lays a mine, unless there is one or it would crowd an even spread.
    pub(super) fn add(&mut self, at: usize) -> bool {
        let is_full = |centre: &usize| self.block[*centre] >= BLOCK_LIMIT;
        if self.mined[at] || self.recipe.even_spread && self.lattice.block(at).iter().any(is_full) {
            return false;
        }
        self.mined[at] = true;
        self.mines += 1;
        self.lattice.block(at).into_iter().for_each(|centre| self.block[centre] += 1);
        true
    }

    /// Lifts a mine, if there is one.
    pub(super) fn remove(&mut self, at: usize) -> bool {
        if !self.mined[at] {
            return false;
        }
        self.mined[at] = false;
        self.mines -= 1;
        self.lattice.block(at).into_iter().for_each(|centre| self.block[centre] -= 1);
        true
    }

    /// Lays or lifts mines at random until their number is right. On a board without mines, and
    /// with no even spread to keep, this makes every layout equally likely.
    pub(super) fn balance(
        &mut self,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<(), Error> {
        for sweep in 0..SWEEPS {
            for drawn in 0..self.allowed.len() {
                if self.surplus() == 0 {
                    break;
                }
                let pick = random.random_range(drawn..self.allowed.len());
                self.allowed.swap(drawn, pick);
                let at = self.allowed[drawn];
                if self.surplus() > 0 {
                    self.remove(at);
                } else if !self.add(at) && sweep > 0 {
                    self.slide_into(at, random);
                }
            }
            if self.surplus() == 0 {
                return Ok(());
            }
            if !budget.spend(4 * self.allowed.len() as u64) {
                break;
            }
        }
        let Recipe { size, mines, .. } = self.recipe;
        Err(Error::EvenSpreadFailed { size: size.to_string(), mines })
    }

    /// Moves a neighbouring mine here if it fits, which may make room for one more.
    fn slide_into(&mut self, at: usize, random: &mut Random) {
        let from = self.lattice.around(at)[random.random_range(0..8)];
        if self.remove(from) && !self.add(at) {
            self.add(from);
        }
    }

    pub(super) fn layout(&self) -> Result<Layout, Error> {
        Layout::new(Grid::from_fn(self.recipe.size, |cell| self.mined[self.lattice.index(cell)]))
    }
}
