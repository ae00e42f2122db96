//! Modified clicks, moves, drags and double clicks.

use super::*;
use crate::home::FIELD;

const MOVE: u8 = 35;

#[test]
fn a_click_with_ctrl_shift_or_alt_flags() {
    for modifier in [16, 4, 8] {
        let home = Home::new();
        let mut terminal = Terminal::open(home.write("b.txt", FIELD), "mines --board b.txt");
        let mine = terminal.see("·");
        // The key may be let go before the button.
        terminal.types(&(report(modifier, mine, 'M') + &report(0, mine, 'm'))).see("Mines 2");
        terminal.types("q").child.wait().unwrap();
        assert_eq!(home.bot("resume").last["state"], "playing");
    }
}

#[test]
fn a_menu_follows_the_pointer_and_a_move_within_one_item_draws_nothing() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "");
    let (row, column) = terminal.see("More");
    terminal.types(&report(MOVE, (row, column), 'M'));
    terminal.until(|screen| screen.cell(row, column)?.inverse().then_some(()));
    for step in 0..200 {
        terminal.types(&report(MOVE, (row, column + step % 2), 'M'));
    }
    terminal.types("q");
    let rest = terminal.output.iter().flatten().collect::<Vec<_>>();
    // Every frame hides the cursor.
    assert!(String::from_utf8_lossy(&rest).matches("\x1b[?25l").count() <= 2);
}

#[test]
fn a_middle_drag_pans_and_only_a_middle_click_chords() {
    let field = format!("first: 1,1\n.*{}\n{}*", ".".repeat(98), ".".repeat(99));
    for (drags, covered) in [(true, 198), (false, 196)] {
        let home = Home::new();
        let mut terminal = Terminal::open(home.write("b.txt", &field), "mines --board b.txt");
        let mine @ (row, column) = terminal.see("· ·");
        terminal.types(&(report(2, mine, 'M') + &report(2, mine, 'm'))).see("Mines 1");
        let number = (row, column - 2);
        terminal.types(&report(1, number, 'M'));
        if drags {
            terminal.types(&report(33, (row, number.1 - 2), 'M')).see("◂");
            terminal.types(&report(33, number, 'M'));
        }
        terminal.types(&report(1, number, 'm')).types("q").child.wait().unwrap();
        assert_eq!(home.bot("resume").last["board"].to_string().matches('?').count(), covered);
    }
}

#[test]
fn a_double_click_does_not_act_on_the_next_screen() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "");
    let click = click_codes(terminal.click_on("More").see("Settings"));
    let before = std::fs::read_to_string(home.config_file()).unwrap();
    terminal.types(&click.repeat(2)).see("Theme");
    terminal.types("\x03").is_restored();
    assert_eq!(std::fs::read_to_string(home.config_file()).unwrap(), before);
}

#[test]
fn the_mouse_is_the_terminals_over_a_share_code_until_a_key() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "link");
    let code = terminal.types("c").see("LL");
    let listens = |screen: &Screen| screen.mouse_protocol_mode() != MouseProtocolMode::None;
    terminal.types(&report(MOVE, code, 'M')).see("Drag to select");
    assert!(!listens(terminal.parser.screen()));
    terminal.types("\x1b[B").until(|screen| listens(screen).then_some(()));
}
