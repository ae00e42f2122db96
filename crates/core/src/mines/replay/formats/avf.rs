//! AVF, of Minesweeper Arbiter. It has no specification, and pads its parts with random bytes.
//!
//! In order come a version, four random bytes, the level, the mines, a summary such as
//! `[0|…|B7T3.52]`, events of eight bytes, and lines of text with the player's name.

use super::super::ClickRules;
use super::cursor::Cursor;
use super::track::Track;
use super::{Button, Error, Format, Mode, Mouse, Replay, find};
use crate::Cell;
use crate::text::{Encoding, decode};

const CELL_PIXELS: u8 = 16;
/// The byte two before the summary, if question marks were on.
const QUESTION_MARKS_ON: u8 = 17;

/// The width, height and number of mines.
fn header(cursor: &mut Cursor) -> Result<(usize, usize, usize), Error> {
    let [.., level] = cursor.array::<6>()?;
    match level {
        3 => Ok((8, 8, 10)),
        4 => Ok((16, 16, 40)),
        5 => Ok((30, 16, 99)),
        6 => {
            let [width, height] = cursor.array()?.map(|side| usize::from(side) + 1);
            Ok((width, height, cursor.u16()?.into()))
        }
        _ => Err(Error::NotAReplay),
    }
}

fn summary_start(bytes: &[u8]) -> Option<usize> {
    bytes.windows(3).position(|window| matches!(window, [b'[', b'0'..=b'3', b'|']))
}

/// A summary identifies the format. In a file cut before it, the mines must be on the board.
pub(super) fn matches(bytes: &[u8]) -> bool {
    let mut cursor = Cursor::new(Format::Avf, bytes);
    let Ok((width, height, count)) = header(&mut cursor) else { return false };
    let (mines, rest) = cursor.rest.split_at(cursor.rest.len().min(2 * count));
    let fits = |&[row, col]: &[u8; 2]| {
        (1..=height).contains(&row.into()) && (1..=width).contains(&col.into())
    };
    summary_start(&rest[..rest.len().min(1000)]).is_some()
        || (mines.len() >= 4 && mines.as_chunks().0.iter().all(fits))
}

pub(super) fn read(bytes: &[u8]) -> Result<Replay, Error> {
    let format = Format::Avf;
    let mut cursor = Cursor::new(format, bytes);
    let (width, height, count) = header(&mut cursor)?;
    let mines = cursor.take(2 * count)?.as_chunks().0.iter();
    let mines = mines.filter_map(|&[row, col]| Cell::numbered(row.into(), col.into()));
    let layout = format.layout(format.size(width, height)?, count, mines)?;

    let padding = cursor.take(summary_start(cursor.rest).ok_or(cursor.cut())?)?;
    let question_marks = matches!(padding, [.., QUESTION_MARKS_ON, _]);
    // The summary's time is wrong in some real files, so only the events are believed.
    cursor.until(b']')?;
    let first = cursor.rest.windows(8).position(|record| is_first_event(record, width));
    cursor.take(first.ok_or(cursor.cut())?)?;
    let events = events(&mut cursor)?.finish()?;

    // Arbiter writes the system's code page, and in the tournament archives that is always GBK.
    let player = decode(player(cursor.rest).ok_or(cursor.cut())?, Encoding::Gbk);
    let rules = ClickRules { question_marks, ..ClickRules::default() };
    Ok(Replay { format, layout, player, mode: Mode::Standard, rules, events })
}

/// The padding has no byte below 3, and the clock starts at 1 s. Only far to the right of a wide
/// board is the high byte of x as large as padding, and then the whole time must fit.
fn is_first_event(record: &[u8], width: usize) -> bool {
    match *record {
        [_, 0 | 1, 1, ..] => true,
        [3 | 9 | 33, x_high, 1, _, 0, _, 0, _] => usize::from(x_high) <= width / 16,
        _ => false,
    }
}

fn events(cursor: &mut Cursor) -> Result<Track, Error> {
    let mut track = Track::new(Format::Avf, CELL_PIXELS)?;
    loop {
        let [code, x_high, seconds_low, x_low, hundredths, y_high, seconds_high, y_low] =
            cursor.array()?;
        let Some(seconds) = u16::from_be_bytes([seconds_high, seconds_low]).checked_sub(1) else {
            return Ok(track);
        };
        let (x, y) = (i16::from_be_bytes([x_high, x_low]), i16::from_be_bytes([y_high, y_low]));
        track.go_to(u32::from(seconds) * 1000 + u32::from(hundredths) * 10, x.into(), y.into());
        match code {
            1 => track.push(Mouse::Move),
            3 => track.push(Mouse::Press(Button::Left)),
            5 | 21 => track.push(Mouse::Release(Button::Left)),
            9 => track.push(Mouse::Press(Button::Right)),
            17 | 145 => track.push(Mouse::Release(Button::Right)),
            33 => track.push(Mouse::Press(Button::Middle)),
            65 | 193 => track.push(Mouse::Release(Button::Middle)),
            11 => track.press_left_with_shift(),
            _ => return Err(cursor.bad_event(8)),
        }
    }
}

/// The name follows the skin's line. Versions without skins have it just before the program's.
fn player(trailer: &[u8]) -> Option<&[u8]> {
    let is_break = |&byte: &u8| byte == b'\r';
    match find(trailer, b"Skin:") {
        Some(skin) => trailer[skin..].split_inclusive(is_break).nth(1)?.strip_suffix(b"\r"),
        None => trailer[..find(trailer, b"\rMinesweeper Arbiter")?].rsplit(is_break).next(),
    }
}
