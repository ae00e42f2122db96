//! Writing a recorder's replay as EVF 4.

use super::super::{MouseEvent, Point};
use super::evf::{END, FAIR, NEWEST_VERSION, NO_FLAGS, PAUSE, WON};
use super::{Mode, Mouse, Replay};
use crate::mines::Outcome;
use crate::{Cell, Size};

const CELL_PIXELS: i32 = 32;
const PROGRAM: &str = concat!("Lianlian ", env!("CARGO_PKG_VERSION"));

pub(in super::super) fn write_evf(replay: &Replay, started_unix_millis: u64) -> Vec<u8> {
    let (layout, size, end) = (&replay.layout, replay.layout.size(), replay.end());
    let (figures, won) = (end.figures(), end.outcome() == Outcome::Won);
    let bit = |bit: u8, is_set: bool| if is_set { bit } else { 0 };
    let is_fair = won && replay.mode != Mode::Assisted;
    let summary = bit(WON, won) | bit(FAIR, is_fair) | bit(NO_FLAGS, figures.no_flags());
    // No setting is on, as in Metasweeper's own games without question marks.
    let mut file = vec![NEWEST_VERSION, summary, 0, size.height() as u8, size.width() as u8];
    file.extend((layout.mines() as u16).to_be_bytes());
    file.push(CELL_PIXELS as u8);
    file.extend(mode_code(replay.mode).to_be_bytes());
    file.extend((figures.bbbv as u16).to_be_bytes());
    file.extend((figures.millis as u32).to_be_bytes());
    // An unknown country.
    file.extend(b"XX");
    for millis in [started_unix_millis, started_unix_millis.saturating_add(figures.millis)] {
        file.extend(millis.saturating_mul(1000).to_be_bytes());
    }
    // The tournament's token and the player's private ID stay empty, and so does the device ID.
    for text in [PROGRAM, &replay.player, "", ""] {
        file.extend(text.bytes().chain([0]));
    }
    file.extend([0, 0]);
    let cells: Vec<Cell> = size.cells().collect();
    file.extend(cells.chunks(8).map(|eight| {
        (0..).zip(eight).map(|(place, &cell)| bit(0x80 >> place, layout.is_mine(cell))).sum::<u8>()
    }));
    // No custom figures before the events, and no checksum after them.
    file.extend([0, 0]);
    write_events(&mut file, &replay.events, size);
    file.extend([END, 0, 0]);
    file
}

/// Help shows as the mode "cheat", since ms_toollib takes any win for a fair one.
fn mode_code(mode: Mode) -> u16 {
    match mode {
        Mode::Standard => 0,
        Mode::KnownBoard => 1,
        Mode::Assisted => 2,
        Mode::OpeningFirst => 4,
        Mode::NoGuess => 5,
        Mode::Other => u16::MAX,
    }
}

fn write_events(file: &mut Vec<u8>, events: &[MouseEvent], size: Size) {
    // Readers need a first event, with no pause before it.
    let resting = [MouseEvent::new(0, Mouse::Move, Point::default())];
    let events = if events.is_empty() { &resting } else { events };
    let (mut millis, mut place) = (events[0].millis, [0, 0]);
    for event in events {
        let mut wait = event.millis - millis;
        while wait > u8::MAX.into() {
            let pause = u16::try_from(wait).unwrap_or(u16::MAX);
            file.push(PAUSE);
            file.extend(pause.to_be_bytes());
            wait -= u32::from(pause);
        }
        file.extend([1 + event.mouse.code(), wait as u8]);
        let next = pixel(event.point, size);
        file.extend([0, 1].into_iter().flat_map(|axis| (next[axis] - place[axis]).to_be_bytes()));
        (millis, place) = (event.millis, next);
    }
}

/// The format has one place for all that is off the board: just past its last corner.
fn pixel(point: Point, size: Size) -> [i16; 2] {
    match point.cell(size) {
        Some(_) => [point.x, point.y].map(|length| (length * CELL_PIXELS / Point::PER_CELL) as i16),
        None => [size.width(), size.height()].map(|cells| (cells as i32 * CELL_PIXELS) as i16),
    }
}
