//! One small game, written out in every format that is read.

use lianlian_core::mines::replay::Format;
use lianlian_core::mines::{BoardFile, Layout};

pub(super) const PLAYER: &str = "梅 Mei";
/// Stands wherever a format has a token or a device ID.
pub(super) const SECRET: &str = "s3cr3t";
pub(super) const ROWS: [&str; 3] = ["...*.", ".....", "*...."];
pub(super) const GAME_MILLIS: u32 = 2400;
const MINES: [[u8; 2]; 2] = [[3, 0], [0, 2]];

/// The time, the code that EVF and RMV give the event, and the column and row.
type Event = (u32, u8, u16, u16);

/// Two openings, a flag, a wasted click, a chord and a last plain click.
const EVENTS: [Event; 15] = [
    (0, 2, 0, 0),
    (100, 3, 0, 0),
    (200, 1, 2, 1),
    (300, 4, 3, 0),
    (350, 5, 3, 0),
    (400, 2, 0, 0),
    (450, 3, 0, 0),
    (1000, 2, 2, 1),
    (1010, 4, 2, 1),
    (1100, 5, 2, 1),
    (1110, 3, 2, 1),
    (2000, 1, 4, 1),
    (2300, 1, 4, 0),
    (2400, 2, 4, 0),
    (2500, 3, 4, 0),
];

/// The events, with the middle of their cell in pixels.
fn events(cell_pixels: u16) -> impl Iterator<Item = Event> {
    let middle = move |cell| cell * cell_pixels + cell_pixels / 2;
    EVENTS.into_iter().map(move |(millis, code, col, row)| (millis, code, middle(col), middle(row)))
}

pub(super) fn layout(rows: &[&str]) -> Layout {
    BoardFile::parse(&rows.join("\n")).unwrap().layout
}

pub(super) fn all() -> Vec<(Format, Vec<u8>)> {
    let mut files = vec![(Format::Avf, avf()), (Format::Rawvf, rawvf().into_bytes())];
    files.extend([1, 2].map(|version| (Format::Rmv, rmv(version))));
    files.extend((0..=4).map(|version| (Format::Evf, evf(version))));
    files
}

pub(super) fn avf() -> Vec<u8> {
    let mut file = vec![52, 9, 30, 12, 7, 6, 4, 2, 0, 2];
    file.extend(MINES.iter().flat_map(|[col, row]| [row + 1, col + 1]));
    file.extend(b"\x08\x05\x7f\x09[3|W5H3M2|1.1.2020.1:1:1:1|B3T3.40]\x07\x09\x04");
    for (millis, code, x, y) in events(16) {
        let code = [1, 3, 5, 9, 17][usize::from(code) - 1];
        let (seconds, hundredths) = (1 + millis / 1000, millis % 1000 / 10);
        file.extend([code, 0, seconds as u8, x as u8, hundredths as u8, 0, 0, y as u8]);
    }
    file.extend([0; 8]);
    file.extend(format!("cs={SECRET}\rRealTime: 2.40\rSkin: 3.1\r").bytes());
    // The player's name, in GBK.
    file.extend(b"\xc3\xb7 Mei\r");
    file
}

pub(super) fn rmv(version: u8) -> Vec<u8> {
    let is_first = version == 1;
    let mut player = vec![0, 4];
    for field in [PLAYER, "", "", SECRET] {
        player.extend([field.len() as u8].into_iter().chain(field.bytes()));
    }
    let board = [&[0, 0, 0, 0, 5, 3, 0, 2], MINES.as_flattened()].concat();
    let sections: &[&[u8]] = if is_first {
        &[b"\n3BV:3#\n", b"Test", &player, &board, &[], &[0, 0, 0, 3, 1]]
    } else {
        &[b"Test", &player, &board, &[], &[0, 0, 0, 3, 3, 0, 24], &[0, 0]]
    };
    let (cell_pixels, left, top) = if is_first { (16, 12, 56) } else { (24, 0, 0) };
    let mut video = Vec::new();
    for (millis, code, x, y) in events(cell_pixels) {
        video.push(code);
        video.extend(&millis.to_be_bytes()[1..]);
        video.push(0);
        video.extend([x + left, y + top].map(u16::to_be_bytes).as_flattened());
        // A cell's change, which says nothing that the mouse does not.
        video.extend([9, 0, 0]);
    }
    video.push(16);
    video.extend(&GAME_MILLIS.to_be_bytes()[1..]);

    let mut file = [b"*rmv\0".as_slice(), &[version]].concat();
    file.extend(vec![0; if is_first { 4 } else { 6 }]);
    file.extend(sections.iter().flat_map(|section| (section.len() as u16).to_be_bytes()));
    file.extend((video.len() as u32).to_be_bytes());
    file.extend([0, 2]);
    [file, sections.concat(), video, vec![0xab; 2]].concat()
}

pub(super) fn evf(version: u8) -> Vec<u8> {
    let mut file = vec![version, 0xa0];
    file.extend((version >= 3).then_some(0));
    file.extend([3, 5, 0, 2, 20, 0, 0, 0, 3]);
    let mut strings = vec!["Test", PLAYER, SECRET, SECRET];
    if version < 4 {
        file.extend(&GAME_MILLIS.to_be_bytes()[1..]);
        strings.extend(["0", "0", "XX"]);
        strings.extend((version >= 2).then_some(SECRET));
    } else {
        file.extend(GAME_MILLIS.to_be_bytes());
        file.extend(b"XX".iter().chain(&[0; 16]));
    }
    file.extend(strings.iter().flat_map(|text| text.bytes().chain([0])));
    if version == 4 {
        file.extend([0, SECRET.len() as u8].into_iter().chain(SECRET.bytes()));
    }
    file.extend([0b0001_0000, 0b0010_0000]);
    if version < 4 {
        for (millis, code, x, y) in events(20) {
            file.push(code);
            file.extend(&millis.to_be_bytes()[1..]);
            file.extend([x, y].map(u16::to_be_bytes).as_flattened());
        }
        file.extend([0; 33]);
        return file;
    }
    file.extend([0, 0]);
    let mut last = (0, 0, 0);
    for (millis, code, x, y) in events(20) {
        let wait = (millis - last.0) as u16;
        if wait > 255 {
            file.extend([255, (wait >> 8) as u8, 0]);
        }
        file.extend([code, wait as u8]);
        let step = [x.wrapping_sub(last.1), y.wrapping_sub(last.2)];
        file.extend(step.map(u16::to_be_bytes).as_flattened());
        last = (millis, x, y);
    }
    file.extend([0, 0, 0]);
    file
}

pub(super) fn rawvf() -> String {
    let mut text = format!("RawVF_Version: Rev5\r\nPlayer: {PLAYER}\r\nToken: {SECRET}\r\n");
    text += "Width: 5\r\nHeight: 3\r\nMines: 2\r\nTime: 2.400\r\nBoard:\r\n";
    text += &(ROWS.join("\r\n").replace('.', "0") + "\r\nEvents:\r\n");
    for (millis, code, x, y) in events(16) {
        let name = ["mv", "lc", "lr", "rc", "rr"][usize::from(code) - 1];
        let (seconds, col, row) = (f64::from(millis) / 1000.0 - 0.1, x / 16 + 1, y / 16 + 1);
        text += &format!("{seconds:.3} {name} {col} {row} ({x} {y})\r\npressed {col} {row}\r\n");
    }
    text
}
