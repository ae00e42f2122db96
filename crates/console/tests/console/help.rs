//! `--help`, in both languages.

use crate::home::{Home, succeed};

fn is_chinese(text: &str) -> bool {
    text.contains(|c| ('一'..='鿿').contains(&c))
}

#[test]
fn every_line_of_every_help_is_translated() {
    let (home, mut commands, mut pages) = (Home::empty(), vec![String::new()], 0);
    while let Some(command) = commands.pop() {
        let help = home.text(&format!("{command} --help --lang zh"), "");
        // A long description stands on the line below its flag.
        let entries = help.replace("\n          ", " ");
        for line in entries.lines().filter(|line| !line.trim().is_empty()) {
            assert!(is_chinese(line) && !line.contains("[default"), "{command}: {line}");
        }
        assert!(!is_chinese(&home.text(&format!("{command} --help"), "")), "{command}");
        let listed = help.lines().skip_while(|line| *line != "命令:").skip(1);
        let names = listed.map_while(|line| line.split_whitespace().next());
        commands
            .extend(names.filter(|&name| name != "help").map(|name| format!("{command} {name}")));
        pages += 1;
    }
    assert!(pages > 20, "only {pages} commands were found");
}

#[test]
fn the_help_follows_the_flag_then_the_config_then_the_locale() {
    let home = Home::empty();
    let chinese = home.text("--lang=zh odds -h", "");
    assert_eq!(succeed(home.command("help odds").env("LANG", "zh_CN.UTF-8"), ""), chinese);
    home.write("zh.toml", "ui.language = 'zh'");
    assert_eq!(home.text("odds --help --config zh.toml", ""), chinese);
    home.write(home.config_file(), "ui.language = 'zh'");
    assert!(is_chinese(&chinese) && home.text("odds --help", "") == chinese);
    assert!(is_chinese(&home.text("man", "")));
    assert!(home.text("odds --help --lang en", "").contains("Usage: lianlian-console odds"));
}
