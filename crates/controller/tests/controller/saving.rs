//! The journal: resuming, replaying, and files that are not as they were written.

use lianlian_controller::{Config, Setup, Shelf, Start, State, Store};

use crate::player::{FIELD, Home, Player, ROWS, link_board, mines_board};

fn resume(file: &str) -> Result<Player, String> {
    let home = Home::new();
    home.put_game("game", file.as_bytes());
    let resumed = home.try_start(Setup::new(Config::default(), ""), Start::Resume);
    assert_eq!(home.newest(Shelf::Unfinished), file, "opening a file must not change it");
    resumed.map_err(|problem| problem.to_string())
}

fn two_moves() -> String {
    Player::new("", link_board(ROWS)).types("1 1 1 2; 1 3 1 4").home.newest(Shelf::Unfinished)
}

#[test]
fn a_game_resumes_paused_with_its_board_score_clock_and_undo_history() {
    for (start, moves) in [
        (link_board(ROWS), "1 1 1 2; 2 1 2 2; hint; shuffle; undo"),
        (mines_board(FIELD), "f 1 4; 2 4; 5 6; undo"),
    ] {
        let mut first = Player::new("", start);
        first.wait(1234).types(moves);
        let mut second = first.home.start("link.scoring.pair_points = 999", Start::Resume);
        assert_eq!(second.wait(9000).state(), State::Paused);
        second.types("pause");
        for step in ["", "redo", "undo", "undo"] {
            let (expected, resumed) = (first.types(step).json(), second.types(step).json());
            for field in ["board", "score", "millis", "assisted"] {
                assert_eq!(resumed[field], expected[field], "{field} after {step}");
            }
        }
    }
}

#[test]
fn a_new_game_keeps_the_unfinished_one() {
    let mut player = Player::new("", link_board(ROWS));
    player.types("1 1 1 2; new").keys("esc");
    assert_eq!(player.items()[0].label, "Continue");
    player.choose("History").keys("down enter p");
    assert_eq!(player.score(), 10);
}

#[test]
fn the_history_deletes_only_when_another_key_confirms() {
    let mut player = Player::new("", link_board(ROWS));
    player.types("1 1 1 2").keys("esc").choose("History");
    for _ in 0..40 {
        player.wait(30).keys("delete").is_told("for good?");
    }
    assert!(!player.home.is_empty(Shelf::Unfinished));
    player.keys("enter");
    assert!(player.rows().is_empty() && player.home.is_empty(Shelf::Unfinished));
}

#[test]
fn a_replay_ends_the_same_after_the_config_has_changed() {
    let changed = "[link]\nshift = 'left'\nwidth = 4\ntime_limit = 1\nscoring.pair_points = 1
                   [mines]\nwidth = 20\nwin_by_flags = false";
    for start in [Start::Link, Start::Mines] {
        let mut player = Player::new("[link]\nshift = 'down'\nhints = 'unlimited'", start);
        let end = player.types("5 5; shuffle").wait(2500).follow_hints().json();
        let mut replay = player.home.start(changed, Start::ReplayLast);
        assert_ne!(replay.json()["board"], end["board"]);
        for field in ["state", "board", "score", "millis"] {
            assert_eq!(replay.wait(3000).json()[field], end[field], "{field}");
        }
    }
}

#[test]
fn the_replay_viewer_plays_pauses_steps_seeks_and_changes_speed() {
    let mut player = Player::new("", link_board(ROWS));
    for pair in ["1 1 1 2", "1 3 1 4", "2 1 2 2", "2 3 2 4"] {
        player.wait(1000).types(pair);
    }
    let mut replay = player.home.start("", Start::ReplayLast);
    replay.wait(1000).is_told("Step 1 of 4");
    replay.keys("p").wait(5000).is_told("Step 1 of 4");
    replay.keys("right right left").is_told("Step 2 of 4");
    replay.keys("end").is_told("Step 4 of 4").keys("home").is_told("Step 0 of 4");
    replay.keys("up p").wait(1500).is_told("Step 3 of 4");
}

#[test]
fn a_torn_last_entry_loses_only_that_entry() {
    let file = two_moves();
    let last = file.trim_end().rfind('\n').unwrap() + 1;
    for end in last..file.len() - 1 {
        let mut player = resume(&file[..end]).unwrap();
        assert_eq!(player.types("pause").score(), 10);
        let mended = player.types("2 1 2 2").home.newest(Shelf::Unfinished);
        assert_eq!(resume(&mended).unwrap().score(), 30);
    }
}

#[test]
fn a_file_that_an_editor_saved_reads_the_same() {
    let edited = format!("\u{feff}{}\r\n", two_moves().replace('\n', " \r\n"));
    assert_eq!(resume(&edited).unwrap().score(), 30);
}

#[test]
fn a_damaged_or_newer_file_is_named_and_left_untouched() {
    for (from, to, complaint) in [
        ("\"version\":", "\"version\":9", "unfinished/game comes from a newer version"),
        ("[1,3,1,4]", "[1,3,2,4]", "unfinished/game is damaged at line 3"),
        ("[1,1,1,2]", "[1,1,", "unfinished/game is damaged at line 2"),
        ("\"shift\":\"none\"", "\"shift\":\"\\u001b[2J\"", "unfinished/game is damaged at line 1"),
        ("\"do\":\"remove\"", "\"do\":\"teleport\"", "(line 2 has \"teleport\")"),
    ] {
        let problem = resume(&two_moves().replace(from, to)).err().expect(to);
        assert!(problem.contains(complaint) && !problem.contains('\x1b'), "{problem}");
    }
}

#[test]
fn a_damaged_file_does_not_hide_an_older_game() {
    let home = Home::new();
    home.put_game("old", two_moves().as_bytes());
    home.put_game("20990101-000000-new", b"{}\n");
    assert_eq!(home.start("", Start::Resume).is_told("new is damaged").score(), 30);
}
