//! Terminals differ in colours, in the width of symbols, and in the codes of keys.

use unicode_width::UnicodeWidthStr;
use vt100::Color;

use super::*;

#[test]
fn colours_suit_the_terminal_and_a_dumb_one_gets_lines() {
    let home = Home::new();
    let ground = |environment| {
        let terminal = Terminal::open(&home, environment);
        terminal.parser.screen().cell(0, 0).unwrap().bgcolor()
    };
    assert!(matches!(ground("COLORTERM="), Color::Idx(16..)));
    assert!(matches!(ground("TERM=xterm"), Color::Idx(..16)));
    for environment in ["TERM=xterm-kitty", "TERM=alacritty", "COLORTERM=truecolor"] {
        assert!(matches!(ground(environment), Color::Rgb(..)), "{environment}");
    }
    assert_eq!(ground("NO_COLOR=1"), Color::Default);

    let mut dumb =
        Terminal::start(home.write("b.txt", "AA"), "TERM=dumb link --board b.txt", (24, 80));
    dumb.types("1 1 1 2\n").see("You win!");
    assert!(!dumb.parser.screen().alternate_screen());
}

#[test]
fn a_terminal_with_wide_symbols_is_sent_none() {
    let home = Home::new();
    for (answers, is_wide) in [("\x1b[1;7R", true), ("\x1b[1;4R", false)] {
        let mut terminal = Terminal::start(&home, "link", (24, 80));
        terminal.until(|screen| screen.alternate_screen().then_some(()));
        terminal.types(answers).see(if is_wide { "╌+" } else { "─╮" });
        terminal.types("t").see("from there");
        let shown = terminal.parser.screen().contents();
        assert_eq!(shown.width() == shown.width_cjk(), is_wide, "{shown}");
    }
}

#[test]
fn backspace_may_come_as_ctrl_h() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "");
    terminal.click_on("More").click_on("code").types("LL12\x08\x7f9").see("LL9");
}
