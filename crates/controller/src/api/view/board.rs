//! A board, cell by cell.

use lianlian_core::link::Point;
use lianlian_core::mines::replay;
use lianlian_core::{Cell, Size};

/// A board. Its cells are looked up one by one, so a frame costs only what it shows.
#[non_exhaustive]
pub struct Board<'a> {
    /// Its width and height.
    pub size: Size,
    /// What its cells are like.
    pub surface: Surface,
    /// The keyboard's cell, while keys are in use. When it moves, scroll it into sight.
    pub cursor: Option<Cell>,
    /// The cell to scroll into sight when it changes: the cursor's, even while that is hidden.
    pub follow: Option<Cell>,
    /// A path that stays on show: a hint, or the route of a refused pair.
    pub route: Option<Route>,
    /// Whether paths must stay inside the board.
    #[doc(hidden)]
    pub is_fenced: bool,
    #[doc(hidden)]
    pub trail: Option<Trail>,
    pub(crate) look_up: Box<dyn Fn(Cell) -> Square + 'a>,
}

impl<'a> Board<'a> {
    pub(crate) fn new(size: Size, surface: Surface, look_up: impl Fn(Cell) -> Square + 'a) -> Self {
        let look_up = Box::new(look_up);
        Self {
            size,
            surface,
            cursor: None,
            follow: None,
            route: None,
            is_fenced: false,
            trail: None,
            look_up,
        }
    }

    /// What is at `cell`. Off the board there is nothing.
    pub fn square(&self, cell: Cell) -> Square {
        if self.size.contains(cell) { (self.look_up)(cell) } else { Square::of(Face::Empty) }
    }
}

/// What a board's cells are like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Surface {
    /// Loose tiles on a table. Paths may run around the outside, so leave a margin.
    Tiles,
    /// A field of cells that fill the whole board.
    Field,
}

/// A path through cell centres.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Route {
    /// Both ends and every turn. A point may lie one cell outside the board.
    pub corners: Vec<Point>,
    /// Whether the rules allow it.
    pub legal: bool,
    /// Whether it is only proposed, and so must not look like a link that was made.
    #[doc(hidden)]
    pub is_hint: bool,
}

/// The recorded pointer of a replay.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct Trail {
    /// Where it has just been, and last where it is.
    pub points: Vec<replay::Point>,
    pub is_pressing: bool,
}

/// One cell of a board.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Square {
    /// What is there.
    pub face: Face,
    /// Why it stands out, if it does.
    pub mark: Option<Mark>,
    /// The chance of a mine in percent, while odds are on show. 0 and 100 are certainties.
    pub odds: Option<u8>,
}

impl Square {
    /// A plain cell that shows `face`.
    pub fn of(face: Face) -> Self {
        Self { face, mark: None, odds: None }
    }
}

/// What a cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Face {
    /// A gap between tiles.
    Empty,
    /// A wall.
    Wall,
    /// A tile, by its place in the [`TileSet`](crate::TileSet).
    Tile(u8),
    /// A cell not yet opened.
    Covered,
    /// A flagged cell.
    Flag,
    /// A cell with a question mark.
    Question,
    /// An open cell with this many mines around it. Zero is drawn blank.
    Number(u8),
    /// A mine, shown after a loss.
    Mine,
    /// The mine that ended the game.
    Exploded,
    /// A flag on a safe cell, shown after a loss.
    WrongFlag,
}

/// Why a cell stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// The first tile of a pair, or the second thing that a hint speaks of.
    Selected,
    /// Held down under the pointer.
    Pressed,
    /// What a hint says to pick.
    Hint,
    /// Worth a look: a tile of the marked kind, or a number that a hint reasons from.
    Related,
    /// Trouble: a known mine, a tile in the way, or the move that lost.
    Danger,
    /// A mine that an earlier step of a proof has found.
    #[doc(hidden)]
    KnownMine,
    /// What a proof only supposes, and so no advice.
    #[doc(hidden)]
    SupposedMine,
    #[doc(hidden)]
    SupposedSafe,
}
