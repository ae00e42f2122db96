//! Telling the formats apart, and what their readers share.

mod avf;
mod cursor;
mod evf;
mod evf_writer;
mod rawvf;
mod rmv;
mod track;

pub(super) use evf_writer::write_evf;
use serde::Serialize;

use super::{Button, Damage, Error, MAX_BYTES, Mode, Mouse, Replay};
use crate::mines::Layout;
use crate::{Cell, Grid, Size};

/// A kind of replay file. It prints as its usual name, such as `AVF`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, strum::Display)]
#[serde(rename_all = "UPPERCASE")]
#[strum(serialize_all = "UPPERCASE")]
#[non_exhaustive]
pub enum Format {
    /// Minesweeper Arbiter's.
    Avf,
    /// Viennasweeper's, in versions 1 and 2.
    Rmv,
    /// Metasweeper's, in versions 0 to 4.
    Evf,
    /// The text format that several programs write.
    Rawvf,
}

impl Format {
    fn damaged(self, cause: Damage) -> Error {
        Error::Damaged { format: self, cause }
    }

    fn size(self, width: usize, height: usize) -> Result<Size, Error> {
        Size::new(width, height).ok_or(self.damaged(Damage::BadSize))
    }

    /// The layout of `mines`, which must be `count` different cells of the board.
    fn layout(
        self,
        size: Size,
        count: usize,
        mines: impl Iterator<Item = Cell>,
    ) -> Result<Layout, Error> {
        let mut mined = Grid::from_fn(size, |_| false);
        mines.filter(|&cell| size.contains(cell)).for_each(|cell| mined[cell] = true);
        let layout = Layout::new(mined).ok().filter(|layout| layout.mines() == count);
        layout.ok_or(self.damaged(Damage::BadMines))
    }

    /// The mode of a number, which EVF and RMV share.
    fn mode(self, code: usize) -> Result<Mode, Error> {
        match code {
            // Density is only a custom board with many mines.
            0 | 3 => Ok(Mode::Standard),
            1 => Ok(Mode::KnownBoard),
            2 => Ok(Mode::Assisted),
            4 => Ok(Mode::OpeningFirst),
            5 | 6 => Ok(Mode::NoGuess),
            11..=16 => Err(Error::RulesNotSupported { format: self }),
            _ => Ok(Mode::Other),
        }
    }
}

/// Minesweeper Clone writes this from version 0.97 on. Its older files have no signature.
const MVF_SIGNATURE: &[u8] = &[0x11, 0x4d];

pub(super) fn read(bytes: &[u8]) -> Result<Replay, Error> {
    let read = |reader: fn(&[u8]) -> Result<Replay, Error>| match bytes.len() {
        ..=MAX_BYTES => reader(bytes),
        _ => Err(Error::TooLarge { max: MAX_BYTES }),
    };
    let replay = if rmv::matches(bytes) {
        read(rmv::read)
    } else if bytes.starts_with(MVF_SIGNATURE) {
        Err(Error::MvfNotSupported)
    } else if avf::matches(bytes) {
        // Neither has a signature, and an EVF header can pass for the start of an AVF.
        read(avf::read)
            .or_else(|error| if evf::matches(bytes) { read(evf::read) } else { Err(error) })
    } else if evf::matches(bytes) {
        read(evf::read)
    } else if rawvf::matches(bytes) {
        read(rawvf::read)
    } else {
        Err(Error::NotAReplay)
    };
    replay.map_err(|error| if is_mbf(bytes) { Error::NotAReplay } else { error })
}

/// A board file in MBF has no signature either, and can begin like any of the binary formats.
fn is_mbf(bytes: &[u8]) -> bool {
    let [width, height, high, low, mines @ ..] = bytes else { return false };
    mines.len() == 2 * usize::from(u16::from_be_bytes([*high, *low]))
        && mines.chunks(2).all(|mine| mine[0] < *width && mine[1] < *height)
}

fn name(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

fn find(bytes: &[u8], wanted: &[u8]) -> Option<usize> {
    bytes.windows(wanted.len()).position(|window| window == wanted)
}
