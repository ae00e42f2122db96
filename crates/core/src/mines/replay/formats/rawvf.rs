//! RAWVF, the text format of <https://github.com/thefinerminer/minesweeper-rawvf>.
//!
//! Lines of `Key: value` come first, then `Board:` with its rows, then events such as
//! `1.250 lc 3 1 (40 8)`, whose column and row are optional. Lines about cells are passed over.

use super::super::ClickRules;
use super::track::Track;
use super::{Button, Damage, Error, Format, Mode, Mouse, Replay};
use crate::mines::Layout;
use crate::{Cell, Size};

const FORMAT: Format = Format::Rawvf;
const EVENT_NAMES: [&str; 7] = ["mv", "lc", "lr", "rc", "rr", "mc", "mr"];

/// A trimmed line that is not empty, with its number.
type Line<'a> = (usize, &'a str);

fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim);
    (1..).zip(lines).filter(|(_, line)| !line.is_empty())
}

fn bad_line(line: usize) -> Error {
    FORMAT.damaged(Damage::BadLine { line })
}

/// The version's line is optional. Without it, the headers must give a size and lead to a board.
pub(super) fn matches(bytes: &[u8]) -> bool {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(4096)]);
    let keys = lines(&start).map_while(|(_, line)| Some(line.split_once(':')?.0));
    let keys: Vec<String> = keys.map(str::to_ascii_lowercase).collect();
    let has = |wanted: &str| keys.iter().any(|key| key == wanted);
    has("rawvf_version") || (has("width") && has("height") && has("board"))
}

pub(super) fn read(bytes: &[u8]) -> Result<Replay, Error> {
    let text = String::from_utf8_lossy(bytes);
    let mut lines = lines(&text);
    let header = Header::read(&mut lines)?;
    let layout = layout(&mut lines, FORMAT.size(header.width, header.height)?, header.mines)?;
    let events = events(lines, header.cell_pixels)?.finish()?;
    // Nothing marks the end, but the events should fill the stated time. Some clocks start at 1 s.
    let is_short = events.last().is_some_and(|last| i64::from(last.millis) + 1000 < header.millis);
    if is_short || text.rsplit('\n').next().is_some_and(is_half_an_event) {
        return Err(FORMAT.damaged(Damage::Cut));
    }
    let Header { player, mode, rules, .. } = header;
    Ok(Replay { format: FORMAT, layout, player: player.to_owned(), mode, rules, events })
}

/// Whether `line` is a time with, at most, the start of an event's name.
fn is_half_an_event(line: &str) -> bool {
    let (time, name) = line.split_once(' ').unwrap_or((line, ""));
    millis(time).is_some() && name.len() < 2
}

#[derive(Default)]
struct Header<'a> {
    player: &'a str,
    width: usize,
    height: usize,
    mines: Option<usize>,
    cell_pixels: u8,
    millis: i64,
    mode: Mode,
    rules: ClickRules,
}

impl<'a> Header<'a> {
    fn read(lines: &mut impl Iterator<Item = Line<'a>>) -> Result<Self, Error> {
        let mut header = Self { cell_pixels: 16, ..Self::default() };
        for (number, line) in lines {
            let Some((key, value)) = line.split_once(':') else { continue };
            let (value, bad) = (value.trim(), |_| bad_line(number));
            let is_on = value.eq_ignore_ascii_case("on");
            match key.to_ascii_lowercase().as_str() {
                "board" => return Ok(header),
                "player" => header.player = value,
                "width" => header.width = value.parse().map_err(bad)?,
                "height" => header.height = value.parse().map_err(bad)?,
                "mines" => header.mines = Some(value.parse().map_err(bad)?),
                "squaresize" => header.cell_pixels = value.parse().map_err(bad)?,
                "time" => header.millis = millis(value).unwrap_or(0),
                "mode" => header.mode = mode(value),
                "marks" => header.rules.question_marks = is_on,
                "superclick" => header.rules.left_chords = is_on,
                "superflag" if is_on => return Err(Error::RulesNotSupported { format: FORMAT }),
                _ => {}
            }
        }
        Err(FORMAT.damaged(Damage::Cut))
    }
}

fn mode(name: &str) -> Mode {
    match name.to_ascii_lowercase().as_str() {
        "classic" | "density" => Mode::Standard,
        "upk" => Mode::KnownBoard,
        "cheat" => Mode::Assisted,
        _ => Mode::Other,
    }
}

fn layout<'a>(
    lines: &mut impl Iterator<Item = Line<'a>>,
    size: Size,
    count: Option<usize>,
) -> Result<Layout, Error> {
    let mut mines = Vec::new();
    for row in 0..size.height() as u8 {
        let (number, line) = lines.next().ok_or(FORMAT.damaged(Damage::Cut))?;
        if line.len() != size.width() {
            let is_last = lines.next().is_none();
            return Err(if is_last { FORMAT.damaged(Damage::Cut) } else { bad_line(number) });
        }
        mines.extend(line.match_indices('*').map(|(col, _)| Cell::new(row, col as u8)));
    }
    FORMAT.layout(size, count.unwrap_or(mines.len()), mines.into_iter())
}

fn events<'a>(lines: impl Iterator<Item = Line<'a>>, cell_pixels: u8) -> Result<Track, Error> {
    let mut track = Track::new(FORMAT, cell_pixels)?;
    let mut origin = None;
    for (number, line) in lines {
        let mut words = line.split_ascii_whitespace();
        let (Some(time), Some(name)) = (words.next(), words.next()) else { continue };
        let mouse = match EVENT_NAMES.iter().position(|&known| known == name) {
            Some(index) => Mouse::BY_CODE[index],
            None if name == "sc" => Mouse::Press(Button::Left),
            None if name == "mt" => {
                track.push(Mouse::ToggleQuestionMarks);
                continue;
            }
            None => continue,
        };
        let (time, (x, y)) = millis(time).zip(pixel(line)).ok_or(bad_line(number))?;
        // What precedes the first click can have a negative time.
        let time = time - *origin.get_or_insert(time.min(0));
        track.go_to(u32::try_from(time.max(0)).map_err(|_| bad_line(number))?, x, y);
        if name == "sc" { track.press_left_with_shift() } else { track.push(mouse) }
    }
    Ok(track)
}

fn millis(seconds: &str) -> Option<i64> {
    let seconds: f64 = seconds.parse().ok()?;
    (seconds.abs() < 1e9).then(|| (seconds * 1000.0).round() as i64)
}

fn pixel(line: &str) -> Option<(i32, i32)> {
    let (inside, _) = line.split_once('(')?.1.split_once(')')?;
    let (x, y) = inside.trim().split_once(' ')?;
    Some((x.parse().ok()?, y.trim().parse().ok()?))
}
