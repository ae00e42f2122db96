//! RMV 1 and 2, of Viennasweeper, as specified at <https://github.com/ralokt/rmv_spec>.

use super::super::ClickRules;
use super::cursor::Cursor;
use super::track::Track;
use super::{Damage, Error, Format, Mouse, Replay, name};
use crate::Cell;
use crate::mines::Layout;

const SIGNATURE: &[u8] = b"*rmv";

pub(super) fn matches(bytes: &[u8]) -> bool {
    bytes.starts_with(SIGNATURE)
}

pub(super) fn read(bytes: &[u8]) -> Result<Replay, Error> {
    let format = Format::Rmv;
    let mut cursor = Cursor::new(format, bytes);
    cursor.take(SIGNATURE.len())?;
    let is_first_version = match cursor.u16()? {
        version @ (1 | 2) => version == 1,
        version => return Err(Error::VersionNotSupported { format, version }),
    };
    // Version 2 names its program here. The file's size follows, which real files understate.
    cursor.take(if is_first_version { 4 } else { 6 })?;
    let mut length = |is_present| if is_present { cursor.u16().map(usize::from) } else { Ok(0) };
    let (result, program) = (length(is_first_version)?, length(true)?);
    let (player, board, flags) = (length(true)?, length(true)?, length(true)?);
    let (properties, extensions) = (length(true)?, length(!is_first_version)?);
    let [_events_length @ .., high, low] = cursor.array::<6>()?;
    let checksum = u16::from_be_bytes([high, low]);

    cursor.take(result + program)?;
    let player = first_player_field(cursor.take(player)?)?;
    let layout = layout(cursor.take(board)?)?;
    let flags = cursor.take(flags)?.get(2..).unwrap_or_default();
    let properties = cursor.take(properties)?;
    cursor.take(extensions)?;

    let property = |index: usize| properties.get(index).copied().unwrap_or(0);
    let rules = ClickRules { question_marks: property(0) != 0, ..ClickRules::default() };
    let mode = format.mode(property(2).into())?;
    let cell_pixels = if is_first_version { 16 } else { property(6) };
    let mut track = Track::new(format, cell_pixels)?;
    for &place in flags.as_chunks::<2>().0 {
        let [x, y] = place.map(|cells| (2 * i32::from(cells) + 1) * i32::from(cell_pixels) / 2);
        track.go_to(0, x, y);
        track.push(Mouse::EarlyFlag);
    }
    events(&mut cursor, &mut track, is_first_version)?;
    cursor.take(checksum.into())?;
    Ok(Replay { format, layout, player, mode, rules, events: track.finish()? })
}

/// The name. A nickname, a country and a secret token follow it.
fn first_player_field(section: &[u8]) -> Result<String, Error> {
    let mut cursor = Cursor::new(Format::Rmv, section);
    let length = if cursor.u16()? == 0 { 0 } else { cursor.u8()? };
    cursor.take(length.into()).map(name)
}

fn layout(section: &[u8]) -> Result<Layout, Error> {
    let format = Format::Rmv;
    let Some((&[_timestamp @ .., width, height, high, low], mines)) =
        section.split_first_chunk::<8>()
    else {
        return Err(format.damaged(Damage::BadSize));
    };
    let mines = mines.as_chunks().0.iter().map(|&[col, row]| Cell::new(row, col));
    let count = u16::from_be_bytes([high, low]);
    format.layout(format.size(width.into(), height.into())?, count.into(), mines)
}

fn events(cursor: &mut Cursor, track: &mut Track, is_first_version: bool) -> Result<(), Error> {
    // Version 1 measures from the window's corner.
    let (left, top) = if is_first_version { (12, 56) } else { (0, 0) };
    let (mut millis, mut x, mut y) = (0, 0, 0);
    loop {
        match cursor.u8()? {
            code @ 1..=7 => {
                millis = cursor.u24()?;
                let _held_buttons = cursor.u8()?;
                (x, y) = (i32::from(cursor.i16()?) - left, i32::from(cursor.i16()?) - top);
                track.go_to(millis, x, y);
                track.push(Mouse::BY_CODE[usize::from(code) - 1]);
            }
            // A short move, with each direction in four signed bits.
            28 if !is_first_version => {
                millis = millis.saturating_add(cursor.u8()?.into());
                let step = cursor.u8()?.cast_signed();
                (x, y) = (x + i32::from(step >> 4), y + i32::from(step << 4 >> 4));
                track.go_to(millis, x, y);
                track.push(Mouse::Move);
            }
            // A change of the wall clock.
            0 if is_first_version => _ = cursor.take(4)?,
            // A change of a cell, which playback works out for itself.
            9..=14 | 18..=27 => _ = cursor.take(2)?,
            // The end, with the game's time.
            15..=17 => return cursor.u24().map(drop),
            _ => return Err(cursor.bad_event(1)),
        }
    }
}
