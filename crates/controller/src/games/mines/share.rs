//! Minesweeper in a board file and a share code.

use lianlian_core::mines::{BoardFile, Layout};
use lianlian_core::{Cell, Grid, Size};

use super::puzzle;
use super::rules::{Initial, Options, Rules};
use super::state::Mines;
use crate::games::seam::{BitReader, BitWriter, BoardSource, PuzzleId, Share, Titled};

impl Share for Mines {
    fn read_board(file: &BoardSource, options: &Options) -> Option<Titled<Initial>> {
        let parsed = BoardFile::from_mbf(file.bytes)
            .or_else(|error| file.text.map_or(Err(error), BoardFile::parse));
        // What is no layout may yet be another game's board.
        let BoardFile { layout, first, title, .. } = parsed.ok()?;
        Some(Ok((Initial::given(&options.rules, layout, first), title)))
    }

    fn is_whole(&self) -> bool {
        self.drills.is_empty() && self.playback.is_none()
    }

    fn write(initial: &Initial, bits: &mut BitWriter) -> Option<()> {
        let Initial { rules, layout, first, drills, .. } = initial;
        if let (Some(id), [position]) = (rules.puzzle, &drills[..]) {
            bits.is_extended = true;
            for cell in position.layout.size().cells() {
                bits.fixed(position.layout.is_mine(cell).into(), 1);
                bits.fixed(position.open.contains(&cell).into(), 1);
            }
            return id.write(bits);
        }
        let layout = layout.as_ref()?;
        bits.number(rules.time_limit.into());
        bits.fixed(rules.win_by_flags.into(), 1);
        bits.optional(first.map(|cell| u32::from(u16::from_be_bytes([cell.row, cell.col]))));
        layout.size().cells().for_each(|cell| bits.fixed(layout.is_mine(cell).into(), 1));
        // Codes from before strict play end here, and are padded with zeros.
        if rules.strict {
            bits.fixed(1, 1);
        }
        Some(())
    }

    fn read(bits: &mut BitReader, size: Size) -> Option<Initial> {
        if bits.is_extended {
            return read_puzzle(bits, size);
        }
        let rules =
            Rules { time_limit: bits.number()?, win_by_flags: bits.flag()?, ..Rules::default() };
        let first = bits.optional()?.map(|both| Cell::new((both >> 8) as u8, both as u8));
        let mines = size.cells().map(|_| bits.flag()).collect::<Option<_>>()?;
        let rules = Rules { strict: bits.flag() == Some(true), ..rules };
        Some(Initial::given(&rules, Layout::new(Grid::from_vec(size, mines)?).ok()?, first))
    }
}

fn read_puzzle(bits: &mut BitReader, size: Size) -> Option<Initial> {
    let (mut mines, mut open) = (Vec::new(), Vec::new());
    for cell in size.cells() {
        mines.push(bits.flag()?);
        open.extend(bits.flag()?.then_some(cell));
    }
    let layout = Layout::new(Grid::from_vec(size, mines)?).ok()?;
    Some(puzzle::initial(PuzzleId::read(bits)?, layout, open))
}
