//! The look that a screen asks for, beneath the player's own settings.

use crate::api::view::{Board, Face, Square};
use crate::api::{Cue, Scenery, TileSet};
use crate::formats::journal::Header;
use crate::formats::origin::Origin;
use crate::formats::pack::{Chapter, Pack};
use crate::games::Progress;

/// The sceneries that a run passes through, three stages each.
const JOURNEY: [Scenery; 5] =
    [Scenery::Meadow, Scenery::Bamboo, Scenery::River, Scenery::Town, Scenery::Summit];

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct LookOverride {
    pub scenery: Scenery,
    pub tiles: Option<TileSet>,
    /// The face that a board's first kind shows.
    pub first_face: u8,
}

impl LookOverride {
    pub(crate) fn of_chapter(chapter: &Chapter) -> Self {
        let tiles = chapter.tiles.as_deref().and_then(TileSet::built_in);
        Self { scenery: chapter.scenery, tiles, first_face: 0 }
    }

    pub(super) fn of_game(header: &Header, progress: &Progress, pack: Option<&Pack>) -> Self {
        let own = match (&header.origin, progress.shown().stage()) {
            (Origin::Level { number, .. }, _) => {
                let chapter = pack.and_then(|pack| pack.chapter(*number));
                chapter.map(Self::of_chapter).unwrap_or_default()
            }
            (_, Some(stage)) => Self {
                scenery: JOURNEY[(stage - 1) / 3 % JOURNEY.len()],
                tiles: TileSet::built_in("animals"),
                first_face: 0,
            },
            _ => Self::default(),
        };
        let tiles = own.tiles.or_else(|| TileSet::built_in(header.start.rules().tiles()?));
        Self { tiles, first_face: progress.shown().first_face(), ..own }
    }

    fn face(self, face: Face) -> Face {
        if let Face::Tile(kind) = face { Face::Tile(kind + self.first_face) } else { face }
    }

    pub(crate) fn board(self, board: Board) -> Board {
        let look_up = board.look_up;
        let shifted = move |cell| {
            let square: Square = look_up(cell);
            Square { face: self.face(square.face), ..square }
        };
        Board { look_up: Box::new(shifted), ..board }
    }

    pub(crate) fn cue(self, mut cue: Cue) -> Cue {
        if let Cue::Linked { face, .. } = &mut cue {
            *face = self.face(*face);
        }
        cue
    }
}
