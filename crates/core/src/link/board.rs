//! A board in play: which pairs link, and what removing one does.

use std::collections::BTreeMap;
use std::mem;
use std::sync::Arc;

use super::lanes::{LaneEvent, Lanes};
use super::lines::Lines;
use super::link_table::LinkTable;
use super::overlay::Overlay;
use super::spot::{Axis, MARGIN, Spot};
use super::{
    Error, Hindrance, Kind, Path, Refusal, Rules, Special, SpecialCell, SpecialChanges, Square,
};
use crate::{Cell, Grid, Size};

/// The cells of two tiles to remove together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pair(pub Cell, pub Cell);

impl Pair {
    /// The same two cells, in reading order.
    pub(super) fn ordered(a: Cell, b: Cell) -> Self {
        Self(a.min(b), a.max(b))
    }
}

/// A tile's move in a shift.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slide {
    /// Where it was.
    pub from: Cell,
    /// Where it came to rest.
    pub to: Cell,
}

/// All that happened when a pair was removed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Removal {
    /// Where the tiles were.
    pub pair: Pair,
    /// What they showed.
    pub kind: Kind,
    /// The path that joined them.
    pub path: Path,
    /// The net move of each tile that the shift then moved.
    pub slides: Vec<Slide>,
    /// What became of the specials.
    pub specials: SpecialChanges,
}

/// Tiles, walls and specials under a set of rules. It prints as a board file.
#[derive(Clone)]
pub struct Board {
    squares: Grid<Square>,
    rules: Rules,
    tiles: usize,
    pub(super) lines: Lines,
    pub(super) lanes: Arc<Lanes>,
    link_table: LinkTable,
    overlay: Option<Overlay>,
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.squares == other.squares
            && self.rules == other.rules
            && self.specials() == other.specials()
    }
}

impl Eq for Board {}

impl Board {
    /// A board of `squares` just as they are: nothing shifts before the first removal.
    pub fn new(squares: Grid<Square>, rules: Rules) -> Result<Self, Error> {
        Error::check_size(squares.size())?;
        Ok(Self::of_checked_size(squares, rules))
    }

    pub(super) fn of_checked_size(squares: Grid<Square>, rules: Rules) -> Self {
        let lines = Lines::new(&squares, rules.border);
        Self {
            tiles: squares.iter().filter_map(|(_, square)| square.kind()).count(),
            link_table: LinkTable::new(&lines, squares.size()),
            lanes: Arc::new(Lanes::new(&squares, rules.shift)),
            lines,
            squares,
            rules,
            overlay: None,
        }
    }

    /// The same board with these `specials`, and no others. A crate's cell must be a wall.
    ///
    /// ```
    /// use lianlian_core::Cell;
    /// use lianlian_core::link::{Board, BoardFile, Hindrance, Pair, Rules};
    ///
    /// let file = BoardFile::parse("ice: 1,3\nAABB")?;
    /// let mut board = Board::new(file.squares, Rules::default())?.with_specials(&file.specials)?;
    /// assert_eq!(board.hindrance(Cell::new(0, 2)), Some(Hindrance::Frozen));
    /// let removal = board.remove(Pair(Cell::new(0, 0), Cell::new(0, 1))).unwrap();
    /// assert_eq!(removal.specials.thawed, [Cell::new(0, 2)]);
    /// # Ok::<(), lianlian_core::link::Error>(())
    /// ```
    pub fn with_specials(mut self, specials: &[SpecialCell]) -> Result<Self, Error> {
        let overlay = (!specials.is_empty()).then(|| Overlay::new(&self.squares, specials));
        self.overlay = overlay.transpose()?;
        Ok(self)
    }

    /// What is special about a cell.
    pub fn special(&self, cell: Cell) -> Option<Special> {
        self.overlay.as_ref()?.get(cell)
    }

    /// Every special, in reading order.
    pub fn specials(&self) -> Vec<SpecialCell> {
        self.overlay.as_ref().map_or_else(Vec::new, Overlay::list)
    }

    /// Why the tile at `cell` cannot be picked. It is `None` if it can, or there is no tile.
    pub fn hindrance(&self, cell: Cell) -> Option<Hindrance> {
        self.kind_at(cell).and(self.overlay.as_ref())?.hindrance(cell)
    }

    /// The first bomb whose fuse has run out. While there is one, no move is legal.
    pub fn burnt_out(&self) -> Option<Cell> {
        self.overlay.as_ref()?.burnt_out()
    }

    /// The width and height.
    pub fn size(&self) -> Size {
        self.squares.size()
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// What each cell holds.
    pub fn squares(&self) -> &Grid<Square> {
        &self.squares
    }

    /// How many tiles are left.
    pub fn tiles(&self) -> usize {
        self.tiles
    }

    /// Fails on the first kind with an odd number of tiles, since those can never all go.
    pub fn check_even(&self) -> Result<(), Error> {
        let mut counts = BTreeMap::new();
        self.placed().for_each(|(_, kind)| *counts.entry(kind).or_insert(0) += 1);
        match counts.into_iter().find(|(_, count)| count % 2 == 1) {
            Some((kind, count)) => Err(Error::OddKind { kind: kind.number(), count }),
            None => Ok(()),
        }
    }

    /// Whether `pair` can be removed.
    #[inline]
    pub fn can_link(&self, Pair(a, b): Pair) -> bool {
        let kind = self.kind_at(a);
        kind.is_some()
            && kind == self.kind_at(b)
            && a != b
            && self.link_table.link(a, b)
            && self.overlay.as_ref().is_none_or(|overlay| overlay.allows(a) && overlay.allows(b))
    }

    /// The path of `pair` with the fewest turns, then the fewest cells, or why there is none.
    pub fn link(&self, pair: Pair) -> Result<Path, Refusal> {
        self.kind_of(pair)?;
        self.path_of(pair)
    }

    fn path_of(&self, pair: Pair) -> Result<Path, Refusal> {
        Path::best(&self.lines, pair).ok_or_else(|| Refusal::obstacle(self, pair))
    }

    /// Every pair that can be removed, each once, in reading order.
    pub fn pairs(&self) -> Vec<Pair> {
        self.first_pairs(usize::MAX)
    }

    /// Whether any pair can be removed.
    pub fn has_pair(&self) -> bool {
        !self.first_pairs(1).is_empty()
    }

    /// The pairs in reading order, until there are `enough`.
    fn first_pairs(&self, enough: usize) -> Vec<Pair> {
        // Chain each tile to the next that may be alike, which is much quicker than sorting.
        let mut tiles = Vec::with_capacity(self.tiles);
        self.placed().for_each(|(cell, kind)| tiles.push((cell, kind, u16::MAX)));
        if let Some(overlay) = &self.overlay {
            tiles.retain(|&(cell, ..)| overlay.allows(cell));
        }
        let mut firsts = [u16::MAX; 256];
        for (index, (_, kind, next)) in tiles.iter_mut().enumerate().rev() {
            *next = mem::replace(&mut firsts[kind.number() as usize % 256], index as u16);
        }
        let mut pairs = Vec::with_capacity(self.tiles / 2);
        for &(a, kind, mut next) in &tiles {
            while let Some(&(b, other, after)) = tiles.get(usize::from(next)) {
                if other == kind && self.link_table.link(a, b) {
                    pairs.push(Pair(a, b));
                }
                next = after;
            }
            if pairs.len() >= enough {
                break;
            }
        }
        pairs
    }

    /// Removes `pair`, and shifts the other tiles. A refused pair changes nothing.
    pub fn remove(&mut self, pair: Pair) -> Result<Removal, Refusal> {
        let (kind, path) = (self.kind_of(pair)?, self.path_of(pair)?);
        let mut slides: Vec<Slide> = Vec::new();
        let specials = self.take(pair, |slide| {
            match slides.iter_mut().find(|earlier| earlier.to == slide.from) {
                Some(earlier) => earlier.to = slide.to,
                None => slides.push(slide),
            }
        });
        Ok(Removal { pair, kind, path, slides, specials })
    }

    /// Undoes `removal`, which must be the latest one on this board.
    pub fn restore(&mut self, removal: &Removal) {
        let slides = removal.slides.iter();
        let vacated = slides.clone().map(|slide| (slide.to, Square::Empty));
        let returned = slides.filter_map(|slide| Some((slide.from, *self.squares.get(slide.to)?)));
        let pair = [removal.pair.0, removal.pair.1].map(|cell| (cell, Square::Tile(removal.kind)));
        let changes: Vec<_> = vacated.chain(returned).chain(pair).collect();
        changes.into_iter().for_each(|(cell, square)| self.set(cell, square));
        if let Some(overlay) = &mut self.overlay {
            overlay.restore(&removal.slides, &removal.specials);
            self.swap_crates(&removal.specials.broken, Square::Empty, Square::Wall);
        }
        self.link_table.update(&self.lines);
    }

    /// Whether every pair of `solution` can be removed in turn, and no tile is then left.
    pub fn is_cleared_by(&self, solution: &[Pair]) -> bool {
        let mut board = self.clone();
        for &pair in solution {
            if !board.can_link(pair) {
                return false;
            }
            board.take(pair, |_| {});
        }
        board.tiles == 0
    }

    /// Every tile, in reading order.
    pub(super) fn placed(&self) -> impl Iterator<Item = (Cell, Kind)> {
        let rows = (MARGIN..).take(self.size().height());
        let blocked = rows.flat_map(|row| self.lines.blocked(Axis::Row, row));
        blocked.map(Spot::cell).filter_map(|cell| Some((cell, self.squares[cell].kind()?)))
    }

    /// Changes cells, one after another. Walls and specials stay.
    pub(super) fn put(&mut self, changes: impl IntoIterator<Item = (Cell, Square)>) {
        changes.into_iter().for_each(|(cell, square)| self.set(cell, square));
        self.link_table.update(&self.lines);
    }

    /// Shifts until nothing moves.
    pub(super) fn settle(&mut self) {
        let mut moved = true;
        while mem::take(&mut moved) {
            self.shift(|_| moved = true);
        }
    }

    fn take(&mut self, pair: Pair, on_slide: impl FnMut(Slide)) -> SpecialChanges {
        let changes = self.overlay.as_mut().map(|overlay| overlay.remove(pair)).unwrap_or_default();
        self.swap_crates(&changes.broken, Square::Wall, Square::Empty);
        self.set(pair.0, Square::Empty);
        self.set(pair.1, Square::Empty);
        self.shift(on_slide);
        changes
    }

    /// Breaks crates, or puts them back. Leaves the link table for the caller to update.
    fn swap_crates(&mut self, crates: &[Cell], before: Square, after: Square) {
        for &cell in crates {
            if self.squares.get(cell) == Some(&before) {
                self.squares[cell] = after;
                self.lines.toggle(Spot::of(cell));
            }
        }
        if !crates.is_empty() {
            self.lanes = Arc::new(Lanes::new(&self.squares, self.rules.shift));
        }
    }

    /// The squares as they would be with every one of `crates` broken.
    pub(super) fn squares_without(&self, crates: &[SpecialCell]) -> Grid<Square> {
        let mut squares = self.squares.clone();
        let crates = crates.iter().filter(|placed| placed.special == Special::Crate);
        crates.for_each(|placed| squares[placed.cell] = Square::Empty);
        squares
    }

    fn shift(&mut self, mut on_slide: impl FnMut(Slide)) {
        self.lanes.pack(&mut self.lines, |step| {
            if let LaneEvent::Slide { from, to } = step {
                let slide = Slide { from: from.cell(), to: to.cell() };
                self.squares[slide.to] = mem::replace(&mut self.squares[slide.from], Square::Empty);
                if let Some(overlay) = &mut self.overlay {
                    overlay.slide(slide);
                }
                on_slide(slide);
            }
        });
        self.link_table.update(&self.lines);
    }

    /// Leaves the link table for the caller to update.
    fn set(&mut self, cell: Cell, square: Square) {
        if square == Square::Wall || matches!(self.squares.get(cell), None | Some(Square::Wall)) {
            return;
        }
        let before = mem::replace(&mut self.squares[cell], square);
        let [had, has] = [before, square].map(|square| usize::from(square != Square::Empty));
        self.tiles = self.tiles + has - had;
        if had != has {
            self.lines.toggle(Spot::of(cell));
        }
    }

    #[inline]
    fn kind_at(&self, cell: Cell) -> Option<Kind> {
        self.squares.get(cell)?.kind()
    }

    fn kind_of(&self, Pair(a, b): Pair) -> Result<Kind, Refusal> {
        let is_free = |cell| self.overlay.as_ref().is_none_or(|overlay| overlay.allows(cell));
        let kind = |cell| self.kind_at(cell).filter(|_| is_free(cell));
        let [first, second] = [a, b].map(|cell| kind(cell).ok_or(Refusal::NoTile(cell)));
        match (first?, second?) {
            _ if a == b => Err(Refusal::SameTile),
            (first, second) if first != second => Err(Refusal::DifferentKinds),
            (kind, _) => Ok(kind),
        }
    }
}
