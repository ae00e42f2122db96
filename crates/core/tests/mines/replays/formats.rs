//! What each reader makes of a sound file.

use lianlian_core::mines::replay::{
    Clicks, Error, Figures, Format, Mode, Mouse, MouseEvent, Point, Replay,
};
use lianlian_core::mines::{Outcome, Seen};

use super::files::{self, GAME_MILLIS, PLAYER, ROWS, SECRET};
use super::playback::shown;
use super::toollib;
use crate::reference::at;

/// `file` with the first `old` in it replaced.
fn edited(file: &[u8], old: &[u8], new: &[u8]) -> Vec<u8> {
    let start = file.windows(old.len()).position(|window| window == old).unwrap();
    [&file[..start], new, &file[start + old.len()..]].concat()
}

#[test]
fn every_format_gives_the_same_game() {
    let events = Replay::read(&files::avf()).unwrap().events().to_vec();
    let (clicks, effective) = (Clicks::new(3, 1, 1), Clicks::new(2, 1, 1));
    for (format, file) in files::all() {
        let replay = Replay::read(&file).unwrap();
        assert_eq!((replay.format(), replay.player()), (format, PLAYER));
        assert_eq!((replay.layout(), replay.mode()), (&files::layout(&ROWS), Mode::Standard));
        assert_eq!(replay.events(), events, "{format}");
        assert_eq!(replay.end().outcome(), Outcome::Won);
        assert_eq!(replay.end().figures(), Figures::new(2400, 3, 3, clicks, effective));
        assert!(!format!("{replay:?}").contains(SECRET), "{format}");
    }
}

#[test]
fn ms_toollib_reads_our_samples_of_evf_alike() {
    for version in 0..=4 {
        let video = toollib::played(&files::evf(version));
        assert_eq!(video.board, toollib::board(&files::layout(&ROWS)));
        assert_eq!((video.is_completed, toollib::clicks(&video)), (true, [3, 1, 1]));
        assert_eq!(video.game_dynamic_params.rtime_ms, GAME_MILLIS);
        assert_eq!(video.player_identifier, PLAYER);
    }
}

#[test]
fn question_marks_can_be_switched_in_the_middle_of_a_game() {
    let seen_after = |toggles: &str| {
        let events =
            format!("0 lc (8 8)\n0.1 lr (8 8)\n{toggles}1 rc (56 8)\n1 rr (56 8)\n2 rc (56 8)\n");
        let file =
            format!("Width: 4\nHeight: 2\nMarks: Off\nBoard:\n000*\n0000\nEvents:\n{events}");
        let replay = Replay::read(file.as_bytes()).unwrap();
        shown(&replay, replay.events().len()).1.seen(at(1, 4))
    };
    assert_eq!(seen_after("0.5 mt (0 0)\n"), Seen::Question);
    assert_eq!(seen_after("0.5 mt\n0.6 mt\n"), Seen::Covered);
}

#[test]
fn the_changes_of_cells_in_evf_4_are_passed_over() {
    let plain = files::evf(4);
    for code in 100..=121 {
        // A code, its wait, a row and a column, after the mines and the count of custom figures.
        let file = edited(&plain, &[0b0010_0000, 0, 0], &[0b0010_0000, 0, 0, code, 0, 1, 2]);
        assert_eq!(Replay::read(&file), Replay::read(&plain));
    }
}

#[test]
fn a_name_in_another_encoding_is_not_guessed_at() {
    for (format, file) in files::all().into_iter().filter(|it| it.0 != Format::Avf) {
        // "Léa" in Latin-1, which takes as many bytes.
        let file = edited(&file, "梅".as_bytes(), b"L\xe9a");
        assert_eq!(Replay::read(&file).unwrap().player(), "L\u{fffd}a Mei", "{format}");
    }
}

#[test]
fn what_cannot_be_played_is_named() {
    let mvf = [b"\x11\x4d".as_slice(), &[5; 200]].concat();
    assert_eq!(Replay::read(&mvf), Err(Error::MvfNotSupported));
    let newer = |format, version| Err(Error::VersionNotSupported { format, version });
    assert_eq!(Replay::read(&files::rmv(3)), newer(Format::Rmv, 3));
    assert_eq!(Replay::read(&files::evf(5)), newer(Format::Evf, 5));
    let recursive = edited(&files::evf(4), &[20, 0, 0], &[20, 0, 11]);
    assert_eq!(Replay::read(&recursive), Err(Error::RulesNotSupported { format: Format::Evf }));
}

#[test]
fn other_files_are_no_replays() {
    // The last two are boards in MBF, of which one begins like an EVF and one like an MVF.
    let others: [&[u8]; 6] = [
        b"",
        b"..*.\n....\n",
        b"9x9:4,4,m0123",
        br#"{"width": 9, "height": 9, "board": []}"#,
        &[8, 8, 0, 3, 1, 1, 2, 2, 7, 7],
        &[17, 77, 0, 1, 3, 3],
    ];
    for other in others {
        assert_eq!(Replay::read(other), Err(Error::NotAReplay), "{other:?}");
    }
}

#[test]
fn an_evf_that_begins_like_an_avf_is_still_an_evf() {
    // Its number of mines stands where an AVF has its level, and its name looks like a summary.
    let file = edited(&files::evf(1), &[3, 5, 0, 2], &[3, 5, 0, 3]);
    let file = edited(&file, &[0b0001_0000, 0b0010_0000], &[0b0001_0000, 0b0011_0000]);
    let replay = Replay::read(&edited(&file, b"Mei", b"Mei of the club [1|")).unwrap();
    assert_eq!((replay.format(), replay.layout().mines()), (Format::Evf, 3));
}

#[test]
fn an_evf_win_that_is_not_called_fair_counts_as_assisted() {
    let file = edited(&files::evf(3), &[3, 0xa0], &[3, 0x80]);
    assert_eq!(Replay::read(&file).unwrap().mode(), Mode::Assisted);
}

#[test]
fn a_converted_evf_has_two_more_strings_before_the_name() {
    let file = edited(&files::evf(4), &[4, 0xa0], &[4, 0xa8]);
    let file = edited(&file, b"Test\0", b"Test\0Converter\0gbk\0");
    assert_eq!(Replay::read(&file).unwrap().player(), PLAYER);
}

#[test]
fn rmv_has_short_moves_and_flags_from_before_the_recording() {
    let file = edited(&files::rmv(2), &[9, 0, 0], &[28, 7, 0x3d]);
    let moved = MouseEvent::new(7, Mouse::Move, Point::new(40, 24));
    assert_eq!(Replay::read(&file).unwrap().events()[1], moved);

    let file = edited(&files::rmv(2), &[0, 12, 0, 0, 0, 7], &[0, 12, 0, 4, 0, 7]);
    let file = edited(&file, &[0, 2, 3, 0, 0, 2], &[0, 2, 3, 0, 0, 2, 0, 1, 0, 2]);
    let (playback, field) = shown(&Replay::read(&file).unwrap(), 2);
    assert_eq!((field.seen(at(3, 1)), playback.figures().clicks.right), (Seen::Flag, 1));
}

#[test]
fn avf_says_whether_question_marks_were_on() {
    let press = [9, 0, 1, 56, 30, 0, 0, 8];
    let twice = [press, [17, 0, 1, 56, 30, 0, 0, 8], press].concat();
    let file = edited(&files::avf(), &press, &twice);
    for (setting, seen) in [(b"\x7f\x09[", Seen::Covered), (b"\x11\x09[", Seen::Question)] {
        let replay = Replay::read(&edited(&file, b"\x7f\x09[", setting)).unwrap();
        assert_eq!(shown(&replay, replay.events().len()).1.seen(at(1, 4)), seen);
    }
}
