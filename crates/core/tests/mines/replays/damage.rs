//! Files that are cut, changed at random or too large.

use lianlian_core::mines::replay::{
    Damage, Error, Format, LayoutFigures, MAX_BYTES, Replay, decode_path, encode_path,
};
use rand::RngExt;

use super::files::{self, SECRET};
use crate::reference::{Random, random};

/// Enough of any sample to tell its format by.
const START: usize = 22;

#[test]
fn a_binary_file_that_is_cut_anywhere_says_so() {
    for (format, file) in files::all().into_iter().filter(|&(format, _)| format != Format::Rawvf) {
        for length in 0..file.len() {
            let error = Replay::read(&file[..length]).unwrap_err();
            let is_cut = error == Error::Damaged { format, cause: Damage::Cut };
            assert!(is_cut || (length < START && error == Error::NotAReplay), "{length}: {error}");
        }
    }
}

#[test]
fn damage_is_named() {
    let cause = |file: &[u8]| match Replay::read(file) {
        Err(Error::Damaged { cause, .. }) => cause,
        other => panic!("{other:?}"),
    };
    let text = files::rawvf();
    assert_eq!(cause(&text.as_bytes()[..text.find("0.900").unwrap()]), Damage::Cut);
    assert_eq!(cause(&text.as_bytes()[..text.find("-0.100").unwrap()]), Damage::NoEvents);
    assert_eq!(cause(text.replace("Width: 5", "Width: 256").as_bytes()), Damage::BadSize);
    assert_eq!(cause(text.replace("Mines: 2", "Mines: 3").as_bytes()), Damage::BadMines);
    assert_eq!(cause(text.replace("(8 8)", "(8)").as_bytes()), Damage::BadLine { line: 13 });

    let mut file = files::evf(4);
    let offset = file.len() - 9;
    file[offset] = 13;
    assert_eq!(cause(&file), Damage::BadEvent { offset });
}

#[test]
fn every_reader_has_the_same_size_limit() {
    for (format, mut file) in files::all() {
        file.resize(MAX_BYTES, b' ');
        assert_eq!(Replay::read(&file).map(|replay| replay.format()), Ok(format));
        file.push(b' ');
        assert_eq!(Replay::read(&file), Err(Error::TooLarge { max: MAX_BYTES }));
    }
    assert_eq!(decode_path(&vec![0; 3 * (MAX_BYTES / 3 + 1)]), None);
}

fn mutated(file: &[u8], random: &mut Random) -> Vec<u8> {
    let mut file = file.to_vec();
    for _ in 0..random.random_range(1..=4) {
        let start = random.random_range(0..file.len());
        let end = file.len().min(start + random.random_range(1..=12));
        let edges = [0, 1, 0x7f, 0x80, 0xff, b'9', b'-', b'\n'];
        match random.random_range(0..6) {
            0 => file[start] = random.random(),
            1 => file[start] ^= 1 << random.random_range(0..8),
            2 => file[start] = edges[random.random_range(0..edges.len())],
            3 => file[start..end].fill(edges[random.random_range(0..edges.len())]),
            4 => _ = file.drain(start..end),
            _ => _ = file.splice(start..start, file[start..end].to_vec()),
        }
    }
    file
}

#[test]
fn a_file_changed_at_random_plays_or_is_refused() {
    let mut random = random(31);
    for (format, sound) in files::all() {
        let mut played = 0;
        for _ in 0..10_000 {
            let replay = match Replay::read(&mutated(&sound, &mut random)) {
                Ok(replay) => replay,
                Err(error) => {
                    assert!(!error.to_string().contains(SECRET));
                    continue;
                }
            };
            assert!(replay.events().is_sorted_by_key(|event| event.millis));
            let figures = replay.end().figures();
            assert!(figures.bbbv_solved <= LayoutFigures::of(replay.layout()).bbbv);
            assert!(figures.effective.total() <= figures.clicks.total());
            let mut playback = replay.play();
            playback.nth(random.random_range(0..replay.events().len()));
            assert!(playback.figures().millis <= figures.millis);
            played += 1;
        }
        assert!((100..9900).contains(&played), "{format}: {played} played");
    }
}

#[test]
fn a_path_changed_at_random_is_read_or_refused() {
    let mut random = random(32);
    let events = Replay::read(&files::avf()).unwrap().events().to_vec();
    let sound = encode_path(&events);
    assert_eq!(decode_path(&sound), Some(events));
    for _ in 0..10_000 {
        if let Some(path) = decode_path(&mutated(&sound, &mut random)) {
            assert_eq!(decode_path(&encode_path(&path)), Some(path));
        }
    }
}
