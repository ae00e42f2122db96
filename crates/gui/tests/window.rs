//! Plays the real binary with real clicks and keys, with its animation on.
//!
//! The ignored tests need Xvfb and xdotool: `cargo test -p lianlian-gui -- --ignored`. They aim by
//! looking at the screen, and learn solutions and results from the game's files.
#![cfg(target_os = "linux")]

mod desktop;

use std::iter::repeat_n;
use std::process::Command;

use self::desktop::{Desktop, Point};

/// A row and a column, from 0.
type Cell = (usize, usize);

/// How cells are picked.
enum Hand {
    /// At these points.
    Mouse(Vec<Vec<Point>>),
    Keyboard,
}

impl Hand {
    /// The hand for a new board of this size, once that is on show.
    fn at_board(desktop: &Desktop, by_mouse: bool, width: usize, height: usize) -> Self {
        let cells = desktop.see("the board", |picture| picture.cells(width, height));
        if by_mouse { Self::Mouse(cells) } else { Self::Keyboard }
    }

    /// Picks all `cells` in one burst, far faster than a player could.
    fn pick(&self, desktop: &Desktop, cells: &[Cell]) {
        if let Self::Mouse(points) = self {
            return desktop.click(1, cells.iter().map(|&(row, column)| points[row][column]));
        }
        let (mut keys, mut at) = (vec!["Home", "Prior", "Prior"], (0, 0));
        for &to in cells {
            keys.extend(repeat_n(if to.0 > at.0 { "Down" } else { "Up" }, to.0.abs_diff(at.0)));
            keys.extend(repeat_n(if to.1 > at.1 { "Right" } else { "Left" }, to.1.abs_diff(at.1)));
            keys.push("Return");
            at = to;
        }
        desktop.press(keys);
    }
}

/// Goes from the title screen through the options to the first or the second game.
fn start_from_the_menu(desktop: &mut Desktop, by_mouse: bool, game: usize) {
    desktop.open("");
    if !by_mouse {
        return desktop.press(repeat_n("Right", game).chain(["Return", "Return"]));
    }
    let ((x, y), width) = desktop.see("the menu", |picture| picture.highlight());
    desktop.click(1, [(x + game * width, y)]);
    let is_start = |&(_, found): &(Point, usize)| found > 2 * width;
    let (start, _) = desktop.see("the options", |picture| picture.highlight().filter(is_start));
    desktop.click(1, [start]);
}

/// The tiles of the Link game in play, in an order that clears it.
fn solution(desktop: &Desktop) -> Vec<Cell> {
    let pairs: Vec<[usize; 4]> = desktop.read("unfinished", "a deal", |lines| {
        serde_json::from_value(lines.first()?["start"]["link"]["solution"].clone()).ok()
    });
    pairs.iter().flat_map(|[a, b, c, d]| [(a - 1, b - 1), (c - 1, d - 1)]).collect()
}

/// The cells of the Mines game in play that are mines (`*`) or safe (`.`).
fn layout(desktop: &Desktop, wanted: char) -> Vec<Cell> {
    let rows: Vec<String> = desktop.read("unfinished", "the mines", |lines| {
        lines.iter().find_map(|line| serde_json::from_value(line["layout"].clone()).ok())
    });
    let cells = rows
        .iter()
        .enumerate()
        .flat_map(|(row, text)| text.match_indices(wanted).map(move |(column, _)| (row, column)));
    cells.collect()
}

/// Waits for the games so far to have ended, and checks which were won.
fn assert_results(desktop: &Desktop, expected: &[bool]) {
    let results = desktop.read("scores", "a result", |lines| {
        let won: Vec<bool> = lines.iter().filter_map(|line| line["won"].as_bool()).collect();
        (won.len() >= expected.len()).then_some(won)
    });
    assert_eq!(results, expected);
}

/// Cells as line mode takes them.
fn typed(cells: &[Cell]) -> String {
    cells.iter().map(|(row, column)| format!("{} {}\n", row + 1, column + 1)).collect()
}

#[test]
fn with_no_display_it_names_the_console() {
    let home = tempfile::tempdir().unwrap();
    let mut window = Command::new(env!("CARGO_BIN_EXE_lianlian-gui"));
    let output = window.env_clear().env("HOME", home.path()).output().unwrap();
    let stderr = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), stderr.lines().count()), (Some(1), 1), "{stderr}");
    assert!(stderr.contains("lianlian-console"), "{stderr}");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn link_is_won_from_the_menu_by_mouse_alone_and_by_keyboard_alone() {
    for by_mouse in [true, false] {
        // With a shift, most clicks meet tiles that are still sliding.
        let config = "[link]\nwidth = 12\nheight = 7\nkinds = 9\nfill = 1.0\nshift = 'down'";
        let mut desktop = Desktop::new(config);
        start_from_the_menu(&mut desktop, by_mouse, 0);
        Hand::at_board(&desktop, by_mouse, 12, 7).pick(&desktop, &solution(&desktop));
        assert_results(&desktop, &[true]);
        desktop.quit();
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn mines_is_won_from_the_menu_by_mouse_alone_and_by_keyboard_alone() {
    for by_mouse in [true, false] {
        let mut desktop = Desktop::new("[mines]\nwidth = 13\nheight = 8\nmines = 20");
        start_from_the_menu(&mut desktop, by_mouse, 1);
        let hand = Hand::at_board(&desktop, by_mouse, 13, 8);
        hand.pick(&desktop, &[(4, 4)]);
        hand.pick(&desktop, &layout(&desktop, '.'));
        assert_results(&desktop, &[true]);
        desktop.quit();
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn every_mines_preset_is_lost_and_won_by_mouse_alone_and_by_keyboard_alone() {
    let presets =
        [("beginner", 9, 9), ("intermediate", 16, 16), ("expert", 30, 16), ("evil", 30, 20)];
    for (preset, width, height) in presets {
        for by_mouse in [true, false] {
            let mut desktop = Desktop::new("");
            desktop.open(&format!("mines --preset {preset} --seed 1"));
            let hand = Hand::at_board(&desktop, by_mouse, width, height);
            hand.pick(&desktop, &[(4, 4)]);
            hand.pick(&desktop, &layout(&desktop, '*')[..1]);
            assert_results(&desktop, &[false]);

            let (new_game, _) = desktop.see("the way on", |picture| picture.highlight());
            if by_mouse {
                desktop.click(1, [new_game])
            } else {
                desktop.press(["n"])
            }
            hand.pick(&desktop, &[(height - 1, width - 1)]);
            hand.pick(&desktop, &layout(&desktop, '.'));
            assert_results(&desktop, &[false, true]);
            desktop.quit();
        }
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_burst_of_clicks_lands_whole_and_in_order() {
    let mut desktop = Desktop::new("");
    desktop.open("mines --preset expert");
    let points = desktop.see("the board", |picture| picture.cells(30, 16));
    let cells: Vec<Cell> = (0..480).map(|step| (step * 77 % 480 / 30, step * 77 % 30)).collect();
    desktop.click(3, cells.iter().map(|&(row, column)| points[row][column]));
    desktop.quit();
    let flagged = desktop.read("unfinished", "the flags", |lines| {
        let cells = lines.iter().flat_map(|line| serde_json::from_value(line["cell"].clone()));
        Some(cells.map(|(row, column): Cell| (row - 1, column - 1)).collect::<Vec<_>>())
    });
    assert_eq!(flagged, cells);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_time_limit_of_the_config_ends_a_game_that_is_left_alone() {
    for game in ["link", "mines"] {
        let mut desktop = Desktop::new(&format!("[{game}]\ntime_limit = 2"));
        desktop.open(&format!("{game} --seed 1"));
        // The clock of Mines waits for the first cell.
        Hand::Keyboard.pick(&desktop, &[(0, 0)]);
        assert_results(&desktop, &[false]);
        let ended = desktop.read("finished", "the end of time", |lines| {
            lines.iter().find(|line| line["do"] == "time-up")?["at"].as_u64()
        });
        assert_eq!(ended, 2000);
        desktop.quit();
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn games_begun_in_the_console_are_finished_in_the_window() {
    let mut desktop = Desktop::new("");
    desktop.console("link --preset small --time-limit 0", "1 1\nhint\n");
    let tiles = solution(&desktop);
    desktop.console("resume", &typed(&tiles[..20]));
    desktop.open("resume");
    desktop.press(["p"]);
    Hand::Keyboard.pick(&desktop, &tiles[20..]);
    assert_results(&desktop, &[true]);
    desktop.quit();
    drop(desktop);

    let mut desktop = Desktop::new("");
    desktop.console("mines --preset intermediate", "5 5\n");
    let safe = layout(&desktop, '.');
    desktop.open("resume");
    desktop.press(["p"]);
    Hand::Keyboard.pick(&desktop, &safe);
    assert_results(&desktop, &[true]);
    desktop.quit();
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn games_begun_in_the_window_are_finished_in_the_console() {
    let mut desktop = Desktop::new("");
    desktop.open("link --preset small --time-limit 0");
    let tiles = solution(&desktop);
    Hand::Keyboard.pick(&desktop, &tiles[..20]);
    desktop.quit();
    assert_eq!(desktop.console("resume", &typed(&tiles[20..]))["state"], "won");

    desktop.open("mines --preset intermediate");
    Hand::Keyboard.pick(&desktop, &[(4, 4)]);
    let safe = layout(&desktop, '.');
    desktop.quit();
    assert_eq!(desktop.console("resume", &typed(&safe))["state"], "won");
}
