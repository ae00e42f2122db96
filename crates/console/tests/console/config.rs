//! The config's files and commands.

use std::fs;

use crate::home::{Home, run};

#[test]
fn the_users_file_then_the_named_one_then_flags_win() {
    let home = Home::empty();
    home.write(home.config_file(), "[link]\nwidth = 6\nheight = 4\ntime_limit = 5999")
        .write("other.toml", "\u{feff}[link]\r\nheight = 2\r\n");
    let status = |arguments| home.text(&format!("--lang en {arguments}"), "");
    assert!(status("").starts_with("Lianliankan 6x4  Time 1:39:5"));
    assert!(status("link --config other.toml").starts_with("Lianliankan 6x2"));
    assert!(status("--config other.toml link --size 8x3").starts_with("Lianliankan 8x3"));
}

#[test]
fn init_writes_a_file_that_changes_nothing_and_never_overwrites() {
    let home = Home::empty();
    let before = home.text("config show", "");
    home.text("config init", "");
    assert!(fs::read_to_string(home.config_file()).unwrap().contains("\n# width = "));
    assert_eq!(home.text("config show", ""), before);

    home.write(home.config_file(), "# mine");
    assert_eq!(run(&mut home.command("config init"), "").status.code(), Some(1));
    assert_eq!(fs::read_to_string(home.config_file()).unwrap(), "# mine");
}

#[test]
fn check_names_the_file_and_line() {
    let home = Home::empty();
    assert!(home.text("--lang en config check", "").contains("valid"));
    home.write(home.config_file(), "[link]\nshfit = 'down'");
    let refusal = home.refusal("config check", "");
    assert!(refusal.contains("config.toml, line 2") && refusal.contains("shift?"), "{refusal}");
    assert_eq!(home.refusal("link", ""), refusal);
}
