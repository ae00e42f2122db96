//! Minesweeper in a share code.

use lianlian_core::mines::Layout;
use lianlian_core::{Cell, Grid, Size};

use super::rules::{Initial, Rules};
use super::state::Mines;
use crate::games::seam::{BitReader, BitWriter, Share};

impl Share for Mines {
    fn write(Initial { rules, layout, first, .. }: &Initial, bits: &mut BitWriter) -> Option<()> {
        let layout = layout.as_ref()?;
        bits.number(rules.time_limit.into());
        bits.fixed(rules.win_by_flags.into(), 1);
        bits.optional(first.map(|cell| u32::from(u16::from_be_bytes([cell.row, cell.col]))));
        layout.size().cells().for_each(|cell| bits.fixed(layout.is_mine(cell).into(), 1));
        Some(())
    }

    fn read(bits: &mut BitReader, size: Size) -> Option<Initial> {
        let rules =
            Rules { time_limit: bits.number()?, win_by_flags: bits.flag()?, ..Rules::default() };
        let first = bits.optional()?.map(|both| Cell::new((both >> 8) as u8, both as u8));
        let mines = size.cells().map(|_| bits.flag()).collect::<Option<_>>()?;
        Some(Initial::given(&rules, Layout::new(Grid::from_vec(size, mines)?).ok()?, first))
    }
}
