//! The other programs' rules, and how their clicks are counted.

use lianlian_core::Cell;
use lianlian_core::mines::replay::{Clicks, Effect, Playback, Replay};
use lianlian_core::mines::{Field, Layout, Mark, Outcome, Seen};
use ms_toollib::{GameBoardState, MinesweeperBoard};
use rand::RngExt;

use super::{files, toollib};
use crate::reference::*;

/// A replay of `events` a second apart, each with its name in RAWVF and its row and column from 0.
fn replay(layout: &Layout, events: &[(&str, usize, usize)]) -> Replay {
    let (size, rows) = (layout.size(), layout.rows().join("\n"));
    let mut text = format!("Width: {}\nHeight: {}\nBoard:\n{rows}\n", size.width(), size.height());
    for (seconds, (name, row, col)) in events.iter().enumerate() {
        text += &format!("{seconds} {name} ({} {})\n", 16 * col, 16 * row);
    }
    Replay::read(text.as_bytes()).unwrap()
}

/// Plays the first `events` of `replay`, with a field that shows the board.
pub(super) fn shown(replay: &Replay, events: usize) -> (Playback, Field) {
    let (mut playback, layout) = (replay.play(), replay.layout());
    let mut field = Field::new(layout.size(), layout.mines(), false);
    field.lay(layout.clone()).unwrap();
    for _ in 0..events {
        playback.play_into(&mut field).unwrap();
    }
    assert_eq!(field.outcome(), playback.outcome());
    (playback, field)
}

fn open_cells(field: &Field) -> Vec<Cell> {
    field.size().cells().filter(|&cell| matches!(field.seen(cell), Seen::Open(_))).collect()
}

/// The end of a game of left, right and middle clicks, such as `r13 l11`, by row and column.
fn after(rows: &[&str], clicks: &str) -> (Playback, Field) {
    let events = clicks.split(' ').map(str::as_bytes).flat_map(|click| {
        let names = match click[0] {
            b'l' => ["lc", "lr"],
            b'r' => ["rc", "rr"],
            _ => ["mc", "mr"],
        };
        names.map(|name| (name, usize::from(click[1] - b'1'), usize::from(click[2] - b'1')))
    });
    let events: Vec<_> = events.collect();
    shown(&replay(&files::layout(rows), &events), events.len())
}

#[test]
fn flags_before_the_first_click_count_but_start_no_clock() {
    let (end, _) = after(&["..*."], "r13 l11 l14");
    assert_eq!((end.outcome(), end.figures().millis), (Outcome::Won, 2000));
    assert_eq!(end.figures().clicks, Clicks::new(2, 1, 0));
    assert_eq!(after(&["..*."], "r13 r13 l11").0.figures().clicks, Clicks::new(1, 0, 0));
}

#[test]
fn an_opening_stops_at_a_flag() {
    let (end, field) = after(&["....*"], "r12 l11");
    assert_eq!((field.seen(at(1, 2)), open_cells(&field)), (Seen::Flag, vec![at(1, 1)]));
    assert_eq!(end.figures().bbbv_solved, 0);
    let (end, _) = after(&["....*"], "r12 l11 r12 m11");
    assert_eq!((end.outcome(), end.figures().bbbv_solved), (Outcome::Won, 1));
}

#[test]
fn flags_never_win() {
    let (end, field) = after(&["..*."], "l11 r13");
    assert_eq!((end.outcome(), field.flags()), (Outcome::Playing, 1));
}

#[test]
fn a_fatal_chord_opens_its_safe_cells_and_ends_the_counting() {
    let (end, field) = after(&["*..", "...", "..*"], "l12 r13 m12 l31");
    let seen = [at(1, 1), at(1, 3), at(2, 2), at(3, 1), at(3, 3)].map(|cell| field.seen(cell));
    assert_eq!(seen, [Seen::Fatal, Seen::WrongFlag, Seen::Open(2), Seen::Covered, Seen::Mine]);
    assert_eq!((end.figures().clicks, end.figures().millis), (Clicks::new(1, 1, 1), 4000));
}

#[test]
fn steps_say_what_they_did() {
    let steps = Replay::read(&files::avf()).unwrap().play();
    let effects = steps.map(|step| step.effect).filter(|&effect| effect != Effect::Nothing);
    let expected = [
        Effect::Opened(at(1, 1)),
        Effect::Marked(at(1, 4), Mark::Flag),
        Effect::Chorded(at(2, 3)),
        Effect::Opened(at(1, 5)),
    ];
    assert_eq!(effects.collect::<Vec<_>>(), expected);
}

#[test]
fn the_clock_runs_from_the_first_open_cell() {
    let mut playback = Replay::read(&files::avf()).unwrap().play();
    while let Some(step) = playback.next() {
        assert_eq!(playback.figures().millis, u64::from(step.event.millis.saturating_sub(100)));
        assert_eq!(playback.played().last(), Some(&step.event));
    }
}

#[test]
fn buttons_pressed_at_random_count_as_in_ms_toollib() {
    let mut random = random(36);
    for _ in 0..1000 {
        let size = size(random.random_range(3..=9), random.random_range(3..=9));
        let layout = any_layout(size, size.area() / 6, at(1, 1), &mut random);
        let mut events = vec![("lc", 0, 0), ("lr", 0, 0)];
        let mut is_down = [false; 3];
        for _ in 0..200 {
            let (button, cell) = (random.random_range(0..5) / 2, any_cell(size, &mut random));
            let names = [["lc", "lr"], ["rc", "rr"], ["mc", "mr"]][button];
            let name = names[usize::from(is_down[button])];
            // Sparing the mines keeps most games going.
            if name != "lr" || !layout.is_mine(cell) {
                is_down[button] ^= true;
                events.push((name, cell.row.into(), cell.col.into()));
            }
        }
        let replay = replay(&layout, &events);
        let mut ours = replay.play();
        let mut theirs = MinesweeperBoard::<Vec<Vec<i32>>>::new(toollib::board(&layout));
        for &(name, row, col) in &events {
            ours.next();
            theirs.step(name, (row, col)).unwrap();
            let figures = ours.figures();
            assert_eq!(figures.clicks, Clicks::new(theirs.left, theirs.right, theirs.double));
            assert_eq!(figures.effective, Clicks::new(theirs.lce, theirs.rce, theirs.dce));
        }
        assert_eq!(ours.outcome() == Outcome::Won, theirs.game_board_state == GameBoardState::Win);
        let open = theirs.game_board.iter().flatten().filter(|&&code| code <= 8).count();
        assert_eq!(open_cells(&shown(&replay, events.len()).1).len(), open);
    }
}
