//! The catalogues, held to each other and to the code.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use lianlian_assets::{CHINESE, ENGLISH};

/// Each dotted key with its placeholders.
fn placeholders(catalogue: &str) -> BTreeMap<String, BTreeSet<String>> {
    let tables: BTreeMap<String, BTreeMap<String, String>> = toml::from_str(catalogue).unwrap();
    let names = |text: &String| {
        text.split('{').skip(1).map(|rest| rest.split(['}', '|']).next().unwrap().into()).collect()
    };
    let entries = tables.iter().flat_map(|(table, entries)| {
        entries.iter().map(move |(key, text)| (format!("{table}.{key}"), names(text)))
    });
    entries.collect()
}

fn source(folder: &Path) -> String {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: std::path::PathBuf| match path.extension() {
        _ if path.is_dir() => source(&path),
        Some(ending) if ending == "rs" => fs::read_to_string(path).unwrap(),
        _ => String::new(),
    };
    paths.map(read).collect()
}

#[test]
fn both_languages_have_the_same_keys_and_placeholders() {
    let (english, chinese) = (placeholders(ENGLISH), placeholders(CHINESE));
    for key in english.keys().chain(chinese.keys()) {
        assert_eq!(english.get(key), chinese.get(key), "{key}");
    }
}

#[test]
fn the_code_says_only_what_the_catalogues_hold() {
    let (catalogue, code) = (placeholders(ENGLISH), source("..".as_ref()));
    let calls = code.split(concat!("say", "!(")).skip(1);
    let keys = calls.filter_map(|call| call.trim_start().strip_prefix('"')?.split('"').next());
    let keys: BTreeSet<_> = keys.collect();
    assert!(keys.len() > 200, "the source was not found");
    for key in keys {
        assert!(catalogue.contains_key(key), "{key}");
    }
}

#[test]
fn a_thing_has_one_chinese_name() {
    for stray in ["Lianlian", "幽灵"] {
        assert!(!CHINESE.contains(stray), "{stray}");
    }
}
