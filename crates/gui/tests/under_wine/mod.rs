//! Plays the programs of the Windows zip that `LIANLIAN_ZIP` names. `cargo xtask ci windows` makes
//! one and runs these.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Command;

use crate::desktop::Desktop;
use crate::desktop::wine::{output, unpacked};
use crate::{
    Hand, assert_results, play_a_dropped_board, safe_picks, solution, start_from_the_menu, typed,
};

/// Libraries that every Windows since 10 has, besides those named `api-ms-win-…`.
const SYSTEM_LIBRARIES: &str = "advapi32 bcrypt bcryptprimitives combase comctl32 crypt32 gdi32 \
    imm32 iphlpapi kernel32 mmdevapi msvcrt ncrypt ntdll ole32 oleaut32 opengl32 propsys rpcrt4 \
    secur32 shell32 user32 userenv ws2_32";

/// What binutils reads in a program's headers.
fn headers(program: &str) -> String {
    output(Command::new("x86_64-w64-mingw32-objdump").arg("-p").arg(unpacked(program)))
}

#[test]
#[ignore = "needs the Windows zip, MinGW and icoutils"]
fn the_programs_have_an_icon_and_the_right_subsystem_and_need_only_windows() {
    for (program, subsystem) in [("lianlian-gui.exe", "GUI"), ("lianlian-console.exe", "CUI")] {
        let headers = headers(program);
        assert!(headers.contains(&format!("(Windows {subsystem})")), "{program}");
        let resources = output(Command::new("wrestool").arg("--list").arg(unpacked(program)));
        for kind in ["[type=icon ", "[type=group_icon "] {
            assert!(resources.contains(kind), "{program} has only {resources}");
        }
        let headers = headers.to_lowercase();
        let libraries = headers.lines().filter_map(|line| line.trim().strip_prefix("dll name: "));
        let libraries: Vec<&str> = libraries.map(|name| name.trim_end_matches(".dll")).collect();
        assert!(libraries.contains(&"kernel32"), "{program}");
        for library in libraries {
            let is_listed = SYSTEM_LIBRARIES.split(' ').any(|name| name == library);
            assert!(is_listed || library.starts_with("api-ms-win-"), "{program} needs {library}");
        }
    }
}

#[test]
#[ignore = "needs the Windows zip"]
fn the_licences_are_those_of_the_windows_build_with_sound() {
    let notices = fs::read_to_string(unpacked("THIRD-PARTY-LICENSES.txt")).unwrap();
    for credit in ["cpal v", "Twemoji", "MinGW-w64"] {
        assert!(notices.contains(credit), "{credit}");
    }
    assert!(!notices.contains("maudio v"));
    assert!(unpacked("LICENSE-MIT").exists() && unpacked("LICENSE-APACHE").exists());
}

#[test]
#[ignore = "needs the Windows zip, Wine and Xvfb"]
fn the_console_wins_both_games_and_loses_no_move_to_a_kill() {
    let desktop = Desktop::with_wine("");
    desktop.console("link --preset small --time-limit 0", "1 1\r\nhint\r\n");
    let tiles = solution(&desktop);
    let mut console = desktop.start_console("resume");
    console.stdin.as_ref().unwrap().write_all(typed(&tiles[..20]).as_bytes()).unwrap();
    // One answer comes at the start, and one for each line.
    let answers = BufReader::new(console.stdout.as_mut().unwrap()).lines();
    assert_eq!(answers.take(21).count(), 21);
    console.kill().unwrap();
    console.wait().unwrap();
    assert_eq!(desktop.console("resume", &typed(&tiles[20..]))["state"], "won");

    desktop.console("mines --preset beginner", "5 5\n");
    assert_eq!(desktop.console("resume", &typed(&safe_picks(&desktop)))["state"], "won");
    assert_results(&desktop, &[true, true]);
}

#[test]
#[ignore = "needs the Windows zip, Wine, Xvfb and xdotool"]
fn the_window_wins_both_games_by_mouse_and_loses_no_move_to_a_kill() {
    let link = "[link]\nwidth = 12\nheight = 7\nkinds = 9\nfill = 1.0\ntime_limit = 0\n";
    let mut desktop = Desktop::with_wine(&format!("{link}[mines]\nwidth = 13\nheight = 8"));
    start_from_the_menu(&mut desktop, true, 0);
    let (hand, tiles) = (Hand::at_board(&desktop, true, 12, 7), solution(&desktop));
    hand.pick(&desktop, &tiles[..20]);
    desktop.read("unfinished", "ten pairs", |lines| {
        (lines.iter().filter(|line| line["do"] == "remove").count() == 10).then_some(())
    });
    desktop.kill();
    desktop.open("resume");
    desktop.press(["p"]);
    hand.pick(&desktop, &tiles[20..]);
    assert_results(&desktop, &[true]);
    desktop.quit();

    desktop.open("mines");
    let hand = Hand::at_board(&desktop, true, 13, 8);
    hand.pick(&desktop, &[(4, 4)]);
    // If the right button stayed held, each click from here on would be a chord.
    for step in [
        "mousedown 3",
        "search --name Lianlian windowmove 50 0",
        "mousemove 9 9",
        "mouseup 3",
        "search --name Lianlian windowmove 0 0",
    ] {
        desktop.run(&format!("xdotool sleep 0.2 {step}")).unwrap();
    }
    hand.pick(&desktop, &safe_picks(&desktop));
    assert_results(&desktop, &[true, true]);
    desktop.quit();
}

#[test]
#[ignore = "needs the Windows zip, Wine, Xvfb and xdotool"]
fn a_file_that_is_dropped_on_the_window_opens() {
    play_a_dropped_board(Desktop::with_wine(""));
}
