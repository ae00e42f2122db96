//! MBF, the binary board format of Minesweeper Arbiter and JSMinesweeper.

use super::layout::board_size;
use super::{BoardFile, Error, Layout};
use crate::{Cell, Grid};

impl BoardFile {
    /// Reads an MBF file: width, height, a 16-bit mine count, then each mine's column and row.
    pub fn from_mbf(bytes: &[u8]) -> Result<Self, Error> {
        let found = bytes.len();
        let (&[width, height, high, low], mines) =
            bytes.split_first_chunk().ok_or(Error::MbfLength { found, expected: 4 })?;
        let size = board_size(width.into(), height.into())?;
        let expected = 4 + 2 * usize::from(u16::from_be_bytes([high, low]));
        if found != expected {
            return Err(Error::MbfLength { found, expected });
        }
        let mut mined = Grid::from_fn(size, |_| false);
        for &[col, row] in mines.as_chunks().0 {
            let cell = Cell::new(row, col);
            if !size.contains(cell) {
                return Err(Error::MbfMineOffBoard {
                    cell: cell.to_string(),
                    size: size.to_string(),
                });
            } else if std::mem::replace(&mut mined[cell], true) {
                return Err(Error::MbfRepeatedMine { cell: cell.to_string() });
            }
        }
        Self::new(Layout::new(mined)?, None)
    }

    /// The layout as an MBF file, which has no place for the title or the first cell.
    pub fn to_mbf(&self) -> Vec<u8> {
        let (layout, size) = (&self.layout, self.layout.size());
        let mut bytes = vec![size.width() as u8, size.height() as u8];
        bytes.extend((layout.mines() as u16).to_be_bytes());
        let mines = size.cells().filter(|&cell| layout.is_mine(cell));
        bytes.extend(mines.flat_map(|cell| [cell.col, cell.row]));
        bytes
    }
}
