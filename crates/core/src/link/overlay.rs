//! The specials of a board in play, and what removing a pair does to them.

use super::spot::steps;
use super::{Error, Hindrance, Pair, Slide, Special, SpecialCell, Square};
use crate::{Cell, Grid};

/// What a removal did to the specials. Each list is in reading order, of cells before the slide.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SpecialChanges {
    /// The keys and bombs that went with the pair.
    pub taken: Vec<SpecialCell>,
    /// The tiles whose ice thawed.
    pub thawed: Vec<Cell>,
    /// The crates that broke.
    pub broken: Vec<Cell>,
    /// The tiles whose locks came off.
    pub unlocked: Vec<Cell>,
    /// The bombs whose fuses ran out.
    pub burnt_out: Vec<Cell>,
}

/// The special of each cell. It has locks only while it has a key.
#[derive(Clone)]
pub(super) struct Overlay {
    cells: Grid<Option<Special>>,
    is_burnt_out: bool,
}

impl Overlay {
    /// Lays `specials` over `squares`, unless one of them cannot lie where it says.
    pub(super) fn new(squares: &Grid<Square>, specials: &[SpecialCell]) -> Result<Self, Error> {
        let mut cells = squares.map(|_| None);
        for &SpecialCell { cell: at, special } in specials {
            let cell = || at.to_string();
            match (squares.get(at), special) {
                (None, _) => return Err(Error::SpecialOffBoard { cell: cell() }),
                _ if cells[at].is_some() => return Err(Error::TwoSpecials { cell: cell() }),
                (Some(Square::Wall), Special::Crate) => {}
                (_, Special::Crate) => return Err(Error::CrateWithoutWall { cell: cell() }),
                (Some(Square::Tile(_)), _) => {}
                _ => return Err(Error::SpecialWithoutTile { cell: cell() }),
            }
            cells[at] = Some(special);
        }
        let has = |special| specials.iter().any(|placed| placed.special == special);
        if has(Special::Lock) && !has(Special::Key) {
            return Err(Error::LocksWithoutKey);
        }
        Ok(Self { cells, is_burnt_out: has(Special::Bomb { fuse: 0 }) })
    }

    pub(super) fn get(&self, cell: Cell) -> Option<Special> {
        *self.cells.get(cell)?
    }

    /// Every special, in reading order.
    pub(super) fn list(&self) -> Vec<SpecialCell> {
        let placed =
            |(cell, &special): (_, &Option<_>)| Some(SpecialCell { cell, special: special? });
        self.cells.iter().filter_map(placed).collect()
    }

    /// The first bomb whose fuse has run out.
    pub(super) fn burnt_out(&self) -> Option<Cell> {
        let is_spent = |&cell: &Cell| self.cells[cell] == Some(Special::Bomb { fuse: 0 });
        self.is_burnt_out.then(|| self.cells.size().cells().find(is_spent))?
    }

    /// Whether the tile at `cell` has no [`hindrance`](Self::hindrance).
    pub(super) fn allows(&self, cell: Cell) -> bool {
        !self.is_burnt_out && !matches!(self.get(cell), Some(Special::Ice | Special::Lock))
    }

    pub(super) fn hindrance(&self, cell: Cell) -> Option<Hindrance> {
        match (self.burnt_out(), self.get(cell)) {
            (Some(bomb), _) => Some(Hindrance::BurntOut { bomb }),
            (_, Some(Special::Ice)) => Some(Hindrance::Frozen),
            (_, Some(Special::Lock)) => Some(Hindrance::Locked),
            _ => None,
        }
    }

    /// Carries out all that the removal of a legal pair does before the slide.
    pub(super) fn remove(&mut self, Pair(a, b): Pair) -> SpecialChanges {
        let (specials, mut changes) = (self.list(), SpecialChanges::default());
        let is_taken = |cell| cell == a || cell == b;
        let key_stays = specials.iter().any(|it| it.special == Special::Key && !is_taken(it.cell));
        for placed @ SpecialCell { cell, special } in specials {
            let is_beside = steps(cell, a) == 1 || steps(cell, b) == 1;
            match special {
                _ if is_taken(cell) => changes.taken.push(placed),
                Special::Ice if is_beside => changes.thawed.push(cell),
                Special::Crate if is_beside => changes.broken.push(cell),
                Special::Lock if !key_stays => changes.unlocked.push(cell),
                Special::Bomb { fuse } => {
                    self.cells[cell] = Some(Special::Bomb { fuse: fuse.saturating_sub(1) });
                    changes.burnt_out.extend((fuse == 1).then_some(cell));
                    continue;
                }
                _ => continue,
            }
            self.cells[cell] = None;
        }
        self.is_burnt_out = !changes.burnt_out.is_empty();
        changes
    }

    pub(super) fn slide(&mut self, Slide { from, to }: Slide) {
        self.cells[to] = self.cells[from].take();
    }

    /// Undoes the latest removal.
    pub(super) fn restore(&mut self, slides: &[Slide], changes: &SpecialChanges) {
        let mut specials = self.list();
        for SpecialCell { cell, special } in &mut specials {
            self.cells[*cell] = None;
            *cell = slides.iter().find(|slide| slide.to == *cell).map_or(*cell, |slide| slide.from);
            if let Special::Bomb { fuse } = special {
                *fuse = fuse.saturating_add(1);
            }
        }
        specials.extend(&changes.taken);
        let SpecialChanges { thawed, broken, unlocked, .. } = changes;
        for (cells, special) in
            [(thawed, Special::Ice), (broken, Special::Crate), (unlocked, Special::Lock)]
        {
            specials.extend(cells.iter().map(|&cell| SpecialCell { cell, special }));
        }
        for SpecialCell { cell, special } in specials {
            if self.cells.size().contains(cell) {
                self.cells[cell] = Some(special);
            }
        }
        self.is_burnt_out = false;
    }
}
