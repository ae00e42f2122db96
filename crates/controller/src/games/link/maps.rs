//! Boards in shapes: the maps of `assets/levels/maps.txt`, and evening out a level's own.

use std::sync::LazyLock;

use lianlian_core::link::{BoardFile, Square};
use lianlian_core::{Cell, Grid};

/// The maps that a number chooses from. It never grows, or past dailies and levels would change.
const NUMBERED: usize = 24;

static MAPS: LazyLock<Vec<(&str, Grid<Square>)>> = LazyLock::new(|| {
    let read = |paragraph: &'static str| {
        let (name, drawing) = paragraph.split_once('\n')?;
        Some((name, BoardFile::parse(drawing).ok()?.squares))
    };
    lianlian_assets::MAPS.split("\n\n").skip(1).filter_map(read).collect()
});

pub(super) fn names() -> impl Iterator<Item = &'static str> {
    MAPS.iter().map(|map| map.0)
}

pub(super) fn shape(name: &str) -> Option<&'static Grid<Square>> {
    MAPS.iter().find(|map| map.0 == name).map(|map| &map.1)
}

/// Any 24 numbers in a row give all those maps, and neighbours in the file are far apart.
pub(super) fn numbered(number: usize) -> &'static str {
    MAPS[number % NUMBERED * 7 % NUMBERED].0
}

/// A shape with an odd number of tiles loses one. That is the nearest to the middle of those that
/// each of its symmetries leaves in place, so it keeps them all.
pub(super) fn evened(mut shape: Grid<Square>) -> Grid<Square> {
    let tiles = shape.iter().filter_map(|(cell, square)| square.kind().and(Some(cell)));
    let tiles = Vec::from_iter(tiles);
    // Twice the middle of the tiles, which a margin of the drawing does not move.
    let span = |of: fn(&Cell) -> u8| {
        tiles.iter().map(of).min().unwrap_or(0) + tiles.iter().map(of).max().unwrap_or(0)
    };
    let (rows, cols) = (span(|cell| cell.row), span(|cell| cell.col));
    let mirrored = |cell: Cell, [down, across]: [bool; 2]| {
        Cell::new(
            if down { rows - cell.row } else { cell.row },
            if across { cols - cell.col } else { cell.col },
        )
    };
    let mut symmetries = vec![[true, false], [false, true], [true, true]];
    symmetries.retain(|&way| tiles.iter().all(|&cell| shape[mirrored(cell, way)].kind().is_some()));
    let fixed =
        tiles.iter().filter(|&&cell| symmetries.iter().all(|&way| mirrored(cell, way) == cell));
    let central =
        fixed.min_by_key(|cell| rows.abs_diff(2 * cell.row) + cols.abs_diff(2 * cell.col));
    if let Some(&cell) = central.filter(|_| tiles.len() % 2 == 1) {
        shape[cell] = Square::Empty;
    }
    shape
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_map_is_read_and_is_even_symmetric_and_upright() {
        assert_eq!(MAPS.len(), lianlian_assets::MAPS.matches("\n\n").count());
        assert!(MAPS.len() >= NUMBERED);
        for (name, shape) in MAPS.iter() {
            assert_eq!(evened(shape.clone()), *shape, "{name}");
            assert!(shape.rows().all(|row| row.iter().eq(row.iter().rev())), "{name}");
            assert!(shape.size().width() <= shape.size().height(), "{name}");
        }
    }

    #[test]
    fn an_odd_shape_keeps_its_symmetries() {
        let read = |text: &str| BoardFile::parse(&text.replace(' ', "\n")).unwrap().squares;
        for (odd, even) in [
            (
                ".oo.oo. ooooooo ooooooo .ooooo. ..ooo.. ...o...",
                ".oo.oo. ooooooo ooo.ooo .ooooo. ..ooo.. ...o...",
            ),
            ("ooo.. ooo.. ooo..", "ooo.. o.o.. ooo.."),
            ("o.o ooo o.o o.o", "o.o o.o o.o o.o"),
        ] {
            assert_eq!(evened(read(odd)), read(even));
        }
    }
}
