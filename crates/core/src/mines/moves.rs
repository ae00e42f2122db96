//! What comes of a move: a change, a refusal, or the end of the game.

use super::Seen;
use crate::Cell;

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// It goes on.
    Playing,
    /// Every safe cell is open, or the flags are on all the mines and nowhere else.
    Won,
    /// A mine went off.
    Lost,
}

/// Why a move changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Refusal {
    /// The cell is not on the board.
    OffBoard,
    /// The game is won or lost.
    GameOver,
    /// The mines have not been laid yet.
    NotLaid,
    /// A flag protects the cell.
    Flagged,
    /// The cell is open.
    AlreadyOpen,
    /// A chord needs an open number, and this cell is covered or blank.
    NotANumber,
    /// A chord needs as many flags around the number as it says.
    FlagsDoNotAddUp {
        /// What the cell shows.
        number: u8,
        /// How many flags touch it.
        flags: u8,
    },
    /// Every neighbour of the number is open or flagged.
    NothingToOpen,
    /// The cell has that mark already.
    SameMark,
}

/// What one move did, with all that it takes to revert it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Change {
    pub(super) opened: Vec<Cell>,
    pub(super) exploded: Option<Cell>,
    /// Marks that the move replaced or lifted.
    pub(super) former_marks: Vec<(Cell, Seen)>,
    /// The units of 3BV that the move cleared.
    pub(super) bbbv: usize,
}

impl Change {
    /// The cells that the move opened, in the order in which the flood reached them.
    pub fn opened(&self) -> &[Cell] {
        &self.opened
    }

    /// The mine that the move set off. Such a move opens nothing else.
    pub fn exploded(&self) -> Option<Cell> {
        self.exploded
    }
}
