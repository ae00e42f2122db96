//! EVF 0 to 4, of Metasweeper, as specified at <https://github.com/eee555/ms-toollib>.

use super::super::ClickRules;
use super::cursor::Cursor;
use super::track::Track;
use super::{Button, Error, Format, Mode, Mouse, Replay, name};

pub(super) const NEWEST_VERSION: u8 = 4;

// Bits of the summary byte.
pub(super) const WON: u8 = 0x80;
pub(super) const FAIR: u8 = 0x20;
pub(super) const NO_FLAGS: u8 = 0x10;
const CONVERTED: u8 = 0x08;

// Codes of events.
pub(super) const END: u8 = 0;
pub(super) const PAUSE: u8 = 255;

/// There is no signature, but a small version, unused bits and the board's size come close to one.
pub(super) fn matches(bytes: &[u8]) -> bool {
    let (summary, settings, size) = match bytes {
        [0..=2, summary, size @ ..] => (summary, &0, size),
        // From 9 on, the byte could begin a text.
        [3..=8, summary, settings, size @ ..] => (summary, settings, size),
        _ => return false,
    };
    summary & 0x07 == 0
        && settings & 0x1f == 0
        && matches!(size, [1..=255, 1..=255, _, _, 5..=255, ..])
}

pub(super) fn read(bytes: &[u8]) -> Result<Replay, Error> {
    let format = Format::Evf;
    let mut cursor = Cursor::new(format, bytes);
    let [version, summary] = cursor.array()?;
    if version > NEWEST_VERSION {
        return Err(Error::VersionNotSupported { format, version: version.into() });
    }
    // The settings' bit for question marks means "off" in the specification and "on" in its own
    // library, and that library plays every file without them. So do we.
    cursor.take(usize::from(version >= 3))?;
    let [height, width] = cursor.array()?;
    let size = format.size(width.into(), height.into())?;
    let (count, cell_pixels) = (cursor.u16()?, cursor.u8()?);
    let mode = match format.mode(cursor.u16()?.into())? {
        mode if mode != Mode::KnownBoard && summary & (WON | FAIR) == WON => Mode::Assisted,
        mode => mode,
    };
    let _bbbv = cursor.u16()?;
    let player = name(player(&mut cursor, version, summary)?);

    let bits = cursor.take(size.area().div_ceil(8))?;
    let is_mine = |index: usize| bits[index / 8] & (0x80 >> (index % 8)) != 0;
    let mines = size.cells().filter(|&cell| is_mine(size.index(cell)));
    let layout = format.layout(size, count.into(), mines)?;

    let mut track = Track::new(format, cell_pixels)?;
    if version < 4 {
        absolute_events(&mut cursor, &mut track)?;
    } else {
        relative_events(&mut cursor, &mut track)?;
    }
    Ok(Replay {
        format,
        layout,
        player,
        mode,
        rules: ClickRules::default(),
        events: track.finish()?,
    })
}

fn skip_strings(cursor: &mut Cursor, count: u16) -> Result<(), Error> {
    (0..count).try_for_each(|_| cursor.until(0).map(drop))
}

fn skip_counted_bytes(cursor: &mut Cursor) -> Result<(), Error> {
    let length = cursor.u16()?;
    cursor.take(length.into()).map(drop)
}

/// The player's name, from among times, programs, tokens and the device ID.
fn player<'a>(cursor: &mut Cursor<'a>, version: u8, summary: u8) -> Result<&'a [u8], Error> {
    let (fixed_bytes, strings_before, strings_after) = match version {
        0 | 1 => (3, 1, 5),
        2 | 3 => (3, 1, 6),
        _ => (22, if summary & CONVERTED == 0 { 1 } else { 3 }, 2),
    };
    cursor.take(fixed_bytes)?;
    skip_strings(cursor, strings_before)?;
    let player = cursor.until(0)?;
    skip_strings(cursor, strings_after)?;
    if version >= 4 {
        skip_counted_bytes(cursor)?;
    }
    Ok(player)
}

/// Up to version 3, each event has its full time and place.
fn absolute_events(cursor: &mut Cursor, track: &mut Track) -> Result<(), Error> {
    loop {
        match cursor.u8()? {
            // A checksum follows this end, and none the other.
            END => return cursor.take(32).map(drop),
            255 => return Ok(()),
            code @ 1..=12 => {
                track.go_to(cursor.u24()?, cursor.u16()?.into(), cursor.u16()?.into());
                push(track, code);
            }
            _ => return Err(cursor.bad_event(1)),
        }
    }
}

/// From version 4, each has its difference from the one before.
fn relative_events(cursor: &mut Cursor, track: &mut Track) -> Result<(), Error> {
    let custom_figures = cursor.u16()?;
    skip_strings(cursor, custom_figures)?;
    let (mut millis, mut x, mut y) = (0_u32, 0_i16, 0_i16);
    loop {
        let code = cursor.u8()?;
        millis = millis.saturating_add(match code {
            END => return skip_counted_bytes(cursor),
            PAUSE => cursor.u16()?.into(),
            1..=12 | 81..=121 | 200 | 201 => cursor.u8()?.into(),
            _ => return Err(cursor.bad_event(1)),
        });
        match code {
            1..=12 => {
                (x, y) = (x.wrapping_add(cursor.i16()?), y.wrapping_add(cursor.i16()?));
                track.go_to(millis, x.into(), y.into());
                push(track, code);
            }
            // A changed cell's row and column, then a custom figure as a number and as a string.
            100..=121 => _ = cursor.take(2)?,
            200 => _ = cursor.take(10)?,
            201 => _ = cursor.take(2).and_then(|_| cursor.until(0))?,
            _ => {}
        }
    }
}

/// Adds the mouse event of a `code` from 1 to 12.
fn push(track: &mut Track, code: u8) {
    match code {
        1..=8 => track.push(Mouse::BY_CODE[usize::from(code) - 1]),
        9 => [Button::Left, Button::Right].into_iter().for_each(|button| track.press_if_up(button)),
        10 => track.toggle(Button::Left),
        11 => track.toggle(Button::Right),
        _ => track.toggle(Button::Middle),
    }
}
