//! A board in miniature.

use std::sync::Arc;

use lianlian_core::link::{Special, SpecialCell};
use lianlian_core::{Cell, Grid, Size};

use super::board::{Board, Face, Square, Surface};
use crate::api::look::TileSet;

/// A larger board is sampled, as no frontend could show more.
const LONGEST_SIDE: usize = 64;

/// A board as a picture, to be drawn at whatever size there is room for. Among loose tiles,
/// [`Face::Covered`] is a tile that lies face down.
#[derive(Clone, Debug)]
pub struct Sketch {
    surface: Surface,
    faces: Arc<Grid<(Face, Option<Special>)>>,
    /// The tiles that the board would be played with, where the sketch stands for a choice of game.
    pub tiles: Option<TileSet>,
}

impl Sketch {
    pub(crate) fn new(surface: Surface, size: Size, face: impl Fn(Cell) -> Face) -> Self {
        let step = size.width().max(size.height()).div_ceil(LONGEST_SIDE);
        let sampled = Size::new(size.width().div_ceil(step), size.height().div_ceil(step));
        let face =
            |cell: Cell| (face(Cell::new(cell.row * step as u8, cell.col * step as u8)), None);
        Self { surface, faces: Arc::new(Grid::from_fn(sampled.unwrap_or(size), face)), tiles: None }
    }

    pub(crate) fn of(board: &Board) -> Self {
        let special = |cell| Some(SpecialCell { cell, special: board.square(cell).special? });
        let specials = (board.surface == Surface::Tiles)
            .then(|| Vec::from_iter(board.size.cells().filter_map(special)));
        Self::new(board.surface, board.size, |cell| board.square(cell).face)
            .with_specials(&specials.unwrap_or_default())
    }

    /// No board that has specials is large enough to be sampled.
    pub(crate) fn with_specials(mut self, specials: &[SpecialCell]) -> Self {
        let faces = Arc::make_mut(&mut self.faces);
        for &SpecialCell { cell, special } in specials {
            faces[cell] =
                (if special == Special::Crate { Face::Wall } else { faces[cell].0 }, Some(special));
        }
        self
    }

    /// Only its shape, which gives nothing away.
    pub(crate) fn face_down(&self) -> Self {
        let hide = |&(face, special): &(Face, _)| match face {
            Face::Empty | Face::Wall => (face, special),
            _ => (Face::Covered, special),
        };
        Self { faces: Arc::new(self.faces.map(hide)), ..*self }
    }

    /// Its cells.
    pub fn board(&self) -> Board<'_> {
        Board::new(self.faces.size(), self.surface, |cell| {
            let (face, special) = self.faces[cell];
            Square { special, ..Square::of(face) }
        })
    }
}
