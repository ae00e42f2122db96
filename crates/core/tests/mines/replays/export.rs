//! Our games as EVF, read back by us and by ms_toollib.

use lianlian_core::mines::replay::{
    Button, Clicks, Mode, Mouse, MouseEvent, Point, Recorder, Replay,
};
use lianlian_core::mines::{Field, Mark, Outcome, Seen};
use rand::RngExt;

use super::files::{self, PLAYER};
use super::toollib;
use crate::reference::*;

const MODES: [(Mode, u16); 6] = [
    (Mode::Standard, 0),
    (Mode::KnownBoard, 1),
    (Mode::Assisted, 2),
    (Mode::OpeningFirst, 4),
    (Mode::NoGuess, 5),
    (Mode::Other, u16::MAX),
];

/// A sloppy game under our rules, with its time from the first open cell to the last move.
fn any_game(mode: Mode, random: &mut Random) -> (Field, Recorder, u32) {
    let sizes = [(8, 8, 10), (9, 9, 10), (16, 16, 40), (30, 16, 99), (7, 3, 4)];
    let (width, height, mines) = sizes[random.random_range(0..sizes.len())];
    let size = size(width, height);
    let layout = any_layout(size, mines, at(1, 1), random);
    let (mut field, mut recorder) =
        (field_of(&layout), Recorder::new(layout.clone(), mode, PLAYER));
    let (is_careful, has_mouse) = (random.random_bool(0.7), random.random_bool(0.7));
    let (mut millis, mut started) = (0, None);
    for _ in 0..20 * size.area() {
        let cell = any_cell(size, random);
        let (seen, is_mine) = (field.seen(cell), layout.is_mine(cell));
        if matches!(seen, Seen::Open(_)) && random.random_bool(0.8) {
            continue;
        }
        millis += if random.random_bool(0.002) { 70_000 } else { random.random_range(0..400) };
        if has_mouse {
            let stray = Point::new(random.random_range(-99..2000), random.random_range(-99..1100));
            recorder.pointer(MouseEvent::new(millis, Mouse::Move, stray));
            let press = Mouse::Press(Button::Left);
            recorder.pointer(MouseEvent::new(millis, press, Point::centre(cell)));
            millis += random.random_range(0..100);
        }
        let errs = !is_careful && random.random_bool(0.1);
        match random.random_range(0..4) {
            0 => {
                let marks = [Mark::Flag, Mark::Flag, Mark::Question, Mark::None];
                let mark = marks[random.random_range(if is_mine || errs { 0..4 } else { 2..4 })];
                _ = field.mark(cell, mark);
                recorder.mark(millis, cell, mark);
            }
            choice if choice == 1 || (is_mine && !errs) => {
                _ = field.chord(cell);
                recorder.chord(millis, cell);
            }
            _ => {
                started = started.or(field.open(cell).ok().map(|_| millis));
                recorder.open(millis, cell);
            }
        }
        if field.outcome() != Outcome::Playing {
            break;
        }
    }
    (field, recorder, millis - started.unwrap())
}

#[test]
fn ms_toollib_agrees_on_a_hundred_exported_games() {
    let (mut random, mut outcomes) = (random(37), Vec::new());
    for (mode, code) in MODES.into_iter().cycle().take(100) {
        let (field, recorder, millis) = any_game(mode, &mut random);
        let (layout, file) = (field.layout().unwrap(), recorder.to_evf(1_700_000_000_000));
        let replay = Replay::read(&file).unwrap();
        let (end, figures) = (replay.end(), replay.end().figures());
        assert_eq!((replay.layout(), replay.mode(), replay.player()), (layout, mode, PLAYER));
        assert_eq!((end.outcome(), figures.millis), (field.outcome(), millis.into()));
        assert_eq!(figures, recorder.replay().end().figures());

        let video = toollib::played(&file);
        assert_eq!((&video.board, video.mode), (&toollib::board(layout), code));
        assert_eq!(video.is_completed, field.outcome() == Outcome::Won);
        let Clicks { left, right, double, .. } = figures.clicks;
        assert_eq!(toollib::clicks(&video), [left, right, double]);
        assert_eq!(video.video_dynamic_params.bbbv_solved, figures.bbbv_solved);
        assert_eq!(video.game_dynamic_params.rtime_ms, millis);
        // That time is the header's, so check the events' too.
        let seconds = video.video_action_state_recorder.last().unwrap().time - video.delta_time;
        assert_eq!((seconds * 1000.0).round(), f64::from(millis));
        assert_eq!((video.player_identifier.as_str(), video.device_uuid.len()), (PLAYER, 0));
        outcomes.push(field.outcome());
    }
    let count = |wanted| outcomes.iter().filter(|&&outcome| outcome == wanted).count();
    assert!(count(Outcome::Won) >= 20 && count(Outcome::Lost) >= 20, "{outcomes:?}");
}

fn recorder(row: &str, mode: Mode) -> Recorder {
    Recorder::new(files::layout(&[row]), mode, "a\0b")
}

#[test]
fn a_win_is_never_official_and_fair_only_without_help() {
    for (mode, summary) in [(Mode::Standard, 0xb0), (Mode::NoGuess, 0xb0), (Mode::Assisted, 0x90)] {
        let mut recorder = recorder("..*", mode);
        recorder.open(0, at(1, 1));
        assert_eq!(recorder.to_evf(0)[1], summary);
    }
}

#[test]
fn a_flag_that_our_opening_sweeps_away_is_lifted_first() {
    let mut recorder = recorder(".*....", Mode::Standard);
    recorder.open(0, at(1, 1));
    recorder.mark(100, at(1, 5), Mark::Flag);
    recorder.open(200, at(1, 6));
    let end = recorder.replay().end();
    assert_eq!((end.outcome(), end.figures().clicks), (Outcome::Won, Clicks::new(2, 2, 0)));
}

#[test]
fn a_click_begins_at_its_own_press() {
    let (press, release) = (Mouse::Press(Button::Left), Mouse::Release(Button::Left));
    for (opened, pressed) in [(90, 10), (500, 500)] {
        let mut recorder = recorder("..*.", Mode::Standard);
        recorder.pointer(MouseEvent::new(10, press, Point::new(5, 5)));
        recorder.pointer(MouseEvent::new(90, release, Point::new(5, 5)));
        recorder.open(opened, at(1, 1));
        let replay = recorder.replay();
        let found = replay.events().iter().find(|event| event.mouse == press);
        assert_eq!(found.map(|event| event.millis), Some(pressed));
    }
}

#[test]
fn odd_games_still_make_sound_files() {
    let mut recorder = recorder("..*.", Mode::Standard);
    recorder.open(0, at(9, 9));
    let replay = Replay::read(&recorder.to_evf(u64::MAX)).unwrap();
    assert_eq!((replay.player(), replay.end().figures().clicks.total()), ("ab", 0));

    recorder.open(5, at(1, 1));
    recorder.chord(0, at(1, 2));
    recorder.open(u32::MAX, at(1, 4));
    let end = Replay::read(&recorder.to_evf(0)).unwrap().end();
    assert_eq!((end.outcome(), end.figures().millis), (Outcome::Won, u64::from(u32::MAX - 5)));
}
