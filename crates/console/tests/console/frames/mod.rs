//! Snapshots of the full screen. Each test is a board, a script and a picture.

mod picture;

use crate::home::{FIELD, Home, TRAP, WIDE, succeed};

const LINK: &str = "link --board board.txt --screen 60x16";
const MINES: &str = "mines --board board.txt --screen 60x16";
const WIN: &str = "wait:2000 click:2,2 click:2,4 click:1,2 click:2,1 click:1,1 click:1,4 \
                   click:1,6 click:2,6 wait:300";

const LESSON: &str = "click:4,1 click:4,5 click:1,5 click:3,4 click:2,1 click:2,3 click:1,1 \
                      click:1,3 click:1,2 click:2,2 wait:300";

/// Back from the level that a newcomer is led to, with the focus on the first game.
const AGAIN: &str = "key:enter wait:900 key:esc wait:900 key:esc wait:900 key:down";
const MORE: &str = "key:end key:right key:enter wait:900";
const SCORES: &str = "key:esc key:end key:right key:enter key:down key:enter";
/// A pause, a wrong flag, a lucky click and a mine.
const SLOPPY: &str =
    "wait:6000 right:1,4 wait:1000 right:1,6 wait:1000 click:2,8 wait:1000 click:4,5 wait:900";
const WALL: &str = "first: 4,1\n.....\n.*.*.\n.....\n.....";

const RACES: &str = "key:right wait:900 key:right key:enter";
const RACE: &str = "key:right wait:900 key:right key:enter wait:900 key:down key:enter";

fn frame(home: &Home, arguments: &str, script: &str) -> String {
    let mut command = home.command(&format!("frame {arguments}"));
    succeed(command.args(["--input", script, "--config"]).arg(home.config_file()), "")
}

/// The one helper. `arguments` can name the board as `board.txt`, and `settings` go in the config.
fn snapshot(name: &str, board: &str, settings: &[(&str, &str)], arguments: &str, script: &str) {
    let (home, mut config) = (Home::empty(), lianlian_controller::Config::default());
    settings.iter().for_each(|(key, value)| config.set(key, value).unwrap());
    home.write("board.txt", board).write(home.config_file(), config.to_toml());
    let picture = picture::describe(&frame(&home, &format!("--ansi {arguments}"), script));
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, picture);
    });
}

macro_rules! frames {
    ($($name:ident: $board:expr, $arguments:expr, $script:expr $(, $key:literal = $value:literal)*;)*) => {$(
        #[test]
        fn $name() {
            snapshot(stringify!($name), $board, &[$(($key, $value)),*], $arguments, $script);
        }
    )*};
}

frames! {
    title: "", "", "";
    title_in_chinese: "", "--lang zh", "";
    title_with_a_game_to_continue: TRAP, LINK, "click:1,6 click:2,6 key:esc";
    more: "", "", MORE;
    link_cards: "", "", &format!("{AGAIN} key:enter");
    mines_cards_in_chinese: "", "--lang zh", &format!("key:right {AGAIN} key:right key:enter");
    new_game_options: "", "", &format!("{AGAIN} key:enter key:end key:right key:right key:enter key:down key:right");
    maps: "", "", &format!("{AGAIN} key:enter key:home key:right key:right key:right key:enter");
    link_special_tiles: "ice: 1,1\nlocks: 1,2\nkeys: 2,1 2,2\nbombs: 1,4=12 2,4=3\ncrates: 1,3\nA A # B\nC C . B", LINK, "key:down";
    calendar: "", "", &format!("{MORE} key:down key:down key:down key:enter");
    calendar_in_chinese: "", "--lang zh", &format!("{MORE} key:down key:down key:down key:enter key:tab key:pageup");
    levels: "", "campaign", "";
    levels_in_chinese: "", "campaign --lang zh", "key:tab wait:900 key:tab";
    lesson: "", "", "key:enter";
    level_won: "", "", &format!("key:enter {LESSON}");
    level_won_in_chinese: "", "--lang zh", &format!("key:enter key:t {LESSON}");
    arcade: "", "arcade", "";
    arcade_over_in_chinese: "", "arcade --lang zh", "wait:170000";
    settings: "", "", &format!("{MORE} key:enter");
    settings_in_chinese: "", "--lang zh", &format!("{MORE} key:enter key:tab wait:900 key:tab");
    settings_key_conflict: "", "", &format!("{MORE} key:enter {} key:enter key:j", "wait:900 key:tab ".repeat(4));
    open_a_code: "", "--screen 60x16", &format!("{MORE} {} key:enter type:LL123 key:enter", "key:down ".repeat(4));
    races: "", "", &format!("{RACES} key:down");
    race_lobby: "", "", RACE;
    race_countdown: "", "--lang zh", &format!("{RACE} wait:900 key:enter wait:1500");
    race_with_bars: "", "", &format!("{RACE} wait:900 key:enter wait:3000 wait:30000");
    race_with_miniatures: "", "--screen 110x30 --lang zh", &format!("{RACE} key:end key:up key:up key:up key:right key:home key:enter wait:3000 wait:6000");
battle_lobby: "", "race --items solo link", "key:down key:down";
battle: "", "--screen 110x30 race --items solo link", "key:enter wait:3000 wait:60000";
    race_lost: "", "", &format!("{RACE} wait:900 key:enter wait:3000 wait:900000");
    help_link: "", "", "key:?";
    help_mines_in_chinese: "", "--lang zh", "key:? key:right";
    help_keys: "", "", "key:? key:right key:right";
    about: "", "", "key:? key:left";
    leaderboard: TRAP, LINK, &format!("{WIN} {SCORES}");
    ranking: TRAP, LINK, &format!("{WIN} {SCORES} wait:900 key:enter");
    history: TRAP, LINK, &format!("{WIN} key:esc {MORE} key:down key:down key:enter");
    history_in_chinese: "", "mines --lang zh", &format!("{} key:esc {MORE} key:down key:down key:enter key:down", "click:5,5 wait:900 key:n ".repeat(5));
    asking_a_name: TRAP, LINK, &format!("{WIN} wait:600 key:enter type:Jo");
    share_a_win: TRAP, "link --board board.txt", &format!("{WIN} key:c");
    replay: TRAP, LINK, &format!("{WIN} key:v key:right key:right wait:300");
    share_code: TRAP, LINK, "key:c";
    too_small: "", "--screen 20x5", "";

    link_default: "", "link", "";
    link_huge_fits: "", "link --preset huge", "";
    link_scrolls: "", "link --size 60x60 --screen 60x16", "key:pagedown key:end";
    link_roomy: "", "link --size 6x4 --screen 100x30", "";
    link_selected: TRAP, LINK, "key:down key:enter key:right";
    link_path_around_the_outside: "A B B A", LINK, "click:1,1 click:1,4";
    link_too_many_turns: TRAP, LINK, "click:1,2 click:2,1";
    link_walled_in: ". # . .\nB A # A\n. B . .", LINK, "click:2,2 click:2,4";
    link_kind_marked: TRAP, LINK, "right:1,1";
    link_hint: TRAP, LINK, "key:t";
    link_combo_and_shift: "shift: down\nA C D\nB B E\nE A C\nD F F", LINK, "click:2,1 click:2,2 click:4,2 click:4,3 wait:300";
    link_dead_end: TRAP, LINK, "click:1,4 click:2,4 wait:300", "link.warn_dead_end" = "true";
    link_stuck: TRAP, LINK, "click:1,4 click:2,4 click:1,6 click:2,6 wait:300";
    link_paused: TRAP, LINK, "wait:4000 key:p";
    link_low_time: TRAP, LINK, "wait:172000";
    link_time_up: TRAP, LINK, "wait:180000";
    link_won: TRAP, LINK, WIN;
    link_card_aside: TRAP, LINK, "wait:180000 key:tab";
    link_stuck_in_chinese: TRAP, "link --board board.txt --lang zh", "click:1,4 click:2,4 click:1,6 click:2,6 wait:300";
    link_streak: "A A B B C C\nD D E E F F", LINK, "click:1,1 click:1,2 click:1,3 click:1,4 click:1,5 click:1,6 wait:2000";
    link_fenced: "border: false\nA B B\nA C C", LINK, "";
    link_shisen: "", "link --preset shisen", "";

    mines_ready: "", "mines", "";
    mines_expert_fits: "", "mines --preset expert", "click:8,15";
    mines_scrolls: "", "mines --size 255x255 --mines 9000 --allow-guessing --screen 60x16", "key:enter";
    mines_pressed: FIELD, MINES, "right:1,4 press:2,4";
    mines_question: FIELD, MINES, "right:1,6 right:1,6", "mines.question_marks" = "true";
    mines_hint: FIELD, MINES, "key:t";
    mines_hint_step: WALL, MINES, "key:t wait:900 key:t";
    mines_hint_step_in_chinese: WALL, &format!("{MINES} --lang zh"), "key:t wait:900 key:t";
    mines_odds: FIELD, MINES, "key:o";
    mines_odds_in_small_cells: "", "mines --preset evil", "click:10,15 key:o";
    mines_lost: FIELD, MINES, "right:2,5 middle:2,4";
    mines_won: FIELD, MINES, "right:1,4 wait:3210 middle:2,4 right:4,5 right:5,1";
    mines_lost_with_odds: FIELD, MINES, "click:1,4 wait:900 key:o";
    mines_strict: WIDE, "mines --board board.txt --strict", "click:5,8";
    mines_live: FIELD, "mines --board board.txt", "wait:1234", "mines.live_figures" = "true";
    mines_figures: WIDE, "mines --board board.txt", &format!("{SLOPPY} key:i key:down");
    review: WIDE, "mines --board board.txt", &format!("{SLOPPY} key:v key:tab wait:900 key:tab wait:900 key:tab");
    review_list_in_chinese: WIDE, "mines --board board.txt --lang zh", &format!("{SLOPPY} key:v wait:900 key:v");
    puzzles: "", "", "key:down key:right key:enter";
    puzzle_list_in_chinese: "", "puzzles link --lang zh", "key:tab";
    tile_puzzle_nudge: "", "puzzles link --level 8", "key:t";
    mine_puzzle: "", "puzzles mines --level 100", "";
    mine_puzzle_mistake: "", "puzzles mines --level 1", "click:2,2";
    lessons: "", "lessons", "";
    lesson_explained_in_chinese: "", "lessons --lang zh", "key:tab key:right key:enter key:t";
    chart: FIELD, "mines --board board.txt", &format!("{} {SCORES} wait:900 key:enter key:i",
        [9, 4, 7, 5, 3, 6, 2].map(|seconds| format!("wait:{seconds}000 right:1,4 right:4,5 right:5,1 wait:900")).join(" key:r "));

    light_theme: TRAP, LINK, "key:t", "ui.theme" = "light";
    high_contrast_theme: FIELD, MINES, "key:t", "ui.theme" = "high-contrast";
    chinese_tiles: TRAP, LINK, "key:t", "ui.tiles" = "chinese", "ui.language" = "zh";
    ascii_only: "A B B A\nC D D C", LINK, "click:1,1 click:1,4", "ui.ascii" = "true";
    colours_256: TRAP, &format!("{LINK} --colours 256"), "key:t";
    colours_16: FIELD, &format!("{MINES} --colours 16"), "key:t";
    no_colour: TRAP, &format!("{LINK} --colours none"), "key:t click:1,2";
}

#[test]
fn every_preset_fits_80x24_without_scrolling() {
    let home = Home::new();
    let link = ["small", "medium", "classic", "shisen", "large", "huge"].map(|name| ("link", name));
    let mines =
        ["beginner", "intermediate", "expert", "evil", "beginner-8x8"].map(|name| ("mines", name));
    // The fourth arrow also marks the cursor.
    let arrows = ['▴', '▾', '▸'];
    assert!(frame(&home, "link --size 60x60", "").contains(arrows));
    for (game, preset) in link.into_iter().chain(mines) {
        for language in ["en", "zh"] {
            let frame = frame(&home, &format!("{game} --preset {preset} --lang {language}"), "");
            assert!(!frame.contains(arrows), "{frame}");
            let has_ruler = |row: &str| {
                let numbers: Vec<_> =
                    row.split(|c: char| !c.is_ascii_digit()).filter(|n| !n.is_empty()).collect();
                numbers.windows(4).any(|run| run == ["5", "6", "7", "8"])
            };
            assert!(frame.lines().any(has_ruler), "{frame}");
        }
    }
}

#[test]
fn a_win_does_not_move_the_board() {
    let home = Home::new();
    home.write("b.txt", format!("first: 1,1\n.*.......{}", "\n.........".repeat(8)));
    let top = |script| {
        let frame = frame(&home, "mines --board b.txt", script);
        (frame.contains("You win!"), frame.lines().nth(1).unwrap().to_owned())
    };
    let (before, after) = (top(""), top("right:1,2"));
    assert!(!before.0 && after.0 && before.1.contains('9'));
    assert_eq!(before.1, after.1);
}

#[test]
fn buttons_keep_their_places_as_counts_change() {
    let home = Home::new();
    let bar = |hints| {
        let frame = frame(&home, &format!("link --hints {hints}"), "");
        frame.lines().rfind(|line| line.contains("Hint")).unwrap().replace(char::is_numeric, " ")
    };
    assert_eq!(bar(9), bar(10));
}

#[test]
fn a_frame_stores_nothing_and_ignores_the_user() {
    let home = Home::empty();
    let arguments = "frame link --input key:t";
    let before = home.text(arguments, "");
    home.write(home.config_file(), "link.width = 3\nui.tiles = 'chinese'");
    assert_eq!(succeed(home.command(arguments).env("LANG", "zh_CN.UTF-8"), ""), before);
    assert_eq!(home.text(&format!("{arguments} --seed 0"), ""), before);
    assert!(!home.path("data").exists());
}

#[test]
fn every_mode_has_a_frame() {
    let home = Home::empty();
    home.write(home.config_file(), "");
    for (arguments, script, words) in [
        ("campaign", "", "Meadow"),
        ("campaign --level 2", "", "2. Warm-up"),
        ("lessons --level 2", "", "2. Enough mines"),
        ("arcade --seed tea", "", "stage 1"),
        ("--date 2026-03-04 daily mines", "", "4 March"),
        ("race --rivals 2 solo link --size 6x4", "key:enter wait:3000", "Panda"),
        ("race --items solo link", "key:enter wait:3000", "Battle"),
    ] {
        let text = frame(&home, arguments, script);
        assert!(text.contains(words), "{arguments}: {text}");
    }
    assert!(!home.command("frame race host link").output().unwrap().status.success());
}
