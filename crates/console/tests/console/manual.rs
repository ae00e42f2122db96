//! The manual is true: its commands run, its keys exist, and its links lead somewhere.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use lianlian_controller::Config;

use crate::home::{BINARY, Home, succeed};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn page(name: &str) -> String {
    fs::read_to_string(root().join("docs").join(name)).unwrap()
}

/// What stands between each `open` and the next `close`. There must be something.
fn between<'a>(text: &'a str, open: &str, close: &str) -> Vec<&'a str> {
    let found: Vec<_> =
        text.split(open).skip(1).filter_map(|rest| Some(rest.split_once(close)?.0)).collect();
    assert!(!found.is_empty(), "there is no {open}");
    found
}

#[test]
#[cfg(unix)]
fn the_commands_of_each_page_run_in_order() {
    let path = format!("{}:/usr/bin:/bin", Path::new(BINARY).parent().unwrap().display());
    for name in ["configuration.md", "command-line.md", "boards.md"] {
        let script = between(&page(name), "```sh\n", "```").concat();
        succeed(Home::empty().program("/bin/sh").env("PATH", &path).args(["-ec", &script]), "");
    }
}

#[test]
fn the_manual_has_every_command_and_flag_and_no_other_flag() {
    let flags = |text: &str| -> BTreeSet<String> {
        let words = text.split(|c: char| !c.is_ascii_lowercase() && c != '-');
        let is_flag = |word: &&str| word.starts_with("--") && !word.ends_with('-');
        words.filter(is_flag).map(String::from).collect()
    };
    let (home, manual) = (Home::empty(), page("command-line.md"));
    let (mut commands, mut helps) = (vec![String::new()], String::new());
    while let Some(command) = commands.pop() {
        let help = home.text(&format!("{command} --help"), "");
        let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
        let names = listed.map_while(|line| line.split_whitespace().next());
        commands
            .extend(names.filter(|&name| name != "help").map(|name| format!("{command}{name} ")));
        let is_listed = manual.contains(&format!("`{}", command.trim_end()));
        assert!(is_listed || command.starts_with("frame "), "{command}");
        helps += &help;
    }
    assert_eq!(flags(&manual), flags(&helps));
}

#[test]
fn the_documented_settings_exist() {
    let (manual, shown) = (page("configuration.md"), Config::default().to_toml());
    for example in between(&manual, "```toml\n", "```") {
        Home::empty().text("--config - config check", example);
    }
    let keys = |config: &str| -> Vec<String> {
        let lines = config.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        lines.map(|line| line.split(' ').next().unwrap().into()).collect()
    };
    assert_eq!(keys(&fs::read_to_string(root().join("config/config.toml")).unwrap()), keys(&shown));
    for key in between(&manual, "`ui.", "`") {
        assert!(keys(&shown).contains(&key.into()), "{key}");
    }
}

#[test]
fn every_link_leads_to_a_file() {
    let docs = fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let readmes = ["README.md", "README.zh-CN.md"].map(|name| root().join(name));
    for path in docs.chain(readmes).filter(|path| path.is_file()) {
        let text = fs::read_to_string(&path).unwrap();
        for link in between(&text, "](", ")").into_iter().filter(|link| !link.contains("://")) {
            let target = path.parent().unwrap().join(link.split('#').next().unwrap());
            assert!(target.exists(), "{} links to {link}", path.display());
        }
    }
}
