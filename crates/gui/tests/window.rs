//! Plays the real binary with real clicks and keys, with its animation on.
//!
//! The ignored tests need Xvfb, xdotool, setxkbmap and xclip:
//! `cargo test -p lianlian-gui -- --ignored`. They aim by looking at the screen,
//! and learn solutions and results from the game's files.
#![cfg(target_os = "linux")]

mod desktop;
mod under_wine;

use std::iter::repeat_n;
use std::process::Command;

use lianlian_core::mines;

use self::desktop::{Desktop, Point};

/// A row and a column, from 0.
type Cell = (usize, usize);

/// How cells are picked.
enum Hand {
    /// At these points.
    Mouse(Vec<Vec<Point>>),
    Keyboard,
    /// The keys in the places of h, j, k and l, whatever the layout makes of them.
    Letters,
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
        let [left, down, up, right] = match self {
            Self::Letters => ["43", "44", "45", "46"],
            _ => ["Left", "Down", "Up", "Right"],
        };
        for &to in cells {
            keys.extend(repeat_n(if to.0 > at.0 { down } else { up }, to.0.abs_diff(at.0)));
            keys.extend(repeat_n(if to.1 > at.1 { right } else { left }, to.1.abs_diff(at.1)));
            keys.push("Return");
            at = to;
        }
        desktop.press(keys);
    }
}

/// Goes in two picks from the title screen to the first or the second game, as the config sets it.
fn start_from_the_menu(desktop: &mut Desktop, by_mouse: bool, game: usize) {
    desktop.open("");
    if !by_mouse {
        return desktop.press(repeat_n("Right", game).chain(["Return", "Return"]));
    }
    let ((x, y), width) = desktop.see("the menu", |picture| picture.highlight());
    desktop.click(1, [(x + game * width, y)]);
    let card = desktop.see("the card of the config's board", |picture| picture.ring());
    desktop.click(1, [card]);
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

/// The picks that win the Mines game in play, and none after: those would meet the result's card.
fn safe_picks(desktop: &Desktop) -> Vec<Cell> {
    let (rows, [row, column]): (Vec<String>, [usize; 2]) =
        desktop.read("unfinished", "the mines", |lines| {
            let laid = lines.iter().find(|line| line["do"] == "lay")?;
            serde_json::from_value(serde_json::json!([laid["layout"], laid["cell"]])).ok()
        });
    let laid = mines::BoardFile::parse(&rows.join("\n")).unwrap().layout;
    let mut field = mines::Field::new(laid.size(), laid.mines(), false);
    field.lay(laid).unwrap();
    let mut opens =
        |row, column| field.open(lianlian_core::Cell::numbered(row, column).unwrap()).is_ok();
    assert!(opens(row, column));
    layout(desktop, '.').into_iter().filter(|(row, column)| opens(row + 1, column + 1)).collect()
}

/// Waits for the games so far to have ended, and checks which were won.
fn assert_results(desktop: &Desktop, expected: &[bool]) {
    let results = desktop.read("scores", "a result", |lines| {
        let won: Vec<bool> = lines.iter().filter_map(|line| line["won"].as_bool()).collect();
        (won.len() >= expected.len()).then_some(won)
    });
    assert_eq!(results, expected);
}

/// The cells of the moves called `name` on a `shelf`, in order.
fn moves(desktop: &Desktop, shelf: &str, name: &str) -> Vec<Cell> {
    desktop.read(shelf, "a game", |lines| {
        let moves = lines.iter().filter(|line| line["do"] == name);
        let cells = moves.flat_map(|line| serde_json::from_value(line["cell"].clone()));
        Some(cells.map(|(row, column): Cell| (row - 1, column - 1)).collect())
    })
}

/// Drops a folder, which must do no harm, and then a board, which must open.
fn play_a_dropped_board(mut desktop: Desktop) {
    let board = desktop.file("我的 board.txt");
    std::fs::write(&board, "*....\n.....\n.....\n.....\n").unwrap();
    desktop.open("");
    desktop.drop_file(&desktop.file("lianlian"));
    desktop.drop_file(&board);
    Hand::at_board(&desktop, true, 5, 4).pick(&desktop, &[(3, 4)]);
    assert_results(&desktop, &[true]);
    desktop.quit();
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
fn with_wayland_alone_it_names_xwayland() {
    let home = tempfile::tempdir().unwrap();
    let mut window = Command::new(env!("CARGO_BIN_EXE_lianlian-gui"));
    window.env_clear().env("HOME", home.path()).env("WAYLAND_DISPLAY", home.path().join("none"));
    let stderr = String::from_utf8(window.output().unwrap().stderr).unwrap();
    assert!(stderr.contains("Xwayland") && !stderr.contains("OpenGL"), "{stderr}");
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
        hand.pick(&desktop, &safe_picks(&desktop));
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
            hand.pick(&desktop, &safe_picks(&desktop));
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
    assert_eq!(moves(&desktop, "unfinished", "flag"), cells);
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
    let safe = safe_picks(&desktop);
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
    let safe = safe_picks(&desktop);
    desktop.quit();
    assert_eq!(desktop.console("resume", &typed(&safe))["state"], "won");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn an_intermediate_minefield_is_won_with_flags_by_the_left_button_alone() {
    let mut desktop = Desktop::new("");
    desktop.open("mines --preset intermediate");
    let points = desktop.see("the board", |picture| picture.cells(16, 16));
    let hand = Hand::Mouse(points);
    hand.pick(&desktop, &[(4, 4)]);
    let mines = layout(&desktop, '*');
    for (key, cells) in [("ctrl", &mines[..20]), ("shift", &mines[20..])] {
        desktop.run(&format!("xdotool keydown {key}")).unwrap();
        hand.pick(&desktop, cells);
        desktop.run(&format!("xdotool keyup {key}")).unwrap();
    }
    assert_results(&desktop, &[true]);
    desktop.quit();
    assert_eq!(moves(&desktop, "finished", "flag"), mines);
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn both_games_are_won_by_letter_keys_on_a_russian_layout() {
    let mut desktop = Desktop::new("");
    desktop.run("setxkbmap ru").unwrap();
    desktop.open("link --preset small --time-limit 0");
    Hand::Letters.pick(&desktop, &solution(&desktop));
    assert_results(&desktop, &[true]);
    desktop.quit();

    desktop.open("mines --preset beginner");
    Hand::Letters.pick(&desktop, &[(4, 4)]);
    Hand::Letters.pick(&desktop, &safe_picks(&desktop));
    assert_results(&desktop, &[true, true]);
    desktop.quit();
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_held_key_flags_once_and_the_keypad_moves() {
    let mut desktop = Desktop::new("");
    desktop.open("mines --preset beginner");
    // By keycode: the keypad's Home, Page Up, Down and Right.
    desktop.press(["79", "81", "81", "88", "85"]);
    desktop.press(["f"]);
    // Down shows that a key which is held so long does repeat.
    desktop.run("xdotool keydown Down sleep 1.5 keyup Down keydown f sleep 1.5 keyup f").unwrap();
    desktop.quit();
    let flags = moves(&desktop, "unfinished", "flag");
    assert!(matches!(flags[..], [(1, 1), (3.., 1)]), "{flags:?}");
    assert_eq!(moves(&desktop, "unfinished", "unmark"), []);
}

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn a_code_is_offered_to_other_programs_and_ctrl_c_does_not_quit() {
    let mut desktop = Desktop::new("");
    desktop.open("link --preset small");
    desktop.press(["c", "ctrl+c"]);
    // Qt asks which forms are on offer before it pastes.
    let paste = |form: &str| desktop.run(&format!("xclip -o -selection clipboard -t {form}"));
    assert!(desktop.wait("a copy", || paste("TARGETS")).contains("UTF8_STRING"));
    let code = paste("UTF8_STRING").unwrap();
    let tiles = solution(&desktop);
    desktop.press(["Escape", "p"]);
    Hand::Keyboard.pick(&desktop, &tiles);
    assert_results(&desktop, &[true]);
    desktop.quit();

    desktop.open(&format!("open {code}"));
    Hand::Keyboard.pick(&desktop, &tiles);
    assert_results(&desktop, &[true, true]);
    desktop.quit();
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_middle_drag_pans_and_zoom_outlasts_the_window() {
    let mut desktop = Desktop::new("[mines]\nwidth = 200\nheight = 200\nmines = 4000");
    desktop.open("mines");
    desktop.click(3, [(600, 400)]);
    // The second click takes the flag off only if its cell has come along.
    let drag = "mousedown 2 mousemove 500 350 mousemove 400 300 mouseup 2";
    desktop.run(&format!("xdotool {drag}")).unwrap();
    desktop.click(3, [(400, 300)]);
    desktop.quit();
    let flagged = moves(&desktop, "unfinished", "flag");
    assert_eq!((flagged.len(), moves(&desktop, "unfinished", "unmark")), (1, flagged));

    let first_cell = |picture: &desktop::Picture| Some(picture.cells(9, 9)?[0][0]);
    desktop.open("mines --preset beginner");
    let natural = desktop.see("the board", first_cell);
    desktop.press(["minus", "minus"]);
    desktop.quit();
    desktop.open("mines --preset beginner");
    assert!(desktop.see("the board", first_cell).0 > natural.0);
    desktop.quit();
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_file_from_a_file_manager_opens() {
    play_a_dropped_board(Desktop::new(""));
}
