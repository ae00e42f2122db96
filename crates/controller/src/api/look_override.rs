//! The look that a screen asks for, beneath the player's own settings.

use super::view::{Board, Face, Square};
use super::{Cue, Scenery, TileSet};

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct LookOverride {
    pub scenery: Scenery,
    pub tiles: Option<TileSet>,
    /// The face that a board's first kind shows.
    pub first_face: u8,
}

impl LookOverride {
    fn face(self, face: Face) -> Face {
        if let Face::Tile(kind) = face { Face::Tile(kind + self.first_face) } else { face }
    }

    pub(crate) fn board(self, board: Board) -> Board {
        board.map_squares(move |_, square| Square { face: self.face(square.face), ..square })
    }

    pub(crate) fn cue(self, mut cue: Cue) -> Cue {
        if let Cue::Linked { face, .. } = &mut cue {
            *face = self.face(*face);
        }
        cue
    }
}
