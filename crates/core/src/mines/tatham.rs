//! Game IDs of Simon Tatham's Mines: `W[xH][nN][a]:[x,y,]{u|m}HEX`.

use percent_encoding::percent_decode_str;
use sha1_smol::Sha1;

use super::layout::board_size;
use super::{Error, Layout};
use crate::sheet::{excerpt, narrow};
use crate::{Cell, Grid};

/// The game ID that `text` is, or that it ends in as a web link. A grid gives `None`.
pub(super) fn find_id(text: &str) -> Result<Option<String>, Error> {
    let text = narrow(text.trim_start_matches('\u{feff}').trim());
    let is_one_line = !text.contains(['\n', '\r']);
    if is_one_line && let Some((_, link)) = text.split_once("://").filter(|_| !is_game_id(&text)) {
        let link = percent_decode_str(link).decode_utf8_lossy();
        let mut ends = link.match_indices(['#', '/', '=', '?', ':']).map(|(at, _)| &link[at + 1..]);
        let id = ends.find(|end| is_game_id(end)).ok_or(Error::LinkWithoutGameId)?;
        return Ok(Some(id.into()));
    }
    let is_bare_size = is_one_line && text.contains('x') && after_settings(&text) == Some("");
    Ok((is_game_id(&text) || is_bare_size).then_some(text))
}

fn is_game_id(text: &str) -> bool {
    after_settings(text).is_some_and(|rest| rest.starts_with([':', '#']))
}

/// What follows the size and settings, if `text` begins with them.
fn after_settings(text: &str) -> Option<&str> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_alphanumeric());
    text.starts_with(|c: char| c.is_ascii_digit()).then_some(rest)
}

/// The layout and its first cell.
pub(super) fn read(id: &str) -> Result<(Layout, Option<Cell>), Error> {
    let fault =
        |part: &str| Error::BadGameId { value: excerpt(part).replace(char::is_control, " ") };
    let number = |part: &str| part.parse::<usize>().map_err(|_| fault(part));
    let (settings, description) = id
        .split_once(':')
        .filter(|(settings, description)| !settings.contains('#') && !description.starts_with('r'))
        .ok_or(Error::GameIdWithoutLayout)?;

    // The bitmap tells the number of mines, so the settings after the size add nothing.
    let settings = settings.strip_suffix('a').unwrap_or(settings);
    let (size, mines) = settings.split_once('n').unwrap_or((settings, "0"));
    number(mines)?;
    let (width, height) = size.split_once('x').unwrap_or((size, size));
    let size = board_size(number(width)?, number(height)?)?;

    let coordinate = |part: &str| part.parse::<u8>().map_err(|_| fault(part));
    let (first, bitmap) = match description.splitn(3, ',').collect::<Vec<_>>()[..] {
        [x, y, bitmap] => (Some(Cell::new(coordinate(y)?, coordinate(x)?)), bitmap),
        _ => (None, description),
    };
    let hex = bitmap.strip_prefix(['u', 'm']).unwrap_or(bitmap);
    if let Some(place) = hex.find(|c: char| !c.is_ascii_hexdigit()) {
        return Err(fault(&hex[place..]));
    }
    let expected = size.area().div_ceil(4);
    if hex.len() != expected {
        return Err(Error::GameIdLength { found: hex.len(), expected });
    }
    let mut bytes = vec![0; size.area().div_ceil(8)];
    for (place, digit) in hex.chars().filter_map(|c| c.to_digit(16)).enumerate() {
        bytes[place / 2] |= (digit as u8) << (4 - place % 2 * 4);
    }
    if bitmap.starts_with('m') {
        unmask(&mut bytes, size.area());
    }
    let bit = |place: usize| bytes[place / 8] << (place % 8) & 0x80 != 0;
    Ok((Layout::new(Grid::from_fn(size, |cell| bit(size.index(cell))))?, first))
}

pub(super) fn write(layout: &Layout, first: Option<Cell>) -> String {
    let size = layout.size();
    let bits: Vec<bool> = size.cells().map(|cell| layout.is_mine(cell)).collect();
    let digit = |bits: &[bool]| {
        bits.iter().zip([8, 4, 2, 1]).map(|(&bit, value)| u32::from(bit) * value).sum()
    };
    let hex: String = bits.chunks(4).filter_map(|bits| char::from_digit(digit(bits), 16)).collect();
    let first = first.map(|cell| format!("{},{},", cell.col, cell.row)).unwrap_or_default();
    format!("{size}:{first}u{hex}")
}

/// Each half of a masked bitmap is hidden under hashes of the other, to keep it from a glance.
fn unmask(bytes: &mut [u8], bits: usize) {
    let padding = 8 * bytes.len() - bits;
    let (front, back) = bytes.split_at_mut(bytes.len() / 2);
    apply_mask(back, front);
    if let Some(last) = back.last_mut() {
        *last &= 0xff << padding;
    }
    apply_mask(front, back);
}

fn apply_mask(bytes: &mut [u8], key: &[u8]) {
    let keyed = Sha1::from(key);
    let mask = (0u32..).flat_map(|round| {
        let mut hash = keyed.clone();
        hash.update(round.to_string().as_bytes());
        hash.digest().bytes()
    });
    bytes.iter_mut().zip(mask).for_each(|(byte, mask)| *byte ^= mask);
}
