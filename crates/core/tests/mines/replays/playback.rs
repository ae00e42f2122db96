//! The other programs' rules, and moving about in a replay.

use lianlian_core::mines::replay::{Clicks, Effect, Playback, Replay};
use lianlian_core::mines::{Layout, Mark, Outcome, Seen};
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

/// The end of a game of left, right and middle clicks, such as `r13 l11`, by row and column.
fn after(rows: &[&str], clicks: &str) -> Playback {
    let events = clicks.split(' ').map(str::as_bytes).flat_map(|click| {
        let names = match click[0] {
            b'l' => ["lc", "lr"],
            b'r' => ["rc", "rr"],
            _ => ["mc", "mr"],
        };
        names.map(|name| (name, usize::from(click[1] - b'1'), usize::from(click[2] - b'1')))
    });
    replay(&files::layout(rows), &events.collect::<Vec<_>>()).end()
}

#[test]
fn flags_before_the_first_click_count_but_start_no_clock() {
    let end = after(&["..*."], "r13 l11 l14");
    assert_eq!((end.outcome(), end.figures().millis), (Outcome::Won, 2000));
    assert_eq!(end.figures().clicks, Clicks::new(2, 1, 0));
    assert_eq!(after(&["..*."], "r13 r13 l11").figures().clicks, Clicks::new(1, 0, 0));
}

#[test]
fn an_opening_stops_at_a_flag() {
    let end = after(&["....*"], "r12 l11");
    assert_eq!((end.seen(at(1, 2)), end.opened()), (Seen::Flag, [at(1, 1)].as_slice()));
    assert_eq!(end.figures().bbbv_solved, 0);
    let end = after(&["....*"], "r12 l11 r12 m11");
    assert_eq!((end.outcome(), end.figures().bbbv_solved), (Outcome::Won, 1));
}

#[test]
fn flags_never_win() {
    let end = after(&["..*."], "l11 r13");
    assert_eq!((end.outcome(), end.flags()), (Outcome::Playing, 1));
}

#[test]
fn a_fatal_chord_opens_its_safe_cells_and_ends_the_counting() {
    let end = after(&["*..", "...", "..*"], "l12 r13 m12 l31");
    let seen = [at(1, 1), at(1, 3), at(2, 2), at(3, 1), at(3, 3)].map(|cell| end.seen(cell));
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
fn seeking_gives_the_same_from_anywhere() {
    let (replay, mut random) = (Replay::read(&files::avf()).unwrap(), random(35));
    let state = |at: &Playback| (at.now(), at.played().len(), at.position(), at.figures());
    let mut wandering = replay.play();
    for _ in 0..200 {
        let (millis, mut fresh) = (random.random_range(0..3000), replay.play());
        wandering.seek(millis);
        fresh.seek(millis);
        assert_eq!(state(&wandering), state(&fresh));
        assert_eq!(fresh.figures().millis, u64::from(millis.clamp(100, 2500) - 100));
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
        let mut ours = replay(&layout, &events).play();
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
        assert_eq!(ours.opened().len(), open);
    }
}
