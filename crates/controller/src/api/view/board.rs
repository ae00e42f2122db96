//! A board, cell by cell.

use lianlian_core::link::{Point, Special};
use lianlian_core::mines::replay;
use lianlian_core::{Cell, Size};

use crate::api::look::{Look, TileSet};
use crate::say;
use crate::text::Phrase;

/// A bomb's fuse that is this short deserves a warning.
pub const SHORT_FUSE: u16 = 3;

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
    /// The corners of the part that a page of a proof speaks of. Bring all of it into sight.
    pub spotlight: Option<[Cell; 2]>,
    /// A path that stays on show: a hint, or the route of a refused pair.
    pub route: Option<Route>,
    /// Whether paths must stay inside the board.
    pub is_fenced: bool,
    /// The recorded pointer, in a replay.
    pub trail: Option<Trail>,
    /// Whether to list the columns from the last to the first. It is line mode's form of a
    /// mirror, since a typed line must name the same cells whenever it arrives.
    pub reads_backwards: bool,
    pub(crate) look_up: Box<dyn Fn(Cell) -> Square + 'a>,
}

impl<'a> Board<'a> {
    /// The same board, with each square as `change` gives it.
    pub(crate) fn map_squares(self, change: impl Fn(Cell, Square) -> Square + 'a) -> Self {
        let look_up = self.look_up;
        Self { look_up: Box::new(move |cell| change(cell, look_up(cell))), ..self }
    }

    /// The same board, with each number dimmed that has as many flags around it as it shows.
    pub(crate) fn dimmed(self) -> Self {
        let Self { size, look_up, .. } = self;
        let dim = move |cell| {
            let square = look_up(cell);
            let flags =
                || size.neighbours(cell).filter(|&near| look_up(near).face == Face::Flag).count();
            let is_dimmed = matches!((square.face, square.mark), (Face::Number(count @ 1..), None) if usize::from(count) == flags());
            Square { is_dimmed, ..square }
        };
        Self { look_up: Box::new(dim), ..self }
    }

    pub(crate) fn new(size: Size, surface: Surface, look_up: impl Fn(Cell) -> Square + 'a) -> Self {
        let look_up = Box::new(look_up);
        Self {
            size,
            surface,
            cursor: None,
            follow: None,
            spotlight: None,
            route: None,
            is_fenced: false,
            trail: None,
            reads_backwards: false,
            look_up,
        }
    }

    /// Its columns, in the order in which to list them.
    pub fn columns(&self) -> impl Iterator<Item = u8> + use<> {
        let (width, is_backwards) = (self.size.width() as u8, self.reads_backwards);
        (0..width).map(move |col| if is_backwards { width - 1 - col } else { col })
    }

    /// What is at `cell`. Off the board there is nothing.
    pub fn square(&self, cell: Cell) -> Square {
        if self.size.contains(cell) { (self.look_up)(cell) } else { Square::of(Face::Empty) }
    }

    /// The same in words, for a player who cannot see it.
    pub fn spoken(&self, cell: Cell, look: &Look) -> String {
        let square = self.square(cell);
        let face = square.content().spoken(look);
        let mark = match square.mark {
            Some(Mark::Selected) => Some(say!("reader.selected")),
            Some(Mark::Hint) => Some(say!("reader.hinted")),
            Some(Mark::Related) => Some(say!("reader.related")),
            Some(Mark::Danger) => Some(say!("reader.danger")),
            Some(Mark::KnownMine) => Some(say!("reader.mine")),
            Some(Mark::KnownSafe) => Some(say!("reader.safe")),
            Some(Mark::Doubted) => Some(say!("reader.doubted")),
            Some(Mark::SupposedMine) => Some(say!("reader.supposed-mine")),
            Some(Mark::SupposedSafe) => Some(say!("reader.supposed-safe")),
            Some(Mark::Pressed) | None => None,
        };
        let odds = square.odds.map(|percent| say!("reader.odds", percent));
        let played = square.is_played.then(|| say!("reader.played"));
        let what = mark.into_iter().chain(played).chain(odds).fold(face, Phrase::comma);
        let [row, column] = cell.numbers();
        say!("reader.cell", row, column, what).in_language(look.language)
    }
}

/// What a board's cells are like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    pub is_hint: bool,
}

/// The recorded pointer of a replay.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Trail {
    /// Where it has just been, and last where it is.
    pub points: Vec<replay::Point>,
    /// Whether a button is down.
    pub is_pressing: bool,
}

/// One cell of a board.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Square {
    /// What is there.
    pub face: Face,
    /// What lies on a tile, or makes a wall a crate.
    pub special: Option<Special>,
    /// Why it stands out, if it does.
    pub mark: Option<Mark>,
    /// The chance of a mine in percent, while odds are on show. 0 and 100 are certainties.
    pub odds: Option<u8>,
    /// What the message calls it, such as `A` or `✓`, so that no hint depends on colour. Write it on a
    /// covered cell, and beside a number or a flag. It has at most two characters.
    pub sign: Option<&'static str>,
    /// Whether it is the cell of the move that is being explained, which the message calls `×`.
    pub is_played: bool,
    /// Whether it is a number that has its flags, and that the player wants faint.
    pub is_dimmed: bool,
    /// Whether linking this tile earns an item.
    pub has_gift: bool,
    /// Whether it is a tile in fog. Its face is then [`Face::Covered`].
    pub is_fogged: bool,
}

impl Square {
    /// A plain cell that shows `face`.
    pub fn of(face: Face) -> Self {
        Self {
            face,
            special: None,
            mark: None,
            odds: None,
            sign: None,
            is_played: false,
            is_dimmed: false,
            has_gift: false,
            is_fogged: false,
        }
    }

    pub(crate) fn content(self) -> Content {
        let Self { face, special, has_gift, is_fogged, .. } = self;
        Content { face, special, has_gift, is_fogged }
    }

    /// Whether it has a flag that a proof does not count as a mine.
    pub fn is_doubted(self) -> bool {
        self.face == Face::Flag && self.mark.is_some_and(|mark| mark != Mark::Danger)
    }
}

/// What a cell holds, without what only points at it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Content {
    pub face: Face,
    pub special: Option<Special>,
    pub has_gift: bool,
    pub is_fogged: bool,
}

impl Content {
    pub(crate) fn spoken(self, look: &Look) -> Phrase {
        let face = if self.is_fogged { say!("reader.fogged") } else { self.face.spoken(look) };
        match self.special {
            Some(special) => Phrase::named("reader-special", special.name())
                .with("face", face)
                .with("fuse", special.fuse().map_or(0, u32::from)),
            None if self.has_gift => say!("reader.gift", face),
            None => face,
        }
    }
}

/// The sign of a cell that is, or would have been, the best to open.
pub(crate) const BEST_SIGN: &str = "◆";

/// What a cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

impl Face {
    pub(super) fn spoken(self, look: &Look) -> Phrase {
        match self {
            Self::Tile(kind) if look.ascii => TileSet::ASCII.face(kind).into(),
            Self::Tile(kind) => look.tiles.face(kind).into(),
            Self::Number(count) => count.into(),
            Self::Wall => say!("reader.wall"),
            Self::Covered => say!("reader.covered"),
            Self::Flag => say!("reader.flag"),
            Self::Question => say!("reader.question"),
            Self::Mine | Self::Exploded => say!("reader.mine"),
            Self::WrongFlag => say!("reader.wrong-flag"),
            Self::Empty => say!("reader.empty"),
        }
    }
}

/// Why a cell stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    KnownMine,
    /// A cell that an earlier step has found safe.
    KnownSafe,
    /// A flag that nothing proves right.
    Doubted,
    /// What a proof only supposes, and so no advice. It has a sign only on the page that adds it.
    SupposedMine,
    /// Likewise.
    SupposedSafe,
}
