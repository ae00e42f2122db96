//! A game in play: opening, chording, marking, and taking those back.

use super::{Change, Error, Layout, Mark, Outcome, Position, Refusal, Seen};
use crate::{Cell, Grid, Size};

/// A game in play.
///
/// ```
/// use lianlian_core::Cell;
/// use lianlian_core::mines::{BoardFile, Field, Outcome, Seen};
///
/// let layout = BoardFile::parse("..*.")?.layout;
/// let mut field = Field::new(layout.size(), layout.mines(), false);
/// field.lay(layout)?;
/// assert_eq!(field.open(Cell::new(0, 0)).unwrap().opened().len(), 2);
/// assert_eq!(field.seen(Cell::new(0, 1)), Seen::Open(1));
///
/// let mistake = field.open(Cell::new(0, 2)).unwrap();
/// assert_eq!(field.outcome(), Outcome::Lost);
/// field.revert(&mistake);
/// assert_eq!(field.outcome(), Outcome::Playing);
/// # Ok::<(), lianlian_core::mines::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    surface: Surface,
    layout: Option<Layout>,
    mines: usize,
    win_by_flags: bool,
    outcome: Outcome,
    fatal: Option<Cell>,
    opened_bbbv: usize,
}

/// What the cells show during play, with running counts that spare a move from scanning them.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Surface {
    cells: Grid<Seen>,
    open: usize,
    flags: usize,
    flagged_mines: usize,
}

impl Surface {
    /// Makes `cell` show `seen`, and returns what it showed before.
    fn show(&mut self, cell: Cell, seen: Seen, is_mine: bool) -> Seen {
        let before = std::mem::replace(&mut self.cells[cell], seen);
        let open = |seen| usize::from(matches!(seen, Seen::Open(_)));
        let flag = |seen| usize::from(seen == Seen::Flag);
        self.open = self.open + open(seen) - open(before);
        self.flags = self.flags + flag(seen) - flag(before);
        if is_mine {
            self.flagged_mines = self.flagged_mines + flag(seen) - flag(before);
        }
        before
    }
}

impl Field {
    /// A covered board whose mines are yet to be laid. Marks can be set already.
    /// With `win_by_flags`, flagging exactly the mines also wins.
    pub fn new(size: Size, mines: usize, win_by_flags: bool) -> Self {
        let cells = Grid::from_fn(size, |_| Seen::Covered);
        Self {
            surface: Surface { cells, open: 0, flags: 0, flagged_mines: 0 },
            layout: None,
            mines,
            win_by_flags,
            outcome: Outcome::Playing,
            fatal: None,
            opened_bbbv: 0,
        }
    }

    /// A game on `layout` in which the safe cells among `open` have been clicked.
    pub(super) fn begun(layout: &Layout, open: &[Cell]) -> Self {
        let mut field = Self::new(layout.size(), layout.mines(), false);
        field.layout = Some(layout.clone());
        // A cell is refused if a flood has opened it already.
        open.iter().filter(|&&cell| !layout.is_mine(cell)).for_each(|&cell| _ = field.open(cell));
        field
    }

    /// Lays the mines, once. The layout must have this field's size and number of mines.
    pub fn lay(&mut self, layout: Layout) -> Result<(), Error> {
        if self.layout.is_some() {
            return Err(Error::AlreadyLaid);
        }
        if (layout.size(), layout.mines()) != (self.size(), self.mines) {
            return Err(Error::LayoutMismatch {
                size: layout.size().to_string(),
                mines: layout.mines(),
                expected_size: self.size().to_string(),
                expected_mines: self.mines,
            });
        }
        let flags = self.surface.cells.iter().filter(|&(_, &seen)| seen == Seen::Flag);
        self.surface.flagged_mines = flags.filter(|&(cell, _)| layout.is_mine(cell)).count();
        self.layout = Some(layout);
        Ok(())
    }

    /// The mines, once they are laid.
    pub fn layout(&self) -> Option<&Layout> {
        self.layout.as_ref()
    }

    /// The width and height.
    pub fn size(&self) -> Size {
        self.surface.cells.size()
    }

    /// How many mines the board has.
    pub fn mines(&self) -> usize {
        self.mines
    }

    /// How many flags the board shows.
    pub fn flags(&self) -> usize {
        if self.outcome == Outcome::Won { self.mines } else { self.surface.flags }
    }

    /// How the game stands.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// The part of the layout's 3BV that is open.
    pub fn opened_bbbv(&self) -> usize {
        self.opened_bbbv
    }

    /// What `cell` shows. A cell off the board counts as covered.
    pub fn seen(&self, cell: Cell) -> Seen {
        let seen = self.surface.cells.get(cell).copied().unwrap_or(Seen::Covered);
        match (self.outcome, seen, self.is_mine(cell)) {
            (Outcome::Won, _, true) | (Outcome::Lost, Seen::Flag, true) => Seen::Flag,
            (Outcome::Lost, _, true) if self.fatal == Some(cell) => Seen::Fatal,
            (Outcome::Lost, _, true) => Seen::Mine,
            (Outcome::Lost, Seen::Flag, false) => Seen::WrongFlag,
            _ => seen,
        }
    }

    /// What the player has to go on; after a loss, what they had before the fatal move.
    pub fn position(&self) -> Position {
        Position::new(self.surface.cells.clone(), self.mines)
    }

    /// Opens a covered cell, and its whole region if it touches no mine.
    pub fn open(&mut self, cell: Cell) -> Result<Change, Refusal> {
        match self.playable(cell)? {
            Seen::Flag => Err(Refusal::Flagged),
            Seen::Open(_) => Err(Refusal::AlreadyOpen),
            _ => self.uncover(&[cell]),
        }
    }

    /// Opens the unflagged neighbours of a number whose flags add up.
    pub fn chord(&mut self, cell: Cell) -> Result<Change, Refusal> {
        let Seen::Open(number @ 1..) = self.playable(cell)? else {
            return Err(Refusal::NotANumber);
        };
        let (mut flags, mut others) = (0, Vec::new());
        for near in self.size().neighbours(cell) {
            match self.surface.cells[near] {
                Seen::Flag => flags += 1,
                Seen::Open(_) => {}
                _ => others.push(near),
            }
        }
        if flags != number {
            Err(Refusal::FlagsDoNotAddUp { number, flags })
        } else if others.is_empty() {
            Err(Refusal::NothingToOpen)
        } else {
            self.uncover(&others)
        }
    }

    /// Puts `mark` on a covered cell, in place of any other.
    pub fn mark(&mut self, cell: Cell, mark: Mark) -> Result<Change, Refusal> {
        match self.playable(cell)? {
            Seen::Open(_) => Err(Refusal::AlreadyOpen),
            former if former == mark.into() => Err(Refusal::SameMark),
            former => {
                self.show(cell, mark.into());
                self.judge();
                Ok(Change { former_marks: vec![(cell, former)], ..Change::default() })
            }
        }
    }

    /// Takes back `change`, which must be the latest one still in force, even if it ended the game.
    pub fn revert(&mut self, change: &Change) {
        let covered = change.opened.iter().map(|&cell| (cell, Seen::Covered));
        for (cell, seen) in covered.chain(change.former_marks.iter().copied()) {
            if self.size().contains(cell) {
                self.show(cell, seen);
            }
        }
        self.opened_bbbv = self.opened_bbbv.saturating_sub(change.bbbv);
        self.outcome = Outcome::Playing;
        self.fatal = None;
    }

    /// Takes on what other programs' rules have made of these cells.
    pub(super) fn mirror(&mut self, cells: &[(Cell, Seen)], change: &Change, bbbv: usize) {
        cells.iter().for_each(|&(cell, seen)| self.show(cell, seen));
        self.opened_bbbv = bbbv;
        match change.exploded {
            Some(mine) => (self.outcome, self.fatal) = (Outcome::Lost, Some(mine)),
            None => self.judge(),
        }
    }

    fn is_mine(&self, cell: Cell) -> bool {
        self.layout.as_ref().is_some_and(|layout| layout.is_mine(cell))
    }

    fn show(&mut self, cell: Cell, seen: Seen) {
        self.surface.show(cell, seen, self.is_mine(cell));
    }

    /// What `cell` shows, if any move can be made there.
    fn playable(&self, cell: Cell) -> Result<Seen, Refusal> {
        let seen = *self.surface.cells.get(cell).ok_or(Refusal::OffBoard)?;
        if self.outcome == Outcome::Playing { Ok(seen) } else { Err(Refusal::GameOver) }
    }

    fn uncover(&mut self, cells: &[Cell]) -> Result<Change, Refusal> {
        let layout = self.layout.as_ref().ok_or(Refusal::NotLaid)?;
        let exploded = cells.iter().copied().find(|&cell| layout.is_mine(cell));
        let mut change = Change { exploded, ..Change::default() };
        if exploded.is_some() {
            (self.outcome, self.fatal) = (Outcome::Lost, exploded);
            return Ok(change);
        }
        for &start in cells {
            let opened_before = change.opened.len();
            layout.flood(start, |cell| {
                match self.surface.show(cell, Seen::Open(layout.number(cell)), false) {
                    Seen::Open(_) => return false,
                    Seen::Covered => {}
                    mark => change.former_marks.push((cell, mark)),
                }
                change.opened.push(cell);
                true
            });
            if change.opened.len() > opened_before && layout.is_worth_a_click(start) {
                change.bbbv += 1;
            }
        }
        self.opened_bbbv += change.bbbv;
        self.judge();
        Ok(change)
    }

    fn judge(&mut self) {
        let Surface { open, flags, flagged_mines, .. } = self.surface;
        let cleared = open > 0 && open + self.mines == self.size().area();
        let flagged = flags > 0 && flags == self.mines && flagged_mines == flags;
        if cleared || (self.win_by_flags && flagged) {
            self.outcome = Outcome::Won;
        }
    }
}
