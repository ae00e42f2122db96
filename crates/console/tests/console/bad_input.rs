//! Bad input gets status 2 and a message that names the cause. Ordinary files get neither.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::home::{Home, run};

#[test]
fn bad_arguments_and_boards_are_refused_with_their_cause() {
    let home = Home::new();
    for (arguments, input, cause) in [
        ("link --size 0x0", "", "from 1 to 60"),
        ("link --size 61x2", "", "from 1 to 60"),
        ("link --size big", "", "Write WIDTHxHEIGHT"),
        ("link --size 2x2 --kinds 3", "", "3 kinds are more than the board's 2 pairs"),
        ("link --size 1x1", "", "Not one pair fits"),
        ("link --shift dwon", "", "Did you mean down?"),
        ("link --preset tiny", "", "The presets are small"),
        ("link --board nowhere.txt", "", "Cannot read nowhere.txt"),
        ("link --board -", "A A A", "odd number of tiles"),
        ("link --\x1b[2J", "", "unexpected argument"),
        ("mines --size 9x9 --mines 81", "", "the maximum is 72"),
        ("mines --size 256x9", "", "from 1 to 255"),
        ("deal mines --first 10,1", "", "off the 9x9 board"),
        ("campaign --level 0", "", "levels go from 1"),
        ("open LL00", "", "mistyped"),
        ("resume", "", "no unfinished game"),
        ("replay -", "\x1b[2J", "neither a game"),
        ("replay -", "{\"\x1b[2J", "damaged at line 1"),
        ("solve link -", "A A\n\nB B B", "line 3 has 3 cells"),
        ("solve link -", "", "no grid"),
        ("solve mines 9x9n10#1234", "", "no layout"),
        ("odds - --mines 1", "2?", "No arrangement"),
        ("frame --input jump:3", "", "jump:3 is not a step"),
        ("frame --screen 0x5", "", "not a screen size"),
        ("--lang zh link --kinds 99", "", "42"),
    ] {
        let refusal = home.refusal(arguments, input);
        assert!(refusal.contains(cause), "{arguments}: {refusal}");
    }
}

#[test]
fn an_argument_error_prints_no_control_or_direction_mark() {
    let marks = ['\u{9b}', '\u{202e}', '\u{2066}'];
    let hostile = format!("a{}b", String::from_iter(marks));
    for before in ["", "--", "link --", "--lang ", "daily ", "deal link --count ", "link --size "] {
        let refusal = Home::empty().refusal(&format!("{before}{hostile}"), "");
        assert!(refusal.contains("\u{fffd}b") && !refusal.contains(marks), "{refusal:?}");
    }
}

#[test]
fn a_board_reads_alike_however_it_was_saved() {
    let home = Home::new();
    let board =
        |file: &[u8]| home.write("b.txt", file).bot("link --board b.txt").last["board"].clone();
    let utf16: Vec<_> =
        "\u{feff}猫\t\t狗\r\n狗\t#\t猫\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [
        "猫.狗\n狗#猫".as_bytes(),
        "\u{feff}猫,,狗\r\n\r\n狗,#,猫 \r\n".as_bytes(),
        "\"猫\";0;\"狗\"\n\"狗\";-1;\"猫\"\n".as_bytes(),
        "title: 宠物\n cat  .  dog\n dog  #  cat\n".as_bytes(),
        &utf16,
    ] {
        assert_eq!(board(file), serde_json::json!([[1, 0, 2], [2, -1, 1]]));
    }
    let gbk = b"\xc3\xa8,\xb9\xb7\n\xb9\xb7,\xc3\xa8\n";
    assert!(home.refusal("solve link -", gbk).contains("Save it as UTF-8"));
}

#[test]
#[cfg(target_os = "linux")]
fn endless_input_is_refused_within_256_mebibytes() {
    let home = Home::new();
    for (arguments, limit) in [
        ("solve link -", "1 MiB"),
        ("solve mines -", "1 MiB"),
        ("odds - --mines 1", "1 MiB"),
        ("--config - config check", "1 MiB"),
        ("campaign --pack -", "1 MiB"),
        ("--plain", "1 MiB"),
        ("replay -", "128 MiB"),
    ] {
        let script = format!("ulimit -v 262144; exec \"$0\" {arguments} </dev/zero");
        let output = run(home.program("/bin/sh").args(["-c", &script, crate::home::BINARY]), "");
        let complaint = String::from_utf8_lossy(&output.stderr);
        assert!(complaint.contains(limit), "{arguments}: {complaint}");
        assert_eq!(output.status.code(), Some(2));
    }
}

#[test]
fn random_frame_scripts_are_played_or_refused() {
    let verbs = ["key:", "type:", "click:", "right:", "middle:", "press:", "release:", "wait:", ""];
    let objects = [
        "1,1",
        "2，3",
        "255,255",
        "0,0",
        "t",
        "esc",
        "ctrl+",
        "连",
        "4294967295",
        "-1",
        ":",
        "\x1b",
    ];
    let (home, mut random) = (Home::empty(), Xoshiro256PlusPlus::seed_from_u64(0));
    let mut statuses = std::collections::BTreeSet::new();
    for _ in 0..150 {
        let game = if random.random() { "link" } else { "mines" };
        let mut step = || {
            format!(
                "{}{} ",
                verbs.choose(&mut random).unwrap(),
                objects.choose(&mut random).unwrap()
            )
        };
        let script = step() + &step();
        let output = run(home.command("frame").args([game, "--input", &script]), "");
        assert!(!output.stdout.contains(&0x1b) && !output.stderr.contains(&0x1b), "{script:?}");
        statuses.insert(output.status.code());
    }
    assert_eq!(statuses, [Some(0), Some(2)].into());
}
